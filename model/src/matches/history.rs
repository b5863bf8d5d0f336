//! How games end, and what a match keeps of those that have.

use kalah_engine::{Game, Outcome, Position, Side};

use super::{Match, Player, Role, TimeControl};
use crate::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A row was emptied.
    Played,
    Resigned(Side),
    /// A draw by agreement.
    Agreed,
    OutOfTime(Side),
    /// A room's organiser stopped it, and gave it to this side or to neither.
    Awarded(Option<Side>),
}

impl Ending {
    /// The outcome of a game that ended this way in `position`.
    pub fn outcome(self, position: Position) -> Option<Outcome> {
        match self {
            Self::Played => position.outcome(),
            Self::OutOfTime(side) if position.has_majority(side) => Some(Outcome::Win(side)),
            Self::Resigned(side) | Self::OutOfTime(side) => Some(Outcome::Win(side.other())),
            Self::Agreed | Self::Awarded(None) => Some(Outcome::Draw),
            Self::Awarded(Some(side)) => Some(Outcome::Win(side)),
        }
    }
}

/// An outcome by seat, since the sides swap from game to game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won(Role),
    Drawn,
}

/// The games that each seat has won, and the draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub host: u32,
    pub guest: u32,
    pub draws: u32,
}

impl Score {
    pub fn games(self) -> u32 {
        self.host + self.guest + self.draws
    }

    /// A win is two half points, and a draw is one.
    pub fn half_points(self, role: Role) -> u32 {
        2 * if role == Role::Host { self.host } else { self.guest } + self.draws
    }
}

/// One game of a match, whole, as it is kept once it has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedGame {
    /// Which game of its match, from 1.
    pub number: u32,
    pub game: Game,
    /// By [`Side::index`].
    pub players: [Player; 2],
    pub south: Role,
    pub ending: Ending,
    pub clock: Option<TimeControl>,
    pub ended_at: Time,
}

impl FinishedGame {
    pub fn side_of(&self, role: Role) -> Side {
        if role == self.south { Side::South } else { Side::North }
    }
}

impl Match {
    /// Which game of the match this is, from 1.
    pub fn number(&self) -> u32 {
        self.earlier.games() + 1
    }

    pub fn result(&self) -> Option<GameResult> {
        self.outcome().map(|outcome| match outcome {
            Outcome::Win(side) => GameResult::Won(self.role_of(side)),
            Outcome::Draw => GameResult::Drawn,
        })
    }

    /// Counts this game once it is over.
    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        match self.result() {
            Some(GameResult::Won(Role::Host)) => score.host += 1,
            Some(GameResult::Won(Role::Guest)) => score.guest += 1,
            Some(GameResult::Drawn) => score.draws += 1,
            None => {}
        }
        score
    }

    /// The number and result of each finished game that can be reviewed, oldest first.
    pub fn results(&self) -> Vec<(u32, GameResult)> {
        let first = self.number().saturating_sub(self.results.len() as u32);
        (first..).zip(self.results.iter().copied().chain(self.result())).collect()
    }

    /// This game, once it is over.
    pub fn finished_game(&self) -> Option<FinishedGame> {
        let player = |side: Side| self.player(self.role_of(side)).cloned();
        Some(FinishedGame {
            ending: self.ending()?,
            clock: self.time_control(),
            number: self.number(),
            game: self.game.clone(),
            players: [player(Side::South)?, player(Side::North)?],
            south: self.south,
            ended_at: self.changed_at,
        })
    }
}
