//! What one viewer has chosen, remembered by their browser.

use super::Speed;
use crate::browser::{self, storage};

#[derive(Clone, Copy)]
pub(super) struct Prefs {
    pub(super) speed: Speed,
    pub(super) sound: bool,
    pub(super) flipped: bool,
    /// Single keys act anywhere on the page. Someone who dictates may need them not to.
    pub(super) shortcuts: bool,
}

impl Default for Prefs {
    fn default() -> Self {
        Self { speed: Speed::Normal, sound: true, flipped: false, shortcuts: true }
    }
}

/// A choice that is on or off.
#[derive(Clone, Copy)]
pub(super) enum Switch {
    Sound,
    Flip,
    Shortcuts,
}

impl Switch {
    const ALL: [Self; 3] = [Self::Sound, Self::Flip, Self::Shortcuts];

    fn key(self) -> &'static str {
        ["sound", "flip", "shortcuts"][self as usize]
    }
}

impl Prefs {
    pub(super) fn load() -> Self {
        let mut prefs = Self::default();
        if browser::prefers_reduced_motion() {
            prefs.speed = Speed::Instant;
        }
        prefs.speed = storage::get("speed").and_then(|s| Speed::named(&s)).unwrap_or(prefs.speed);
        for switch in Switch::ALL {
            if let Some(stored) = storage::get(switch.key()) {
                *prefs.slot(switch) = stored == "on";
            }
        }
        prefs
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        storage::set("speed", speed.name());
    }

    pub(super) fn is_on(mut self, switch: Switch) -> bool {
        *self.slot(switch)
    }

    pub(super) fn toggle(&mut self, switch: Switch) {
        *self.slot(switch) ^= true;
        storage::set(switch.key(), if self.is_on(switch) { "on" } else { "off" });
    }

    fn slot(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::Sound => &mut self.sound,
            Switch::Flip => &mut self.flipped,
            Switch::Shortcuts => &mut self.shortcuts,
        }
    }
}
