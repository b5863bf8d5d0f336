//! A game with its branches, and the place in them that is on the board.

use kalah_engine::{Game, Pit, Sowing};
use kalah_model::address::{AddressError, Query, moves_in_query};

/// Every one is in the address, which must stay short enough to send.
pub(super) const MOST_BRANCHES: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lines {
    /// Each is a whole game from the start. The first is the main line.
    all: Vec<Game>,
    current: usize,
    /// How many of the current line's moves have been played on the board.
    ply: usize,
}

pub(super) struct Branch<'a> {
    pub(super) line: usize,
    /// How many moves it has in common with the main line.
    pub(super) shared: usize,
    /// Its moves after those: the ones that an earlier branch has too, and then its own.
    pub(super) common: &'a [Sowing],
    pub(super) own: &'a [Sowing],
}

/// What an address could not give.
#[derive(Debug, PartialEq)]
pub(super) enum Damage {
    Game(AddressError),
    /// In the branch with this number, from 1.
    Branch(usize, AddressError),
    TooManyBranches,
    Place(AddressError),
}

pub(super) struct TooManyBranches;

impl Lines {
    pub(super) fn new(game: Game) -> Self {
        Self { ply: game.sowings().len(), all: vec![game], current: 0 }
    }

    /// As much as can be read, and the first thing that could not be.
    pub(super) fn read(query: &Query) -> (Self, Option<Damage>) {
        let (game, fault) = query.salvaged_game();
        let (mut lines, mut damage) = (Self::new(game), fault.map(Damage::Game));
        let mut number = |name: &'static str| {
            query.read(name).unwrap_or_else(|error| {
                damage.get_or_insert(Damage::Place(error));
                None
            })
        };
        let (line, ply) = (number("line").unwrap_or(0), number("at").unwrap_or(usize::MAX));

        let (mut instead, mut current) = (Query::from_game(lines.game()), 0);
        let has_start = fault.is_none_or(|fault| fault.parameter != "position");
        for (number, moves) in (1..).zip(
            query.get("branches").filter(|_| has_start).unwrap_or_default().split_terminator('_'),
        ) {
            if number > MOST_BRANCHES {
                damage.get_or_insert(Damage::TooManyBranches);
                break;
            }
            instead.set("moves", &moves);
            let (branch, fault) = instead.salvaged_game();
            damage = damage.or(fault.map(|fault| Damage::Branch(number, fault)));
            // One that another line holds whole is no branch.
            let holder = lines.all.iter().position(|other| other.continues(&branch));
            if number == line {
                current = holder.unwrap_or(lines.all.len());
            }
            lines.all.extend(holder.is_none().then_some(branch));
        }
        lines.go(current, ply);
        (lines, damage)
    }

    pub(super) fn query(&self) -> Query {
        let mut query = Query::from_game(self.game());
        if self.all.len() > 1 {
            let branches: Vec<_> = self.all[1..].iter().map(moves_in_query).collect();
            query.set("branches", &branches.join("_"));
            query.set("line", &self.current);
        }
        if self.has_next() {
            query.set("at", &self.ply);
        }
        query
    }

    /// The main line.
    pub(super) fn game(&self) -> &Game {
        &self.all[0]
    }

    pub(super) fn line(&self) -> &Game {
        &self.all[self.current]
    }

    pub(super) fn current(&self) -> usize {
        self.current
    }

    pub(super) fn ply(&self) -> usize {
        self.ply
    }

    /// How many of the moves on the board are the main line's.
    pub(super) fn ply_in_game(&self) -> usize {
        self.line().sowings()[..self.ply]
            .iter()
            .zip(self.game().sowings())
            .take_while(|(a, b)| a == b)
            .count()
    }

    pub(super) fn has_next(&self) -> bool {
        self.ply < self.line().sowings().len()
    }

    pub(super) fn on_board(&self) -> Game {
        let mut game = self.line().clone();
        game.truncate(self.ply);
        game
    }

    pub(super) fn branches(&self) -> impl Iterator<Item = Branch<'_>> {
        self.all.iter().enumerate().skip(1).map(|(index, line)| {
            let in_common = |other: &Game| {
                line.sowings().iter().zip(other.sowings()).take_while(|(a, b)| a == b).count()
            };
            let (shared, known) = (
                in_common(self.game()),
                self.all[..index].iter().map(in_common).max().unwrap_or(0),
            );
            Branch {
                line: index,
                shared,
                common: &line.sowings()[shared..known],
                own: &line.sowings()[known..],
            }
        })
    }

    /// Goes as near to that place as there is.
    pub(super) fn go(&mut self, line: usize, ply: usize) {
        self.current = line.min(self.all.len() - 1);
        self.ply = ply.min(self.line().sowings().len());
    }

    /// Follows a line that already has this move, or else grows one. The main line grows only if `extends_game`.
    pub(super) fn play(&mut self, pit: Pit, extends_game: bool) -> Result<(), TooManyBranches> {
        let mut next = self.on_board();
        if next.play(pit).is_err() {
            return Ok(());
        }
        let mut candidates = std::iter::once(self.current).chain(0..self.all.len());
        if let Some(line) = candidates.find(|&line| self.all[line].continues(&next)) {
            self.current = line;
        } else if (self.current > 0 || extends_game) && !self.has_next() {
            self.all[self.current] = next;
        } else if self.all.len() > MOST_BRANCHES {
            return Err(TooManyBranches);
        } else {
            self.all.push(next);
            self.current = self.all.len() - 1;
        }
        self.ply += 1;
        Ok(())
    }

    /// If it was on the board, the main line is, from where the branch left it.
    pub(super) fn delete(&mut self, line: usize) {
        let Some(shared) =
            self.branches().find(|branch| branch.line == line).map(|branch| branch.shared)
        else {
            return;
        };
        self.all.remove(line);
        if self.current == line {
            self.go(0, shared);
        } else if self.current > line {
            self.current -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> (Lines, Option<Damage>) {
        Lines::read(&Query::parse(query))
    }

    fn play(lines: &mut Lines, pits: &str, extends_game: bool) {
        pits.split(' ')
            .for_each(|pit| assert!(lines.play(pit.parse().unwrap(), extends_game).is_ok()));
    }

    #[test]
    fn a_branch_that_never_leaves_the_game_is_dropped() {
        let (lines, damage) = read("moves=S3-S6&branches=3_-_1&line=3");
        assert_eq!(
            (lines.query().to_string().as_str(), damage),
            ("seeds=4&moves=S3-S6&branches=S1&line=1", None)
        );
    }

    #[test]
    fn branches_leave_the_game_alone_and_come_back_from_a_link() {
        let (mut lines, _) = read("moves=S3-S6-N2&at=1");
        for pits in ["S1 N1", "S6", "S1"] {
            lines.go(0, 1);
            play(&mut lines, pits, false);
        }
        assert_eq!(
            lines.query().to_string(),
            "seeds=4&moves=S3-S6-N2&branches=S3-S1-N1&line=1&at=2"
        );
        assert_eq!(read(&lines.query().to_string()), (lines.clone(), None));
        lines.delete(1);
        assert_eq!(lines.query().to_string(), "seeds=4&moves=S3-S6-N2&at=1");
    }

    #[test]
    fn a_damaged_branch_keeps_its_good_moves_and_spares_the_others() {
        let (lines, damage) = read("moves=S3&branches=S1-N1-N9_S2&line=2&at=x");
        assert_eq!(lines.query().to_string(), "seeds=4&moves=S3&branches=S1-N1_S2&line=2");
        assert!(damage.is_some());
    }

    #[test]
    fn a_branch_too_many_is_refused_and_none_is_lost() {
        let (mut lines, mut random) = (read("moves=S1").0, kalah_engine::Random::new(1));
        let refused = loop {
            let before = lines.clone();
            match random.pick(lines.on_board().position().legal()).filter(|_| lines.ply() < 6) {
                Some(pit) if lines.play(pit, false).is_err() => break before,
                Some(_) => {}
                None => lines.go(0, 0),
            }
        };
        assert_eq!((lines.branches().count(), &lines), (MOST_BRANCHES, &refused));
        assert_eq!(read(&lines.query().to_string()), (lines, None));
    }
}
