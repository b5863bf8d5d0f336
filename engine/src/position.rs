//! A legal position: the pits, the stores and whose turn it is.

use std::cmp::Ordering;
use std::fmt;

use crate::board::{Board, MAX_IN_PLAY, PITS, Row};
use crate::handful::Handful;
use crate::{HeadStart, Pit, Place, PositionError, Seeds, Side, Sowing, Variant};

/// A position that the rules allow: no more seeds than a game can have, and either seeds in both rows and a side to
/// move, or a finished game that has been swept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// As the side to move sees it.
    board: Board,
    stores: [u8; 2],
    turn: Option<Side>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win(Side),
    Draw,
}

/// Why a pit cannot be sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IllegalMove {
    GameOver,
    OutOfTurn(Pit),
    EmptyPit(Pit),
}

impl Position {
    /// The most seeds that the pits hold.
    pub const MAX_IN_PLAY: u8 = MAX_IN_PLAY;
    /// The most that a position holds, with a head start.
    pub const MAX_SEEDS: u8 = MAX_IN_PLAY + HeadStart::MOST;

    pub fn opening(seeds: Seeds) -> Position {
        let row = Row::new([seeds.get(); PITS]);
        Position { board: Board { own: row, other: row }, stores: [0; 2], turn: Some(Side::South) }
    }

    /// The position with these counts, in the order of [`Place::index`], if the rules allow it.
    pub fn new(counts: [u8; 14], turn: Option<Side>) -> Result<Position, PositionError> {
        let total: u32 = counts.iter().map(|&count| u32::from(count)).sum();
        let [s1, s2, s3, s4, s5, s6, south_store, n1, n2, n3, n4, n5, n6, north_store] = counts;
        let in_play = total - u32::from(south_store) - u32::from(north_store);
        if in_play > MAX_IN_PLAY.into() || total > Position::MAX_SEEDS.into() {
            return Err(PositionError::TooManySeeds);
        }
        let (south, north) =
            (Row::new([s1, s2, s3, s4, s5, s6]), Row::new([n1, n2, n3, n4, n5, n6]));
        let board = Board { own: south, other: north };
        let board = match turn {
            None if board != Board::default() => return Err(PositionError::NotSwept),
            Some(_) if south.is_empty() => return Err(PositionError::EmptyRow(Side::South)),
            Some(_) if north.is_empty() => return Err(PositionError::EmptyRow(Side::North)),
            Some(Side::North) => board.flipped(),
            _ => board,
        };
        Ok(Position { board, stores: [south_store, north_store], turn })
    }

    pub fn count(self, place: Place) -> u8 {
        match place {
            Place::Store(side) => self.stores[side.index()],
            Place::Pit(pit) if self.turn == Some(pit.side()) => self.board.own.get(pit.index()),
            Place::Pit(pit) => self.board.other.get(pit.index()),
        }
    }

    /// All the seeds, in pits and stores.
    pub fn seeds(self) -> u8 {
        self.seeds_in_play() + self.stores[0] + self.stores[1]
    }

    /// The seeds that are in neither store.
    pub fn seeds_in_play(self) -> u8 {
        self.board.seeds() as u8
    }

    /// `side`'s store minus the other's.
    pub fn lead(self, side: Side) -> i8 {
        self.stores[side.index()] as i8 - self.stores[side.other().index()] as i8
    }

    /// Whether `side`'s store holds more than half of the seeds, so that it cannot lose.
    pub fn has_majority(self, side: Side) -> bool {
        2 * self.stores[side.index()] > self.seeds()
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(self) -> Option<Side> {
        self.turn
    }

    /// The pits that may be sown, in order.
    pub fn legal(self) -> impl Iterator<Item = Pit> {
        // A finished game has no seeds in its pits, so either side will do.
        let side = self.turn.unwrap_or(Side::South);
        self.board.own.occupied().map(move |index| Pit::at(side, index))
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.turn.is_none().then(|| match self.lead(Side::South).cmp(&0) {
            Ordering::Greater => Outcome::Win(Side::South),
            Ordering::Less => Outcome::Win(Side::North),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// Sows a pit. The position reached is [`Sowing::after`].
    pub fn play(self, pit: Pit, variant: Variant) -> Result<Sowing, IllegalMove> {
        let mover = self.turn.ok_or(IllegalMove::GameOver)?;
        if pit.side() != mover {
            return Err(IllegalMove::OutOfTurn(pit));
        }
        if self.board.own.get(pit.index()) == 0 {
            return Err(IllegalMove::EmptyPit(pit));
        }

        let step = self.board.sow_by(pit.index(), variant, Handful::new);
        let mut stores = self.stores;
        stores[mover.index()] += step.banked;
        let swept = step.board.is_over().then(|| {
            let rows = if mover == Side::South { step.board } else { step.board.flipped() };
            [rows.own.total(), rows.other.total()]
        });
        let after = match swept {
            Some([south, north]) => Position {
                board: Board::default(),
                stores: [stores[0] + south, stores[1] + north],
                turn: None,
            },
            None => {
                let turn = if step.again { mover } else { mover.other() };
                Position { board: step.next(), stores, turn: Some(turn) }
            }
        };
        Ok(Sowing { pit, variant, before: self, after, captured: step.taken.checked_sub(1), swept })
    }

    /// Every legal move, played.
    pub fn sowings(self, variant: Variant) -> impl Iterator<Item = Sowing> {
        self.legal().filter_map(move |pit| self.play(pit, variant).ok())
    }

    /// The same position with the sides exchanged if need be, so that South is to move.
    pub fn with_south_to_move(self) -> Position {
        match self.turn {
            Some(Side::North) => Position { turn: Some(Side::South), ..self.with_stores_swapped() },
            _ => self,
        }
    }

    pub(crate) fn with_turn_passed(self) -> Position {
        Position { board: self.board.flipped(), turn: self.turn.map(Side::other), ..self }
    }

    pub(crate) fn board(self) -> Board {
        self.board
    }

    pub(crate) fn with_store(mut self, side: Side, seeds: u8) -> Position {
        self.stores[side.index()] = seeds;
        self
    }

    pub(crate) fn with_stores_swapped(self) -> Position {
        Position { stores: [self.stores[1], self.stores[0]], ..self }
    }

    /// An unfinished board with empty stores and South to move.
    pub(crate) fn bare(board: Board) -> Position {
        Position { board, stores: [0; 2], turn: Some(Side::South) }
    }

    /// `side`'s final margin if it wins `share` of the seeds in play.
    pub(crate) fn margin(self, side: Side, share: i32) -> i8 {
        (i32::from(self.lead(side)) + 2 * share - self.board.seeds()) as i8
    }

    /// How many of the seeds in play `side` must win for a final margin of `margin` or more.
    pub(crate) fn share_needed(self, side: Side, margin: i8) -> i32 {
        (i32::from(margin) - i32::from(self.lead(side)) + self.board.seeds() + 1).div_euclid(2)
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            IllegalMove::GameOver => f.write_str("the game is over"),
            IllegalMove::OutOfTurn(pit) => {
                let (owner, mover) = (pit.side().name(), pit.side().other().name());
                write!(f, "{pit} is {owner}'s pit, and it is {mover}'s turn")
            }
            IllegalMove::EmptyPit(pit) => write!(f, "{pit} is empty"),
        }
    }
}

impl std::error::Error for IllegalMove {}
