//! Keeps the analysis board's worker busy with whatever matters most.

use kalah_engine::{Effort, Game, Rules};
use leptos::prelude::*;

use super::{desk::Desk, lines::Lines, text};
use crate::{
    board::{Scene, Stage},
    browser,
    play::address::read,
    worker::{Question, Thinker},
};

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub(super) stage: Stage,
    pub(super) desk: RwSignal<Desk>,
    thinker: Thinker,
}

impl Session {
    pub(super) fn new() -> Self {
        let desk = blank();
        Self {
            stage: Stage::new(desk.scene()),
            desk: RwSignal::new(desk),
            thinker: Thinker::default(),
        }
    }

    pub(super) fn open(self) {
        self.thinker.load(move |trouble| self.stage.remark(trouble));
        match from_query(&browser::query()) {
            Ok(desk) => self.replace(desk),
            Err(problem) => {
                self.desk.write().problem = problem;
                self.stage.cut_to(self.desk.read_untracked().scene());
            }
        }
        self.stage.wake(move |pit| self.change(|desk| desk.play(pit)));
    }

    /// Opens pasted text or a link. If it is wrong, the board stays as it was.
    pub(super) fn paste(self, pasted: &str) -> Result<(), String> {
        let desk = match pasted.trim().split_once('?').filter(|(path, _)| path.contains('/')) {
            Some((_, query))
                if ["seeds=", "position=", "moves="].iter().any(|part| query.contains(part)) =>
            {
                from_query(query)?
            }
            None if !pasted.contains("://") => Desk::new(Lines::new(text::read(pasted)?), None),
            _ => {
                return Err(
                    "That link does not hold a game. Open it, and press Review at the end.".into(),
                );
            }
        };
        self.replace(desk);
        Ok(())
    }

    pub(super) fn replace(self, desk: Desk) {
        self.thinker.cancel();
        self.jump(|old| *old = desk);
    }

    pub(super) fn step(self, by: isize) {
        self.stage.finish();
        self.change(|desk| {
            desk.go(desk.lines.current(), desk.lines.ply().saturating_add_signed(by))
        });
    }

    /// Goes straight to a place, with no motion on the way.
    pub(super) fn jump(self, edit: impl FnOnce(&mut Desk)) {
        self.edit(edit);
        self.show(Stage::cut_to);
    }

    fn change(self, edit: impl FnOnce(&mut Desk)) {
        self.edit(edit);
        self.show(Stage::present);
    }

    fn edit(self, edit: impl FnOnce(&mut Desk)) {
        self.desk.update(|desk| {
            desk.problem.clear();
            edit(desk);
        });
        browser::replace_query(&self.desk.read_untracked().query());
    }

    /// Puts the desk on the stage, and asks the worker about whatever matters most now.
    fn show(self, how: fn(Stage, Scene)) {
        let (scene, question) = self.desk.with_untracked(|desk| (desk.scene(), desk.question()));
        how(self.stage, scene);

        // Short answers are worth waiting for, since dropping one costs the worker its tables.
        let asked = self.thinker.question();
        let long =
            matches!(asked, Some(Question::Analyse(_, effort)) if Effort(effort) >= Effort::DEEP);
        let Some(question) = question.filter(|_| asked.is_none() || (long && asked != question))
        else {
            return;
        };
        self.thinker.ask(question, move |answer| {
            if self.desk.write().findings.record(question, answer) {
                self.show(Stage::present);
            }
        });
    }
}

fn blank() -> Desk {
    Desk::new(Lines::new(Game::new(Rules::default())), None)
}

fn from_query(query: &str) -> Result<Desk, String> {
    let get = browser::parameters(query);
    Ok(Desk::new(Lines::read(&get)?, read(&get, "side").ok().flatten()))
}
