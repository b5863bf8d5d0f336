//! One viewer's copy of a table: what the server last said, and the commands still on their way.

use kalah_engine::Sowing;

use super::{Attempt, outbox::Outbox};
use crate::{
    Action, Closure, Command, Event, Match, Role, Time, Transition,
    protocol::{Snapshot, Update},
};

/// What the viewer has yet to be told, in the order that it happened.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// The viewer's own move, ahead of the server's word on it.
    Predicted(Sowing),
    /// The server's word on that move.
    Confirmed,
    Happened(Box<Transition>),
    /// More has happened than the server remembers, so there is only the table as it stands.
    Jumped,
    /// The table changed first, and the viewer's command will not be carried out.
    Overtaken(Command),
    /// The server refused a command, in these words.
    Refused(Command, String),
    Presence {
        role: Role,
        here: bool,
    },
    Trouble(Trouble),
    Recovered(Trouble),
}

/// Why the page may be out of step with the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Disconnected,
    /// A command has had no answer, twice.
    Unreachable,
    /// The server's own words.
    Explained(String),
}

#[derive(Clone, Debug)]
pub struct ClientTable {
    seat: Option<Role>,
    confirmed: Snapshot,
    here: [bool; 2],
    watchers: u32,
    notified: [bool; 2],
    outbox: Outbox,
    socket_trouble: Option<Trouble>,
    /// Why the latest attempt failed, if the server said.
    retry_reason: Option<String>,
    reported: Option<Trouble>,
    news: Vec<News>,
}

impl ClientTable {
    pub fn new(seat: Option<Role>, update: Update) -> Self {
        Self {
            seat,
            confirmed: update.table,
            here: update.here,
            watchers: update.watchers,
            notified: update.notified,
            outbox: Outbox::default(),
            socket_trouble: None,
            retry_reason: None,
            reported: None,
            news: Vec::new(),
        }
    }

    pub fn seat(&self) -> Option<Role> {
        self.seat
    }

    pub fn version(&self) -> u32 {
        self.confirmed.version
    }

    /// The match as the server last gave it.
    pub fn state(&self) -> &Match {
        &self.confirmed.state
    }

    /// The match as it will be if the server agrees with the viewer's move.
    pub fn optimistic(&self) -> Option<Match> {
        let sow = self.pending().iter().find(|action| matches!(action.command, Command::Sow(_)))?;
        let (state, _) = self.state().apply(self.state().changed_at(), *sow).ok()?;
        Some(state)
    }

    /// The commands that the server has yet to judge.
    pub fn pending(&self) -> &[Action] {
        self.outbox.actions()
    }

    pub fn is_here(&self, role: Role) -> bool {
        self.here[role.index()]
    }

    pub fn watchers(&self) -> u32 {
        self.watchers
    }

    /// Whether the viewer's seat is sent a notice of whatever none of its pages has seen.
    pub fn is_notified(&self) -> bool {
        self.seat.is_some_and(|seat| self.notified[seat.index()])
    }

    pub fn trouble(&self) -> Option<Trouble> {
        let stuck = || self.retry_reason.clone().map_or(Trouble::Unreachable, Trouble::Explained);
        self.socket_trouble.clone().or_else(|| self.outbox.is_stuck().then(stuck))
    }

    pub fn take_news(&mut self) -> Vec<News> {
        let trouble = self.trouble();
        match (std::mem::replace(&mut self.reported, trouble.clone()), trouble) {
            (old, Some(new)) if old.as_ref() != Some(&new) => self.news.push(News::Trouble(new)),
            (Some(old), None) => self.news.push(News::Recovered(old)),
            _ => {}
        }
        std::mem::take(&mut self.news)
    }

    /// Queues a command, unless the same one is already on its way.
    pub fn send(&mut self, command: Command) {
        let repeat = self.pending().iter().any(|action| action.command == command);
        let Some(seat) = self.seat.filter(|_| !repeat) else { return };
        // It answers the board that the viewer sees, but only events that the server has told.
        let counter = self.optimistic().as_ref().unwrap_or(self.state()).counter();
        self.queue(Action { counter, ..self.state().action(seat, command) });
    }

    /// Takes up the commands that were waiting when the page was last closed.
    pub fn restore(&mut self, actions: Vec<Action>) {
        for action in actions {
            let state = self.optimistic().unwrap_or_else(|| self.state().clone());
            if state.judge(action).is_ok() {
                self.queue(action);
            } else if state.has_overtaken(action) {
                self.news.push(News::Overtaken(action.command));
            }
        }
    }

    fn queue(&mut self, action: Action) {
        self.outbox.push(action);
        if let (Command::Sow(_), Some(state)) = (action.command, self.optimistic()) {
            self.news.extend(state.game().sowings().last().copied().map(News::Predicted));
        }
    }

    /// The request to make now, if any. Call after every change, and a few times a second.
    pub fn poll(&mut self, now: Time) -> Option<Attempt> {
        self.outbox.poll(now)
    }

    /// The server carried out an action, and answered with the table.
    pub fn answered(&mut self, action: Action, snapshot: Snapshot) {
        self.receive(snapshot);
        self.outbox.remove(action);
    }

    /// An attempt was not judged, so it will be made again.
    pub fn failed(&mut self, now: Time, attempt: Attempt, reason: Option<String>) {
        if self.outbox.fail(now, attempt) {
            self.retry_reason = reason;
        }
    }

    /// Call with the table up to date, since a repeat of what has been done is refused too.
    pub fn refused(&mut self, action: Action, reason: String) {
        if self.outbox.remove(action) {
            self.news.push(News::Refused(action.command, reason));
        }
    }

    pub fn disconnected(&mut self, reason: Option<String>) {
        self.socket_trouble = Some(reason.map_or(Trouble::Disconnected, Trouble::Explained));
    }

    /// Takes in what the socket brought.
    pub fn update(&mut self, update: Update) {
        self.receive(update.table);
        self.notified = update.notified;
        for role in Role::ALL {
            let here = update.here[role.index()];
            if self.is_here(role) != here && self.seat != Some(role) {
                self.news.push(News::Presence { role, here });
            }
        }
        (self.here, self.watchers, self.socket_trouble) = (update.here, update.watchers, None);
    }

    /// Takes in the table unless it is old news.
    pub fn receive(&mut self, snapshot: Snapshot) {
        // Time that is given back after an outage makes no new version.
        if (snapshot.version, snapshot.state.deadline()) > (self.version(), self.state().deadline())
        {
            self.replace(snapshot);
        }
    }

    /// Takes in the table even if it is older, as it is after a restored backup.
    pub fn replace(&mut self, snapshot: Snapshot) {
        let predicted = self.optimistic();
        let transitions = snapshot.state.transitions_since(self.state());
        self.confirmed = snapshot;
        let Some(transitions) = transitions else {
            self.news.push(News::Jumped);
            // With no events to go by, a move has landed if the game includes it.
            let landed = predicted.is_some_and(|state| self.state().game().continues(state.game()));
            return self.drop_overtaken(|command| matches!(command, Command::Sow(_)) && !landed);
        };
        for transition in transitions {
            let done = self.pending().iter().copied().find(|&action| fulfils(&transition, action));
            if let Some(action) = done {
                self.outbox.remove(action);
            }
            self.news.push(match done.map(|action| action.command) {
                Some(Command::Sow(_)) => News::Confirmed,
                _ => News::Happened(Box::new(transition)),
            });
        }
        self.drop_overtaken(|_| true);
    }

    /// Gives up the commands that the server would now refuse, and tells of those that `report` picks.
    fn drop_overtaken(&mut self, report: impl Fn(Command) -> bool) {
        let mut state = self.state().clone();
        for action in self.pending().to_vec() {
            if let Ok((next, _)) = state.apply(state.changed_at(), action) {
                state = next;
            } else if self.outbox.remove(action) && report(action.command) {
                self.news.push(News::Overtaken(action.command));
            }
        }
    }
}

/// Whether the event is what the action asked for, or says all that there is to say about it.
fn fulfils(Transition { event, after }: &Transition, action: Action) -> bool {
    match (action.command, event) {
        (Command::Sow(pit), &Event::Moved(moved)) => {
            pit == moved && after.counter() == action.counter + 1
        }
        (Command::Offer(wanted), &Event::Offered { by, proposal }) => {
            (by, proposal) == (action.seat, wanted)
        }
        (Command::Offer(_), &Event::TakenBack { by, .. }) => by == action.seat,
        (
            Command::Offer(_),
            Event::OfferClosed { closure: Closure::Matched, .. } | Event::NewGame,
        )
        | (Command::Accept(_) | Command::Decline(_), Event::OfferClosed { .. })
        | (Command::Resign, Event::Finished(_))
        | (Command::SeatCpu(_), Event::Joined(_)) => true,
        _ => false,
    }
}
