//! Keeps a local game going: saves each change, shows it, and sets the CPU thinking.

use kalah_engine::Level;
use kalah_model::{
    Action, Command, Match, Proposal, Role,
    address::{Origin, review_path},
    stored::LocalGame,
    study::{Answer, Question},
};
use leptos::prelude::*;

use super::{
    ladder::{self, Aftermath},
    open_game::OpenGame,
};
use crate::{
    board::{BoardController, Cue, Scene},
    browser::{self, storage},
    play::{match_scene, narration::Narration, progress, saved},
    text::{localised, notation, t, why},
    worker::EngineClient,
};

/// An instant reply would hide the player's own move from them.
const LEAST_THOUGHT_MILLIS: u32 = 300;
/// On a phone with few cores, a search would hold up the frame that shows the press.
const FIRST_FRAME_MILLIS: u32 = 80;

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub(super) board: BoardController,
    engine: EngineClient,
    pub(super) open: RwSignal<Option<OpenGame>>,
}

impl Session {
    pub(super) fn new() -> Self {
        let board = BoardController::new(Scene::idle(t!(setting_out)));
        Self { board, engine: EngineClient::default(), open: RwSignal::new(None) }
    }

    /// Resumes the game that the address names, or starts the one that it describes.
    pub(super) fn open(self, against_cpu: bool) {
        let mut query = browser::query();
        if against_cpu && query.get("level").is_none() {
            query.set("level", &progress::level());
        }
        let opened = match query.get("game") {
            Some(id) => OpenGame::load(id).ok_or_else(|| t!(game_not_here)),
            None => LocalGame::start(browser::now(), &query, against_cpu, &mut browser::seeded())
                .map(OpenGame::new)
                .map_err(notation::address),
        };
        let open = match opened {
            Ok(open) => open,
            Err(notice) => {
                // It may yet be put back.
                storage::watch(|| {
                    browser::query()
                        .get("game")
                        .and_then(OpenGame::load)
                        .inspect(|_| browser::reload());
                });
                let say = Cue::Say(notice.clone());
                return self
                    .board
                    .cut_to(Scene { notice, ..Scene::idle(t!(game_cannot_open)) }, vec![say]);
            }
        };

        self.board.wake(move |pit| self.command(Command::Sow(pit)));
        open.game
            .speed
            .inspect(|&speed| self.board.suggest_speed(speed, move || self.forget_speed()));
        let has_clock = open.game.state.time_control().is_some();
        self.adopt(open, Narration::default());
        if has_clock {
            self.keep_time();
        }
        self.engine.load(move |delay| self.board.report_delay(delay));
        // Another tab may be playing the same game.
        storage::watch(move || self.catch_up());
    }

    /// Reads the game, and follows its changes.
    pub(super) fn read<T>(self, read: fn(&LocalGame) -> T) -> Option<T> {
        self.open.read().as_ref().map(|open| read(&open.game))
    }

    /// A rematch is on the same deal, where there was one.
    pub(super) fn start_again(self, rematch: bool) {
        let Some(OpenGame { game, .. }) = self.open.get_untracked() else { return };
        crate::ui::SheetId::Panel.close();
        let mut narration = Narration::default();
        let same_deal = game.rematch(browser::now()).filter(|_| rematch);
        if same_deal.is_some() && game.state.cpu().is_some() {
            narration.tell(t!(new_game_swapped));
        } else {
            narration.push(Cue::Say(t!(new_game_spoken)));
        }
        let next =
            same_deal.unwrap_or_else(|| game.new_game(browser::now(), &mut browser::seeded()));
        self.adopt(OpenGame::new(next), narration);
    }

    pub(super) fn start_against(self, level: Level) {
        let Some(OpenGame { game, .. }) = self.open.get_untracked() else { return };
        let mut narration = Narration::default();
        narration.push(Cue::Say(t!(new_game_spoken)));
        self.adopt(
            OpenGame::new(game.new_game(browser::now(), &mut browser::seeded()).against(level)),
            narration,
        );
    }

    /// What the result has led to, once there is one.
    pub(super) fn aftermath(self) -> Aftermath {
        self.open
            .read()
            .as_ref()
            .and_then(|open| Aftermath::of(&open.id, &open.game))
            .unwrap_or_default()
    }

    /// Opens the game so far on the analysis board, which leads back to it.
    pub(super) fn analyse(self) {
        let Some(OpenGame { id, game: LocalGame { state, .. }, played, .. }) = self.assist() else {
            return;
        };
        let origin = Origin {
            you: match_scene::local_seat(&state).map(|seat| state.side_of(seat)),
            players: kalah_engine::Side::ALL.map(|side| state.player(state.role_of(side)).cloned()),
            saved: played.then_some(id),
            ..Origin::default()
        };
        _ = window().location().assign(&localised(&review_path(state.game(), &origin)));
    }

    /// Notes that the player has had help with a game in progress.
    fn assist(self) -> Option<OpenGame> {
        self.catch_up();
        let mut open = self.open.get_untracked()?;
        if open.game.state.ending().is_none() {
            open.game.assist();
            self.open.set(Some(open.clone().save()));
        }
        Some(open)
    }

    /// A command from whoever is at this device.
    pub(super) fn command(self, command: Command) {
        let Some(OpenGame { game, .. }) = self.open.get_untracked() else { return };
        self.board.finish();
        self.apply(game.action(command));
    }

    pub(super) fn hint(self) {
        let Some(OpenGame { game, .. }) = self.assist() else { return };
        self.board.finish();
        self.engine.ask(Question::Hint(game.state.game().into()), move |answer| {
            if let Answer::Explanation(found) = answer
                && let Some(&pit) = found.line.first()
            {
                self.board.hint(
                    pit,
                    why::of_move(&found, pit),
                    found.reason.map(|reason| reason.place),
                );
            }
        });
    }

    /// The match judges the action against what is saved, which another tab may have changed.
    fn apply(self, action: Action) {
        self.catch_up();
        let Some(mut open) = self.open.get_untracked() else { return };
        if let Ok((state, _)) = open.game.state.apply(browser::now(), action) {
            open.played |= state.cpu().is_none() || action.seat == Role::Host;
            if action.command == Command::Offer(Proposal::Takeback) {
                open.game.assist();
            }
            self.advance(open, state);
        }
    }

    /// Saves and shows what has happened on this page.
    pub(super) fn advance(self, mut open: OpenGame, state: Match) {
        if open.game.state.ending().is_some() {
            saved::reopen(&open.id);
        }
        open.game.state = state;
        if open.played {
            ladder::record(&open.id, &open.game);
        }
        self.follow(open.save());
    }

    /// The player has chosen a speed, so the game's own no longer applies.
    fn forget_speed(self) {
        self.catch_up();
        let open = self.open.get_untracked();
        self.open.set(open.map(|mut open| {
            open.game.speed = None;
            open.save()
        }));
    }

    pub(super) fn catch_up(self) {
        let Some(open) = self.open.get_untracked().filter(|open| open.saved) else { return };
        match OpenGame::load(&open.id) {
            Some(stored) if stored.game.write() != open.game.write() => self.follow(stored),
            // It has been removed or forgotten elsewhere, and a move here must not bring it back.
            None if open.played => {
                self.open.set(None);
                browser::reload();
            }
            _ => {}
        }
    }

    /// Shows what has happened since the game was last shown.
    pub(super) fn follow(self, next: OpenGame) {
        let Some(before) = self.open.get_untracked() else { return };
        let mut narration = Narration::default();
        let Some(transitions) = next.game.state.transitions_since(&before.game.state) else {
            return self.adopt(next, narration);
        };
        for transition in &transitions {
            narration.event(transition, next.scene(&transition.after));
        }
        if before.saved && !next.saved {
            narration.push(Cue::Say(t!(not_saved)));
        }
        if let Some(aftermath) =
            Aftermath::of(&next.id, &next.game).filter(|_| !transitions.is_empty())
        {
            narration.add_to_last(aftermath.rating);
        }
        self.board.queue(narration.finish(next.scene(&next.game.state)));
        self.open.set(Some(next));
        self.think();
    }

    /// Shows a game that was not played just now.
    fn adopt(self, open: OpenGame, mut narration: Narration) {
        let scene = open.scene(&open.game.state);
        narration.push(Cue::Say(scene.notice.clone()));
        narration.introduce(&open.game.state, &scene);
        self.board.cut_to(scene.clone(), narration.finish(scene));
        self.open.set(Some(open));
        self.think();
    }

    pub(super) fn think(self) {
        self.engine.cancel();
        let Some(OpenGame { id, game: LocalGame { state, .. }, .. }) = self.open.get_untracked()
        else {
            return;
        };
        let Some(level) = state.cpu_due() else { return };
        // Seeded by the game and the move, so that two tabs of one game agree.
        let seed = id.bytes().fold(state.game().sowings().len() as u32, |seed, byte| {
            seed.wrapping_mul(31).wrapping_add(byte.into())
        });
        let question = Question::Move(state.game().into(), level, seed);
        let due = browser::now() + LEAST_THOUGHT_MILLIS;
        let is_current = move |state: &Match| {
            self.open
                .read_untracked()
                .as_ref()
                .is_some_and(|open| open.id == id && open.game.state.sequence() == state.sequence())
        };
        browser::after(FIRST_FRAME_MILLIS, move || {
            if !is_current(&state) {
                return;
            }
            self.engine.ask(question, move |answer| {
                browser::after(browser::now().until(due), move || {
                    if let (Answer::Move(pit), true) = (answer, is_current(&state)) {
                        self.apply(state.action(Role::Guest, Command::Sow(pit)));
                    }
                });
            });
        });
    }
}
