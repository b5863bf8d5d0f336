//! Runs a [`Playback`] in the browser: its timers, its speech and its sounds.

use kalah_engine::{Pit, Place, Side};
use kalah_model::{
    frames::{Frame, frames, pace},
    stored::Speed,
};
use leptos::{html::Div, prelude::*};

use super::{
    Cue, Scene, Sound, Switch,
    clocks::Face,
    keys,
    playback::{Current, Mode, Playback},
    settings::Settings,
    speech,
};
use crate::{
    browser,
    text::t,
    ui::{guard, sheet},
};

/// Covers a tap that was meant to hurry the seeds, and landed just after they stopped.
const REST_AFTER_MOTION: u32 = 350;

#[derive(Clone, Copy)]
pub(crate) struct BoardController {
    pub(super) playback: RwSignal<Playback>,
    pub(super) settings: RwSignal<Settings>,
    /// By [`Side::index`].
    pub(super) clocks: RwSignal<[Option<Face>; 2]>,
    pub(super) log: NodeRef<Div>,
    on_sow: StoredValue<Option<Callback<Pit>>>,
    on_speed_chosen: StoredValue<Option<Callback<()>>>,
    /// Numbers the latest rest, so that only its own timer ends it.
    rests: StoredValue<u32>,
    /// Numbers the current run of motion, so that one that was cut short can tell.
    run: StoredValue<u32>,
}

impl BoardController {
    pub(crate) fn new(scene: Scene) -> Self {
        Self {
            playback: RwSignal::new(Playback::new(scene)),
            settings: RwSignal::default(),
            clocks: RwSignal::default(),
            log: NodeRef::new(),
            on_sow: StoredValue::default(),
            on_speed_chosen: StoredValue::default(),
            rests: StoredValue::default(),
            run: StoredValue::default(),
        }
    }

    /// Starts taking input, and sends each legal press to `on_sow`.
    pub(crate) fn wake(self, on_sow: impl Fn(Pit) + Send + Sync + 'static) {
        self.on_sow.set_value(Some(Callback::new(on_sow)));
        self.settings.set(Settings::load());
        self.playback
            .update(|playback| (playback.awake, playback.resting) = (true, sheet::top().is_some()));
        browser::listen_first("beforetoggle", move |_| self.rest(guard::REST_MILLIS));
        // A hidden tab's timers crawl, and no one is watching.
        browser::listen_always(&document(), "visibilitychange", move |_| self.finish());
    }

    /// Plays `cues` after all that are already waiting.
    pub(crate) fn queue(self, cues: Vec<Cue>) {
        self.playback.write().push(cues);
        if !self.peek(Playback::is_busy) {
            self.start();
        }
    }

    /// Goes straight to a scene, and then plays `cues`.
    pub(crate) fn cut_to(self, scene: Scene, cues: Vec<Cue>) {
        self.playback.write().push(vec![Cue::show(scene)]);
        self.finish();
        self.playback.write().clear_remarks();
        self.queue(cues);
    }

    /// Fast-forwards to the end of the queue.
    pub(crate) fn finish(self) {
        *self.run.write_value() += 1;
        self.advance(Mode::Skip);
    }

    pub(crate) fn replay_last_turn(self) {
        let turn = self.peek(|playback| playback.scene.game.turns().next_back().map(<[_]>::to_vec));
        self.queue(turn.into_iter().flatten().map(Cue::Replay).collect());
    }

    /// Answers a press at once, in the status line and aloud.
    pub(crate) fn remark(self, text: String) {
        self.speak(&text);
        self.playback.write().remark = text;
    }

    /// Says why the engine's answer is late.
    pub(crate) fn report_delay(self, why: String) {
        self.remark(why);
        self.playback.write().stalled = true;
    }

    pub(crate) fn hint(self, pit: Pit, reason: String, about: Option<Place>) {
        self.playback
            .update(|playback| (playback.hint, playback.scene.marked) = (Some(pit), about));
        self.remark(t!(sentences, first = t!(hint_pit, number = pit.number()), second = reason));
    }

    /// The move that waits to be confirmed.
    pub(crate) fn chosen(self) -> Option<Pit> {
        self.playback.read().chosen
    }

    /// Marks a move and where it would end, until the board changes.
    pub(crate) fn choose(self, pit: Option<Pit>, remark: String) {
        self.playback.write().chosen = pit;
        self.remark(remark);
    }

    pub(crate) fn focus_board(self) {
        let own = |now: &Playback| now.own_side().pits().find(|&pit| now.legal(pit).is_some());
        let pit = self.peek(|playback| own(playback).or(playback.tab_stop()));
        if let Some(button) =
            browser::find(".board").zip(pit).and_then(|(root, pit)| keys::button(&root, pit))
        {
            guard::move_focus(&button);
        }
    }

    /// Reads the scene that is on screen, and follows its changes.
    pub(crate) fn scene<T>(self, read: impl FnOnce(&Scene) -> T) -> T {
        read(&self.playback.read().scene)
    }

    /// Reads the scene that the queue ends on.
    pub(crate) fn latest<T>(self, read: impl FnOnce(&Scene) -> T) -> T {
        self.peek(|playback| read(playback.latest()))
    }

    pub(crate) fn is_busy(self) -> bool {
        self.playback.read().is_busy()
    }

    /// The game has ended, and nothing more is on its way.
    pub(crate) fn is_over(self) -> bool {
        !self.is_busy() && self.playback.read().shows_result()
    }

    pub(crate) fn active_side(self) -> Option<Side> {
        self.playback.read().active()
    }

    pub(crate) fn own_side(self) -> Side {
        self.playback.read().own_side()
    }

    pub(crate) fn speed(self) -> Speed {
        self.settings.read().speed
    }

    pub(super) fn shown_speed(self) -> Speed {
        match self.speed() {
            Speed::Slow if self.scene(|scene| scene.is_timed) => Speed::Normal,
            speed => speed,
        }
    }

    pub(crate) fn set_speed(self, speed: Speed) {
        self.settings.write().set_speed(speed);
        self.on_speed_chosen.get_value().inspect(|overruled| overruled.run(()));
    }

    /// Uses `speed` on this page, unless the viewer's device asks for less motion.
    pub(crate) fn suggest_speed(self, speed: Speed, overruled: impl Fn() + Send + Sync + 'static) {
        self.on_speed_chosen.set_value(Some(Callback::new(move |()| overruled())));
        if !browser::prefers_reduced_motion() {
            self.settings.write().speed = speed;
        }
    }

    pub(crate) fn is_on(self, switch: Switch) -> bool {
        self.settings.read().is_on(switch, self.scene(|scene| scene.players.you))
    }

    pub(crate) fn toggle(self, switch: Switch) {
        self.settings.write().toggle(switch, self.peek(|playback| playback.scene.players.you));
    }

    pub(super) fn peek<T>(self, read: impl FnOnce(&Playback) -> T) -> T {
        read(&self.playback.read_untracked())
    }

    /// A press on a pit: finishes any motion, or sows, or says why it cannot.
    pub(super) fn press(self, pit: Pit) {
        let Some(on_sow) = self.on_sow.get_value() else { return };
        if self.peek(Playback::is_busy) {
            self.finish();
        } else if self.peek(|playback| playback.playable(pit)).is_some() {
            on_sow.run(pit);
        } else if !self.peek(|playback| playback.resting) {
            self.remark(self.peek(|playback| playback.why_not(pit)));
        }
    }

    /// Takes no press for `millis`, or while a sheet is open.
    pub(super) fn rest(self, millis: u32) {
        *self.rests.write_value() += 1;
        let rest = self.rests.get_value();
        self.playback.write().resting = true;
        browser::after(millis, move || {
            if self.rests.get_value() == rest {
                self.playback.write().resting = sheet::top().is_some();
            }
        });
    }

    fn start(self) {
        *self.run.write_value() += 1;
        let run = self.run.get_value();
        self.advance(self.mode());
        browser::spawn(async move {
            let wait = async |millis: u32| {
                browser::sleep(millis).await;
                self.run.get_value() == run
            };
            let mut gap = 0;
            while self.run.get_value() == run
                && let Some(current) = self.peek(|playback| playback.current)
            {
                match current {
                    Current::Pause(millis) => _ = wait(millis).await,
                    Current::Motion(sowing) if gap == 0 || wait(gap).await => {
                        let speed = self.motion_speed();
                        for frame in frames(sowing, speed) {
                            self.display(frame);
                            if !wait(frame.millis).await {
                                return;
                            }
                        }
                        gap = pace(speed).gap();
                    }
                    Current::Motion(_) => {}
                }
                if self.run.get_value() == run {
                    self.advance(self.mode());
                }
            }
        });
    }

    fn mode(self) -> Mode {
        match self.settings.read_untracked().speed {
            _ if document().hidden() => Mode::Skip,
            Speed::Instant => Mode::Instant,
            _ => Mode::Animate,
        }
    }

    /// Someone who asks to see a turn again wants to see it, whatever their speed.
    fn motion_speed(self) -> Speed {
        Some(untrack(|| self.shown_speed()))
            .filter(|&speed| speed != Speed::Instant)
            .unwrap_or_default()
    }

    fn advance(self, mode: Mode) {
        let was_busy = self.peek(Playback::is_busy);
        let output = self.playback.write().advance(browser::now(), mode);
        if was_busy && !self.peek(Playback::is_busy) {
            self.rest(if mode == Mode::Skip { guard::REST_MILLIS } else { REST_AFTER_MOTION });
        }
        output.speech.iter().for_each(|sentence| self.speak(sentence));
        output.move_sound.into_iter().chain(output.chime).for_each(|sound| self.play(sound));
    }

    fn display(self, frame: Frame) {
        let before = self.playback.write().frame.replace(frame);
        if let Some(sound) = Sound::of_frame(frame.kind)
            && before.is_none_or(|before| before.kind != frame.kind)
        {
            self.play(sound);
        }
    }

    fn speak(self, sentence: &str) {
        if let Some(log) = self.log.get_untracked().filter(|_| !sentence.is_empty()) {
            speech::say(&log, sentence);
        }
    }

    pub(super) fn play(self, sound: Sound) {
        if self.settings.read_untracked().is_on(Switch::Sound, None) {
            sound.play();
        }
    }
}
