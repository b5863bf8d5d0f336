//! Turns a move's steps into the frames that show them.

use kalah_engine::{Pit, Place, Side, Sowing, Step};

use crate::stored::Speed;

/// What a frame is about, which picks its sound and its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameKind {
    Carry,
    Drop,
    /// An avalanche is about to lift another pit.
    Relay,
    ExtraTurn,
    Capture,
    Sweep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// By [`Place::index`].
    pub counts: [u8; 14],
    pub hand: Hand,
    /// Which of the move's handfuls is in hand, from 1.
    pub handful: u32,
    /// Places about to be emptied by an avalanche, a capture or the sweep.
    pub lit: [bool; 14],
    pub kind: FrameKind,
    pub millis: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    pub at: Place,
    pub seeds: u8,
}

/// In milliseconds.
pub struct Pace {
    seed: u32,
    longest_move: u32,
}

impl Pace {
    /// The pause that makes a chain read as separate moves.
    pub fn gap(&self) -> u32 {
        2 * self.seed
    }
}

pub fn pace(speed: Speed) -> Pace {
    let (seed, longest_move) = match speed {
        Speed::Slow => (520, 8000),
        Speed::Normal => (220, 2400),
        Speed::Fast => (100, 1100),
        Speed::Instant => (0, 0),
    };
    Pace { seed, longest_move }
}

/// How long a page at normal speed takes to show a move, and to be ready for the next.
pub(crate) fn watching_millis(sowing: Sowing) -> u32 {
    let motion: u32 = frames(sowing, Speed::Normal).iter().map(|frame| frame.millis).sum();
    motion + pace(Speed::Normal).gap()
}

pub fn frames(sowing: Sowing, speed: Speed) -> Vec<Frame> {
    let mut counts = [0; 14];
    Place::all().for_each(|place| counts[place.index()] = sowing.before().count(place));
    let hand = Hand { at: Place::Pit(sowing.pit()), seeds: 0 };
    let next =
        Frame { counts, hand, handful: 0, lit: [false; 14], kind: FrameKind::Carry, millis: 0 };
    let mut frames = Frames { next, done: Vec::new() };

    for step in sowing.steps() {
        match step {
            Step::Lift(pit) => {
                frames.next.handful += 1;
                if frames.next.handful > 1 {
                    frames.next.lit[Place::Pit(pit).index()] = true;
                    frames.push(FrameKind::Relay, 14);
                    frames.next.lit = [false; 14];
                }
                frames.lift(&[pit]);
                frames.push(FrameKind::Carry, 8);
            }
            Step::Drop(place) => {
                frames.next.hand.at = place;
                frames.push(FrameKind::Carry, 6);
                frames.drop(1);
                frames.push(FrameKind::Drop, 4);
            }
            Step::Capture(pit) => frames.bank(&[pit, pit.facing()], pit.side(), FrameKind::Capture),
            Step::Sweep(side) => frames.bank(&Vec::from_iter(side.pits()), side, FrameKind::Sweep),
        }
    }
    if sowing.extra_turn() {
        frames.push(FrameKind::ExtraTurn, 25);
    }
    // Each handful after the first earns a quarter of a move's time, up to four moves' in all.
    let pace = pace(speed);
    frames.timed(Pace {
        longest_move: pace.longest_move * (3 + sowing.handfuls().min(13)) / 4,
        ..pace
    })
}

/// Frames in the making, timed in tenths of a seed's time.
struct Frames {
    next: Frame,
    done: Vec<Frame>,
}

impl Frames {
    fn push(&mut self, kind: FrameKind, tenths: u32) {
        self.done.push(Frame { kind, millis: tenths, ..self.next });
    }

    fn lift(&mut self, pits: &[Pit]) {
        for &pit in pits {
            self.next.hand.seeds += std::mem::take(&mut self.next.counts[Place::Pit(pit).index()]);
        }
    }

    fn drop(&mut self, seeds: u8) {
        self.next.hand.seeds -= seeds;
        self.next.counts[self.next.hand.at.index()] += seeds;
    }

    /// Points at `pits`, gathers their seeds, and carries them to the store of `side`.
    fn bank(&mut self, pits: &[Pit], side: Side, kind: FrameKind) {
        for place in pits.iter().copied().map(Place::Pit) {
            if self.next.counts[place.index()] > 0 {
                self.next.lit[place.index()] = true;
                self.next.hand.at = place;
            }
        }
        self.push(kind, 25);
        self.lift(pits);
        self.push(kind, 10);
        self.next.hand.at = Place::Store(side);
        self.push(kind, 15);
        self.next.lit = [false; 14];
        self.drop(self.next.hand.seeds);
        self.push(FrameKind::Drop, 10);
    }

    fn timed(mut self, pace: Pace) -> Vec<Frame> {
        let tenths: u32 = self.done.iter().map(|frame| frame.millis).sum();
        let whole = (tenths * pace.seed / 10).min(pace.longest_move);
        self.done.iter_mut().for_each(|frame| frame.millis = frame.millis * whole / tenths);
        self.done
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
                    let seeds = frame.counts.iter().sum::<u8>() + frame.hand.seeds;
                    assert_eq!(seeds, game.start().seeds());
                }
                let truth = Place::all().map(|place| sowing.after().count(place));
                assert!(truth.eq(frames.last().unwrap().counts));
                let longest = if sowing.handfuls() == 1 { 2500 } else { 10_000 };
                assert!(frames.iter().map(|frame| frame.millis).sum::<u32>() <= longest);
                let relays = frames.iter().filter(|frame| frame.kind == FrameKind::Relay);
                assert_eq!(
                    relays.filter(|frame| frame.millis >= 30).count() as u32,
                    sowing.handfuls() - 1
                );
            }
        }
    }

    #[test]
    fn seeds_land_one_by_one() {
        let sowing = Game::new(Rules::default()).play("S1".parse().unwrap()).unwrap();
        let drops = frames(sowing, Speed::Normal).into_iter().filter(|f| f.kind == FrameKind::Drop);
        let rows: Vec<_> = drops.map(|frame| frame.counts[..5].to_vec()).collect();
        assert_eq!(rows, [[0, 5, 4, 4, 4], [0, 5, 5, 4, 4], [0, 5, 5, 5, 4], [0, 5, 5, 5, 5]]);
    }
}
