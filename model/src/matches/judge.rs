//! Decides what a command causes, or refuses it.

use kalah_engine::Pit;

use super::{
    Action, Closure, Command, Ending, Event, Match, Offer, Player, Proposal, Refusal, Role,
};
use crate::Time;

type Judgement = Result<Vec<Event>, Refusal>;

impl Match {
    /// A command from someone who is looking at the match as it is now.
    pub fn action(&self, seat: Role, command: Command) -> Action {
        Action { seat, command, counter: self.counter, sequence: Some(self.sequence) }
    }

    /// The match after `action`, and what happened. With no events, nothing has changed.
    pub fn apply(&self, now: Time, action: Action) -> Result<(Self, Vec<Event>), Refusal> {
        let events = self.judge(action)?;
        if self.out_of_time(now).is_some() {
            return Err(Refusal::OutOfTime);
        }
        Ok(self.after(now, events))
    }

    /// The match with its game ended, if a player has run out of time.
    pub fn flag(&self, now: Time) -> Option<(Self, Vec<Event>)> {
        Some(self.after(now, self.stop(Ending::OutOfTime(self.out_of_time(now)?))))
    }

    /// The match with its game stopped and given to `winner`, if that is in play.
    #[cfg(feature = "server")]
    pub(crate) fn award(
        &self,
        now: Time,
        winner: Option<kalah_engine::Side>,
    ) -> Option<(Self, Vec<Event>)> {
        self.mover().map(|_| self.after(now, self.stop(Ending::Awarded(winner))))
    }

    /// The match with `guest` in the empty seat.
    pub fn join(&self, now: Time, guest: Player) -> Result<(Self, Vec<Event>), Refusal> {
        Ok(self.after(now, self.seat(guest)?))
    }

    pub fn may_propose(&self, role: Role, proposal: Proposal) -> Result<(), Refusal> {
        match proposal {
            Proposal::Rematch => self.ending().map(drop).ok_or(Refusal::StillPlaying),
            Proposal::Draw if self.cpu().is_some() => Err(Refusal::CpuPlaysOn),
            Proposal::Draw => self.require_play(),
            Proposal::Takeback if self.is_local() && self.stopped.is_some() => Ok(()),
            Proposal::Takeback => {
                if !self.is_local() {
                    self.require_play()?;
                }
                self.takeback(role).first().map(drop).ok_or(Refusal::NothingToTakeBack)
            }
        }
    }

    fn after(&self, now: Time, events: Vec<Event>) -> (Self, Vec<Event>) {
        let mut next = self.clone();
        for event in &events {
            next.keep_time(now, event);
            next.record(event.clone());
            next.changed_at = now;
        }
        (next, events)
    }

    pub(crate) fn judge(&self, action: Action) -> Judgement {
        let seat = action.seat;
        if !self.is_current(action) {
            return Err(Refusal::Late);
        }
        match action.command {
            Command::Sow(pit) => self.sow(seat, pit),
            Command::Offer(proposal) => self.propose(seat, proposal),
            Command::Accept(id) => match self.standing_offer(id)? {
                offer if offer.by == seat => Err(Refusal::OwnOffer),
                offer => {
                    Ok(vec![offer.close(Closure::Accepted), self.agreed(offer.by, offer.proposal)])
                }
            },
            Command::Decline(id) => match self.standing_offer(id)? {
                offer if offer.by == seat => Ok(vec![offer.close(Closure::Withdrawn)]),
                offer => Ok(vec![offer.close(Closure::Declined)]),
            },
            Command::Resign => {
                self.require_play()?;
                Ok(self.stop(Ending::Resigned(self.side_of(seat))))
            }
            Command::SeatCpu(level) => self.seat(Player::Cpu(level)),
        }
    }

    /// Whether the match is still as the player saw it, as far as their command is concerned.
    fn is_current(&self, action: Action) -> bool {
        let same_board = action.counter == self.counter;
        match (action.command, action.sequence) {
            // The opponent moving meanwhile changes nothing about these; a rematch does.
            (Command::Resign | Command::Accept(_) | Command::Decline(_), _) => {
                (self.began..=self.counter).contains(&action.counter)
            }
            // An offer leaves the board alone, so only the events tell a repeat from a new one.
            (Command::Offer(_), Some(sequence)) => {
                let outdates = |event: &Event| match *event {
                    Event::Offered { by, .. } => by == action.seat,
                    Event::Finished(_) | Event::Resumed => true,
                    _ => false,
                };
                same_board
                    && self.events_since(sequence).is_some_and(|new| !new.iter().any(outdates))
            }
            _ => same_board,
        }
    }

    fn sow(&self, seat: Role, pit: Pit) -> Judgement {
        if self.sower() != Some(seat) {
            self.require_play()?;
            return Err(Refusal::NotYourTurn);
        }
        let sowing =
            self.game.position().play(pit, self.game.variant()).map_err(Refusal::Illegal)?;
        let ends = sowing.after().turn().is_none();
        if ends {
            self.require_play()?;
        }
        // Only a draw outlives its maker's move: a takeback would now mean another move.
        let lapses = |offer: &Offer| ends || offer.by != seat || offer.proposal != Proposal::Draw;

        let mut events = vec![Event::Moved(pit)];
        events.extend(self.offer.filter(lapses).map(|offer| offer.close(Closure::Lapsed)));
        events.extend(ends.then_some(Event::Finished(Ending::Played)));
        Ok(events)
    }

    fn propose(&self, by: Role, proposal: Proposal) -> Judgement {
        self.may_propose(by, proposal)?;
        let offered = Event::Offered { by, proposal };
        Ok(match self.offer {
            None if self.is_local() || self.cpu().is_some() => vec![self.agreed(by, proposal)],
            None => vec![offered],
            Some(own) if own.by == by && own.proposal == proposal => Vec::new(),
            Some(own) if own.by == by => vec![own.close(Closure::Withdrawn), offered],
            // Two takebacks are different wishes, but two draws or rematches agree.
            Some(theirs) if theirs.proposal == proposal && proposal != Proposal::Takeback => {
                vec![theirs.close(Closure::Matched), self.agreed(by, proposal)]
            }
            Some(theirs) => vec![theirs.close(Closure::Crossed), offered],
        })
    }

    fn agreed(&self, by: Role, proposal: Proposal) -> Event {
        match proposal {
            Proposal::Draw => Event::Finished(Ending::Agreed),
            Proposal::Takeback if self.stopped.is_some() => Event::Resumed,
            Proposal::Takeback => Event::TakenBack { by, moves: self.takeback(by).len() as u32 },
            Proposal::Rematch => Event::NewGame,
        }
    }

    fn stop(&self, ending: Ending) -> Vec<Event> {
        let mut events = Vec::from_iter(self.offer.map(|offer| offer.close(Closure::Lapsed)));
        events.push(Event::Finished(ending));
        events
    }

    fn seat(&self, guest: Player) -> Judgement {
        if self.is_joined() { Err(Refusal::SeatTaken) } else { Ok(vec![Event::Joined(guest)]) }
    }

    fn require_play(&self) -> Result<(), Refusal> {
        match self.mover() {
            Some(_) => Ok(()),
            None if self.is_joined() => Err(Refusal::GameOver),
            None => Err(Refusal::NotStarted),
        }
    }

    fn standing_offer(&self, id: u32) -> Result<Offer, Refusal> {
        self.offer.filter(|offer| offer.id == id).ok_or(Refusal::OfferGone)
    }
}

impl Offer {
    fn close(self, closure: Closure) -> Event {
        Event::OfferClosed { by: self.by, proposal: self.proposal, closure }
    }
}
