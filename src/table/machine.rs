//! How commands change a table.

use super::{Command, Ending, Offer, Player, Proposal, Refusal, Role, Table};

impl Table {
    /// The table after `role` gives `command` while looking at the board numbered `counter`.
    pub fn apply(&self, role: Role, counter: u32, command: Command) -> Result<Self, Refusal> {
        let current = match command {
            // The opponent moving meanwhile changes nothing about these; a rematch does.
            Command::Resign | Command::Accept(_) | Command::Decline(_) => {
                (self.began..=self.counter).contains(&counter)
            }
            _ => counter == self.counter,
        };
        if !current {
            return Err(Refusal::Late);
        }

        let mut next = self.successor();
        match command {
            Command::Sow(pit) => {
                self.require_play()?;
                if self.mover() != Some(role) {
                    return Err(Refusal::NotYourTurn);
                }
                next.game.play(pit)?;
                next.counter += 1;
                // Only a draw outlives its maker's move: a takeback would now mean another move.
                let goes_on = next.outcome().is_none();
                next.offer = self.offer.filter(|offer| {
                    goes_on && offer.by == role && offer.proposal == Proposal::Draw
                });
            }
            Command::Offer(proposal) => {
                self.may_propose(role, proposal)?;
                let standing = self.offer.filter(|offer| offer.proposal == proposal);
                match standing {
                    Some(offer) if offer.by == role => return Ok(self.clone()),
                    // Two takebacks are different wishes, but two draws or rematches agree.
                    Some(_) if proposal != Proposal::Takeback => next.agree(role, proposal),
                    _ if self.cpu().is_some() => next.agree(role, proposal),
                    _ => next.offer = Some(Offer { id: next.version, by: role, proposal }),
                }
            }
            Command::Accept(id) => {
                let offer = self.standing_offer(id)?;
                if offer.by == role {
                    return Err(Refusal::OwnOffer);
                }
                next.agree(offer.by, offer.proposal);
            }
            Command::Decline(id) => {
                self.standing_offer(id)?;
                next.offer = None;
            }
            Command::Resign => {
                self.require_play()?;
                next.ending = Some(Ending::Resigned(role));
                next.offer = None;
            }
            Command::SeatCpu(level) => return self.seat(Player::Cpu(level)),
        }
        Ok(next)
    }

    /// The table with `guest` in the empty seat.
    pub(super) fn seat(&self, guest: Player) -> Result<Self, Refusal> {
        if self.is_joined() {
            return Err(Refusal::SeatTaken);
        }
        Ok(Self { guest: Some(guest), ..self.successor() })
    }

    pub(super) fn successor(&self) -> Self {
        Self { version: self.version + 1, ..self.clone() }
    }

    pub fn may_propose(&self, role: Role, proposal: Proposal) -> Result<(), Refusal> {
        match proposal {
            Proposal::Rematch => self.outcome().map(drop).ok_or(Refusal::StillPlaying),
            Proposal::Draw if self.cpu().is_some() => Err(Refusal::CpuPlaysOn),
            Proposal::Draw => self.require_play(),
            Proposal::Takeback => {
                self.require_play()?;
                self.last_move_of(role).map(drop).ok_or(Refusal::NothingToTakeBack)
            }
        }
    }

    fn agree(&mut self, asker: Role, proposal: Proposal) {
        self.offer = None;
        match proposal {
            Proposal::Draw => self.ending = Some(Ending::Agreed),
            Proposal::Takeback => {
                if let Some(ply) = self.last_move_of(asker) {
                    self.game.truncate(ply);
                    self.counter += 1;
                }
            }
            Proposal::Rematch => {
                self.earlier = self.score();
                self.game.truncate(0);
                self.south = self.south.other();
                self.ending = None;
                self.counter += 1;
                self.began = self.counter;
            }
        }
    }

    fn require_play(&self) -> Result<(), Refusal> {
        match self.mover() {
            Some(_) => Ok(()),
            None if self.is_joined() => Err(Refusal::GameOver),
            None => Err(Refusal::Waiting),
        }
    }

    fn standing_offer(&self, id: u32) -> Result<Offer, Refusal> {
        self.offer.filter(|offer| offer.id == id).ok_or(Refusal::OfferGone)
    }

    fn last_move_of(&self, role: Role) -> Option<usize> {
        let side = self.side_of(role);
        self.game.sowings().iter().rposition(|sowing| sowing.pit().side() == side)
    }
}
