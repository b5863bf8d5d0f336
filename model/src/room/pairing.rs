//! Who plays whom in the next round: the perfect matching of least cost.
//!
//! A pair's cost is a list of faults, worst first. Each is weighted above all the later ones of a
//! whole round together, so none is ever accepted to avoid a lesser.

use std::{cmp::Reverse, convert::Infallible};

use kalah_engine::{Random, Side};
use rustworkx_core::{max_weight_matching::max_weight_matching, petgraph::graph::UnGraph};

use super::{Pairing, PlayerId, Room};

/// One fault, summed over 128 boards, stays below 2 to this power: 60 half points squared is 3,600.
const FAULT_BITS: u32 = 20;

/// A player, or the CPU if their number is odd, with what their earlier rounds bear on this one.
#[derive(Clone)]
struct Entrant {
    player: Option<PlayerId>,
    half_points: u32,
    /// Games as South, less games as North.
    lean: i32,
    last_side: Option<Side>,
    opponents: Vec<Option<PlayerId>>,
    /// Their place in the circle that schedules an all-play-all.
    seat: usize,
}

impl Entrant {
    fn times_met(&self, opponent: Option<PlayerId>) -> u32 {
        self.opponents.iter().filter(|&&other| other == opponent).count() as u32
    }
}

/// Each board's South and North, the leaders' first. `None` is the CPU.
pub(super) fn pair(room: &Room, random: &mut Random) -> Vec<[Option<PlayerId>; 2]> {
    let mut entrants = entrants(room);
    // Equal matchings are told apart by order alone.
    for index in (1..entrants.len()).rev() {
        entrants.swap(index, random.below(index as u32 + 1) as usize);
    }
    let count = entrants.len();
    let pairs = (0..count).flat_map(|first| (first + 1..count).map(move |second| (first, second)));
    let weight = |(first, second): (usize, usize)| {
        let faults = faults(room, &entrants[first], &entrants[second], count);
        let cost = faults.into_iter().fold(0, |cost, fault| cost << FAULT_BITS | i128::from(fault));
        (first as u32, second as u32, (1 << (FAULT_BITS * faults.len() as u32)) - cost)
    };
    let graph = UnGraph::<(), i128>::from_edges(pairs.map(weight));
    let Ok(matching) =
        max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);

    let mut pairs: Vec<_> = matching.into_iter().map(|(a, b)| [a.min(b), a.max(b)]).collect();
    pairs.sort_by_key(|pair| {
        (Reverse(pair.map(|index| entrants[index].half_points).iter().sum::<u32>()), *pair)
    });
    pairs.into_iter().map(|pair| sides(pair.map(|index| &entrants[index]))).collect()
}

fn entrants(room: &Room) -> Vec<Entrant> {
    let (mut players, totals) =
        (Vec::from_iter(room.active().into_iter().map(Some)), room.totals());
    players.extend((players.len() % 2 == 1).then_some(None));
    let entrant = |(seat, player): (usize, Option<PlayerId>)| {
        let half_points = player.map_or(0, |player| totals[player.0].half_points);
        let mut entrant =
            Entrant { player, half_points, lean: 0, last_side: None, opponents: Vec::new(), seat };
        for round in &room.rounds {
            if let Some((board, side)) = player.and_then(|player| round.place_of(player)) {
                entrant.lean += if side == Side::South { 1 } else { -1 };
                entrant.last_side = Some(side);
                entrant.opponents.push(round.boards[board].player(side.other()));
            }
        }
        entrant
    };
    players.into_iter().enumerate().map(entrant).collect()
}

fn faults(room: &Room, first: &Entrant, second: &Entrant, count: usize) -> [u32; 5] {
    let met = first.times_met(second.player).max(second.times_met(first.player));
    let is_with_cpu = first.player.is_none() || second.player.is_none();
    // How far the one who does not get the side that they are owed already leans.
    let clash = if first.lean * second.lean > 0 {
        first.lean.unsigned_abs().min(second.lean.unsigned_abs())
    } else {
        0
    };
    let scores = first.half_points.abs_diff(second.half_points).pow(2);
    let is_scheduled = is_scheduled(first.seat, second.seat, count, room.rounds.len());
    let (cpu_again, repeat) = if is_with_cpu { (met, 0) } else { (0, met) };
    match room.options.pairing {
        Pairing::Swiss => [cpu_again, repeat, clash.saturating_sub(1), scores, clash],
        Pairing::AllPlayAll => [cpu_again, repeat, (!is_scheduled).into(), clash, 0],
    }
}

/// Matchings that only avoid repeats can leave the last rounds with none. While the same players
/// stay, the circle method cannot: two meet in the round that their seats add up to.
fn is_scheduled(first: usize, second: usize, count: usize, round: usize) -> bool {
    let (low, high, circle) = (first.min(second), first.max(second), count - 1);
    (low + if high == circle { low } else { high }) % circle == round % circle
}

/// South goes to whoever has had it less, or else had it less lately.
fn sides(mut pair: [&Entrant; 2]) -> [Option<PlayerId>; 2] {
    pair.sort_by_key(|entrant| {
        (entrant.lean, entrant.last_side.map_or(0, |side| [1, -1][side.index()]))
    });
    pair.map(|entrant| entrant.player)
}

impl Room {
    /// Whether each of the next round's players has met every other.
    pub fn have_all_met(&self) -> bool {
        let active = self.active();
        active.len() > 1
            && active.len() <= self.rounds.len() + 1
            && entrants(self).iter().filter(|entrant| entrant.player.is_some()).all(|entrant| {
                active.iter().all(|&other| {
                    entrant.player == Some(other) || entrant.times_met(Some(other)) > 0
                })
            })
    }
}
