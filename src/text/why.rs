//! The engine's reasons, in words.

use kalah_engine::{Explanation, Pit, Place, Reason, write_moves};

use super::t;

/// The reason for or against `played`, or else the line that it leads to.
pub(crate) fn of_move(why: &Explanation, played: Pit) -> String {
    let Some(Reason { motif, side, count, place }) = why.reason else {
        return t!(why_line, moves = write_moves(why.line.iter().copied()));
    };
    let pit = match place {
        Place::Pit(pit) => pit.to_string(),
        Place::Store(_) => String::new(),
    };
    if side != played.side() {
        return t!(why_allowed, motif = motif, side = side, count = count, pit = pit);
    }
    let which = if why.line.first() == Some(&played) { "this" } else { "another" };
    t!(why_good, which = which, motif = motif, count = count, pit = pit, moves = why.line.len())
}
