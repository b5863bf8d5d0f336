//! The style sheets that each kind of page has inlined.

use super::shell::Kind;

macro_rules! sheets {
    ($($name:literal),+) => {
        concat!($(include_str!(concat!(env!("OUT_DIR"), "/", $name, ".css"))),+)
    };
}

const COMMON: &str = sheets!("tokens", "base", "controls", "languages");
const BOARD: &str = sheets!("board", "marks", "upright", "seeds", "status");
const SCREEN: &str = sheets!("screen", "panel", "layouts", "clock");

pub(super) fn for_page(kind: Kind) -> String {
    let sheets: &[&str] = match kind {
        Kind::Prose => &[COMMON, sheets!("prose")],
        Kind::Lessons => &[COMMON, BOARD, sheets!("tiles", "prose")],
        Kind::Card => &[COMMON, sheets!("forms")],
        Kind::Setup => &[COMMON, sheets!("status", "forms", "tiles", "small-board", "games")],
        Kind::Learn => &[COMMON, sheets!("forms", "tiles", "learn")],
        Kind::RoomForm | Kind::Room => &[COMMON, sheets!("forms", "rooms")],
        Kind::Projector => &[COMMON, sheets!("small-board", "rooms", "projector")],
        Kind::Local | Kind::Table => &[COMMON, BOARD, SCREEN, sheets!("result")],
        Kind::Analysis | Kind::Solver => &[COMMON, BOARD, SCREEN, sheets!("study", "editor")],
        Kind::Puzzles => &[COMMON, BOARD, SCREEN, sheets!("study", "result", "tiles", "puzzles")],
    };
    sheets.concat()
}
