//! Keeps the analysis board's worker busy with whatever matters most.

use kalah_engine::{Effort, Game, Rules};
use leptos::prelude::*;

use super::{desk::Desk, lines::Lines, text};
use crate::{
    board::Stage,
    browser,
    play::address::read,
    worker::{Question, Thinker},
};

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub(super) stage: Stage,
    pub(super) desk: RwSignal<Desk>,
    thinker: Thinker,
    asked: StoredValue<Option<Question>>,
}

impl Session {
    pub(super) fn new() -> Self {
        let desk = blank();
        Self {
            stage: Stage::new(desk.scene()),
            desk: RwSignal::new(desk),
            thinker: Thinker::default(),
            asked: StoredValue::new(None),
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
        self.asked.set_value(None);
        self.thinker.cancel();
        self.stage.cut_to(desk.scene());
        self.desk.set(desk);
        self.change(|_| {});
    }

    pub(super) fn step(self, by: isize) {
        self.stage.finish();
        self.change(|desk| {
            desk.go(desk.lines.current(), desk.lines.ply().saturating_add_signed(by))
        });
    }

    /// Goes straight to a place, with no motion on the way.
    pub(super) fn jump(self, edit: impl FnOnce(&mut Desk)) {
        edit(&mut self.desk.write());
        self.stage.cut_to(self.desk.read_untracked().scene());
        self.change(|_| {});
    }

    fn change(self, edit: impl FnOnce(&mut Desk)) {
        self.desk.update(|desk| {
            desk.problem.clear();
            edit(desk);
        });
        browser::replace_query(&self.desk.read_untracked().query());
        self.present();
    }

    fn present(self) {
        let desk = self.desk.read_untracked();
        let (scene, question) = (
            desk.scene(),
            desk.findings.next_question(desk.lines.game(), desk.lines.on_board().position()),
        );
        drop(desk);
        self.stage.present(scene);

        // Short answers are worth waiting for, since dropping one costs the worker its tables.
        let asked = self.asked.get_value();
        let long =
            matches!(asked, Some(Question::Analyse(_, effort)) if Effort(effort) >= Effort::DEEP);
        let Some(question) = question.filter(|_| asked.is_none() || (long && asked != question))
        else {
            return;
        };
        self.asked.set_value(Some(question));
        self.thinker.ask(question, move |answer| {
            self.asked.set_value(None);
            if self.desk.write().findings.record(question, answer) {
                self.present();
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
