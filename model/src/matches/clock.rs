//! A game's two clocks. Times are in milliseconds.
//!
//! Events say what happened and not when, so the clocks are no part of following them: whoever
//! judges a command keeps the time, and everyone else is told it.

use std::{fmt, ops::Range, str::FromStr};

use kalah_engine::{Pit, Side};

use super::{Ending, Event, Match, TimeControl, UnknownWord};
use crate::{Time, frames::watching_millis};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Clock {
    pub(crate) control: TimeControl,
    /// Each side's time when the move that is now awaited fell due.
    pub(crate) left: [u32; 2],
    /// What that move had taken by `since`.
    pub(crate) used: u32,
    /// From when it is being counted. That is still to come while seeds are falling.
    pub(crate) since: Time,
    /// How many of the game's moves were made at another table, and so do not start the clocks.
    pub(crate) carried: usize,
    /// The mover's time before each move so far, for takebacks.
    pub(crate) earlier: Vec<u32>,
}

impl Clock {
    pub(crate) fn new(control: TimeControl, moves: usize) -> Self {
        let full = 1000 * control.seconds();
        Self {
            control,
            left: [full; 2],
            used: 0,
            since: Time(0),
            carried: 0,
            earlier: vec![full; moves],
        }
    }
}

impl Match {
    pub fn with_clock(self, control: Option<TimeControl>) -> Self {
        let clock = control.map(|control| Clock::new(control, self.game.sowings().len()));
        Self { clock, ..self }
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.clock.as_ref().map(|clock| clock.control)
    }

    /// The side whose clock is running. Neither is until both have moved.
    pub fn running_clock(&self) -> Option<Side> {
        let carried = self.clock.as_ref().filter(|_| self.mover().is_some())?.carried;
        let mut sides = self.game.sowings().iter().skip(carried).map(|sowing| sowing.pit().side());
        let first = sides.next()?;
        self.game.position().turn().filter(|_| sides.any(|side| side != first))
    }

    pub fn time_left(&self, side: Side, now: Time) -> Option<u32> {
        let clock = self.clock.as_ref()?;
        let used = if self.game.position().turn() == Some(side) { self.used(now) } else { 0 };
        Some(clock.left[side.index()].saturating_sub(used))
    }

    /// From when the running clock counts.
    pub fn counted_since(&self) -> Option<Time> {
        self.running_clock().and(self.clock.as_ref()).map(|clock| clock.since)
    }

    /// When the running clock will reach zero.
    pub fn deadline(&self) -> Option<Time> {
        let since = self.counted_since()?;
        Some(since + self.time_left(self.running_clock()?, since)?)
    }

    /// No one can run out before this, whatever is played meanwhile. Only a takeback brings it
    /// forward, so it seldom needs storing.
    pub fn earliest_flag(&self, now: Time) -> Option<Time> {
        self.running_clock()?;
        Some(now + self.time_left(Side::South, now)?.min(self.time_left(Side::North, now)?))
    }

    /// The side that has run out of time, in a game that has yet to be ended for it.
    pub fn out_of_time(&self, now: Time) -> Option<Side> {
        self.running_clock().filter(|&side| self.time_left(side, now) == Some(0))
    }

    /// Counts nothing of `outage`. Doing this twice is the same as doing it once.
    pub fn give_back(&mut self, outage: Range<Time>) {
        let (used, is_running) = (self.used(outage.start), self.running_clock().is_some());
        if let Some(clock) = self.clock.as_mut().filter(|_| is_running) {
            (clock.used, clock.since) = (used, clock.since.max(outage.end));
        }
    }

    /// For a device whose own clock has been put back, which would otherwise hold this one still.
    pub fn count_from(&mut self, now: Time) {
        self.clock.iter_mut().for_each(|clock| clock.since = now);
    }

    /// What the awaited move has taken by `now`.
    fn used(&self, now: Time) -> u32 {
        self.clock.as_ref().map_or(0, |clock| {
            clock.used.saturating_add(self.running_clock().map_or(0, |_| clock.since.until(now)))
        })
    }

    /// Call before the event is recorded.
    pub(super) fn keep_time(&mut self, now: Time, event: &Event) {
        let used = self.used(now);
        let Some(clock) = &mut self.clock else { return };
        match *event {
            Event::Moved(pit) => self.time_move(now, pit, used),
            Event::TakenBack { moves, .. } => {
                for sowing in self.game.sowings().iter().rev().take(moves as usize) {
                    let left = &mut clock.left[sowing.pit().side().index()];
                    *left = clock.earlier.pop().unwrap_or(*left);
                }
                clock.carried =
                    clock.carried.min(self.game.sowings().len().saturating_sub(moves as usize));
                (clock.used, clock.since) = (0, now);
            }
            Event::Joined(_) | Event::Resumed => (clock.used, clock.since) = (0, now),
            Event::NewGame => *clock = Clock::new(clock.control, 0),
            Event::Finished(Ending::Played) | Event::Offered { .. } | Event::OfferClosed { .. } => {
            }
            Event::Finished(_) => clock.used = used,
        }
    }

    fn time_move(&mut self, now: Time, pit: Pit, used: u32) {
        let (was_running, game) = (self.running_clock().is_some(), &self.game);
        let (Some(clock), Ok(sowing)) =
            (&mut self.clock, game.position().play(pit, game.variant()))
        else {
            return;
        };
        let left = &mut clock.left[pit.side().index()];
        clock.earlier.push(*left);
        *left = left.saturating_sub(used);
        if was_running && !sowing.extra_turn() {
            *left = clock.control.after_turn(*left);
        }
        // The opponent sees moves one after another, however fast they were made: first the rest of
        // their own last, and then each of this turn's.
        let shown_from = match game.sowings().last().filter(|_| now < clock.since) {
            Some(last) if last.extra_turn() => clock.since,
            Some(&theirs) => clock.since.min(now + watching_millis(theirs)),
            None => now,
        };
        (clock.used, clock.since) = (0, shown_from + watching_millis(sowing));
    }
}

/// The stored form: the control, then `since`, `used`, `carried`, `left` and `earlier`, with commas between.
impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{},{},{}", self.control, self.since.0, self.used, self.carried)?;
        self.left.iter().chain(&self.earlier).try_for_each(|millis| write!(f, ",{millis}"))
    }
}

impl FromStr for Clock {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let mut parts = text.split(',');
        let mut next = || parts.next().unwrap_or_default();
        let (Ok(control), Ok(since), Ok(used), Ok(carried), Ok(south), Ok(north)) = (
            next().parse(),
            next().parse(),
            next().parse(),
            next().parse(),
            next().parse(),
            next().parse(),
        ) else {
            return Err(UnknownWord);
        };
        let earlier = parts.filter_map(|millis| millis.parse().ok()).collect();
        Ok(Self { control, left: [south, north], used, since: Time(since), carried, earlier })
    }
}
