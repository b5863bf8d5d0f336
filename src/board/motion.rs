//! Turns what a move did into the frames that show it.

use kalah_engine::{Place, Position, Side, Sowing};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub fn name(self) -> &'static str {
        ["slow", "normal", "fast", "instant"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|speed| speed.name().eq_ignore_ascii_case(name))
    }

    /// Milliseconds between the moves of a chain.
    pub(super) fn breath(self) -> u32 {
        self.pace().0 * 2
    }

    /// Milliseconds for one seed, and for the longest move.
    fn pace(self) -> (u32, u32) {
        [(520, 8000), (220, 2400), (100, 1100), (0, 0)][self as usize]
    }
}

/// What a frame is about, which picks its sound and its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Beat {
    Carry,
    Drop,
    Again,
    Capture,
    Sweep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub(super) counts: [u8; 14],
    /// Where the hand is, and how many seeds it holds.
    pub(super) hand: (Place, u8),
    /// Places about to be emptied by a capture or the sweep.
    pub(super) lit: [bool; 14],
    pub(super) beat: Beat,
    pub(super) millis: u32,
}

pub(super) fn counts(position: Position) -> [u8; 14] {
    let mut counts = [0; 14];
    Place::all().for_each(|place| counts[place.index()] = position.count(place));
    counts
}

pub(super) fn frames(sowing: Sowing, speed: Speed) -> Vec<Frame> {
    let (from, mover) = (Place::Pit(sowing.pit()), sowing.pit().side());
    let now = Frame {
        counts: counts(sowing.before()),
        hand: (from, 0),
        lit: [false; 14],
        beat: Beat::Carry,
        millis: 0,
    };
    let mut film = Film { now, frames: Vec::new() };

    film.lift(&[from]);
    film.shoot(Beat::Carry, 8);
    for place in sowing.path() {
        film.now.hand.0 = place;
        film.shoot(Beat::Carry, 6);
        film.drop(1);
        film.shoot(Beat::Drop, 4);
    }
    if sowing.extra_turn() {
        film.shoot(Beat::Again, 25);
    }
    if let (Some(_), Place::Pit(pit)) = (sowing.captured(), sowing.landing()) {
        film.bank(&[Place::Pit(pit), Place::Pit(pit.facing())], mover, Beat::Capture);
    }
    for side in Side::ALL {
        if sowing.swept().is_some_and(|swept| swept[side.index()] > 0) {
            film.bank(&side.pits().map(Place::Pit).collect::<Vec<_>>(), side, Beat::Sweep);
        }
    }
    film.timed(speed)
}

/// Frames in the making, timed in tenths of a seed's step.
struct Film {
    now: Frame,
    frames: Vec<Frame>,
}

impl Film {
    fn shoot(&mut self, beat: Beat, tenths: u32) {
        self.frames.push(Frame { beat, millis: tenths, ..self.now });
    }

    fn lift(&mut self, places: &[Place]) {
        for place in places {
            self.now.hand.1 += std::mem::take(&mut self.now.counts[place.index()]);
        }
    }

    fn drop(&mut self, seeds: u8) {
        self.now.hand.1 -= seeds;
        self.now.counts[self.now.hand.0.index()] += seeds;
    }

    /// Points at `places`, gathers their seeds, and carries them to the store of `side`.
    fn bank(&mut self, places: &[Place], side: Side, beat: Beat) {
        for &place in places.iter().filter(|place| self.now.counts[place.index()] > 0) {
            self.now.lit[place.index()] = true;
            self.now.hand.0 = place;
        }
        self.shoot(beat, 25);
        self.lift(places);
        self.shoot(beat, 10);
        self.now.hand.0 = Place::Store(side);
        self.shoot(beat, 15);
        self.now.lit = [false; 14];
        self.drop(self.now.hand.1);
        self.shoot(Beat::Drop, 10);
    }

    fn timed(mut self, speed: Speed) -> Vec<Frame> {
        let (step, longest) = speed.pace();
        let tenths: u32 = self.frames.iter().map(|frame| frame.millis).sum();
        let whole = (tenths * step / 10).min(longest);
        self.frames.iter_mut().for_each(|frame| frame.millis = frame.millis * whole / tenths);
        self.frames
    }
}

#[cfg(test)]
mod tests {
    use kalah_engine::{Game, Random, Rules};

    use super::*;

    #[test]
    fn every_move_conserves_its_seeds_and_ends_on_the_true_board_in_time() {
        let mut random = Random::new(7);
        for rules in Rules::all().flat_map(|rules| [rules; 20]) {
            let mut game = Game::new(rules);
            while let Some(pit) = random.pick(game.position().legal()) {
                let sowing = game.play(pit).unwrap();
                let frames = frames(sowing, Speed::Normal);
                for frame in &frames {
                    let seeds = frame.counts.iter().sum::<u8>() + frame.hand.1;
                    assert_eq!(seeds, 12 * rules.seeds.get());
                }
                assert_eq!(frames.last().unwrap().counts, counts(sowing.after()));
                assert!(frames.iter().map(|frame| frame.millis).sum::<u32>() <= 2500);
            }
        }
    }

    #[test]
    fn seeds_land_one_by_one() {
        let sowing = Game::new(Rules::default()).play("S1".parse().unwrap()).unwrap();
        let drops = frames(sowing, Speed::Normal).into_iter().filter(|f| f.beat == Beat::Drop);
        let rows: Vec<_> = drops.map(|frame| frame.counts[..5].to_vec()).collect();
        assert_eq!(rows, [[0, 5, 4, 4, 4], [0, 5, 5, 4, 4], [0, 5, 5, 5, 4], [0, 5, 5, 5, 5]]);
    }
}
