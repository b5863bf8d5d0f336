//! The clocks of a game on this device.

use std::ops::Range;

use kalah_model::Time;
use leptos::prelude::*;

use super::session::Session;
use crate::{board::CLOCK_TICK_MILLIS, browser};

/// A longer gap between ticks means that the page was hidden, or the device asleep.
const LONGEST_TICK_MILLIS: u32 = 1000;

/// A clock that would wait longer than any seeds take means that the device's own has been put back.
const LONGEST_MOTION_MILLIS: u32 = 60_000;

impl Session {
    /// The clocks run only while the page is in view, so putting a game down never loses it.
    pub(super) fn keep_time(self) {
        // Counting up to now stores what the move has taken so far.
        browser::listen_always(&document(), "visibilitychange", move |_| {
            if document().hidden() {
                self.give_back(browser::now()..browser::now());
            }
        });
        browser::spawn(async move {
            let mut ticked = Time(0);
            loop {
                let now = browser::now();
                if !document().hidden() {
                    if !now.is_soon_after(ticked, LONGEST_TICK_MILLIS) {
                        self.give_back(ticked..now);
                        self.think();
                    }
                    ticked = now;
                    self.tick(now);
                }
                browser::sleep(CLOCK_TICK_MILLIS).await;
            }
        });
    }

    fn give_back(self, pause: Range<Time>) {
        self.catch_up();
        let Some(mut open) = self.open.get_untracked() else { return };
        if open.game.state.running_clock().is_some() {
            let now = pause.end;
            open.game.state.give_back(pause);
            if open.game.state.counted_since() > Some(now + LONGEST_MOTION_MILLIS) {
                open.game.state.count_from(now);
            }
            self.open.set(Some(open.save()));
        }
    }

    fn tick(self, now: Time) {
        let Some(open) = self.open.get_untracked() else { return };
        self.board.show_clocks(&open.game.state, now, false);
        if let Some((state, _)) = open.game.state.flag(now) {
            self.advance(open, state);
        }
    }
}
