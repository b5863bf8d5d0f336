//! Everything on the analysis board.

use kalah_engine::{Game, Pit, Side, Sowing, Verdict, turning_point};
use kalah_model::{
    address::{Origin, Query},
    study::{Findings, Question},
};

use super::lines::{Damage, Lines, MOST_BRANCHES};
use crate::text::{notation, t};

pub(super) struct AnalysisState {
    pub(super) lines: Lines,
    pub(super) findings: Findings,
    pub(super) origin: Origin,
    /// One for each move of the main line, as far as the review has got.
    pub(super) verdicts: Vec<Option<Verdict>>,
    pub(super) retry: Option<Retry>,
    /// The errors whose better move the viewer has found or asked for.
    pub(super) answered: Vec<usize>,
    /// What could not be opened or done, or what was deleted.
    pub(super) problem: Option<String>,
    /// The main line is still being played, so its review is not yet news.
    pub(super) is_growing: bool,
    /// The screen has no room for the review's conclusion above the board.
    pub(super) is_compact: bool,
}

/// Going over one of the game's errors.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Retry {
    pub(super) ply: usize,
    pub(super) stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Guessing,
    Tried(Pit),
    /// The reason's line is on the board.
    Explained,
    /// The better move is.
    Answered,
}

impl AnalysisState {
    pub(super) fn new(game: Game) -> Self {
        let (findings, origin, verdicts, answered) = Default::default();
        Self {
            lines: Lines::new(game),
            findings,
            origin,
            verdicts,
            retry: None,
            answered,
            problem: None,
            is_growing: false,
            is_compact: false,
        }
    }

    pub(super) fn read(query: &Query) -> Self {
        let (lines, damage) = Lines::read(query);
        let mut origin = Origin::read(query);
        // How the whole game ended says nothing about a part of it.
        origin.stopped = origin.stopped.filter(|_| !matches!(damage, Some(Damage::Game(_))));
        let problem = damage.map(|damage| match damage {
            Damage::Game(error) | Damage::Place(error) => {
                t!(opened_in_part, fault = notation::address(error))
            }
            Damage::Branch(number, error) => {
                t!(branch_cut_short, number = number, fault = notation::address(error))
            }
            Damage::TooManyBranches => t!(branches_left_out, most = MOST_BRANCHES),
        });
        let blank = Self::new(lines.game().clone());
        Self { lines, origin, problem, ..blank }
    }

    /// It says whom the review is about, but not that this is the reader, since addresses get passed on.
    pub(super) fn query(&self) -> Query {
        self.query_from(Origin { you: None, ..self.origin.clone() })
    }

    /// Nor does this name the table, whose address would let anyone watch its later games.
    pub(super) fn shared_query(&self) -> Query {
        self.query_from(Origin { you: None, table: None, saved: None, ..self.origin.clone() })
    }

    fn query_from(&self, origin: Origin) -> Query {
        let mut query = self.lines.query();
        origin.write(&mut query);
        query
    }

    /// Call whenever the findings or the main line change.
    pub(super) fn judge(&mut self) {
        self.verdicts = self
            .lines
            .game()
            .sowings()
            .iter()
            .map(|&sowing| self.findings.verdict(sowing))
            .collect();
        let solved = self
            .retry
            .filter(|_| self.tried().is_some_and(|(_, verdict)| !verdict.grade().is_error()));
        self.answered
            .extend(solved.map(|retry| retry.ply).filter(|ply| !self.answered.contains(ply)));
    }

    pub(super) fn go(&mut self, line: usize, ply: usize) {
        self.retry = None;
        self.lines.go(line, ply);
    }

    pub(super) fn try_again(&mut self, ply: usize) {
        self.go(0, ply);
        self.retry = Some(Retry { ply, stage: Stage::Guessing });
    }

    pub(super) fn play(&mut self, pit: Pit) {
        let (first_try, moves) =
            (self.retry.filter(|_| self.is_guessing()), self.lines.game().sowings().len());
        // A game that someone played stays as they played it.
        if self.add(pit, self.origin == Origin::default()) {
            self.retry = first_try.map(|retry| Retry { stage: Stage::Tried(pit), ..retry });
            self.is_growing |= self.lines.game().sowings().len() > moves;
        }
    }

    /// Plays out an error's reason, or its better move. Gives the moves that were played.
    pub(super) fn demonstrate(&mut self, ply: usize, stage: Stage) -> Vec<Sowing> {
        let (Some(verdict), played) = (self.verdicts[ply], self.lines.game().sowings()[ply]) else {
            return Vec::new();
        };
        let why = self.findings.explanation(played).map(|why| why.line.clone());
        let line = why
            .filter(|line| stage == Stage::Explained || line[0] == verdict.best)
            .unwrap_or(vec![verdict.best]);
        self.go(0, ply);
        if line.iter().all(|&pit| self.add(pit, false)) {
            self.retry = Some(Retry { ply, stage });
            self.answered.extend((line[0] != verdict.played).then_some(ply));
        }
        self.lines.on_board().sowings()[ply..].to_vec()
    }

    fn add(&mut self, pit: Pit, extends_game: bool) -> bool {
        let is_added = self.lines.play(pit, extends_game).is_ok();
        self.problem = (!is_added).then(|| t!(too_many_branches, most = MOST_BRANCHES));
        is_added
    }

    /// The viewer is looking for a better move, so the answer must stay out of sight.
    pub(super) fn is_guessing(&self) -> bool {
        self.retry.is_some_and(|retry| retry.stage == Stage::Guessing)
    }

    /// The same, or has just tried a wrong one.
    pub(super) fn is_stuck(&self) -> bool {
        self.is_guessing() || self.tried().is_some_and(|(_, verdict)| verdict.grade().is_error())
    }

    /// The move that was tried in place of an error, once it has been judged.
    pub(super) fn tried(&self) -> Option<(Sowing, Verdict)> {
        let Retry { ply, stage: Stage::Tried(pit) } = self.retry? else { return None };
        let at = kalah_model::study::RuledPosition::before(self.lines.game().sowings()[ply]);
        Some((at.play(pit)?, Verdict::new(&self.findings.analysis(at)?, pit)?))
    }

    /// Every verdict, once there is one for each move.
    pub(super) fn review(&self) -> Option<Vec<Verdict>> {
        self.verdicts.iter().copied().collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
    }

    pub(super) fn turning_point(&self) -> Option<usize> {
        turning_point(&self.review()?, self.origin.about)
    }

    /// Whether the review is about this side's moves.
    pub(super) fn coaches(&self, side: Side) -> bool {
        self.origin.about.is_none_or(|about| about == side)
    }

    /// The errors that the review is about, in order.
    pub(super) fn errors(&self) -> impl Iterator<Item = usize> {
        let is_coached =
            |verdict: Verdict| verdict.grade().is_error() && self.coaches(verdict.played.side());
        (0..self.verdicts.len()).filter(move |&ply| self.verdicts[ply].is_some_and(is_coached))
    }

    /// The board shows the end of a game that was opened.
    pub(super) fn is_at_end(&self) -> bool {
        self.lines.current() == 0
            && !self.lines.has_next()
            && !self.is_growing
            && self.retry.is_none()
    }

    /// The error that the words under the board are about.
    pub(super) fn error_in_view(&self) -> Option<usize> {
        match self.retry {
            Some(retry) => Some(retry.ply),
            None if self.is_at_end() => self.turning_point(),
            None => {
                let ply = self.lines.ply().checked_sub(1).filter(|_| self.lines.current() == 0)?;
                self.verdicts.get(ply)?.filter(|verdict| verdict.grade().is_error()).map(|_| ply)
            }
        }
    }

    /// Once one error has been put right, the next that has not.
    pub(super) fn next_error(&self) -> Option<usize> {
        let done =
            self.retry.filter(|retry| !self.is_stuck() && self.answered.contains(&retry.ply))?;
        self.errors().filter(|ply| !self.answered.contains(ply)).min_by_key(|&ply| ply < done.ply)
    }

    pub(super) fn questions(&self) -> Vec<Question> {
        let (game, plies) = (
            self.lines.game(),
            self.error_in_view().into_iter().chain(self.turning_point()).chain(self.errors()),
        );
        let doubted: Vec<Sowing> = self
            .tried()
            .map(|(sowing, _)| sowing)
            .into_iter()
            .chain(plies.map(|ply| game.sowings()[ply]))
            .collect();
        self.findings.to_analyse(game, (&self.lines.on_board()).into(), &doubted)
    }
}
