//! Everything on the analysis board, and the scene that it makes.

use kalah_engine::{Analysis, Effort, Game, Pit, Side, Verdict};
use kalah_model::{
    Ending, Player,
    address::{AddressError, Origin, Query},
    study::{Findings, Question, RuledPosition},
};

use super::{commentary, lines::Lines};
use crate::{
    board::{Badge, Phase, Scene},
    play::match_scene::join_notes,
    text::{Players, game as words, t},
};

pub(super) struct AnalysisState {
    pub(super) lines: Lines,
    pub(super) findings: Findings,
    pub(super) origin: Origin,
    pub(super) retry: Option<Retry>,
    /// Why the address could not be opened.
    pub(super) problem: Option<String>,
    /// The review's conclusion, on a screen that has room for it only beside the game's last position.
    pub(super) conclusion: Option<String>,
}

/// Another go at one of the game's mistakes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Retry {
    pub(super) ply: usize,
    pub(super) tried: Option<Pit>,
}

impl AnalysisState {
    pub(super) fn new(game: Game) -> Self {
        let (findings, origin) = Default::default();
        Self {
            lines: Lines::new(game),
            findings,
            origin,
            retry: None,
            problem: None,
            conclusion: None,
        }
    }

    pub(super) fn read(query: &Query) -> Result<Self, AddressError> {
        Ok(Self {
            lines: Lines::read(query)?,
            origin: Origin::read(query),
            ..Self::new(query.game()?)
        })
    }

    pub(super) fn query(&self) -> Query {
        let mut query = self.lines.query();
        self.origin.write(&mut query);
        query
    }

    /// The query without the table, whose address would let anyone watch its later games.
    pub(super) fn shared_query(&self) -> Query {
        let mut query = self.lines.query();
        Origin { table: None, ..self.origin.clone() }.write(&mut query);
        query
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

    /// One for each move of the game, as far as the review has got.
    pub(super) fn verdicts(&self) -> Vec<Option<Verdict>> {
        self.lines.game().sowings().iter().map(|&sowing| self.findings.verdict(sowing)).collect()
    }

    pub(super) fn questions(&self) -> Vec<Question> {
        self.findings.to_analyse(self.lines.game(), (&self.lines.on_board()).into())
    }

    /// How far the proof of the board has got, while there is more to prove.
    pub(super) fn progress(&self) -> String {
        let game = self.lines.on_board();
        match self.findings.analysis((&game).into()) {
            Some(analysis)
                if !analysis.is_exact() && Effort::may_solve(game.position(), game.variant()) =>
            {
                t!(proving, millions = self.findings.millions_of_nodes((&game).into()))
            }
            _ => String::new(),
        }
    }

    pub(super) fn best_line(&self) -> String {
        let game = self.lines.on_board();
        match self.findings.best_line((&game).into()) {
            _ if self.is_guessing() => t!(hidden_while_trying),
            Some(line) => t!(
                line_with_certainty,
                moves = line.moves,
                certainty = words::certainty(line.exact)
            ),
            None if game.position().turn().is_some() => t!(thinking),
            None => t!(game_over),
        }
    }

    pub(super) fn players(&self) -> Players {
        let name = |side: Side| match &self.origin.players[side.index()] {
            Some(Player::Person(name)) => name.clone(),
            Some(Player::Cpu(_)) => t!(cpu),
            Some(Player::Local) | None => words::side(side),
        };
        Players { names: Side::ALL.map(name), you: self.origin.you }
    }

    /// Who played the opened game and how it ended, if that is known.
    pub(super) fn summary(&self) -> Option<String> {
        let (players, position) = (self.players(), self.lines.game().position());
        let ending = self.origin.stopped.or(position.outcome().map(|_| Ending::Played))?;
        let result = players.result(ending, position);
        let [south, north] = Side::ALL.map(|side| players.name(side));
        Some(match &self.origin.table {
            Some(table) => {
                t!(table_game, number = table.number, south = south, north = north, result = result)
            }
            None => t!(spoken, headline = result),
        })
    }

    pub(super) fn scene(&self) -> Scene {
        let (game, players) = (self.lines.on_board(), self.players());
        let position = game.position();
        let analysis = self.findings.analysis((&game).into()).filter(|_| !self.is_guessing());
        let at_end = self.lines.current() == 0 && !self.lines.has_next();
        let (phase, headline) = match position.turn() {
            Some(_) if at_end && let Some(ending) = self.origin.stopped => {
                (Phase::YourMove, players.result(ending, position))
            }
            Some(side) => (Phase::YourMove, t!(to_move, side = side)),
            None => (Phase::Over, players.result(Ending::Played, position)),
        };
        let notice = self.problem.clone().or_else(|| match self.retry {
            Some(retry) => self.coaching(retry),
            None if at_end && self.conclusion.is_some() => self.conclusion.clone(),
            None => {
                analysis.map(|analysis| commentary::outlook(analysis.best.side(), analysis.value))
            }
        });
        let notes = Side::ALL.map(|side| self.note(side));
        Scene {
            notes,
            notice: notice.unwrap_or_default(),
            options: words::options(game.rules(), self.origin.clock),
            badges: std::array::from_fn(|pit| badge(analysis?, pit)),
            ..Scene::new(game, players, phase, headline)
        }
    }

    /// The viewer is looking for a better move, so the answer must stay out of sight.
    fn is_guessing(&self) -> bool {
        self.retry.is_some_and(|retry| retry.tried.is_none())
    }

    fn coaching(&self, retry: Retry) -> Option<String> {
        let played = *self.lines.game().sowings().get(retry.ply)?;
        let Some(tried) = retry.tried else { return Some(t!(find_better, pit = played.pit())) };
        let verdict = Verdict::new(&self.findings.analysis(RuledPosition::before(played))?, tried)?;
        let brings = commentary::brings(verdict.value);
        Some(match verdict.grade().is_error() {
            false => t!(retry_right, pit = tried, brings = brings),
            true => t!(retry_wrong, pit = tried, brings = brings),
        })
    }

    fn note(&self, side: Side) -> String {
        let you = (self.origin.you == Some(side)).then(|| t!(note_you));
        match (&self.origin.players[side.index()], you) {
            (Some(Player::Cpu(level)), _) => {
                join_notes(words::side(side), &t!(note_level, level = level))
            }
            (Some(Player::Person(_)), Some(you)) => join_notes(words::side(side), &you),
            (Some(Player::Person(_)), None) => words::side(side),
            (_, you) => you.unwrap_or_default(),
        }
    }
}

fn badge(analysis: Analysis, pit: usize) -> Option<Badge> {
    let value = analysis.pits[pit]?;
    let (is_best, certainty) = (value == analysis.value, words::certainty(value.is_exact()));
    let rank = if is_best { "best" } else { "less" };
    Some(Badge {
        text: [if value.is_exact() { "" } else { "≈" }, &words::signed(value)].concat(),
        spoken: t!(pit_value, certainty = certainty, value = value.margin(), rank = rank),
        is_best,
        exact_value: value.is_exact().then(|| value.margin()),
    })
}
