//! What one viewer has chosen, remembered by their browser.

use kalah_model::stored::Speed;

use crate::browser::{
    self,
    storage::{self, Key},
};

/// A choice that is on or off.
#[derive(Clone, Copy)]
pub(crate) enum Switch {
    Sound,
    Flip,
    /// Single keys act anywhere on the page. Someone who dictates may need them not to.
    Shortcuts,
}

impl Switch {
    const ALL: [Self; 3] = [Self::Sound, Self::Flip, Self::Shortcuts];

    fn key(self) -> Key<'static> {
        [Key::Sound, Key::Flip, Key::Shortcuts][self as usize]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub(super) speed: Speed,
    /// By [`Switch`].
    switches: [bool; 3],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: Speed::Normal,
            switches: Switch::ALL.map(|switch| !matches!(switch, Switch::Flip)),
        }
    }
}

impl Settings {
    pub(super) fn load() -> Self {
        let usual = if browser::prefers_reduced_motion() { Speed::Instant } else { Speed::Normal };
        let stored = |switch: Switch| storage::get(switch.key()).map(|value| value == "on");
        Self {
            speed: storage::get(Key::Speed)
                .and_then(|token| Speed::from_token(&token))
                .unwrap_or(usual),
            switches: Switch::ALL
                .map(|switch| stored(switch).unwrap_or(Self::default().is_on(switch))),
        }
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        storage::set(Key::Speed, speed.token());
    }

    pub(super) fn is_on(self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub(super) fn toggle(&mut self, switch: Switch) {
        self.switches[switch as usize] ^= true;
        storage::set(switch.key(), if self.is_on(switch) { "on" } else { "off" });
    }
}
