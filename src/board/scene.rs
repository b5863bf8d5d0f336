//! The truth, as an island tells it to the board.

use kalah_engine::{Analysis, Game, Rules, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub game: Game,
    pub cast: Cast,
    pub phase: Phase,
    /// Whose turn it is, or the result. Shown once the seeds have settled.
    pub headline: String,
    /// Something that stays true until dealt with: an offer, a lost connection.
    pub notice: String,
    /// What each of the mover's pits is worth, to show on the board.
    pub analysis: Option<Analysis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Someone else has to act.
    Waiting,
    /// This viewer may sow for the side to move.
    YourMove,
    Watching,
    Over,
}

/// Who is playing, by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cast {
    pub names: [String; 2],
    /// A few words beside each name, such as "away".
    pub notes: [String; 2],
    /// The side that sentences call "you".
    pub you: Option<Side>,
}

impl Default for Cast {
    fn default() -> Self {
        Self {
            names: Side::ALL.map(|side| side.name().into()),
            notes: Default::default(),
            you: None,
        }
    }
}

impl Scene {
    /// A board that waits, with only a headline.
    pub fn idle(headline: &str) -> Self {
        Self {
            game: Game::new(Rules::default()),
            cast: Cast::default(),
            phase: Phase::Waiting,
            headline: headline.into(),
            notice: String::new(),
            analysis: None,
        }
    }
}
