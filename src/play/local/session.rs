//! Keeps a local game going: saves each change, shows it, and sets the CPU thinking.

use kalah_engine::Pit;
use leptos::prelude::*;

use super::LocalGame;
use crate::{
    board::{Scene, Stage},
    browser,
    worker::{Answer, Question, Thinker},
};

/// An instant reply would hide the player's own move from them.
const LEAST_THOUGHT_MILLIS: u64 = 300;
/// On a phone with few cores, a search would hold up the frame that shows the press.
const FIRST_FRAME_MILLIS: u32 = 80;
const NOT_SAVED: &str = "This game is not being saved: the browser’s storage is blocked or full.";
const NOT_HERE: &str = "It was saved in another browser, or has been cleared from this one.";

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub(super) stage: Stage,
    thinker: Thinker,
    state: RwSignal<Option<State>>,
}

#[derive(Clone)]
struct State {
    id: String,
    game: LocalGame,
    saved: bool,
}

impl State {
    fn scene(&self) -> Scene {
        let notice = if self.saved { "" } else { NOT_SAVED };
        Scene { notice: notice.into(), ..self.game.scene() }
    }
}

impl Session {
    pub(super) fn new() -> Self {
        let stage = Stage::new(Scene::idle("Setting out the seeds…"));
        Self { stage, thinker: Thinker::default(), state: RwSignal::new(None) }
    }

    /// Resumes the game that the address names, or starts the one that it describes.
    pub(super) fn open(self, against_cpu: bool) {
        let get = browser::parameters(&browser::query());
        let opened = match get("game") {
            Some(id) => LocalGame::load(&id)
                .map(|(game, _)| self.adopt(State { id, game, saved: true }))
                .ok_or(NOT_HERE.into()),
            None => LocalGame::read(&get, against_cpu, browser::random() & 1 == 1)
                .map(|game| self.start(game)),
        };
        if let Err(notice) = opened {
            return self
                .stage
                .cut_to(Scene { notice, ..Scene::idle("This game cannot be opened") });
        }

        self.stage.wake(move |pit| self.sow(pit));
        if let Some(speed) = self.game().and_then(|game| game.speed) {
            self.stage.suggest_speed(speed);
        }
        self.thinker.load(move |trouble| self.stage.remark(trouble));
        // Another tab may be playing the same game.
        for event in ["storage", "pageshow"] {
            browser::listen(&window(), event, move |_| self.catch_up());
        }
    }

    pub(super) fn is(self, test: fn(&LocalGame) -> bool) -> bool {
        self.state.read().as_ref().is_some_and(|state| test(&state.game))
    }

    pub(super) fn start_again(self) {
        let Some(mut game) = self.game() else { return };
        game.game.truncate(0);
        browser::close_popover("panel");
        self.stage.speak("New game.");
        self.start(LocalGame { resigned: None, ..game });
    }

    pub(super) fn undo(self) {
        if let Some(earlier) = self.game().and_then(|game| game.undone()) {
            let resigned = untrack(|| self.is(|game| game.resigned.is_some()));
            self.change(|game| *game = earlier);
            self.stage.remark(if resigned { "The game goes on." } else { "Move taken back." });
        }
    }

    pub(super) fn resign(self) {
        self.change(|game| {
            game.resigned = game.turn().map(|turn| game.cpu.map_or(turn, |(_, mine)| mine));
        });
    }

    pub(super) fn hint(self) {
        let Some(game) = self.game() else { return };
        self.stage.finish();
        self.thinker.ask(Question::Hint((&game.game).into()), move |answer| {
            if let Answer::Move(pit) = answer {
                self.stage.hint(pit);
            }
        });
    }

    fn present(self) {
        if let Some(state) = self.state.get_untracked() {
            self.stage.present(state.scene());
        }
    }

    fn game(self) -> Option<LocalGame> {
        self.state.get_untracked().map(|state| state.game)
    }

    fn sow(self, pit: Pit) {
        self.change(|game| game.sow(pit));
    }

    fn start(self, game: LocalGame) {
        let id = format!("{:08x}{:08x}", browser::random(), browser::random());
        self.adopt(save(State { id, game, saved: false }));
    }

    fn adopt(self, state: State) {
        self.stage.cut_to(state.scene());
        self.state.set(Some(state));
        self.think();
    }

    fn change(self, edit: impl FnOnce(&mut LocalGame)) {
        let Some(mut state) = self.state.get_untracked() else { return };
        edit(&mut state.game);
        self.carry_on(save(state));
    }

    fn catch_up(self) {
        if let Some(state) = self.state.get_untracked().filter(|state| state.saved)
            && let Some((game, _)) = LocalGame::load(&state.id)
            && game != state.game
        {
            self.carry_on(State { game, ..state });
        }
    }

    fn carry_on(self, state: State) {
        self.state.set(Some(state));
        self.present();
        self.think();
    }

    fn think(self) {
        self.thinker.cancel();
        let Some(State { id, game, .. }) = self.state.get_untracked() else { return };
        let Some(level) = game.cpu_due() else { return };
        // Seeded by the game and the move, so that two tabs of one game agree.
        let seed = id.bytes().fold(game.game.sowings().len() as u32, |seed, byte| {
            seed.wrapping_mul(31).wrapping_add(byte.into())
        });
        let question = Question::Move((&game.game).into(), level, seed);
        let due = browser::now() + LEAST_THOUGHT_MILLIS;
        let unchanged = move || self.game().as_ref() == Some(&game);
        browser::spawn(async move {
            browser::sleep(FIRST_FRAME_MILLIS).await;
            if unchanged() {
                self.thinker.ask(question, move |answer| {
                    browser::spawn(async move {
                        browser::sleep(due.saturating_sub(browser::now()) as u32).await;
                        if let (Answer::Move(pit), true) = (answer, unchanged()) {
                            self.sow(pit);
                        }
                    });
                });
            }
        });
    }
}

/// Without storage the address holds the whole game, so a reload still resumes it.
fn save(mut state: State) -> State {
    state.saved = state.game.save(&state.id);
    let query = if state.saved { format!("game={}", state.id) } else { state.game.query() };
    if browser::query().get(1..) != Some(&query) {
        browser::replace_query(&query);
    }
    state
}
