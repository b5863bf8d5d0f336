//! Soft sounds, made from sine waves so that there is nothing to download.

use std::cell::OnceCell;

use kalah_engine::Sowing;
use kalah_model::frames::FrameKind;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::browser;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    Seed,
    Relay,
    ExtraTurn,
    Capture,
    YourTurn,
    LowTime,
    End,
}

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

impl Sound {
    /// The one sound for a move that is not seen.
    pub(super) fn of_move(sowing: Sowing) -> Self {
        match sowing.captured() {
            Some(_) => Self::Capture,
            None if sowing.extra_turn() => Self::ExtraTurn,
            None if sowing.handfuls() > 1 => Self::Relay,
            None => Self::Seed,
        }
    }

    pub(super) fn of_frame(kind: FrameKind) -> Option<Self> {
        match kind {
            FrameKind::Carry => None,
            FrameKind::Drop => Some(Self::Seed),
            FrameKind::Relay => Some(Self::Relay),
            FrameKind::ExtraTurn => Some(Self::ExtraTurn),
            FrameKind::Capture | FrameKind::Sweep => Some(Self::Capture),
        }
    }

    pub(super) fn play(self) {
        // Browsers refuse sound, noisily, until the page has been touched.
        if !window().navigator().user_activation().has_been_active() {
            return;
        }
        let (pitches, seconds): (&[u16], f64) = match self {
            Self::Seed => (&[880], 0.06),
            Self::Relay => (&[392, 523], 0.1),
            Self::ExtraTurn => (&[659, 988], 0.2),
            Self::Capture => (&[523, 659, 784], 0.25),
            Self::YourTurn => (&[0, 587], 0.35),
            Self::LowTime => (&[740, 0, 740, 0, 740], 0.12),
            Self::End => (&[392, 523, 659, 1047], 0.5),
        };
        // Opening the audio device is slow, so let the press reach the screen first.
        browser::after(20, move || {
            AUDIO.with(|audio| {
                let Some(audio) = audio.get_or_init(|| AudioContext::new().ok()) else { return };
                _ = audio.resume();
                for (step, &pitch) in pitches.iter().enumerate().filter(|(_, pitch)| **pitch > 0) {
                    _ = note(audio, pitch, audio.current_time() + 0.09 * step as f64, seconds);
                }
            });
        });
    }
}

fn note(audio: &AudioContext, pitch: u16, start: f64, seconds: f64) -> Result<(), JsValue> {
    let (wave, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    wave.frequency().set_value(pitch.into());
    volume.gain().set_value_at_time(0.0, start)?;
    volume.gain().linear_ramp_to_value_at_time(0.12, start + 0.004)?;
    volume.gain().exponential_ramp_to_value_at_time(0.001, start + seconds)?;
    wave.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    wave.start_with_when(start)?;
    wave.stop_with_when(start + seconds)
}
