//! A match together with the keys to its seats: decides who may act, then lets the match judge.

mod name;
mod secret;
#[cfg(test)]
mod tests;

use kalah_engine::Pit;

use crate::{Action, Command, Event, FinishedGame, Match, Refusal, Role, Time};
pub use name::{Name, NameError};
pub(crate) use secret::Bits;
pub use secret::{Browser, Link, TableId};

/// Past this many browsers on one seat, the oldest but the first loses it.
const MAX_HOLDERS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub(crate) id: TableId,
    /// Rises with every change.
    pub(crate) version: u32,
    pub(crate) state: Match,
    /// For each role, a hash for every browser that holds the seat.
    pub(crate) keys: [Vec<Bits>; 2],
    /// For each role, how often its links have been cancelled.
    pub(crate) cancelled_links: [u32; 2],
}

/// Everything that can change a table.
#[derive(Clone, Debug)]
pub enum Request {
    Join {
        browser: Browser,
        invite: Link,
        name: Name,
    },
    Resume {
        browser: Browser,
        link: Link,
    },
    /// Leaves the seat to this browser alone, with new links.
    CancelLinks {
        browser: Browser,
        role: Role,
    },
    Act {
        browser: Browser,
        action: Action,
    },
    CpuMove {
        counter: u32,
        pit: Pit,
    },
}

/// A table's next version, and what must be stored in the same commit.
#[derive(Clone, Debug)]
pub struct Change {
    pub table: Table,
    /// A browser that has gained a seat.
    pub newcomer: Option<Browser>,
    pub finished: Option<FinishedGame>,
}

impl Table {
    pub fn open(id: TableId, state: Match, host: Browser) -> Change {
        let table =
            Self { id, version: 1, state, keys: Default::default(), cancelled_links: [0; 2] };
        Change { table, newcomer: None, finished: None }.seating(Role::Host, host)
    }

    pub fn id(&self) -> TableId {
        self.id
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn cancelled_links(&self) -> [u32; 2] {
        self.cancelled_links
    }

    pub fn resume_link(&self, browser: Browser, role: Role) -> Link {
        browser.resume_link(self.id, role, self.cancelled_links[role.index()])
    }

    pub fn invite_link(&self, host: Browser) -> Link {
        self.resume_link(host, Role::Host).invite()
    }

    pub fn holds(&self, browser: Browser, role: Role) -> bool {
        self.keys[role.index()].contains(&self.resume_link(browser, role).key_as_resume())
    }

    /// The seat that a browser sits in: the one it asked for if it holds that, or else any it holds.
    pub fn seat(&self, browser: Option<Browser>, asked: Option<Role>) -> Option<Role> {
        let browser = browser?;
        asked.into_iter().chain(Role::ALL).find(|&role| self.holds(browser, role))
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

    /// What `request` changes, or `None` if all that it asks is so already.
    pub fn apply(&self, now: Time, request: &Request) -> Result<Option<Change>, Refusal> {
        let action = match *request {
            Request::Join { browser, invite, ref name } => {
                self.check_invite(invite)?;
                if self.holds(browser, Role::Guest) {
                    return Ok(None);
                }
                let (state, events) = self.state.join(now, name.clone().into())?;
                return Ok(Some(self.change(state, &events).seating(Role::Guest, browser)));
            }
            Request::Resume { browser, link } => {
                let role = self.check_resume(link)?;
                let seat = || self.change(self.state.clone(), &[]).seating(role, browser);
                return Ok((!self.holds(browser, role)).then(seat));
            }
            Request::CancelLinks { browser, role } if self.holds(browser, role) => {
                let mut change = self.change(self.state.clone(), &[]);
                change.table.keys[role.index()].clear();
                change.table.cancelled_links[role.index()] += 1;
                return Ok(Some(change.seating(role, browser)));
            }
            Request::Act { browser, action } if self.holds(browser, action.seat) => action,
            Request::CpuMove { counter, pit } if self.state.cpu().is_some() => {
                Action { seat: Role::Guest, command: Command::Sow(pit), counter, sequence: None }
            }
            Request::CancelLinks { .. } | Request::Act { .. } | Request::CpuMove { .. } => {
                return Err(Refusal::NotYourSeat);
            }
        };
        let (state, events) = self.state.apply(now, action)?;
        Ok((!events.is_empty()).then(|| self.change(state, &events)))
    }

    fn change(&self, state: Match, events: &[Event]) -> Change {
        let finished = match events.last() {
            Some(Event::Finished(_)) => state.finished_game(),
            // Already kept, unless it ended under the first release.
            Some(Event::NewGame) => self.state.finished_game(),
            _ => None,
        };
        let table = Self { version: self.version + 1, state, keys: self.keys.clone(), ..*self };
        Change { table, newcomer: None, finished }
    }
}

impl Change {
    fn seating(mut self, role: Role, browser: Browser) -> Self {
        let key = self.table.resume_link(browser, role).key_as_resume();
        let keys = &mut self.table.keys[role.index()];
        if keys.len() == MAX_HOLDERS {
            keys.remove(1);
        }
        keys.push(key);
        Self { newcomer: Some(browser), ..self }
    }
}
