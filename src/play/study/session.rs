//! Keeps the analysis board's workers busy with whatever matters most.

use kalah_engine::{Game, Rules};
use kalah_model::address::{AddressError, Query};
use leptos::prelude::*;

use super::state::AnalysisState;
use crate::{
    board::{BoardController, Cue},
    browser,
    text::{notation, t},
    ui::SheetId,
    worker::EnginePool,
};

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub(super) board: BoardController,
    pub(super) state: RwSignal<AnalysisState>,
    /// Paste or Edit has put this game in place of another.
    pub(super) replaced: RwSignal<bool>,
    engine: EnginePool,
}

impl Session {
    pub(super) fn new() -> Self {
        let state = AnalysisState::new(Game::new(Rules::default()));
        let board = BoardController::new(state.scene());
        Self {
            board,
            state: RwSignal::new(state),
            replaced: RwSignal::new(false),
            engine: EnginePool::default(),
        }
    }

    pub(super) fn open(self) {
        let record = move |question, answer| {
            let fitted = self.state.write().findings.record(question, answer);
            self.show(Vec::new());
            fitted
        };
        self.engine.load(
            move || self.state.read_untracked().questions(),
            record,
            move |delay| self.board.report_delay(delay),
        );
        self.read_address();
        browser::listen_always(&window(), "popstate", move |_| self.read_address());
        self.board.wake(move |pit| self.advance(|state| state.play(pit)));
    }

    fn read_address(self) {
        self.replaced.set(browser::has_pushed_history());
        match AnalysisState::read(&browser::query()) {
            Ok(state) => self.replace(state),
            Err(error) => {
                self.state.write().problem = Some(notation::address(error));
                self.show(Vec::new());
            }
        }
    }

    /// Opens another game as a new step of the history, so that it can be undone.
    pub(super) fn open_game(self, query: &Query) -> Result<(), AddressError> {
        let state = AnalysisState::read(query)?;
        browser::push_history();
        self.replaced.set(true);
        self.replace(state);
        Ok(())
    }

    /// Goes to a place that was picked in the panel, which on a phone covers the board.
    pub(super) fn show_place(self, line: usize, ply: usize) {
        self.jump(|state| state.go(line, ply));
        SheetId::Panel.close();
    }

    pub(super) fn back(self) {
        self.jump(|state| state.go(state.lines.current(), state.lines.ply().saturating_sub(1)));
    }

    pub(super) fn next(self) {
        self.advance(|state| state.go(state.lines.current(), state.lines.ply() + 1));
    }

    /// Goes straight to a place, with no motion on the way.
    pub(super) fn jump(self, edit: impl FnOnce(&mut AnalysisState)) {
        self.edit(edit);
        let scene = self.state.read_untracked().scene();
        let words =
            vec![Cue::Say(t!(spoken, headline = scene.headline)), Cue::Say(scene.notice.clone())];
        self.board.cut_to(scene, words);
        self.engine.ask();
    }

    fn replace(self, state: AnalysisState) {
        self.jump(|old| {
            *old = AnalysisState { findings: std::mem::take(&mut old.findings), ..state }
        });
    }

    /// Shows the move that `edit` puts on the board.
    fn advance(self, edit: impl FnOnce(&mut AnalysisState)) {
        self.board.finish();
        self.edit(edit);
        let scene = self.state.read_untracked().scene();
        let Some(&sowing) = scene.game.sowings().last() else { return };
        self.show(vec![Cue::Move(sowing), Cue::Say(t!(spoken, headline = scene.headline))]);
        self.engine.ask();
    }

    fn edit(self, edit: impl FnOnce(&mut AnalysisState)) {
        self.state.update(|state| {
            state.problem = None;
            edit(state);
        });
        browser::replace_query(&self.state.read_untracked().query());
    }

    /// Queues `cues` and then the state as it stands, whose notice is spoken if it is new.
    fn show(self, mut cues: Vec<Cue>) {
        let scene = self.state.read_untracked().scene();
        if self.board.latest(|latest| latest.notice != scene.notice) {
            cues.push(Cue::Say(scene.notice.clone()));
        }
        cues.push(Cue::show(scene));
        self.board.queue(cues);
    }
}
