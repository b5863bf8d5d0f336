//! What can happen in a match, and how each thing changes it.

use kalah_engine::{Game, Pit};
use serde_with::DeserializeFromStr;

use super::{Action, Command, Ending, Match, Offer, Player, Proposal, Role};

/// How many events a match remembers, for pages that are a little behind.
const RECENT: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, DeserializeFromStr)]
pub enum Event {
    Joined(Player),
    Moved(Pit),
    Offered {
        by: Role,
        proposal: Proposal,
    },
    /// The offer that `by` made no longer stands.
    OfferClosed {
        by: Role,
        proposal: Proposal,
        closure: Closure,
    },
    TakenBack {
        by: Role,
        moves: u32,
    },
    Finished(Ending),
    /// A resignation or a loss on time was undone, as it can be on one device.
    Resumed,
    /// A rematch began, with the sides swapped.
    NewGame,
}

/// What became of an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closure {
    Accepted,
    /// The other player offered the same.
    Matched,
    Declined,
    Withdrawn,
    /// Someone moved or resigned.
    Lapsed,
    /// The other player offered something else, which now stands instead.
    Crossed,
}

/// An event, and the match just after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Transition {
    pub event: Event,
    pub after: Match,
}

impl Match {
    /// What led from `earlier` to this. `None` if that is no longer remembered, or this is from
    /// another history, as after a restored backup.
    pub fn transitions_since(&self, earlier: &Self) -> Option<Vec<Transition>> {
        let (mut state, mut transitions) = (earlier.clone(), Vec::new());
        for event in self.events_since(earlier.sequence)? {
            state.record(event.clone());
            transitions.push(Transition { event: event.clone(), after: state.clone() });
        }
        let arrived = (&state.game, state.stopped, state.offer, state.south, state.is_joined())
            == (&self.game, self.stopped, self.offer, self.south, self.is_joined());
        arrived.then_some(transitions)
    }

    /// Whether a move that can no longer be played is known not to have been.
    pub fn has_overtaken(&self, action: Action) -> bool {
        let events = action.sequence.and_then(|seen| self.events_since(seen));
        let (Command::Sow(pit), Some(events)) = (action.command, events) else { return false };
        events.iter().find(|event| matches!(event, Event::Moved(_))) != Some(&Event::Moved(pit))
    }

    /// The events after the one with this number, if all of them are remembered.
    pub(crate) fn events_since(&self, sequence: u32) -> Option<&[Event]> {
        let count = self.sequence.checked_sub(sequence)? as usize;
        self.recent.get(self.recent.len().checked_sub(count)?..)
    }

    /// The one place where a match changes.
    pub(super) fn record(&mut self, event: Event) {
        self.sequence += 1;
        match event {
            Event::Joined(ref player) => self.guest = Some(player.clone()),
            Event::Moved(pit) => self.counter += u32::from(self.game.play(pit).is_ok()),
            Event::Offered { by, proposal } => {
                self.offer = Some(Offer { id: self.sequence, by, proposal });
            }
            Event::OfferClosed { .. } => self.offer = None,
            Event::TakenBack { moves, .. } => {
                self.game.truncate(self.game.sowings().len().saturating_sub(moves as usize));
                self.counter += 1;
            }
            Event::Finished(Ending::Played) => {}
            Event::Finished(ending) => self.stopped = Some(ending),
            Event::Resumed => self.stopped = None,
            Event::NewGame => {
                self.earlier = self.score();
                self.results.extend(self.result());
                self.game = Game::new(self.game.rules().for_rematch());
                (self.south, self.stopped) = (self.south.other(), None);
                self.counter += 1;
                self.began = self.counter;
            }
        }
        if self.recent.len() >= RECENT {
            self.recent.remove(0);
        }
        self.recent.push(event);
    }
}
