//! Events and their parts as words, such as `declined host draw`. These are sent and stored, so
//! words may be added but none may change.

use std::{
    fmt::{self, Display, Formatter},
    str::FromStr,
};

use kalah_engine::Pit;
use serde::{Serialize, Serializer};

use super::{Closure, Ending, Event, GameResult, Player, Proposal, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownWord;

impl Display for UnknownWord {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str("unknown word")
    }
}

/// Writes and reads a type whose every value is one word.
macro_rules! words {
    ($type:ty { $($word:literal => [$($value:tt)+]),+ $(,)? }) => {
        impl Display for $type {
            fn fmt(&self, f: &mut Formatter) -> fmt::Result {
                f.write_str(match self { $($($value)+ => $word),+ })
            }
        }

        impl FromStr for $type {
            type Err = UnknownWord;

            fn from_str(word: &str) -> Result<Self, UnknownWord> {
                match word {
                    $($word => Ok($($value)+),)+
                    _ => Err(UnknownWord),
                }
            }
        }
    };
}

words!(Role { "host" => [Self::Host], "guest" => [Self::Guest] });
words!(Proposal { "draw" => [Self::Draw], "takeback" => [Self::Takeback], "rematch" => [Self::Rematch] });
words!(GameResult {
    "host" => [Self::Won(Role::Host)],
    "guest" => [Self::Won(Role::Guest)],
    "draw" => [Self::Drawn],
});
words!(Closure {
    "accepted" => [Self::Accepted],
    "matched" => [Self::Matched],
    "declined" => [Self::Declined],
    "withdrawn" => [Self::Withdrawn],
    "lapsed" => [Self::Lapsed],
    "crossed" => [Self::Crossed],
});

#[cfg(feature = "server")]
words!(crate::table::NoticeKind {
    "joined" => [Self::Joined],
    "turn" => [Self::Turn],
    "offer" => [Self::Offer],
    "result" => [Self::Result],
});

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

fn read<T: FromStr>(text: &str) -> Result<T, UnknownWord> {
    text.parse().map_err(|_| UnknownWord)
}

impl Display for Player {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Person(name) => write!(f, "person {name}"),
            Self::Local => f.write_str("local"),
            Self::Cpu(level) => write!(f, "cpu {level}"),
        }
    }
}

impl FromStr for Player {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        match first_word(text) {
            ("person", name) => Ok(Self::Person(name.into())),
            ("local", _) => Ok(Self::Local),
            ("cpu", level) => read(level).map(Self::Cpu),
            _ => Err(UnknownWord),
        }
    }
}

impl Display for Ending {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Played => f.write_str("played"),
            Self::Resigned(side) => write!(f, "resigned {side}"),
            Self::Agreed => f.write_str("agreed"),
            Self::Awarded(Some(side)) => write!(f, "awarded {side}"),
            Self::Awarded(None) => f.write_str("awarded draw"),
            Self::OutOfTime(side) => write!(f, "out_of_time {side}"),
        }
    }
}

impl FromStr for Ending {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        match first_word(text) {
            ("played", _) => Ok(Self::Played),
            ("resigned", side) => read(side).map(Self::Resigned),
            ("agreed", _) => Ok(Self::Agreed),
            ("awarded", side) => Ok(Self::Awarded(side.parse().ok())),
            ("out_of_time", side) => read(side).map(Self::OutOfTime),
            _ => Err(UnknownWord),
        }
    }
}

impl Display for Event {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Joined(player) => write!(f, "joined {player}"),
            Self::Moved(pit) => f.write_str(moved(*pit)),
            Self::Offered { by, proposal } => write!(f, "offered {by} {proposal}"),
            Self::OfferClosed { by, proposal, closure } => write!(f, "{closure} {by} {proposal}"),
            Self::TakenBack { by, moves } => write!(f, "taken_back {by} {moves}"),
            Self::Finished(ending) => write!(f, "finished {ending}"),
            Self::Resumed => f.write_str("resumed"),
            Self::NewGame => f.write_str("new_game"),
        }
    }
}

/// Each move writes the recent ones twice over, and formatting them was most of that work.
impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Moved(pit) => serializer.serialize_str(moved(*pit)),
            _ => serializer.collect_str(self),
        }
    }
}

fn moved(pit: Pit) -> &'static str {
    const WORDS: [[&str; 6]; 2] = [
        ["moved S1", "moved S2", "moved S3", "moved S4", "moved S5", "moved S6"],
        ["moved N1", "moved N2", "moved N3", "moved N4", "moved N5", "moved N6"],
    ];
    WORDS[pit.side().index()][pit.index()]
}

impl FromStr for Event {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let (kind, rest) = first_word(text);
        let (by, what) = first_word(rest);
        Ok(match kind {
            "joined" => Self::Joined(read(rest)?),
            "moved" => Self::Moved(read(rest)?),
            "offered" => Self::Offered { by: read(by)?, proposal: read(what)? },
            "taken_back" => Self::TakenBack { by: read(by)?, moves: read(what)? },
            "finished" => Self::Finished(read(rest)?),
            "resumed" => Self::Resumed,
            "new_game" => Self::NewGame,
            _ => Self::OfferClosed { by: read(by)?, proposal: read(what)?, closure: read(kind)? },
        })
    }
}
