//! What one viewer has chosen, remembered by their browser.

use kalah_engine::Side;
use kalah_model::stored::Speed;

use crate::browser::{
    self,
    storage::{self, Key},
};

/// A choice that is on or off.
#[derive(Clone, Copy)]
pub(crate) enum Switch {
    Sound,
    /// Single keys act anywhere on the page. Someone who dictates may need them not to.
    Shortcuts,
    /// Kept for each side, since whoever turns the board as North wants it back as South.
    Flip,
}

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub(super) speed: Speed,
    /// In the order of [`Key::SETTINGS`], after the speed.
    switches: [bool; 5],
}

impl Default for Settings {
    fn default() -> Self {
        Self { speed: Speed::Normal, switches: [true, true, false, false, false] }
    }
}

/// `you` is the side that the viewer plays.
fn index(switch: Switch, you: Option<Side>) -> usize {
    match (switch, you) {
        (Switch::Flip, Some(side)) => switch as usize + 1 + side.index(),
        _ => switch as usize,
    }
}

impl Settings {
    pub(super) fn load() -> Self {
        let usual = if browser::prefers_reduced_motion() { Speed::Instant } else { Speed::Normal };
        let speed = storage::get(Key::Speed).and_then(|token| Speed::from_token(&token));
        let mut settings = Self { speed: speed.unwrap_or(usual), ..Self::default() };
        // Someone who has flipped a board before most likely did so to play North.
        let flipped = storage::get(Key::Flip(None)).is_some_and(|value| value == "on");
        settings.switches[index(Switch::Flip, Some(Side::North))] = flipped;
        for (on, &key) in settings.switches.iter_mut().zip(&Key::SETTINGS[1..]) {
            *on = storage::get(key).map_or(*on, |value| value == "on");
        }
        settings
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        storage::set(Key::Speed, speed.token());
    }

    pub(super) fn is_on(self, switch: Switch, you: Option<Side>) -> bool {
        self.switches[index(switch, you)]
    }

    pub(super) fn toggle(&mut self, switch: Switch, you: Option<Side>) {
        let index = index(switch, you);
        self.switches[index] ^= true;
        storage::set(Key::SETTINGS[1 + index], if self.switches[index] { "on" } else { "off" });
    }
}
