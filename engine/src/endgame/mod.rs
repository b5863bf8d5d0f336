//! The endgame database: the exact result of every board with few seeds in play.

mod avalanche;
mod build;

use crate::board::{Board, MAX_IN_PLAY};
use crate::memory::{OutOfMemory, prefetch, zeroed};
use crate::numbering::Numbering;
use crate::{Position, Variant};

/// For every board with up to so many seeds, under one variant, the mover's *share*: how many
/// of those seeds end in the mover's store under best play by both.
pub struct Endgame {
    variant: Variant,
    seeds: u8,
    numbering: Numbering,
    shares: Box<[u8]>,
}

impl Endgame {
    /// Changes whenever the meaning of [`Endgame::bytes`] does.
    pub const FORMAT: u8 = 1;

    /// The bytes that a database of up to `seeds` seeds takes, one a board.
    pub fn size(seeds: u8) -> u64 {
        Numbering::new(seeds.min(MAX_IN_PLAY)).len()
    }

    /// A database that knows no unfinished game.
    pub fn none(variant: Variant) -> Endgame {
        Endgame { variant, seeds: 0, numbering: Numbering::new(0), shares: Box::new([0]) }
    }

    /// Solves every board with up to `seeds` seeds. `progress` is told how many are done.
    pub fn build(
        variant: Variant,
        seeds: u8,
        mut progress: impl FnMut(u64),
    ) -> Result<Endgame, OutOfMemory> {
        let mut endgame = Endgame::blank(variant, seeds)?;
        build::solve_all(&mut endgame, &mut progress);
        Ok(endgame)
    }

    /// A database whose [`Endgame::bytes`] are restored by `fill`, which must vouch for them.
    pub fn load<E: From<OutOfMemory>>(
        variant: Variant,
        seeds: u8,
        fill: impl FnOnce(&mut [u8]) -> Result<(), E>,
    ) -> Result<Endgame, E> {
        let mut endgame = Endgame::blank(variant, seeds)?;
        fill(&mut endgame.shares)?;
        Ok(endgame)
    }

    fn blank(variant: Variant, seeds: u8) -> Result<Endgame, OutOfMemory> {
        let seeds = seeds.min(MAX_IN_PLAY);
        let numbering = Numbering::new(seeds);
        Ok(Endgame { variant, seeds, shares: zeroed(numbering.len())?, numbering })
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The most seeds in play that it covers.
    pub fn seeds(&self) -> u8 {
        self.seeds
    }

    pub fn bytes(&self) -> &[u8] {
        &self.shares
    }

    /// Roughly how many nodes it takes to solve a position with this database's help. One position
    /// may take thirty times more than another with as many seeds.
    pub fn likely_nodes(&self, position: Position) -> u64 {
        likely_nodes(position, self.variant, self.seeds)
    }

    #[inline(always)]
    pub(crate) fn covers(&self, seeds: i32) -> bool {
        seeds <= self.seeds.into()
    }

    /// Where a covered board's share is kept. The load is started here, to be read a little later.
    #[inline(always)]
    pub(crate) fn locate(&self, board: Board) -> u64 {
        let number = self.numbering.number(board);
        prefetch(&self.shares[number as usize], |&share| share.into());
        number
    }

    #[inline(always)]
    pub(crate) fn share_at(&self, location: u64) -> i32 {
        self.shares[location as usize].into()
    }

    /// The mover's share, if the game is over or the board is covered.
    #[inline(always)]
    pub(crate) fn share(&self, board: Board) -> Option<i32> {
        if board.is_over() {
            return Some(board.own.total().into());
        }
        self.covers(board.seeds()).then(|| self.share_at(self.numbering.number(board)))
    }
}

/// [`Endgame::likely_nodes`] for a database that has not been built. Fitted to random games.
pub(crate) fn likely_nodes(position: Position, variant: Variant, covered: u8) -> u64 {
    let beyond = u32::from(position.seeds_in_play().saturating_sub(covered));
    let doublings = if variant == Variant::NoCapture { 3 + 2 * beyond } else { 5 + beyond * 4 / 7 };
    1 << doublings.min(60)
}
