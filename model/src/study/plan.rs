//! What to ask the engine next. Each list has the most useful question first, and the others are for
//! any further workers.

use kalah_engine::{Effort, Game, Sowing, Value};

use super::{Findings, Progress, Question, RuledPosition};

/// The slices that a review may spend on proofs that it does not promise.
const REVIEW_SLICES: u32 = 10;
/// A proof that outlasts this many slices is worth interrupting for better estimates.
const PATIENT_SLICES: u32 = 8;

impl Findings {
    /// From the game's end, where proofs are quick and each makes the one before it quicker.
    pub fn to_review(&self, game: &Game) -> Vec<Question> {
        let slices = |sowing: &Sowing| self.known(RuledPosition::before(*sowing)).slices;
        let may_prove = Effort::always_reviews(game.rules())
            || game.sowings().iter().map(slices).sum::<u32>() < REVIEW_SLICES;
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
                let after = self.proofs_after(sowing, guess.unwrap_or(0)).take(1);
                let proofs = after.chain(self.proofs(at, guess.unwrap_or(0)).take(1));
                let new: Vec<_> = proofs.filter(|proof| !questions.contains(proof)).collect();
                questions.extend(new);
            } else {
                questions.push(Question::Analyse(at, Effort::REVIEW.0));
            }
        }
        questions
    }

    /// The position on the board at a glance, then the review, and then the board until it is proven.
    pub fn to_analyse(&self, game: &Game, at: RuledPosition) -> Vec<Question> {
        let analyse = |effort: Effort| {
            let wanted = at.position.turn().is_some() && !self.has_analysis(at, effort);
            wanted.then_some(Question::Analyse(at, effort.0))
        };
        let mut questions = Vec::from_iter(analyse(Effort::QUICK));
        questions.extend(self.to_review(game));
        let Some(analysis) = self.analysis(at).filter(|_| analyse(Effort::QUICK).is_none()) else {
            return questions;
        };

        let after_best = at.play(analysis.best).map(RuledPosition::after);
        questions
            .extend(after_best.filter(|&at| self.known(at).line.is_none()).map(Question::Line));
        if analysis.is_exact() {
            return questions;
        }
        if !is_in_reach(at) || self.known(at).slices >= PATIENT_SLICES {
            questions.extend(analyse(Effort::DEEP));
        }
        if is_in_reach(at) {
            questions.extend(self.proofs(at, analysis.value.margin()).take(2));
            for sowing in at.position.sowings(at.variant) {
                if let Some(Value::Estimate(guess)) = analysis.pits[sowing.pit().index()] {
                    questions.extend(self.proofs_after(sowing, guess).take(1));
                }
            }
        }
        questions
    }

    /// A guess at the best turn, and then its proof.
    pub fn to_solve(&self, at: RuledPosition) -> Vec<Question> {
        match self.best_turn(at) {
            None => Vec::from_iter(at.position.turn().map(|_| Question::Guess(at))),
            Some(turn) if is_in_reach(at) => self.proofs(at, turn.value.margin()).collect(),
            Some(_) => Vec::new(),
        }
    }

    /// The margins around `guess` that are still open. If the guess is right, the first two settle it.
    fn proofs(&self, at: RuledPosition, guess: i8) -> impl Iterator<Item = Question> + use<> {
        // Every margin has the parity of the seeds, and none is as wide as this.
        let beyond = at.position.seeds() as i8 + 2;
        let Progress { least, most, .. } = self.progress(at);
        let open = least.unwrap_or(-beyond) + 2..=most.unwrap_or(beyond);
        let first = (guess - ((guess ^ beyond) & 1)).max(*open.start()).min(*open.end());
        let margins = [0, 2, -2, 4].map(|step| first + step).into_iter();
        let is_open = move |margin: &i8| at.position.turn().is_some() && open.contains(margin);
        margins.filter(is_open).map(move |margin| Question::Prove(at, margin))
    }

    /// The same for the position after a move, given a guess at the move's value.
    fn proofs_after(&self, sowing: Sowing, guess: i8) -> impl Iterator<Item = Question> + use<> {
        self.proofs(RuledPosition::after(sowing), if sowing.extra_turn() { guess } else { -guess })
    }
}

fn is_in_reach(at: RuledPosition) -> bool {
    Effort::may_solve(at.position, at.variant)
}
