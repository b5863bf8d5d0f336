//! A table together with the keys to its seats: decides who may act, then lets the table judge.

use kalah_engine::Pit;
use serde::{Deserialize, Serialize};

use super::{Browser, Command, Link, Name, Refusal, Role, Table, TableId, secret::Bits};

/// Past this many browsers on one seat, the oldest but the first loses it.
const MAX_HOLDERS: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    table: Table,
    /// For each role, a hash for every browser that holds the seat.
    keys: [Vec<Bits>; 2],
}

/// Everything that can change a record.
#[derive(Clone, Debug)]
pub enum Request {
    Join { browser: Browser, invite: Link, name: Name },
    Resume { browser: Browser, link: Link },
    Act { browser: Browser, role: Role, counter: u32, command: Command },
    CpuMove { counter: u32, pit: Pit },
}

impl Request {
    /// The browser that gains a seat if this succeeds.
    pub fn newcomer(&self) -> Option<Browser> {
        match *self {
            Self::Join { browser, .. } | Self::Resume { browser, .. } => Some(browser),
            Self::Act { .. } | Self::CpuMove { .. } => None,
        }
    }
}

impl Record {
    pub fn new(id: TableId, table: Table, host: Browser) -> Self {
        Self { table, keys: Default::default() }.granting(id, Role::Host, host)
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn holds(&self, id: TableId, browser: Browser, role: Role) -> bool {
        self.keys[role.index()].contains(&browser.resume_link(id, role).key_as_resume())
    }

    /// The seat that a browser sits in: the one it asked for if it holds that, or else any it holds.
    pub fn seat(&self, id: TableId, browser: Option<Browser>, asked: Option<Role>) -> Option<Role> {
        let browser = browser?;
        asked.into_iter().chain(Role::ALL).find(|&role| self.holds(id, browser, role))
    }

    pub fn check_invite(&self, invite: Link) -> Result<(), Refusal> {
        let fits = self.keys[Role::Host.index()].contains(&invite.key_as_invite());
        fits.then_some(()).ok_or(Refusal::WrongLink)
    }

    /// The seat that a resume link carries.
    pub fn check_resume(&self, link: Link) -> Result<Role, Refusal> {
        let key = link.key_as_resume();
        let fits = |role: &Role| self.keys[role.index()].contains(&key);
        Role::ALL.into_iter().find(fits).ok_or(Refusal::WrongLink)
    }

    /// The record after `request`. Its table's version has risen exactly if anything changed.
    pub fn apply(&self, id: TableId, request: &Request) -> Result<Self, Refusal> {
        let with = |table: Table| Self { table, keys: self.keys.clone() };
        match *request {
            Request::Join { browser, invite, ref name } => {
                self.check_invite(invite)?;
                if self.holds(id, browser, Role::Guest) {
                    return Ok(self.clone());
                }
                Ok(with(self.table.seat(name.clone().into())?).granting(id, Role::Guest, browser))
            }
            Request::Resume { browser, link } => {
                let role = self.check_resume(link)?;
                if self.holds(id, browser, role) {
                    return Ok(self.clone());
                }
                Ok(with(self.table.successor()).granting(id, role, browser))
            }
            Request::Act { browser, role, counter, command } => {
                if !self.holds(id, browser, role) {
                    return Err(Refusal::NotYourSeat);
                }
                self.table.apply(role, counter, command).map(with)
            }
            Request::CpuMove { counter, pit } => {
                self.table.cpu().ok_or(Refusal::NotYourSeat)?;
                self.table.apply(Role::Guest, counter, Command::Sow(pit)).map(with)
            }
        }
    }

    fn granting(mut self, id: TableId, role: Role, browser: Browser) -> Self {
        let keys = &mut self.keys[role.index()];
        if keys.len() == MAX_HOLDERS {
            keys.remove(1);
        }
        keys.push(browser.resume_link(id, role).key_as_resume());
        self
    }
}
