//! Keeps the copied game, its address and its answer in step.

use kalah_engine::{Game, Pit, Rules};
use kalah_model::{
    address::Query,
    study::{Answer, BestTurn, Findings, Question, RuledPosition},
};
use leptos::prelude::*;

use super::scene::{scene, spoken};
use crate::{
    board::{BoardController, Cue, Scene},
    browser,
    text::{Players, notation, t},
    ui::{SheetId, guard},
    worker::EnginePool,
};

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub(super) board: BoardController,
    pub(super) game: RwSignal<Game>,
    /// No board has been given yet.
    pub(super) blank: RwSignal<bool>,
    /// The address could not be read, so there is nothing to solve.
    refused: RwSignal<bool>,
    /// How many moves the game had before each press that added some.
    earlier: StoredValue<Vec<usize>>,
    findings: RwSignal<Findings>,
    engine: EnginePool,
}

impl Session {
    pub(super) fn new() -> Self {
        Self {
            board: BoardController::new(Scene::idle(t!(thinking))),
            game: RwSignal::new(Game::new(Rules::default())),
            blank: RwSignal::new(false),
            refused: RwSignal::new(false),
            earlier: StoredValue::default(),
            findings: RwSignal::default(),
            engine: EnginePool::default(),
        }
    }

    pub(super) fn open(self) {
        self.engine.load(
            move || self.findings.read_untracked().to_solve((&*self.game.read_untracked()).into()),
            move |question, answer| self.record(question, answer),
            move |delay| self.board.report_delay(delay),
        );
        self.board.wake(move |pit| self.play(&[pit]));
        let query = browser::query();
        match query.new_game(&mut browser::seeded()).map_err(notation::address) {
            Ok(game)
                if ["position", "moves", "seeds", "start"]
                    .iter()
                    .any(|name| query.get(name).is_some()) =>
            {
                self.jump(game)
            }
            Ok(game) => {
                self.game.set(game);
                self.blank.set(true);
                self.show();
                SheetId::Edit.open();
                self.engine.ask();
            }
            Err(notice) => {
                self.refused.set(true);
                let say = Cue::Say(notice.clone());
                self.board
                    .cut_to(Scene { notice, ..Scene::idle(t!(board_cannot_open)) }, vec![say]);
            }
        }
    }

    /// The best turn on the board, as far as it is known.
    pub(super) fn answer(self) -> Option<BestTurn> {
        self.findings.read().best_turn((&*self.game.read()).into()).filter(|_| !self.refused.get())
    }

    pub(super) fn start(self, at: RuledPosition) {
        self.refused.set(false);
        self.earlier.write_value().clear();
        self.jump(Game::from_position(at.position, at.variant));
    }

    pub(super) fn play_turn(self) {
        // The button now stands for another turn, perhaps under the same finger.
        browser::find(".tools > .primary").inspect(|button| guard::rest(button));
        untrack(|| self.answer()).inspect(|turn| self.play(&turn.pits));
    }

    /// Takes back whatever the latest press played.
    pub(super) fn undo(self) {
        let mut game = self.game.get_untracked();
        let earlier = self.earlier.write_value().pop();
        game.truncate(earlier.unwrap_or(game.sowings().len().saturating_sub(1)));
        self.jump(game);
    }

    /// With no motion: the viewer has just watched it on their own board, and may tap again at once.
    fn play(self, pits: &[Pit]) {
        let mut game = self.game.get_untracked();
        self.earlier.write_value().push(game.sowings().len());
        if let Some(last) = pits.iter().flat_map(|&pit| game.play(pit)).last() {
            self.board.queue(vec![Cue::Say(Players::default().announcement(last))]);
        }
        self.jump(game);
    }

    fn jump(self, game: Game) {
        browser::replace_query(&Query::from_game(&game));
        self.blank.set(false);
        self.game.set(game);
        self.board.cut_to(self.scene(), Vec::new());
        self.introduce();
        self.engine.ask();
    }

    fn introduce(self) {
        let words = untrack(|| self.answer()).as_ref().and_then(spoken);
        self.board.queue(vec![Cue::Say(
            words.unwrap_or_else(|| t!(spoken, headline = self.scene().headline)),
        )]);
    }

    /// Only the first answer and the proven one are spoken.
    fn record(self, question: Question, answer: Answer) -> bool {
        let stage = || untrack(|| self.answer()).map(|turn| turn.value.is_exact());
        let before = stage();
        let fitted = self.findings.write().record(question, answer);
        self.show();
        if stage() != before && !self.blank.get_untracked() {
            self.introduce();
        }
        fitted
    }

    fn show(self) {
        self.board.queue(vec![Cue::show(self.scene())]);
    }

    fn scene(self) -> Scene {
        scene(&self.game.read_untracked(), &self.findings.read_untracked())
    }
}
