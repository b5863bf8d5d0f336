//! The questions that callers ask of a search, in their terms: positions, pits and final margins.

use std::cmp::Reverse;

use super::estimate::{BEYOND, MAX_DEPTH, SEED};
use super::{Search, Stopped};
use crate::board::{Board, PITS, Sown};
use crate::{Pit, Position, Side, Sowing};

/// A position's exact value, and a move that gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    /// The mover's final store minus the opponent's, under best play by both.
    pub value: i8,
    pub pit: Pit,
}

/// What a move seems to be worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Estimate {
    pub pit: Pit,
    /// The mover's final margin, in sixteenths of a seed.
    pub sixteenths: i32,
}

impl Estimate {
    /// One seed, in sixteenths.
    pub const SEED: i32 = SEED;

    /// The margin to the nearest seed.
    pub fn margin(self) -> i8 {
        (self.sixteenths + SEED / 2).div_euclid(SEED) as i8
    }
}

impl Search<'_> {
    /// The exact value and a best move, or `None` in a finished game.
    pub fn solve(&mut self, position: Position) -> Result<Option<Solution>, Stopped> {
        let Some(mover) = position.turn() else { return Ok(None) };
        let value = position.margin(mover, self.share(position.board())?);

        Ok(self.move_securing(position, value)?.map(|pit| Solution { value, pit }))
    }

    /// [`Search::solve`], but given up early if the budget has little hope of being enough.
    pub fn solve_if_in_reach(&mut self, position: Position) -> Option<Solution> {
        let budget = self.meter.remaining();
        let hopeful = self.endgame.likely_nodes(position) / 8 < budget;
        let nodes = if hopeful { budget } else { budget / 32 };
        self.within(nodes, |search| search.solve(position)).ok().flatten()
    }

    /// The exact value of each pit of the mover's row; `None` for an empty one.
    pub fn values(&mut self, position: Position) -> Result<[Option<i8>; PITS], Stopped> {
        let mut values = [None; PITS];
        for sowing in position.sowings(self.variant) {
            values[sowing.pit().index()] = Some(self.value_of(sowing)?);
        }
        Ok(values)
    }

    /// The exact final margin of the side that made a move.
    pub fn value_of(&mut self, sowing: Sowing) -> Result<i8, Stopped> {
        let (mover, after) = (sowing.pit().side(), sowing.after());
        let share = self.share(after.board())?;
        let share = if sowing.extra_turn() { share } else { after.board().seeds() - share };
        Ok(after.margin(mover, share))
    }

    /// Whether a move is sure of a final margin of `margin` or more. Far cheaper than its value.
    pub fn secures(&mut self, sowing: Sowing, margin: i8) -> Result<bool, Stopped> {
        let (board, side) = (sowing.after().board(), sowing.pit().side());
        let need = sowing.after().share_needed(side, margin);
        if sowing.extra_turn() {
            return Ok(self.bound(board, need)? >= need);
        }
        let too_many = board.seeds() - need + 1;
        Ok(self.bound(board, too_many)? < too_many)
    }

    /// A move that is sure of a final margin of `margin` or more, if there is one.
    pub fn move_securing(
        &mut self,
        position: Position,
        margin: i8,
    ) -> Result<Option<Pit>, Stopped> {
        if let Some(best) = self.book.solution(position, self.variant) {
            return Ok((best.value >= margin).then_some(best.pit));
        }
        // A move that has just been proved needs no search, however far down the list it is.
        let mut sowings: Vec<Sowing> = position.sowings(self.variant).collect();
        for &sowing in &sowings {
            if self.within(0, |search| search.secures(sowing, margin)) == Ok(true) {
                return Ok(Some(sowing.pit()));
            }
        }
        let guesses = self.guess(position);
        sowings.sort_by_key(|sowing| guesses.iter().position(|guess| guess.pit == sowing.pit()));
        for sowing in sowings {
            if self.secures(sowing, margin)? {
                return Ok(Some(sowing.pit()));
            }
        }
        Ok(None)
    }

    /// The moves of a whole turn that is sure of `margin` or more. There are none if no turn is.
    pub fn turn_securing(
        &mut self,
        mut position: Position,
        margin: i8,
    ) -> Result<Vec<Pit>, Stopped> {
        let (mover, mut pits) = (position.turn(), Vec::new());
        while position.turn() == mover
            && let Some(pit) = self.move_securing(position, margin)?
            && let Ok(sowing) = position.play(pit, self.variant)
        {
            pits.push(pit);
            position = sowing.after();
        }
        Ok(pits)
    }

    /// A bound on the value of an unfinished position: a lower bound if it is `margin` or more, and
    /// otherwise an upper bound.
    pub fn bound_on(&mut self, position: Position, margin: i8) -> Result<i8, Stopped> {
        let mover = position.turn().unwrap_or(Side::South);
        Ok(position
            .margin(mover, self.bound(position.board(), position.share_needed(mover, margin))?))
    }

    /// Every legal move, best first, from ever deeper searches until the search is stopped.
    pub fn estimates(&mut self, position: Position) -> Vec<Estimate> {
        self.deepen(position, true)
    }

    /// The first of [`Search::estimates`], looking deeper because the others need no values.
    pub fn best_estimate(&mut self, position: Position) -> Option<Estimate> {
        self.deepen(position, false).first().copied()
    }

    /// The mover's exact share, closed in on from a guess, one yes-or-no question at a time.
    fn share(&mut self, board: Board) -> Result<i32, Stopped> {
        if let Some(share) = self.known_share(board) {
            return Ok(share);
        }
        let (mut least, mut most) = (0, board.seeds());
        let gain = self.guess(Position::bare(board)).first().map_or(0, |best| best.sixteenths);
        let mut guess = (gain + (most + 1) * SEED) / (2 * SEED);
        while least < most {
            let need = guess.clamp(least + 1, most);
            guess = self.bound(board, need)?;
            if guess >= need {
                least = guess;
            } else {
                most = guess;
            }
        }
        Ok(least)
    }

    /// The moves, best first, for a small part of what a proof would cost.
    fn guess(&mut self, position: Position) -> Vec<Estimate> {
        let nodes = (self.endgame.likely_nodes(position) / 256)
            .min(self.meter.remaining() / 16)
            .min(500_000);
        self.within(nodes, |search| search.deepen(position, false))
    }

    /// Unless `value_all`, moves after the first get only an upper bound.
    fn deepen(&mut self, position: Position, value_all: bool) -> Vec<Estimate> {
        let lead = position.turn().map_or(0, |mover| i32::from(position.lead(mover)) * SEED);
        let step = |pit: Pit| position.board().sow(pit.index(), self.variant);
        let mut moves: Vec<(Pit, Sown, i32)> =
            position.legal().map(|pit| (pit, step(pit), 0)).collect();
        for depth in 0..MAX_DEPTH {
            let mut deeper = moves.clone();
            let mut floor = -BEYOND;
            let mut done = 0;
            for (_, step, gain) in &mut deeper {
                let Ok(found) = self.look_at_root(*step, depth, floor) else { break };
                *gain = found;
                floor = if value_all { floor } else { floor.max(found) };
                done += 1;
            }
            let finished = done == moves.len();
            // Values from different depths do not compare, but a move that beat the best one does.
            if finished || !value_all {
                deeper[..done].sort_by_key(|&(_, _, gain)| Reverse(gain));
                moves = deeper;
            }
            if !finished {
                break;
            }
        }
        moves.into_iter().map(|(pit, _, gain)| Estimate { pit, sixteenths: lead + gain }).collect()
    }

    /// A move's gain, or an upper bound on it if it is no more than `floor`.
    fn look_at_root(&mut self, step: Sown, depth: i32, floor: i32) -> Result<i32, Stopped> {
        if floor > -BEYOND {
            let bound = self.look_after(step, depth, floor, floor + 1)?;
            if bound <= floor {
                return Ok(bound);
            }
        }
        self.look_after(step, depth, floor, BEYOND)
    }
}
