//! Everything on the analysis board, and the scene that it makes.

use kalah_engine::{Game, Pit, Side, Verdict};

use super::{commentary, findings::Findings, lines::Lines};
use crate::{
    board::{Cast, Phase, Scene},
    play::address::with_side,
    worker::{Question, Spot},
};

pub(super) struct Desk {
    pub(super) lines: Lines,
    pub(super) findings: Findings,
    /// The side that the viewer played, if they came from their own game.
    pub(super) you: Option<Side>,
    pub(super) retry: Option<Retry>,
    /// Why the address could not be opened.
    pub(super) problem: String,
}

/// Another go at one of the game's mistakes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Retry {
    pub(super) ply: usize,
    pub(super) tried: Option<Pit>,
}

impl Desk {
    pub(super) fn new(lines: Lines, you: Option<Side>) -> Self {
        Self { lines, findings: Findings::default(), you, retry: None, problem: String::new() }
    }

    pub(super) fn query(&self) -> String {
        with_side(self.lines.query(), self.you)
    }

    pub(super) fn go(&mut self, line: usize, ply: usize) {
        self.retry = None;
        self.lines.go(line, ply);
    }

    pub(super) fn try_again(&mut self, ply: usize) {
        self.go(0, ply);
        self.retry = Some(Retry { ply, tried: None });
    }

    pub(super) fn play(&mut self, pit: Pit) {
        let first_try = self.retry.filter(|retry| retry.tried.is_none());
        self.retry = first_try.map(|retry| Retry { tried: Some(pit), ..retry });
        self.lines.play(pit);
    }

    /// The viewer is looking for a better move, so the answer must stay out of sight.
    fn is_guessing(&self) -> bool {
        self.retry.is_some_and(|retry| retry.tried.is_none())
    }

    /// One for each move of the game, as far as the review has got.
    pub(super) fn verdicts(&self) -> Vec<Option<Verdict>> {
        self.lines.game().sowings().iter().map(|&sowing| self.findings.verdict(sowing)).collect()
    }

    pub(super) fn question(&self) -> Option<Question> {
        self.findings.next_question(self.lines.game(), self.lines.on_board().position())
    }

    pub(super) fn best_line(&self) -> String {
        let game = self.lines.on_board();
        match self.findings.best_line(Spot::from(&game)) {
            _ if self.is_guessing() => "Hidden while you try.".into(),
            Some((moves, exact)) => {
                format!("{moves} ({})", if exact { "exact" } else { "estimate" })
            }
            None if game.position().turn().is_some() => "Thinking…".into(),
            None => "The game is over.".into(),
        }
    }

    pub(super) fn scene(&self) -> Scene {
        let (game, cast) = (self.lines.on_board(), self.cast());
        let position = game.position();
        let analysis = self.findings.analysis(position).filter(|_| !self.is_guessing());
        let (phase, headline) = match position.turn() {
            Some(side) => (Phase::YourMove, format!("{} to move", side.name())),
            None => (Phase::Over, cast.result(position).unwrap_or_default()),
        };
        let outlook =
            analysis.map(|analysis| commentary::outlook(analysis.best.side(), analysis.value));
        let notice = match self.retry {
            _ if !self.problem.is_empty() => Some(self.problem.clone()),
            Some(retry) => self.coaching(self.lines.game(), retry),
            None => outlook,
        };
        Scene { game, cast, phase, headline, notice: notice.unwrap_or_default(), analysis }
    }

    fn coaching(&self, game: &Game, retry: Retry) -> Option<String> {
        let played = *game.sowings().get(retry.ply)?;
        let Some(tried) = retry.tried else {
            return Some(format!("Find a better move than {}.", played.pit()));
        };
        let verdict = Verdict::new(&self.findings.analysis(played.before())?, tried)?;
        let brings = commentary::brings(verdict.value);
        Some(match verdict.grade().is_error() {
            false => format!("Yes! {tried} {brings}."),
            true => format!("{tried} {brings}. There is better: try again."),
        })
    }

    fn cast(&self) -> Cast {
        let notes =
            Side::ALL.map(|side| if self.you == Some(side) { "you".into() } else { String::new() });
        Cast { you: self.you, notes, ..Cast::default() }
    }
}
