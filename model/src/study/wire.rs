//! Questions and answers between a page and its workers: a word, and its fields after bars. A JSON
//! parser would be a twelfth of a game page's download.

use std::{
    fmt::{self, Display, Formatter},
    str::{FromStr, Split},
};

use super::{Answer, Question, RuledPosition};

struct Fields<'a>(Split<'a, char>);

impl Fields<'_> {
    fn next<T: FromStr>(&mut self) -> Option<T> {
        self.0.next()?.parse().ok()
    }

    fn at(&mut self) -> Option<RuledPosition> {
        Some(RuledPosition { position: self.next()?, variant: self.next()? })
    }
}

impl Display for RuledPosition {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}|{}", self.position, self.variant)
    }
}

impl Display for Question {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Move(at, level, seed) => write!(f, "move|{at}|{level}|{seed}"),
            Self::Hint(at) => write!(f, "hint|{at}"),
            Self::Analyse(at, nodes) => write!(f, "analyse|{at}|{nodes}"),
            Self::Line(at) => write!(f, "line|{at}"),
            Self::Guess(at, nodes) => write!(f, "guess|{at}|{nodes}"),
            Self::Prove(at, margin) => write!(f, "prove|{at}|{margin}"),
            Self::Explain(at, played, best) => write!(f, "explain|{at}|{played}|{best}"),
            Self::Puzzle(seed, kind) => write!(f, "puzzle|{seed}|{kind}"),
        }
    }
}

impl Question {
    pub fn read(text: &str) -> Option<Self> {
        let mut fields = Fields(text.split('|'));
        Some(match fields.0.next()? {
            "move" => Self::Move(fields.at()?, fields.next()?, fields.next()?),
            "hint" => Self::Hint(fields.at()?),
            "analyse" => Self::Analyse(fields.at()?, fields.next()?),
            "line" => Self::Line(fields.at()?),
            "guess" => Self::Guess(fields.at()?, fields.next()?),
            "prove" => Self::Prove(fields.at()?, fields.next()?),
            "explain" => Self::Explain(fields.at()?, fields.next()?, fields.next()?),
            "puzzle" => Self::Puzzle(fields.next()?, fields.next()?),
            _ => return None,
        })
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Ready => f.write_str("ready"),
            Self::Failed => f.write_str("failed"),
            Self::Move(pit) => write!(f, "move|{pit}"),
            Self::Analysis(analysis) => write!(f, "analysis|{analysis}"),
            Self::Line { moves, exact } => write!(f, "line|{moves}|{exact}"),
            Self::Turn(moves, margin) => write!(f, "turn|{moves}|{margin}"),
            Self::AtMost(margin) => write!(f, "at_most|{margin}"),
            Self::Explanation(found) => write!(f, "explanation|{found}"),
            Self::Unfinished => f.write_str("unfinished"),
            Self::Puzzle(puzzle) => write!(f, "puzzle|{puzzle}"),
            Self::Nothing => f.write_str("nothing"),
        }
    }
}

impl Answer {
    /// Only those that a game needs, so that its page can leave out the code that reads the others.
    pub fn read_for_play(text: &str) -> Option<Self> {
        let mut fields = Fields(text.split('|'));
        Some(match fields.0.next()? {
            "ready" => Self::Ready,
            "failed" => Self::Failed,
            "move" => Self::Move(fields.next()?),
            "explanation" => Self::Explanation(fields.next()?),
            "nothing" => Self::Nothing,
            _ => return None,
        })
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut fields = Fields(text.split('|'));
        Some(match fields.0.next()? {
            "analysis" => Self::Analysis(fields.next()?),
            "line" => Self::Line { moves: fields.next()?, exact: fields.next()? },
            "turn" => Self::Turn(fields.next()?, fields.next()?),
            "at_most" => Self::AtMost(fields.next()?),
            "unfinished" => Self::Unfinished,
            "puzzle" => Self::Puzzle(fields.next()?),
            _ => return Self::read_for_play(text),
        })
    }
}

#[cfg(test)]
mod tests {
    use kalah_engine::{Cpu, Level, Motif, PuzzleKind, Variant};

    use super::*;

    #[test]
    fn every_question_and_its_answer_come_back_whole() {
        let at = RuledPosition {
            position: "6,1,0,0,3,0:8/0,0,0,0,1,4:13/S".parse().unwrap(),
            variant: Variant::Standard,
        };
        let over =
            RuledPosition { position: "0,0,0,0,0,0:8/0,0,0,0,0,0:13/-".parse().unwrap(), ..at };
        let mut cpu = Cpu::new();
        for question in [
            Question::Move(at, Level::EASY, 7),
            Question::Hint(at),
            Question::Hint(over),
            Question::Analyse(at, 1000),
            Question::Line(at),
            Question::Line(over),
            Question::Guess(at, 1000),
            Question::Prove(at, -2),
            Question::Prove(at, 20),
            Question::Explain(at, "S2".parse().unwrap(), "S1".parse().unwrap()),
            Question::Puzzle(1, PuzzleKind::Theme(Motif::Chain)),
        ] {
            assert_eq!(Question::read(&question.to_string()), Some(question));
            let answer = question.answer(&mut cpu);
            assert_eq!(Answer::read(&answer.to_string()), Some(answer));
        }
    }
}
