//! A still board and the words around it.

use kalah_engine::{Game, Level, Outcome, Place, Rules, Side};

use crate::text::Players;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub(crate) game: Game,
    pub(crate) players: Players,
    /// A few words beside each name, such as "away".
    pub(crate) notes: [String; 2],
    pub(crate) phase: Phase,
    pub(crate) outcome: Option<Outcome>,
    /// Whose turn it is, or the result.
    pub(crate) headline: String,
    /// Something that stays true until dealt with: an offer, a lost connection.
    pub(crate) notice: String,
    /// The options that differ from the usual game.
    pub(crate) options: String,
    /// The clocks allow for seeds at normal speed, so none may fall slower.
    pub(crate) is_timed: bool,
    /// For each of the mover's pits, by [`Pit::index`](kalah_engine::Pit::index).
    pub(crate) badges: [Option<Badge>; 6],
    /// The place that a reason is about.
    pub(crate) marked: Option<Place>,
    /// Who wears a face.
    pub(crate) cpu: Option<(Side, Level)>,
}

/// A few characters on a pit's rim: its value, or its place in a turn.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Badge {
    pub(crate) text: String,
    pub(crate) spoken: String,
    pub(crate) is_best: bool,
    pub(crate) exact_value: Option<i8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// Someone else has to act.
    Waiting,
    /// This viewer may sow for the side to move.
    YourMove,
    /// The same, though the other seat is still empty.
    EarlyMove,
    Watching,
    Over,
}

impl Scene {
    pub(crate) fn new(game: Game, players: Players, phase: Phase, headline: String) -> Self {
        let (notes, notice, options, is_timed, badges, marked, cpu) = Default::default();
        let outcome = game.position().outcome();
        Self {
            game,
            players,
            notes,
            phase,
            outcome,
            headline,
            notice,
            options,
            is_timed,
            badges,
            marked,
            cpu,
        }
    }

    /// A board that waits, with only a headline.
    pub(crate) fn idle(headline: String) -> Self {
        Self::new(Game::new(Rules::default()), Players::default(), Phase::Waiting, headline)
    }
}
