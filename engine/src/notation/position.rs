//! Position notation: `4,4,4,4,4,4:0/4,4,4,4,4,4:0/S`.

use std::fmt;
use std::str::FromStr;

use super::{is_dash, number, split, trim};
use crate::{Place, Position, Side};

/// Why some text or some counts are not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PositionError {
    /// Not three parts with slashes between them.
    Shape,
    /// Not six pits, a colon and a store.
    Row(Side),
    /// Not a whole number.
    Count(Place),
    Turn,
    TooManySeeds,
    /// The game is over, yet a side is to move.
    EmptyRow(Side),
    /// No side is to move, yet seeds are in play.
    NotSwept,
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            PositionError::Shape => f.write_str(
                "a position is South's row, North's row and the side to move, \
                 like 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S",
            ),
            PositionError::Row(side) => {
                write!(f, "{}'s row must be six pits and a store, like 4,4,4,4,4,4:0", side.name())
            }
            PositionError::Count(Place::Pit(pit)) => {
                write!(f, "{pit} must hold a whole number of seeds")
            }
            PositionError::Count(Place::Store(side)) => {
                write!(f, "{}'s store must hold a whole number of seeds", side.name())
            }
            PositionError::Turn => {
                f.write_str("the side to move must be S or N, or - for a finished game")
            }
            PositionError::TooManySeeds => {
                let (pits, all) = (Position::MAX_IN_PLAY, Position::MAX_SEEDS);
                write!(
                    f,
                    "a position holds {pits} seeds at most, or {all} with a head start in a store"
                )
            }
            PositionError::EmptyRow(side) => {
                write!(f, "{}'s row is empty, so the game is over and no one can move", side.name())
            }
            PositionError::NotSwept => {
                f.write_str("a finished game (ending in /-) has all its seeds in the stores")
            }
        }
    }
}

impl std::error::Error for PositionError {}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The server writes three positions for each move, and formatting each count is slow.
        let mut text = String::with_capacity(42);
        for place in Place::all() {
            let separator = match place {
                Place::Pit(pit) if pit.number() < 6 => ',',
                Place::Pit(_) => ':',
                Place::Store(_) => '/',
            };
            let (tens, ones) = (self.count(place) / 10, self.count(place) % 10);
            if tens > 0 {
                text.push((b'0' + tens).into());
            }
            text.push((b'0' + ones).into());
            text.push(separator);
        }
        f.write_str(&text)?;
        match self.turn() {
            Some(side) => side.fmt(f),
            None => f.write_str("-"),
        }
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        let text = super::plain_text(text);
        let [south, north, turn] = split(&text, '/').ok_or(PositionError::Shape)?;
        let mut counts = [0; 14];
        for (side, row) in [(Side::South, south), (Side::North, north)] {
            let [pits, store] = split(row, ':').ok_or(PositionError::Row(side))?;
            let pits: [_; 6] = split(pits, ',').ok_or(PositionError::Row(side))?;
            for (place, text) in side.pits().map(Place::Pit).zip(pits) {
                counts[place.index()] = count(place, text)?;
            }
            counts[Place::Store(side).index()] = count(Place::Store(side), store)?;
        }
        let turn = match trim(turn).strip_prefix(is_dash) {
            Some("") => None,
            _ => Some(turn.parse().map_err(|_| PositionError::Turn)?),
        };
        Position::new(counts, turn)
    }
}

fn count(place: Place, text: &str) -> Result<u8, PositionError> {
    let count = number(text).ok_or(PositionError::Count(place))?;
    count.try_into().map_err(|_| PositionError::TooManySeeds)
}
