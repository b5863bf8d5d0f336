//! The one queue of everything that is still to be seen and heard. No browser is involved.

use std::collections::VecDeque;

use kalah_engine::{Pit, Sowing};
use kalah_model::{Time, frames::Frame};

use super::{Phase, Scene, Sound};

/// With more turns than this waiting, the oldest are told without motion.
const LONGEST_BACKLOG: usize = 8;
const RESULT_MILLIS: u32 = 2500;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cue {
    /// A move to see, hear and announce. Follow it with the scene that it leads to.
    Move(Sowing),
    /// A move to see again.
    Replay(Sowing),
    Show(Box<Scene>),
    Say(String),
    /// Stands in for the last move's caption until the board next changes.
    Remark(String),
    /// The same, unless there is a remark already.
    Mention(String),
    Play(Sound),
    /// Leaves a result up for long enough to be read.
    HoldResult,
}

/// A cue that takes time, and is under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Current {
    Motion(Sowing),
    Pause(u32),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Animate,
    /// No motion, but a result is still held.
    Instant,
    /// Straight to the end of the queue.
    Skip,
}

/// What the browser must do for the cues just taken.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Output {
    pub(super) speech: Vec<String>,
    /// Of cues taken at once, only the last move and the last chime are heard.
    pub(super) move_sound: Option<Sound>,
    pub(super) chime: Option<Sound>,
}

pub(super) struct Playback {
    pub(super) scene: Scene,
    queue: VecDeque<Cue>,
    pub(super) current: Option<Current>,
    pub(super) frame: Option<Frame>,
    result_until: Time,
    pub(super) remark: String,
    pub(super) hint: Option<Pit>,
    /// A move that waits for its player to confirm it.
    pub(super) chosen: Option<Pit>,
    /// The page has come alive, and takes input.
    pub(super) awake: bool,
    /// A press now was aimed at something else: moving seeds, a sheet, or a button that has gone.
    pub(super) resting: bool,
    /// The engine's answer is late, for the reason in the remark.
    pub(super) stalled: bool,
    /// The pit under the pointer or the keyboard's focus.
    pub(super) pointed: Option<Pit>,
    /// The one pit that Tab stops at.
    pub(super) focus: Option<Pit>,
}

impl Cue {
    pub(crate) fn show(scene: Scene) -> Self {
        Self::Show(Box::new(scene))
    }
}

impl Playback {
    pub(super) fn new(scene: Scene) -> Self {
        Self {
            scene,
            queue: VecDeque::new(),
            current: None,
            frame: None,
            result_until: Time::default(),
            remark: String::new(),
            hint: None,
            chosen: None,
            awake: false,
            resting: false,
            stalled: false,
            pointed: None,
            focus: None,
        }
    }

    pub(super) fn push(&mut self, cues: Vec<Cue>) {
        self.queue.extend(cues);
    }

    /// The scene that the queue ends on.
    pub(super) fn latest(&self) -> &Scene {
        let scene = self.queue.iter().rev().find_map(|cue| match cue {
            Cue::Show(scene) => Some(&**scene),
            _ => None,
        });
        scene.unwrap_or(&self.scene)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.current.is_some()
    }

    /// The move that is in motion.
    pub(super) fn sowing(&self) -> Option<Sowing> {
        match self.current {
            Some(Current::Motion(sowing)) => Some(sowing),
            _ => None,
        }
    }

    /// Ends the cue under way, and takes more until one needs time.
    pub(super) fn advance(&mut self, now: Time, mode: Mode) -> Output {
        let mut output = Output::default();
        (self.current, self.frame) = (None, None);
        while self.current.is_none()
            && let Some(cue) = self.queue.pop_front()
        {
            match cue {
                Cue::Move(sowing) => {
                    output.speech.push(self.scene.players.announcement(sowing));
                    self.clear_remarks();
                    let ends_turn =
                        |cue: &&Cue| matches!(cue, Cue::Move(sowing) if !sowing.extra_turn());
                    let backlog = self.queue.iter().filter(ends_turn).count();
                    if mode == Mode::Animate && backlog < LONGEST_BACKLOG {
                        self.current = Some(Current::Motion(sowing));
                    } else if mode != Mode::Skip {
                        output.move_sound = Some(Sound::of_move(sowing));
                    }
                }
                Cue::Replay(sowing) => {
                    self.current = (mode != Mode::Skip).then_some(Current::Motion(sowing));
                }
                Cue::Show(scene) => self.show(now, *scene),
                Cue::Say(sentence) => output.speech.push(sentence),
                Cue::Remark(remark) => self.remark = remark,
                Cue::Mention(remark) if self.remark.is_empty() => self.remark = remark,
                Cue::Mention(_) => {}
                Cue::Play(sound) => output.chime = Some(sound),
                Cue::HoldResult => {
                    let millis = now.until(self.result_until).min(RESULT_MILLIS);
                    self.current =
                        (mode != Mode::Skip && millis > 0).then_some(Current::Pause(millis));
                }
            }
        }
        output
    }

    fn show(&mut self, now: Time, scene: Scene) {
        let (was_over, is_over) = (self.scene.phase == Phase::Over, scene.phase == Phase::Over);
        if is_over && !was_over {
            self.result_until = now + RESULT_MILLIS;
        }
        if scene.game != self.scene.game || is_over != was_over {
            self.clear_remarks();
        } else if scene.notice != self.scene.notice && !scene.notice.is_empty() {
            self.remark.clear();
            self.chosen = None;
        }
        self.scene = scene;
    }

    pub(super) fn clear_remarks(&mut self) {
        (self.hint, self.chosen, self.stalled) = (None, None, false);
        self.remark.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scene(moves: &str, phase: Phase) -> Scene {
        let mut scene = Scene { phase, ..Scene::idle(String::new()) };
        scene.game.play_text(moves).unwrap();
        scene
    }

    fn moves(moves: &str) -> Vec<Cue> {
        let scene = scene(moves, Phase::YourMove);
        let mut cues: Vec<_> = scene.game.sowings().iter().copied().map(Cue::Move).collect();
        cues.push(Cue::show(scene));
        cues
    }

    fn playback() -> Playback {
        Playback { awake: true, ..Playback::new(scene("", Phase::YourMove)) }
    }

    #[test]
    fn words_wait_for_the_moves_before_them_and_are_said_once_even_when_skipped() {
        let mut playback = playback();
        playback.push(moves("S3 S6"));
        playback.push(vec![Cue::Say("An offer.".into())]);
        let first = playback.advance(Time(0), Mode::Animate).speech;
        assert!(matches!(&first[..], [only] if only.contains("from South pit 3")));
        let rest = playback.advance(Time(0), Mode::Skip).speech;
        assert!(matches!(&rest[..], [a, b] if a.contains("from South pit 6") && b == "An offer."));
        assert_eq!(playback.advance(Time(0), Mode::Animate), Output::default());
    }

    #[test]
    fn no_pit_is_playable_during_motion_but_the_truth_is_known() {
        let (mut playback, pit) = (playback(), "S6".parse().unwrap());
        playback.push(moves("S3"));
        playback.advance(Time(0), Mode::Animate);
        assert!(playback.playable(pit).is_none());
        assert_eq!(playback.latest().game.moves_text(), "S3");
        playback.advance(Time(0), Mode::Animate);
        assert!(playback.playable(pit).is_some());
    }

    #[test]
    fn a_result_stays_up_before_the_next_game() {
        let mut playback = playback();
        playback.push(vec![Cue::show(scene("S1", Phase::Over))]);
        playback.advance(Time(1000), Mode::Instant);
        playback.push(vec![Cue::HoldResult, Cue::show(scene("", Phase::YourMove))]);
        playback.advance(Time(1500), Mode::Instant);
        assert_eq!(
            (playback.current, playback.scene.phase),
            (Some(Current::Pause(2000)), Phase::Over)
        );
    }
}
