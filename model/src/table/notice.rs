//! What a player who is not looking should be told of a change.

use super::Table;
use crate::{Event, Match, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    Joined,
    Turn,
    Offer,
    Result,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// The fingerprint of the browser to tell.
    pub browser: String,
    pub seat: Role,
    pub kind: NoticeKind,
}

impl NoticeKind {
    /// The weightiest thing in `events` for a `seat` that did not cause them.
    fn of(events: &[Event], after: &Match, seat: Role) -> Option<Self> {
        events.iter().rev().find_map(|event| match event {
            Event::Finished(_) => Some(Self::Result),
            Event::Offered { .. } => Some(Self::Offer),
            Event::Joined(_) => Some(Self::Joined),
            Event::Moved(_) | Event::TakenBack { .. } | Event::NewGame => {
                (after.mover() == Some(seat)).then_some(Self::Turn)
            }
            Event::OfferClosed { .. } | Event::Resumed => None,
        })
    }

    /// What is still worth telling `seat`, if the notice has had to wait. An offer that has gone
    /// may have replaced a notice of their turn.
    pub fn as_of(self, state: &Match, seat: Role) -> Option<Self> {
        match self {
            Self::Joined => Some(self),
            Self::Offer if state.offer().is_some_and(|offer| offer.by != seat) => Some(self),
            Self::Offer | Self::Result if state.ending().is_some() => Some(Self::Result),
            _ => (state.mover() == Some(seat)).then_some(Self::Turn),
        }
    }
}

impl Table {
    /// One for each browser that has asked for them, unless it or its seat caused the `events`.
    pub(super) fn notices(&self, events: &[Event], actor: Option<Role>) -> Vec<Notice> {
        let mut notices: Vec<Notice> = Vec::new();
        let acted = |browser: &String| {
            actor.is_some_and(|actor| self.subscribers[actor.index()].contains(browser))
        };
        for seat in Role::ALL.into_iter().filter(|&seat| actor.is_some() || !self.is_left_by(seat))
        {
            for browser in self.subscribers[seat.index()].iter().filter(|browser| !acted(browser)) {
                if let Some(kind) = NoticeKind::of(events, &self.state, seat)
                    && notices.iter().all(|notice| notice.browser != *browser)
                {
                    notices.push(Notice { browser: browser.clone(), seat, kind });
                }
            }
        }
        notices
    }

    /// Whether any browser wants notices for the host's seat, and for the guest's.
    pub fn notified(&self) -> [bool; 2] {
        self.subscribers.each_ref().map(|browsers| !browsers.is_empty())
    }

    pub fn notifies(&self, browser: &str, seat: Role) -> bool {
        self.subscribers[seat.index()].iter().any(|other| other == browser)
    }
}
