//! A match together with the keys to its seats: decides who may act, then lets the match judge.

mod carry_on;
mod name;
mod notice;
mod room_secret;
mod seating;
mod secret;
#[cfg(test)]
mod tests;

use std::ops::Range;

use kalah_engine::Pit;

use crate::{Action, Command, Event, FinishedGame, Match, Proposal, Refusal, Role, Time};
pub use name::{Name, NameError};
pub use notice::{Notice, NoticeKind};
pub use room_secret::{OrganiserLink, RoomId, RoundSeed};
pub(crate) use seating::RoomSeats;
pub use seating::Seating;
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
    /// For each role, the fingerprints of the browsers that have asked for notices.
    pub(crate) subscribers: [Vec<String>; 2],
    /// For each role, the counter at which its player carried the game on at another table.
    pub(crate) left_at: [Option<u32>; 2],
    pub(crate) room: Option<RoomSeats>,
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
    /// Asks for notices, for each seat that this browser holds.
    Subscribe {
        browser: Browser,
    },
    /// Notes that the game has been [carried on](Table::carry_on).
    Leave {
        browser: Browser,
        role: Role,
    },
    /// Ends the game, if a player has run out of time.
    Flag,
    /// Makes it as its room wants it.
    Follow(Seating),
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
    /// When to look at the clocks, if that may be sooner than storage has it.
    pub earliest_flag: Option<Time>,
    pub notices: Vec<Notice>,
}

impl Table {
    pub fn open(id: TableId, state: Match, host: Browser) -> Change {
        Change::of(Self::unseated(id, state)).seating(Role::Host, host)
    }

    pub(crate) fn unseated(id: TableId, state: Match) -> Self {
        let (keys, cancelled_links, subscribers, left_at) = Default::default();
        Self { id, version: 1, state, keys, cancelled_links, subscribers, left_at, room: None }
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

    /// See [`Match::give_back`]. Every node works this out alike, so it needs no new version.
    pub fn give_back(&mut self, outage: Range<Time>) {
        self.state.give_back(outage);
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
        match &self.room {
            Some(seats) => seats.browsers[role.index()] == Some(browser.fingerprint()),
            None => {
                self.keys[role.index()].contains(&self.resume_link(browser, role).key_as_resume())
            }
        }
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
            Request::CancelLinks { .. }
            | Request::Act {
                action:
                    Action { command: Command::Offer(Proposal::Takeback | Proposal::Rematch), .. },
                ..
            } if self.room.is_some() => return Err(Refusal::InRoom),
            Request::Follow(ref seating) => return Ok(self.follow(now, seating)),
            Request::Join { browser, invite, ref name } => {
                self.check_invite(invite)?;
                if self.holds(browser, Role::Guest) {
                    return Ok(None);
                }
                let joined =
                    self.change(now, self.state.join(now, name.clone().into())?, Some(Role::Guest));
                return Ok(Some(joined.seating(Role::Guest, browser)));
            }
            Request::Resume { browser, link } => {
                let role = self.check_resume(link)?;
                let seat = || self.next_version().seating(role, browser);
                return Ok((!self.holds(browser, role)).then(seat));
            }
            Request::CancelLinks { browser, role } if self.holds(browser, role) => {
                let mut change = self.next_version();
                change.table.subscribers[role.index()]
                    .retain(|other| *other == browser.fingerprint());
                change.table.keys[role.index()].clear();
                change.table.cancelled_links[role.index()] += 1;
                return Ok(Some(change.seating(role, browser)));
            }
            Request::Leave { browser, role } if self.holds(browser, role) => {
                return Ok(self.leave(role));
            }
            Request::Subscribe { browser } => return self.subscribe(browser),
            Request::Flag => {
                return Ok(self.state.flag(now).map(|next| self.change(now, next, None)));
            }
            Request::Act { browser, action } if self.holds(browser, action.seat) => action,
            Request::CpuMove { counter, pit } if self.state.cpu().is_some() => {
                Action { seat: Role::Guest, command: Command::Sow(pit), counter, sequence: None }
            }
            Request::CancelLinks { .. }
            | Request::Leave { .. }
            | Request::Act { .. }
            | Request::CpuMove { .. } => {
                return Err(Refusal::NotYourSeat);
            }
        };
        let (state, events) = self.state.apply(now, action)?;
        Ok((!events.is_empty()).then(|| self.change(now, (state, events), Some(action.seat))))
    }

    fn subscribe(&self, browser: Browser) -> Result<Option<Change>, Refusal> {
        self.seat(Some(browser), None).ok_or(Refusal::NotYourSeat)?;
        let (mut change, fingerprint) = (self.next_version(), browser.fingerprint());
        for role in Role::ALL {
            if self.holds(browser, role) && !self.notifies(&fingerprint, role) {
                let browsers = &mut change.table.subscribers[role.index()];
                browsers.insert(0, fingerprint.clone());
                browsers.truncate(MAX_HOLDERS);
            }
        }
        Ok((change.table.subscribers != self.subscribers).then_some(change))
    }

    fn next_version(&self) -> Change {
        Change::of(Self { version: self.version + 1, ..self.clone() })
    }

    /// `actor` is the seat that caused the events, if one did.
    fn change(
        &self,
        now: Time,
        (state, events): (Match, Vec<Event>),
        actor: Option<Role>,
    ) -> Change {
        let finished = match events.last() {
            Some(Event::Finished(_)) => state.finished_game(),
            // Already kept, unless it ended under the first release.
            Some(Event::NewGame) => self.state.finished_game(),
            _ => None,
        };
        let earliest_flag = state
            .earliest_flag(now)
            .filter(|&after| self.state.earliest_flag(now).is_none_or(|before| after < before));
        let (keys, subscribers, room) =
            (self.keys.clone(), self.subscribers.clone(), self.room.clone());
        let table = Self { version: self.version + 1, state, keys, subscribers, room, ..*self };
        Change {
            finished,
            earliest_flag,
            notices: table.notices(&events, actor),
            ..Change::of(table)
        }
    }
}

impl Change {
    fn of(table: Table) -> Self {
        Self { table, newcomer: None, finished: None, earliest_flag: None, notices: Vec::new() }
    }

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
