//! Soft cues, made from sine waves so that there is nothing to download.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::browser;

#[derive(Clone, Copy)]
pub(super) enum Cue {
    Seed,
    Again,
    Capture,
    YourTurn,
    End,
}

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub(super) fn play(cue: Cue) {
    // Browsers refuse sound, noisily, until the page has been touched.
    if !window().navigator().user_activation().has_been_active() {
        return;
    }
    let (pitches, seconds): (&[u16], f64) = match cue {
        Cue::Seed => (&[880], 0.06),
        Cue::Again => (&[659, 988], 0.2),
        Cue::Capture => (&[523, 659, 784], 0.25),
        Cue::YourTurn => (&[0, 587], 0.35),
        Cue::End => (&[392, 523, 659, 1047], 0.5),
    };
    browser::spawn(async move {
        // Opening the audio device is slow, so let the press reach the screen first.
        browser::sleep(20).await;
        AUDIO.with(|audio| {
            let Some(audio) = audio.get_or_init(|| AudioContext::new().ok()) else { return };
            _ = audio.resume();
            for (step, &pitch) in pitches.iter().enumerate().filter(|(_, pitch)| **pitch > 0) {
                _ = note(audio, pitch, audio.current_time() + 0.09 * step as f64, seconds);
            }
        });
    });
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
