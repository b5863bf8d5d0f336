//! A round's boards, and what passes between them and their tables.

use kalah_engine::{Game, Level, Outcome, Place, Position, Rules, Side, Variant};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::{Options, PlayerId, Room};
use crate::{
    FinishedGame, Player, Time, TimeControl,
    protocol::Text,
    table::{Change, Seating, Table, TableId},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    #[serde(with = "Text")]
    pub(super) start: Position,
    #[serde(with = "Text")]
    variant: Variant,
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    clock: Option<TimeControl>,
    #[serde(with = "Text")]
    level: Level,
    /// The organiser has called a halt, and the stores decide what is unfinished.
    pub(super) is_ended: bool,
    pub(super) boards: Vec<Board>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    table: TableId,
    /// By [`Side::index`]. `None` is the CPU.
    players: [Option<PlayerId>; 2],
    /// How the game ended, and the stores then.
    pub(super) played: Option<(Winner, [u8; 2])>,
    /// The organiser's word, which outranks that.
    pub(super) corrected: Option<Winner>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Winner {
    South,
    North,
    Draw,
}

impl Winner {
    pub const ALL: [Self; 3] = [Self::South, Self::Draw, Self::North];

    pub fn token(self) -> &'static str {
        ["S", "N", "draw"][self as usize]
    }

    /// A win is two, and a draw is one.
    pub fn half_points(self, side: Side) -> u32 {
        if self == Self::Draw { 1 } else { 2 * u32::from(self == side.into()) }
    }
}

impl From<Side> for Winner {
    fn from(side: Side) -> Self {
        [Self::South, Self::North][side.index()]
    }
}

impl Round {
    pub(super) fn new(rules: Rules, options: Options, boards: Vec<Board>) -> Self {
        let (start, Options { clock, level, .. }) = (rules.start.position(), options);
        Self { start, variant: rules.variant, clock, level, is_ended: false, boards }
    }

    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// The game that every board starts with.
    pub fn game(&self) -> Game {
        Game::from_position(self.start, self.variant)
    }

    pub fn clock(&self) -> Option<TimeControl> {
        self.clock
    }

    pub fn unfinished(&self) -> usize {
        self.boards.iter().filter(|board| board.winner().is_none()).count()
    }

    /// Which board `player` sat at, and on which side.
    pub fn place_of(&self, player: PlayerId) -> Option<(usize, Side)> {
        self.boards
            .iter()
            .enumerate()
            .find_map(|(index, board)| Some((index, board.side_of(player)?)))
    }
}

impl Board {
    pub(super) fn new(table: TableId, players: [Option<PlayerId>; 2]) -> Self {
        Self { table, players, played: None, corrected: None }
    }

    pub fn table(&self) -> TableId {
        self.table
    }

    /// `None` is the CPU.
    pub fn player(&self, side: Side) -> Option<PlayerId> {
        self.players[side.index()]
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.player(side) == Some(player))
    }

    pub fn winner(&self) -> Option<Winner> {
        self.corrected.or(self.played.map(|(winner, _)| winner))
    }

    /// The result is the organiser's word.
    pub fn is_corrected(&self) -> bool {
        self.corrected.is_some()
    }

    /// The stores, once the game has ended.
    pub fn seeds(&self) -> Option<[u8; 2]> {
        self.played.map(|(_, stores)| stores)
    }
}

impl Room {
    /// Takes in a finished game. It is the same however often it is told, so this needs no command
    /// and no new version: every node learns it from the game's own commit.
    pub fn learn(&mut self, table: TableId, finished: &FinishedGame) {
        let mut boards = self.rounds.iter_mut().rev().flat_map(|round| &mut round.boards);
        let (Some(board), position) =
            (boards.find(|board| board.table == table), finished.game.position())
        else {
            return;
        };
        let winner = match finished.ending.outcome(position) {
            Some(Outcome::Win(side)) => side.into(),
            _ => Winner::Draw,
        };
        board.played = Some((winner, Side::ALL.map(|side| position.count(Place::Store(side)))));
    }

    /// The number of the first round that has a game of which the room has not learned the end.
    pub fn first_unlearned(&self) -> Option<usize> {
        let is_open = |round: &Round| round.boards.iter().any(|board| board.played.is_none());
        self.rounds.iter().position(is_open).map(|index| index + 1)
    }

    /// How every table should be, in order.
    pub fn seatings(&self) -> impl Iterator<Item = (TableId, Seating)> {
        (1..).zip(&self.rounds).flat_map(move |(number, round)| {
            round.boards.iter().map(move |board| (board.table, self.seating(number, round, board)))
        })
    }

    /// The table as it starts, unless its game is known to have ended.
    pub fn opening(&self, now: Time, table: TableId, seating: &Seating) -> Option<Change> {
        let round = self.rounds.get(seating.round as usize - 1)?;
        round.boards.iter().find(|board| board.table == table && board.played.is_none())?;
        Some(Table::open_in_room(now, table, round.game(), round.clock, seating))
    }

    fn seating(&self, number: u32, round: &Round, board: &Board) -> Seating {
        let members = board.players.map(|player| self.member(player?));
        Seating {
            room: self.id,
            round: number,
            version: self.version,
            players: members.map(|member| {
                member
                    .map_or(Player::Cpu(round.level), |member| Player::Person(member.name.clone()))
            }),
            browsers: members.map(|member| member?.browser.clone()),
            verdict: board.corrected,
            is_round_ended: round.is_ended,
        }
    }
}
