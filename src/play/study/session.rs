//! Keeps the analysis board's workers busy with whatever matters most.

use kalah_engine::{Game, Rules};
use kalah_model::address::Query;
use leptos::prelude::*;

use super::state::{AnalysisState, Stage};
use crate::{
    board::{BoardController, Cue},
    browser,
    play::{own_games, saved},
    text::t,
    ui::SheetId,
    worker::EnginePool,
};

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub(super) board: BoardController,
    pub(super) state: RwSignal<AnalysisState>,
    /// Paste, Edit or deleting a branch has put this game in place of another.
    pub(super) replaced: RwSignal<bool>,
    /// What has been said of the review's conclusion, which grows once its reason is known.
    announced: StoredValue<String>,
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
            announced: StoredValue::default(),
            engine: EnginePool::default(),
        }
    }

    pub(super) fn open(self) {
        let record = move |question, answer| {
            let fitted = self.state.write().findings.record(question, answer);
            self.state.write().judge();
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
        browser::listen_always(&window(), "resize", move |_| {
            self.state.write().is_compact = is_compact();
            self.show(Vec::new());
        });
        self.board.wake(move |pit| self.advance(|state| state.play(pit)));
    }

    fn read_address(self) {
        self.replaced.set(browser::has_pushed_history());
        let mut state = AnalysisState::read(&browser::query());
        // A game that is saved here is the viewer's own.
        let saved = state.origin.saved.take().and_then(|id| Some((saved::load(&id)?, id)));
        state.origin.you = state.origin.you.or(state.origin.about.filter(|_| saved.is_some()));
        state.origin.saved =
            saved.filter(|(game, _)| game.state.ending().is_none()).map(|(_, id)| id);
        state.is_growing = state.origin.saved.is_some();
        let game = state.lines.game();
        state.origin.you.into_iter().for_each(|side| own_games::claim(game, side));
        state.origin.you = state
            .origin
            .you
            .or(state.origin.about.filter(|&side| own_games::is_claimed(game, side)));
        self.replace(state);
    }

    /// Opens another game as a new step of the history, so that it can be undone.
    pub(super) fn open_game(self, query: &Query) {
        self.keep_for_undo();
        let mut state = AnalysisState::read(query);
        // A pasted link is someone else's word on who "you" are.
        (state.origin.you, state.origin.saved) = (None, None);
        self.replace(state);
    }

    pub(super) fn delete_branch(self, line: usize) {
        self.keep_for_undo();
        self.jump(|state| {
            state.lines.delete(line);
            (state.retry, state.problem) = (None, Some(t!(branch_deleted)));
        });
    }

    fn keep_for_undo(self) {
        browser::push_history();
        self.replaced.set(true);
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

    pub(super) fn try_again(self, ply: usize) {
        self.jump(|state| state.try_again(ply));
        SheetId::Panel.close();
        self.board.focus_board();
    }

    pub(super) fn demonstrate(self, ply: usize, stage: Stage) {
        self.edit(|state| state.try_again(ply));
        let before =
            crate::board::Scene { notice: String::new(), ..self.state.read_untracked().scene() };
        self.board.cut_to(before, Vec::new());
        let mut moves = Vec::new();
        self.edit(|state| moves = state.demonstrate(ply, stage));
        self.show(moves.into_iter().map(Cue::Move).collect());
        self.engine.ask();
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
        self.announced.set_value(String::new());
        self.jump(|old| {
            *old = AnalysisState {
                findings: std::mem::take(&mut old.findings),
                is_compact: is_compact(),
                ..state
            };
        });
    }

    /// Shows the move that `edit` puts on the board, if it does.
    fn advance(self, edit: impl FnOnce(&mut AnalysisState)) {
        self.board.finish();
        self.edit(edit);
        let scene = self.state.read_untracked().scene();
        let moved = scene
            .game
            .sowings()
            .last()
            .filter(|_| self.board.latest(|shown| shown.game != scene.game));
        self.show(
            moved
                .into_iter()
                .flat_map(|&sowing| {
                    [Cue::Move(sowing), Cue::Say(t!(spoken, headline = scene.headline))]
                })
                .collect(),
        );
        self.engine.ask();
    }

    /// A damaged address stays as it came, to be mended, until the viewer does something.
    fn edit(self, edit: impl FnOnce(&mut AnalysisState)) {
        let is_opening = self.state.read_untracked().verdicts.is_empty();
        self.state.update(|state| {
            state.problem = None;
            edit(state);
            state.judge();
        });
        let state = self.state.read_untracked();
        if !(is_opening && state.problem.is_some()) {
            browser::replace_query(&state.query());
        }
    }

    /// Queues `cues` and then the state as it stands, whose notice is spoken if it is new.
    fn show(self, mut cues: Vec<Cue>) {
        let scene = self.state.read_untracked().scene();
        let conclusion = self.conclude();
        // The count of moves reviewed is not worth saying each time.
        let is_counting =
            self.state.with_untracked(|state| state.is_at_end() && state.review().is_none());
        if conclusion.is_none()
            && !is_counting
            && self.board.latest(|latest| latest.notice != scene.notice)
        {
            cues.push(Cue::Say(scene.notice.clone()));
        }
        cues.extend(conclusion.map(Cue::Say));
        cues.push(Cue::show(scene));
        self.board.queue(cues);
    }

    /// What has not yet been said of the conclusion. The viewer's own mistakes are kept for practice.
    fn conclude(self) -> Option<String> {
        let state = self.state.read_untracked();
        let whole = state
            .conclusion(false)
            .filter(|whole| !state.is_growing && *whole != *self.announced.read_value())?;
        if let (Some(side), Some(verdicts)) = (state.origin.you, state.review()) {
            own_games::keep_mistakes(state.lines.game(), side, &verdicts);
        }
        let said = std::mem::replace(&mut *self.announced.write_value(), whole.clone());
        Some(whole.strip_prefix(&said).unwrap_or(&whole).trim_start().into())
    }
}

fn is_compact() -> bool {
    browser::find(".lead").is_some_and(|lead| lead.offset_height() == 0)
}
