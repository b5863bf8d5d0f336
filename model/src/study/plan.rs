//! What to ask the engine next. Each list has the most useful question first, and the others are for
//! any further workers.

use kalah_engine::{Cpu, Effort, Game, Pit, Sowing, Value, Variant};

use super::{Findings, Question, RuledPosition};

/// The slices that a review may spend on proofs that it does not promise.
const REVIEW_SLICES: u32 = 10;
/// The slices that a move's reason is worth.
const REASON_SLICES: u8 = 60;
/// The nodes for a first guess at a turn, and for one that a long proof can start from.
const QUICK_GUESS: u32 = 60_000;
const CAREFUL_GUESS: u32 = 500_000;
/// A proof that outlasts this many million nodes is worth interrupting for better estimates.
const PATIENT_MILLIONS: u32 = 8;

impl Findings {
    /// From the game's end, where proofs are quick and each makes the one before it quicker.
    pub fn to_review(&self, game: &Game) -> Vec<Question> {
        let positions =
            game.sowings().iter().copied().map(RuledPosition::before).chain([game.into()]);
        let may_prove = Effort::always_reviews(game.rules())
            || positions.map(|at| self.known(at).slices).sum::<u32>() < REVIEW_SLICES;
        let (mut questions, mut later) = (Vec::new(), None);
        for &sowing in game.sowings().iter().rev() {
            let (at, mover) = (RuledPosition::before(sowing), sowing.pit().side());
            // With no value for this move yet, the best guess is that it changed nothing.
            later = self.value_of(sowing).map(|value| (mover, value)).or(later);
            let guess = later.map(|(side, value)| if side == mover { value } else { -value });
            if self.verdict(sowing).is_some() {
                continue;
            }
            if Effort::always_solves(at.position, at.variant) || (may_prove && is_in_reach(at)) {
                // An unfinished game's last position is not one of its moves.
                let after = self.proof_after(sowing, guess.unwrap_or(0));
                let proofs = after.into_iter().chain(self.proof(at, guess.unwrap_or(0)));
                let new: Vec<_> = proofs.filter(|proof| !questions.contains(proof)).collect();
                questions.extend(new);
            } else {
                questions.push(Question::Analyse(at, Effort::REVIEW.0));
            }
        }
        questions
    }

    /// Answers a review's questions on this thread, and tells `progress` after each.
    pub fn review(&mut self, game: &Game, cpu: &mut Cpu, progress: impl Fn(&Self)) {
        while let Some(&question) = self.to_review(game).first()
            && self.record(question, question.answer(cpu))
        {
            progress(self);
        }
    }

    /// Only a proven verdict gets a reason.
    pub fn to_explain(&self, sowing: Sowing) -> Option<Question> {
        let (at, verdict) = (RuledPosition::before(sowing), self.verdict(sowing)?);
        let is_open = self.explanation(sowing).is_none()
            && self.known(at).explaining[sowing.pit().index()] < REASON_SLICES;
        (is_open && verdict.is_exact()).then_some(Question::Explain(
            at,
            verdict.played,
            verdict.best,
        ))
    }

    /// The position on the board at a glance, then the review, the reasons for `doubted` moves, and
    /// then the board until it is proven.
    pub fn to_analyse(&self, game: &Game, at: RuledPosition, doubted: &[Sowing]) -> Vec<Question> {
        let analyse = |effort: Effort| {
            let wanted = at.position.turn().is_some() && !self.has_analysis(at, effort);
            wanted.then_some(Question::Analyse(at, effort.0))
        };
        let mut questions = Vec::from_iter(analyse(Effort::QUICK));
        questions.extend(self.to_review(game));
        questions.extend(doubted.iter().find_map(|&sowing| self.to_explain(sowing)));
        let Some(analysis) = self.analysis(at).filter(|_| analyse(Effort::QUICK).is_none()) else {
            return questions;
        };

        let after_best = at.play(analysis.best).map(RuledPosition::after);
        questions
            .extend(after_best.filter(|&at| self.known(at).line.is_none()).map(Question::Line));
        if analysis.is_exact() {
            return questions;
        }
        if !is_in_reach(at) || self.millions_of_nodes(at) >= PATIENT_MILLIONS {
            questions.extend(analyse(Effort::DEEP));
        }
        if is_in_reach(at) {
            questions.extend(self.shared_proofs(at, analysis.value.margin(), analysis.best));
            for sowing in at.position.sowings(at.variant) {
                if let Some(Value::Estimate(guess)) = analysis.pits[sowing.pit().index()] {
                    questions.extend(
                        self.proof_after(sowing, guess).filter(|proof| !questions.contains(proof)),
                    );
                }
            }
        }
        questions
    }

    /// A guess at the best turn, and then its proof.
    pub fn to_solve(&self, at: RuledPosition) -> Vec<Question> {
        let Some(turn) = self.best_turn(at) else {
            return Vec::from_iter(at.position.turn().map(|_| Question::Guess(at, QUICK_GUESS)));
        };
        // No guess at an avalanche is good enough to save a proof.
        let is_long = !Effort::always_solves(at.position, at.variant)
            && (at.variant != Variant::Avalanche || !is_in_reach(at));
        let is_rough = !turn.value.is_exact() && self.known(at).guess_nodes < CAREFUL_GUESS;
        let mut questions =
            Vec::from_iter((is_long && is_rough).then_some(Question::Guess(at, CAREFUL_GUESS)));
        if is_in_reach(at) {
            questions.extend(self.shared_proofs(at, turn.value.margin(), turn.pits[0]));
        }
        questions
    }

    /// The open margin nearest to `guess`.
    fn margin_to_prove(&self, at: RuledPosition, guess: i8) -> Option<i8> {
        // Every margin has the parity of the seeds, and none is as wide as this.
        let beyond = at.position.seeds() as i8 + 2;
        let lowest = self.least(at).map_or(-beyond, |(least, _)| least) + 2;
        let margin =
            (guess - ((guess ^ beyond) & 1)).min(self.most(at).unwrap_or(beyond)).max(lowest);
        (at.position.turn().is_some() && self.most(at).is_none_or(|most| margin <= most))
            .then_some(margin)
    }

    fn proof(&self, at: RuledPosition, guess: i8) -> Option<Question> {
        self.margin_to_prove(at, guess).map(|margin| Question::Prove(at, margin))
    }

    /// The same for the position after a move, given a guess at the move's value.
    fn proof_after(&self, sowing: Sowing, guess: i8) -> Option<Question> {
        self.proof(RuledPosition::after(sowing), if sowing.extra_turn() { guess } else { -guess })
    }

    /// Proofs that `guess` is reached and that no move beats it. The second is the longer, so it is
    /// shared out move by move, from the `favourite`, which takes longest.
    fn shared_proofs(&self, at: RuledPosition, guess: i8, favourite: Pit) -> Vec<Question> {
        let Some(margin) = self.margin_to_prove(at, guess) else { return Vec::new() };
        let is_reached = self.least(at).is_some_and(|(least, _)| least >= guess - 1);
        let mut questions = Vec::from_iter((!is_reached).then_some(Question::Prove(at, margin)));
        let beaten = if is_reached { margin } else { margin + 2 };
        let mut moves: Vec<Sowing> = at.position.sowings(at.variant).collect();
        moves.sort_by_key(|sowing| sowing.pit() != favourite);
        for sowing in moves.into_iter().filter(|_| self.most(at).is_none_or(|most| beaten <= most))
        {
            let (floor, ceiling) = self.bounds_of(sowing);
            if ceiling.is_none_or(|most| most >= beaten) && floor.is_none_or(|least| least < beaten)
            {
                let margin = if sowing.extra_turn() { beaten } else { 2 - beaten };
                questions.push(Question::Prove(RuledPosition::after(sowing), margin));
            }
        }
        questions
    }
}

fn is_in_reach(at: RuledPosition) -> bool {
    Effort::may_solve(at.position, at.variant)
}
