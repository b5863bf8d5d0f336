//! A game with its branches, and the place in them that is on the board.

use kalah_engine::{Game, Pit, Sowing};
use kalah_model::address::{AddressError, Query, moves_in_query};

const MAX_LINES: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lines {
    /// Each is a whole game from the start. The first is the one that was opened.
    all: Vec<Game>,
    current: usize,
    /// How many of the current line's moves have been played on the board.
    ply: usize,
}

pub(super) struct Branch<'a> {
    pub(super) line: usize,
    /// How many moves it has in common with the game.
    pub(super) shared: usize,
    /// Its moves after those.
    pub(super) moves: &'a [Sowing],
}

impl Lines {
    pub(super) fn new(game: Game) -> Self {
        Self { ply: game.sowings().len(), all: vec![game], current: 0 }
    }

    pub(super) fn read(query: &Query) -> Result<Self, AddressError> {
        let mut lines = Self::new(query.game()?);
        let mut instead = Query::from_game(lines.game());
        for moves in
            query.get("branches").unwrap_or_default().split_terminator('_').take(MAX_LINES - 1)
        {
            instead.set("moves", &moves);
            let branch = instead.game()?;
            if !lines.game().continues(&branch) {
                lines.all.push(branch);
            }
        }
        lines.go(query.read("line")?.unwrap_or(0), query.read("at")?.unwrap_or(usize::MAX));
        Ok(lines)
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

    /// The game that was opened, which playing on the board never changes.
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
            let pairs = line.sowings().iter().zip(self.game().sowings());
            let shared = pairs.take_while(|(a, b)| a == b).count();
            Branch { line: index, shared, moves: &line.sowings()[shared..] }
        })
    }

    /// Goes as near to that place as there is.
    pub(super) fn go(&mut self, line: usize, ply: usize) {
        self.current = line.min(self.all.len() - 1);
        self.ply = ply.min(self.line().sowings().len());
    }

    /// Follows a line that already has this move, or else grows one.
    pub(super) fn play(&mut self, pit: Pit) {
        let mut next = self.on_board();
        if next.play(pit).is_err() {
            return;
        }
        let mut candidates = std::iter::once(self.current).chain(0..self.all.len());
        if let Some(line) = candidates.find(|&line| self.all[line].continues(&next)) {
            self.current = line;
        } else if self.current > 0 && !self.has_next() {
            self.all[self.current] = next;
        } else {
            if self.all.len() == MAX_LINES {
                self.all.remove(1);
            }
            self.all.push(next);
            self.current = self.all.len() - 1;
        }
        self.ply += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_branch_that_never_leaves_the_game_is_dropped() {
        let lines = Lines::read(&Query::parse("moves=S3-S6&branches=1_-_3")).unwrap();
        assert_eq!(lines.query().to_string(), "seeds=4&moves=S3-S6&branches=S1&line=0");
    }

    #[test]
    fn branches_leave_the_game_alone_and_come_back_from_a_link() {
        let mut lines = Lines::read(&Query::parse("moves=S3-S6-N2&at=1")).unwrap();
        for (ply, pits) in [(1, "S1 N1"), (1, "S6"), (1, "S1")] {
            lines.go(0, ply);
            pits.split(' ').for_each(|pit| lines.play(pit.parse().unwrap()));
        }
        assert_eq!(
            lines.query().to_string(),
            "seeds=4&moves=S3-S6-N2&branches=S3-S1-N1&line=1&at=2"
        );
        assert_eq!(Lines::read(&Query::parse(&lines.query().to_string())).unwrap(), lines);
    }
}
