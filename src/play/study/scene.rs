//! What the analysis board shows and says.

use kalah_engine::{Accuracy, Analysis, Effort, Place, Side, Sowing};
use kalah_model::{Ending, Player};

use super::{
    commentary::{self, brings},
    state::{AnalysisState, Retry, Stage},
};
use crate::{
    board::{Badge, Phase, Scene},
    play::match_scene::join_notes,
    text::{Players, game as words, t, why},
};

impl AnalysisState {
    pub(super) fn scene(&self) -> Scene {
        let (game, players) = (self.lines.on_board(), self.players());
        let position = game.position();
        let analysis = self.findings.analysis((&game).into()).filter(|_| !self.is_guessing());
        let (phase, headline) = match (position.turn(), self.origin.stopped) {
            (Some(_), Some(ending)) if self.is_at_end() => {
                (Phase::YourMove, players.result(ending, position))
            }
            (Some(side), _) => (Phase::YourMove, t!(to_move, side = side)),
            (None, _) => (Phase::Over, players.result(Ending::Played, position)),
        };
        let outlook =
            || analysis.map(|analysis| commentary::outlook(analysis.best.side(), analysis.value));
        let notice = self.problem.clone().or_else(|| self.comment()).or_else(outlook);
        let cpu = Side::ALL.into_iter().find_map(|side| match self.origin.players[side.index()] {
            Some(Player::Cpu(level)) => Some((side, level)),
            _ => None,
        });
        Scene {
            notes: Side::ALL.map(|side| self.note(side)),
            notice: notice.unwrap_or_default(),
            options: words::options(game.rules(), self.origin.clock),
            badges: std::array::from_fn(|pit| badge(analysis?, pit)),
            marked: self.marked(),
            cpu,
            ..Scene::new(game, players, phase, headline)
        }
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
            Some(Player::Cpu(level)) => t!(opponent, level = level),
            _ if self.origin.you == Some(side) => t!(you),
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

    /// What the review leads with, once every move has been judged.
    pub(super) fn conclusion(&self, is_brief: bool) -> Option<String> {
        let (verdicts, players) = (self.review()?, self.players());
        let resignation = match self.origin.stopped {
            Some(Ending::Resigned(side)) if self.coaches(side) => {
                commentary::resignation(&verdicts, side, &players)
            }
            _ => None,
        };
        let lead = match self.turning_point() {
            Some(ply) => self.with_reason(
                commentary::turning_point(&verdicts, ply, &players, is_brief),
                self.lines.game().sowings()[ply],
            ),
            None => commentary::flawless(&verdicts, self.origin.about, &players),
        };
        Some(match resignation {
            Some(resignation) if is_brief => resignation,
            Some(resignation) => t!(sentences, first = resignation, second = lead),
            None => lead,
        })
    }

    pub(super) fn accuracy(&self, side: Side) -> Option<Accuracy> {
        Some(Accuracy::new(self.lines.game().sowings(), &self.review()?, side))
    }

    /// Only a reason that the engine has checked, and no bare line.
    pub(super) fn reason(&self, sowing: Sowing) -> Option<String> {
        let found = self.findings.explanation(sowing).filter(|found| found.reason.is_some())?;
        Some(why::of_move(found, sowing.pit()))
    }

    fn with_reason(&self, first: String, sowing: Sowing) -> String {
        self.reason(sowing)
            .map_or(first.clone(), |second| t!(sentences, first = first, second = second))
    }

    /// The review's words on what the board shows.
    fn comment(&self) -> Option<String> {
        if self.is_at_end() {
            let is_shown = self.is_compact && !self.verdicts.is_empty();
            return is_shown.then(|| {
                self.conclusion(true).unwrap_or_else(|| commentary::progress(&self.verdicts))
            });
        }
        let ply = self.error_in_view()?;
        let (played, verdict) = (self.lines.game().sowings()[ply], self.verdicts[ply]?);
        let answer = || t!(puzzle_answer, pit = verdict.best, brings = brings(verdict.best_value));
        let found = self.findings.explanation(played);
        Some(match self.retry.map(|retry| retry.stage) {
            None => self.with_reason(commentary::error(verdict), played),
            Some(Stage::Guessing) => t!(find_better, pit = played.pit()),
            Some(Stage::Tried(pit)) => {
                let (tried, verdict) = self.tried()?;
                self.with_reason(
                    t!(
                        retry_verdict,
                        pit = pit,
                        brings = brings(verdict.value),
                        right = !verdict.grade().is_error()
                    ),
                    tried,
                )
            }
            Some(stage) => match found {
                Some(found) if found.line[0] == verdict.best => {
                    t!(sentences, first = answer(), second = why::of_move(found, verdict.best))
                }
                Some(found) if stage == Stage::Explained => t!(
                    sentences,
                    first = commentary::error(verdict),
                    second = why::of_move(found, played.pit())
                ),
                _ => answer(),
            },
        })
    }

    /// The place that the reason under the board is about.
    fn marked(&self) -> Option<Place> {
        let sowing = match self.retry {
            _ if self.is_at_end() => return None,
            Some(Retry { stage: Stage::Guessing | Stage::Answered, .. }) => return None,
            Some(Retry { stage: Stage::Tried(_), .. }) => self.tried()?.0,
            _ => self.lines.game().sowings()[self.error_in_view()?],
        };
        Some(self.findings.explanation(sowing)?.reason?.place)
    }

    fn note(&self, side: Side) -> String {
        let who = match (&self.origin.players[side.index()], self.origin.you == Some(side)) {
            (Some(Player::Cpu(level)), _) => {
                return join_notes(t!(note_level, level = level), &words::side(side));
            }
            (Some(Player::Person(_)), true) => Some(join_notes(words::side(side), &t!(note_you))),
            (Some(Player::Person(_)), false) | (_, true) => Some(words::side(side)),
            _ => None,
        };
        let percent =
            self.accuracy(side).and_then(Accuracy::percent).filter(|_| self.coaches(side));
        let notes =
            who.into_iter().chain(percent.map(|percent| t!(note_accuracy, percent = percent)));
        notes.reduce(|first, second| join_notes(first, &second)).unwrap_or_default()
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
