//! The two clocks beside a board: what they show, their warning, and reading them out.

use kalah_engine::Side;
use kalah_model::{Match, Time};
use leptos::prelude::*;

use super::{BoardController, Sound};
use crate::text::{clock as words, t};

/// Often enough that seconds look even.
pub(crate) const CLOCK_TICK_MILLIS: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Face {
    /// Rounded up, so that 0:00 means that the time has gone.
    seconds: u32,
    is_running: bool,
    is_low: bool,
    /// The server cannot be heard, and may be down, in which case this time will be given back.
    is_unsure: bool,
}

fn face(state: &Match, side: Side, now: Time, is_cut_off: bool) -> Option<Face> {
    let millis = state.time_left(side, now)?;
    let is_running = state.running_clock() == Some(side);
    let is_unsure = is_running && is_cut_off;
    Some(Face {
        seconds: millis.div_ceil(1000),
        is_running,
        is_low: state.time_control()?.is_low(millis) && !is_unsure,
        is_unsure,
    })
}

impl BoardController {
    /// Shows the clocks as they are at `now`, and warns a player whose time has just become short.
    pub(crate) fn show_clocks(self, state: &Match, now: Time, is_cut_off: bool) {
        let (before, faces) =
            (self.clocks.get_untracked(), Side::ALL.map(|side| face(state, side, now, is_cut_off)));
        if before == faces {
            return;
        }
        self.clocks.set(faces);
        if let Some(side) = state.running_clock()
            && let (Some(before), Some(face)) = (before[side.index()], faces[side.index()])
            && face.is_low
            && !before.is_low
            && self.latest(|scene| scene.players.you.map_or(state.is_local(), |you| you == side))
        {
            self.remark(self.time_in_words(side));
            self.play(Sound::LowTime);
        }
    }

    pub(crate) fn has_clocks(self) -> bool {
        self.clocks.read()[0].is_some()
    }

    /// The viewer's own first.
    pub(crate) fn read_clocks(self) {
        let own = self.own_side();
        let [first, second] = [own, own.other()].map(|side| self.time_in_words(side));
        self.remark(t!(sentences, first = first, second = second));
    }

    fn time_in_words(self, side: Side) -> String {
        let seconds = self.clocks.read_untracked()[side.index()].map_or(0, |face| face.seconds);
        let (who, name) = self.latest(|scene| (scene.players.who(side), scene.players.name(side)));
        t!(time_left, who = who, name = name, time = words::spoken(seconds))
    }
}

pub(crate) fn clock(board: BoardController, side: Side) -> impl IntoView {
    let face = move || board.clocks.read()[side.index()];
    let class = move || {
        String::from(match face() {
            None => "clock none",
            Some(Face { is_unsure: true, .. }) => "clock unsure",
            Some(Face { is_running: true, is_low: true, .. }) => "clock running low",
            Some(Face { is_running: true, .. }) => "clock running",
            Some(Face { is_low: true, .. }) => "clock low",
            Some(_) => "clock",
        })
    };
    view! {
        <span class=class role="timer" data-clock=side.to_string()>
            {move || face().map(|face| words::face(face.seconds)).unwrap_or_default()}
        </span>
    }
}
