//! Who is ahead: by points, then by the points of their opponents, then by seeds.

use std::cmp::Reverse;

use kalah_engine::Side;

use super::{PlayerId, Room};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    /// From 1. Players who are level in everything share a place.
    pub place: usize,
    pub games: u32,
    pub half_points: u32,
    /// Summed over their finished games. The CPU has none.
    pub opponents_half_points: u32,
    pub seeds: u32,
}

impl Standing {
    fn rank(&self) -> Reverse<[u32; 3]> {
        Reverse([self.half_points, self.opponents_half_points, self.seeds])
    }
}

impl Room {
    /// Everyone who has not been removed, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let totals = self.totals();
        let mut standings: Vec<_> = self.players().map(|(player, _)| totals[player.0]).collect();
        standings.sort_by_key(Standing::rank);
        for index in 0..standings.len() {
            let level =
                standings[..index].last().filter(|above| above.rank() == standings[index].rank());
            standings[index].place = level.map_or(index + 1, |above| above.place);
        }
        standings
    }

    /// By player, with no places.
    pub(super) fn totals(&self) -> Vec<Standing> {
        let blank = |id: usize| Standing { player: PlayerId(id), ..Standing::default() };
        let mut totals: Vec<_> = (0..self.members.len()).map(blank).collect();
        let boards = self.rounds.iter().flat_map(|round| &round.boards);
        let seats = boards.flat_map(|board| Side::ALL.map(|side| (board, side)));
        let results = seats
            .filter_map(|(board, side)| Some((board.player(side)?, board.winner()?, board, side)));
        for (player, winner, board, side) in results.clone() {
            let total = &mut totals[player.0];
            total.games += 1;
            total.half_points += winner.half_points(side);
            total.seeds += board.seeds().map_or(0, |seeds| u32::from(seeds[side.index()]));
        }
        for (player, _, board, side) in results {
            let theirs =
                board.player(side.other()).map_or(0, |opponent| totals[opponent.0].half_points);
            totals[player.0].opponents_half_points += theirs;
        }
        totals
    }
}
