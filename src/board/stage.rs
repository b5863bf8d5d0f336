//! Runs a [`Show`] in the browser: its clock, its voice and its sounds.

use kalah_engine::{Game, Pit, Side};
use leptos::{html::Div, prelude::*};

use super::{
    Phase, Scene, Speed, keys,
    motion::{Beat, Frame, frames},
    prefs::Prefs,
    show::Show,
    sound::{self, Cue},
};
use crate::browser;

/// Sentences left in the live region, for a reader who wants to go back over them.
const SPEECH_KEPT: u32 = 40;

#[derive(Clone, Copy)]
pub struct Stage {
    pub(super) show: RwSignal<Show>,
    pub(super) prefs: RwSignal<Prefs>,
    pub(super) speech: NodeRef<Div>,
    backstage: StoredValue<Backstage>,
}

#[derive(Default)]
struct Backstage {
    on_sow: Option<Callback<Pit>>,
    /// Numbers the current run of motion, so that one that was cut short can tell.
    run: u32,
    /// The headline last spoken, and how many moves had been made by then.
    prompted: (String, usize),
}

impl Stage {
    pub fn new(scene: Scene) -> Self {
        Self {
            show: RwSignal::new(Show::new(scene)),
            prefs: RwSignal::default(),
            speech: NodeRef::new(),
            backstage: StoredValue::default(),
        }
    }

    /// Starts taking input, and sends each legal press to `on_sow`.
    pub fn wake(self, on_sow: impl Fn(Pit) + Send + Sync + 'static) {
        self.backstage.write_value().on_sow = Some(Callback::new(on_sow));
        self.prefs.set(Prefs::load());
        self.show.write().awake = true;
        // A hidden tab's timers crawl, and no one is watching.
        browser::listen(&document(), "visibilitychange", move |_| self.finish());
    }

    /// Shows a new truth: in motion if it carries on from the last, and otherwise at once.
    pub fn present(self, scene: Scene) {
        let (was_moving, new_notice) =
            self.peek(|show| (show.is_moving(), scene.notice != show.scene.notice));
        let notice = if new_notice { scene.notice.clone() } else { String::new() };
        let carries_on = self.show.write().follow(scene);
        if !(was_moving && carries_on) {
            self.roll();
        }
        self.speak(&notice);
    }

    /// Shows a game that was not played just now, with no motion or commentary.
    pub fn cut_to(self, scene: Scene) {
        let notice = scene.notice.clone();
        self.show.write().restart(scene);
        self.finish();
        self.speak(&notice);
    }

    /// Fast-forwards to the true board.
    pub fn finish(self) {
        self.backstage.write_value().run += 1;
        self.show.write().skip_motion();
        self.announce_moves();
        self.prompt();
    }

    /// Plays the last turn again. Someone who asks for this wants to see it, whatever their speed.
    pub fn replay_last_turn(self) {
        self.show.write().rewind_last_turn();
        let speed = self.prefs.read_untracked().speed;
        self.run(if speed == Speed::Instant { Speed::Normal } else { speed });
    }

    /// Says something in the status line and aloud.
    pub fn remark(self, text: &str) {
        self.show.write().remark = text.into();
        self.speak(text);
    }

    pub fn hint(self, pit: Pit) {
        self.show.write().hint = Some(pit);
        self.remark(&format!("Try pit {}, marked with a star.", pit.number()));
    }

    /// Uses `speed` on this page, unless the viewer's device asks for less motion.
    pub fn suggest_speed(self, speed: Speed) {
        if !browser::prefers_reduced_motion() {
            self.prefs.write().speed = speed;
        }
    }

    pub fn focus_board(self) {
        let own = |show: &Show| show.own_side().pits().find(|&pit| show.playable(pit).is_some());
        let pit = self.peek(|show| own(show).or(show.tab_stop()));
        if let (Some(board), Some(pit)) = (browser::find(".board"), pit) {
            keys::focus(&board, pit);
        }
    }

    pub fn is_moving(self) -> bool {
        self.show.read().is_moving()
    }

    /// The game has ended and its last seeds have settled.
    pub fn is_over(self) -> bool {
        self.show.read().scene.phase == Phase::Over && !self.is_moving()
    }

    /// The game and the viewer's side, once it is over.
    pub fn finished_game(self) -> Option<(Game, Option<Side>)> {
        let scene = &self.show.read().scene;
        self.is_over().then(|| (scene.game.clone(), scene.cast.you))
    }

    pub(super) fn peek<T>(self, read: impl FnOnce(&Show) -> T) -> T {
        read(&self.show.read_untracked())
    }

    /// A press on a pit: finishes any motion, or sows, or says why it cannot.
    pub(super) fn press(self, pit: Pit) {
        let Some(on_sow) = self.backstage.read_value().on_sow else { return };
        if self.peek(Show::is_moving) {
            self.finish();
        } else if self.peek(|show| show.playable(pit)).is_some() {
            on_sow.run(pit);
        } else {
            self.remark(self.peek(|show| show.why_not(pit)));
        }
    }

    fn roll(self) {
        let speed = self.prefs.read_untracked().speed;
        if speed != Speed::Instant && !document().hidden() && self.peek(Show::is_moving) {
            self.show.write().skip_backlog();
            return self.run(speed);
        }
        let last = self.peek(|show| show.current().and(show.last_turn().last().copied()));
        match last {
            Some(sowing) if sowing.captured().is_some() => self.play(Cue::Capture),
            Some(sowing) if sowing.extra_turn() => self.play(Cue::Again),
            Some(_) => self.play(Cue::Seed),
            None => {}
        }
        self.finish();
    }

    fn run(self, speed: Speed) {
        self.backstage.write_value().run += 1;
        let run = self.backstage.read_value().run;
        let is_current = move || self.backstage.read_value().run == run;
        browser::spawn(async move {
            while is_current()
                && let Some(sowing) = self.peek(Show::current)
            {
                self.announce_moves();
                for frame in frames(sowing, speed) {
                    self.display(frame);
                    browser::sleep(frame.millis).await;
                    if !is_current() {
                        return;
                    }
                }
                self.show.update(|show| (show.shown, show.frame) = (show.shown + 1, None));
                if !self.peek(Show::is_moving) {
                    return self.prompt();
                }
                // A breath between moves, so that a chain reads as separate moves.
                browser::sleep(speed.breath()).await;
            }
        });
    }

    fn display(self, frame: Frame) {
        let before = self.show.write().frame.replace(frame);
        match frame.beat {
            beat if before.is_some_and(|before| before.beat == beat) => {}
            Beat::Carry => {}
            Beat::Drop => self.play(Cue::Seed),
            Beat::Again => self.play(Cue::Again),
            Beat::Capture | Beat::Sweep => self.play(Cue::Capture),
        }
    }

    fn announce_moves(self) {
        let sentences = self.show.write_untracked().take_announcements();
        sentences.iter().for_each(|sentence| self.speak(sentence));
    }

    /// Once the board is still, says that it is the viewer's turn, or how the game ended.
    fn prompt(self) {
        let (phase, prompt) =
            self.peek(|show| (show.scene.phase, (show.scene.headline.clone(), show.shown)));
        if matches!(phase, Phase::Waiting | Phase::Watching)
            || prompt == self.backstage.read_value().prompted
        {
            return;
        }
        self.speak(&format!("{}.", prompt.0.trim_end_matches(['.', '!'])));
        self.backstage.write_value().prompted = prompt;
        let handed_over =
            self.peek(|show| show.last_turn().last().is_some_and(|s| !s.extra_turn()));
        if handed_over {
            self.play(if phase == Phase::Over { Cue::End } else { Cue::YourTurn });
        }
    }

    pub fn speak(self, sentence: &str) {
        let Some(log) = self.speech.get_untracked().filter(|_| !sentence.is_empty()) else {
            return;
        };
        if let Ok(line) = document().create_element("p") {
            line.set_text_content(Some(sentence));
            _ = log.append_child(&line);
        }
        if let Some(oldest) = log.first_element_child()
            && log.child_element_count() > SPEECH_KEPT
        {
            oldest.remove();
        }
    }

    fn play(self, cue: Cue) {
        if self.prefs.read_untracked().sound {
            sound::play(cue);
        }
    }
}
