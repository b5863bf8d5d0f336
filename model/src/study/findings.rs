//! What the engine has said so far, and what follows from it.

use std::{collections::HashMap, ops::Neg};

use kalah_engine::{Analysis, Effort, Explanation, Pit, Sowing, Value, Verdict};

use super::{Answer, Question, RuledPosition, message::SLICE_NODES};

#[derive(Default)]
pub struct Findings {
    known: HashMap<RuledPosition, Known>,
}

/// Margins are the mover's.
#[derive(Clone, Default)]
pub(super) struct Known {
    /// A move that is sure of this much.
    least: Option<(i8, Pit)>,
    most: Option<i8>,
    /// A move that seems to get this much.
    pub(super) guess: Option<(i8, Pit)>,
    pub(super) guess_nodes: u32,
    pub(super) analysis: Option<(Effort, Analysis)>,
    pub(super) line: Option<BestLine>,
    /// By [`Pit::index`].
    explanations: [Option<Explanation>; 6],
    /// The slices that those have taken.
    pub(super) explaining: [u8; 6],
    /// The slices of proof that have ended with no answer.
    pub(super) slices: u32,
}

#[derive(Clone)]
pub struct BestLine {
    pub moves: String,
    /// Every move is proven best.
    pub exact: bool,
}

/// The moves up to the end of the mover's turn, and what they lead to.
#[derive(Clone, Debug, PartialEq)]
pub struct BestTurn {
    pub pits: Vec<Pit>,
    pub value: Value,
}

static UNKNOWN: Known = Known {
    least: None,
    most: None,
    guess: None,
    guess_nodes: 0,
    analysis: None,
    line: None,
    explanations: [const { None }; 6],
    explaining: [0; 6],
    slices: 0,
};

impl Findings {
    /// Says whether the answer fitted the question.
    pub fn record(&mut self, question: Question, answer: Answer) -> bool {
        match (question, answer) {
            (Question::Analyse(at, effort), Answer::Analysis(analysis)) => {
                self.entry(at).analysis = Some((Effort(effort), analysis));
                if let Value::Exact(value) = analysis.value {
                    (self.entry(at).least, self.entry(at).most) =
                        (Some((value, analysis.best)), Some(value));
                }
            }
            (Question::Line(at), Answer::Line { moves, exact }) => {
                self.entry(at).line = Some(BestLine { moves, exact });
            }
            (Question::Guess(at, nodes), Answer::Turn(moves, margin)) => {
                for (at, pit) in along(at, &moves) {
                    (self.entry(at).guess, self.entry(at).guess_nodes) =
                        (Some((margin, pit)), nodes);
                }
            }
            (Question::Prove(at, _), Answer::Turn(moves, margin)) => {
                for (at, pit) in along(at, &moves).into_iter().rev() {
                    if self.known(at).least.is_none_or(|(least, _)| least < margin) {
                        self.entry(at).least = Some((margin, pit));
                    }
                    self.settle(at);
                }
            }
            (Question::Prove(at, _), Answer::AtMost(most)) => {
                self.limit(at, most);
                self.settle(at);
            }
            (Question::Prove(at, _), Answer::Unfinished) => self.entry(at).slices += 1,
            (Question::Explain(at, pit, _), Answer::Explanation(found)) => {
                self.entry(at).explanations[pit.index()] = Some(found);
            }
            (Question::Explain(at, pit, _), Answer::Unfinished) => {
                self.entry(at).explaining[pit.index()] += 1
            }
            _ => return false,
        }
        true
    }

    /// Each pit's value, where anything is known of it.
    pub fn analysis(&self, at: RuledPosition) -> Option<Analysis> {
        let (least, most) = (self.least(at), self.most(at).unwrap_or(i8::MAX));
        let estimated = self.known(at).analysis.map(|(_, analysis)| analysis);
        let mut pits = estimated.map_or([None; 6], |analysis| analysis.pits);
        for sowing in at.position.sowings(at.variant) {
            let value = &mut pits[sowing.pit().index()];
            let floor = least.filter(|&(_, pit)| pit == sowing.pit()).map(|(least, _)| least);
            *value = match (self.value_of(sowing).or(floor.filter(|&least| least == most)), *value)
            {
                (Some(exact), _) => Some(Value::Exact(exact)),
                (None, Some(Value::Estimate(guess))) => {
                    Some(Value::Estimate(guess.max(floor.unwrap_or(guess)).min(most)))
                }
                (None, other) => other,
            };
        }
        if let Some((value, best)) = least.filter(|&(least, _)| least == most) {
            return Some(Analysis { value: Value::Exact(value), best, pits });
        }
        let favourite = estimated?.best;
        let margin = |pit: Pit| pits[pit.index()].map(Value::margin);
        let best = at.position.legal().max_by_key(|&pit| (margin(pit), pit == favourite))?;
        Some(Analysis { value: Value::Estimate(margin(best)?), best, pits })
    }

    /// A move beside the best one, once it is proven or the review has settled for an estimate.
    pub fn verdict(&self, sowing: Sowing) -> Option<Verdict> {
        let at = RuledPosition::before(sowing);
        let verdict = Verdict::new(&self.analysis(at)?, sowing.pit())?;
        (verdict.is_exact() || self.has_analysis(at, Effort::REVIEW)).then_some(verdict)
    }

    pub fn explanation(&self, sowing: Sowing) -> Option<&Explanation> {
        self.known(RuledPosition::before(sowing)).explanations[sowing.pit().index()].as_ref()
    }

    /// The pit that the board marks as best, then best play after it.
    pub fn best_line(&self, at: RuledPosition) -> Option<BestLine> {
        let analysis = self.analysis(at)?;
        let line = self.known(RuledPosition::after(at.play(analysis.best)?)).line.as_ref()?;
        Some(BestLine {
            moves: format!("{} {}", analysis.best, line.moves).trim_end().into(),
            exact: line.exact && analysis.value.is_exact(),
        })
    }

    /// The proven turn, or else the best that is known.
    pub fn best_turn(&self, at: RuledPosition) -> Option<BestTurn> {
        let (least, most) = (self.least(at), self.most(at).unwrap_or(i8::MAX));
        let guess = self.known(at).guess.map(|(guess, _)| guess.min(most));
        let sure = least.filter(|&(least, _)| guess.is_none_or(|guess| least >= guess));
        let proven = sure.and_then(|(least, _)| {
            let value = if least == most { Value::Exact(least) } else { Value::Estimate(least) };
            Some(BestTurn { pits: follow(at, |at| self.least(at))?, value })
        });
        proven.or_else(|| {
            let pits = follow(at, |at| self.known(at).guess)?;
            Some(BestTurn { pits, value: Value::Estimate(guess?) })
        })
    }

    /// How much has gone into the proofs of a position and of its moves.
    pub fn millions_of_nodes(&self, at: RuledPosition) -> u32 {
        let children = at.position.sowings(at.variant).map(RuledPosition::after);
        let slices: u32 = children.chain([at]).map(|at| self.known(at).slices).sum();
        slices * (SLICE_NODES / 1_000_000)
    }

    pub(super) fn known(&self, at: RuledPosition) -> &Known {
        self.known.get(&at).unwrap_or(&UNKNOWN)
    }

    pub(super) fn has_analysis(&self, at: RuledPosition, effort: Effort) -> bool {
        self.known(at).analysis.is_some_and(|(spent, found)| spent >= effort || found.is_exact())
    }

    /// The exact margin of the side that made a move, if it is known.
    pub(super) fn value_of(&self, sowing: Sowing) -> Option<i8> {
        let at = RuledPosition::after(sowing);
        let (floor, ceiling) =
            for_mover(sowing, self.least(at).map(|(least, _)| least), self.most(at));
        floor.filter(|_| floor == ceiling)
    }

    /// The least and the most that a move can be worth, from proofs of the position after it.
    pub(super) fn bounds_of(&self, sowing: Sowing) -> (Option<i8>, Option<i8>) {
        let known = self.known(RuledPosition::after(sowing));
        for_mover(sowing, known.least.map(|(least, _)| least), known.most)
    }

    /// The most that a move is known to be sure of, and that move.
    pub(super) fn least(&self, at: RuledPosition) -> Option<(i8, Pit)> {
        let moves = at.position.sowings(at.variant);
        let floors = moves.filter_map(|sowing| Some((self.bounds_of(sowing).0?, sowing.pit())));
        floors.chain(self.known(at).least).max_by_key(|&(margin, _)| margin)
    }

    /// What no move can beat.
    pub(super) fn most(&self, at: RuledPosition) -> Option<i8> {
        let mut moves = at.position.sowings(at.variant);
        let ceiling =
            moves.try_fold(None, |most, sowing| Some(Some(self.bounds_of(sowing).1?).max(most)));
        ceiling.flatten().into_iter().chain(self.known(at).most).min()
    }

    fn entry(&mut self, at: RuledPosition) -> &mut Known {
        self.known.entry(at).or_default()
    }

    fn limit(&mut self, at: RuledPosition, most: i8) {
        let known = &mut self.entry(at).most;
        *known = Some(known.map_or(most, |known| known.min(most)));
    }

    /// Once a position is proven, so is the rest of its best turn.
    fn settle(&mut self, mut at: RuledPosition) {
        while let Some((value, pit)) = self.least(at)
            && self.most(at) == Some(value)
        {
            (self.entry(at).least, self.entry(at).most) = (Some((value, pit)), Some(value));
            let Some(sowing) = at.play(pit).filter(|sowing| sowing.extra_turn()) else { return };
            at = RuledPosition::after(sowing);
            self.limit(at, value);
        }
    }
}

/// Turns bounds on the position after a move into bounds on the move.
fn for_mover(sowing: Sowing, least: Option<i8>, most: Option<i8>) -> (Option<i8>, Option<i8>) {
    match sowing.after().turn() {
        None => [Some(sowing.after().lead(sowing.pit().side())); 2].into(),
        Some(_) if sowing.extra_turn() => (least, most),
        Some(_) => (most.map(Neg::neg), least.map(Neg::neg)),
    }
}

/// Each move of a written turn, with the position that it is played in.
fn along(at: RuledPosition, moves: &str) -> Vec<(RuledPosition, Pit)> {
    let play = |at: &mut RuledPosition, pit: &str| {
        let sowing = at.play(pit.parse().ok()?)?;
        Some((std::mem::replace(at, RuledPosition::after(sowing)), sowing.pit()))
    };
    moves.split(' ').scan(at, play).collect()
}

/// The turn that `choose` makes, if it has a move for every position in it.
fn follow(
    mut at: RuledPosition,
    choose: impl Fn(RuledPosition) -> Option<(i8, Pit)>,
) -> Option<Vec<Pit>> {
    let mut pits = Vec::new();
    loop {
        let sowing = at.play(choose(at)?.1)?;
        pits.push(sowing.pit());
        if !sowing.extra_turn() {
            return Some(pits);
        }
        at = RuledPosition::after(sowing);
    }
}
