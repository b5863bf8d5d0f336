//! The game in sentences, for the status line, the move list and screen readers.

use kalah_engine::{Level, Outcome, Place, Position, Side, Sowing, Value};

use super::Cast;

/// A name inside a sentence, fenced so that right-to-left text cannot reorder its neighbours.
pub fn isolated(name: &str) -> String {
    if name.is_ascii() { name.into() } else { format!("\u{2068}{name}\u{2069}") }
}

pub fn level_name(level: Level) -> Option<&'static str> {
    let names = [(Level::EASY, "Easy"), (Level::NORMAL, "Normal"), (Level::HARD, "Hard")];
    names.into_iter().find(|(named, _)| *named == level).map(|(_, name)| name)
}

pub fn seeds(count: u8) -> String {
    format!("{count} seed{}", if count == 1 { "" } else { "s" })
}

/// `+8`, or `≈+8` for an estimate.
pub fn signed(value: Value) -> String {
    let sign = ["−", "", "+"][(value.margin().signum() + 1) as usize];
    format!("{}{sign}{}", if value.is_exact() { "" } else { "≈" }, value.margin().unsigned_abs())
}

pub fn place(place: Place) -> String {
    match place {
        Place::Pit(pit) => format!("{} pit {}", pit.side().name(), pit.number()),
        Place::Store(side) => format!("{}’s store", side.name()),
    }
}

pub(super) fn row(position: Position, side: Side) -> String {
    let counts: Vec<_> =
        side.pits().map(|pit| position.count(Place::Pit(pit)).to_string()).collect();
    let store = position.count(Place::Store(side));
    format!("{}’s pits 1 to 6: {}. Store: {store}.", side.name(), counts.join(", "))
}

pub(super) fn score(position: Position) -> String {
    let [south, north] = Side::ALL.map(|side| position.count(Place::Store(side)));
    format!("South {south}, North {north}.")
}

/// "captured 5 + 1": the facing seeds, and the one that landed.
pub(super) fn capture(sowing: Sowing) -> Option<String> {
    sowing.captured().map(|facing| match facing {
        0 => "banked the last seed".into(),
        _ => format!("captured {facing} + 1"),
    })
}

/// Where a move would end and what it would do there.
pub(super) fn preview(sowing: Sowing) -> String {
    let more = match (sowing.extra_turn(), sowing.captured()) {
        (true, _) => ", extra turn",
        (_, Some(_)) => ", captures",
        _ => "",
    };
    format!("ends in {}{more}", place(sowing.landing()))
}

/// A game's moves, with each run by one player kept together.
pub fn turns(sowings: &[Sowing]) -> impl DoubleEndedIterator<Item = &[Sowing]> {
    sowings.chunk_by(|a, b| a.pit().side() == b.pit().side())
}

/// One line of the move list.
pub(super) fn turn(turn: &[Sowing]) -> String {
    let pits: Vec<_> = turn.iter().map(|sowing| sowing.pit().to_string()).collect();
    let capture = turn.last().copied().and_then(capture);
    pits.join(" ") + &capture.map(|words| format!(", {words}")).unwrap_or_default()
}

impl Cast {
    /// "You", or the player's name.
    pub fn subject(&self, side: Side) -> String {
        if self.you == Some(side) { "You".into() } else { isolated(&self.names[side.index()]) }
    }

    /// The subject with whichever form of a verb agrees with it.
    fn does(&self, side: Side, you: &str, they: &str) -> String {
        format!("{} {}", self.subject(side), if self.you == Some(side) { you } else { they })
    }

    pub fn turn_of(&self, side: Side) -> String {
        match self.you {
            Some(you) if you == side => "Your turn".into(),
            _ => format!("{}’s turn", self.subject(side)),
        }
    }

    /// The result of a game that was played to its end.
    pub fn result(&self, position: Position) -> Option<String> {
        let store = |side: Side| position.count(Place::Store(side));
        Some(match position.outcome()? {
            Outcome::Draw => format!("A draw, {} each", store(Side::South)),
            Outcome::Win(side) => {
                let wins = self.does(side, "win", "wins");
                format!("{wins}, {} to {}", store(side), store(side.other()))
            }
        })
    }

    pub fn resignation(&self, side: Side) -> String {
        format!("{} resigned. {}", self.subject(side), self.does(side.other(), "win", "wins"))
    }

    pub(super) fn sowing(&self, sowing: Sowing) -> String {
        format!("{} {}", self.does(sowing.pit().side(), "sow", "sows"), seeds(sowing.seeds()))
    }

    /// What a move did, short enough for the status line.
    pub(super) fn caption(&self, sowing: Sowing) -> String {
        self.account(sowing, &format!("pit {}", sowing.pit().number()))
    }

    /// What a move did, for someone who cannot see the board.
    pub(super) fn announcement(&self, sowing: Sowing) -> String {
        let (from, to) = (place(Place::Pit(sowing.pit())), place(sowing.landing()));
        let route = format!("{} from {from} to {to}", seeds(sowing.seeds()));
        format!("{} {}", self.account(sowing, &route), score(sowing.after()))
    }

    fn account(&self, sowing: Sowing, what: &str) -> String {
        let mut text = format!("{} sowed {what}", self.subject(sowing.pit().side()));
        if let Some(capture) = capture(sowing) {
            text += &format!(" and {capture}");
        }
        text += if sowing.extra_turn() { " and got an extra turn." } else { "." };
        for (side, swept) in Side::ALL.into_iter().zip(sowing.swept().unwrap_or_default()) {
            if swept > 0 {
                text += &format!(" {} swept up {}.", self.subject(side), seeds(swept));
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use kalah_engine::{Capture, Game, Rules};

    use super::*;

    fn ann_and_me() -> Cast {
        Cast { names: ["Me".into(), "Ann".into()], you: Some(Side::South), ..Cast::default() }
    }

    #[test]
    fn a_capture_is_told_with_its_count_and_the_score() {
        let mut game = Game::new(Rules::default());
        game.play_text("S6 N3 S1").unwrap();
        assert_eq!(
            ann_and_me().announcement(game.sowings()[2]),
            "You sowed 5 seeds from South pit 1 to South pit 6 and captured 5 + 1. South 7, North 1."
        );
    }

    #[test]
    fn the_sweep_is_told_and_counted_in_the_result() {
        let start = "0,0,0,0,0,1:22/1,2,0,0,0,1:21/S".parse().unwrap();
        let mut game = Game::from_position(start, Capture::Standard);
        let last = game.play("S6".parse().unwrap()).unwrap();
        assert_eq!(ann_and_me().caption(last), "You sowed pit 6. Ann swept up 4 seeds.");
        assert_eq!(ann_and_me().result(game.position()).unwrap(), "Ann wins, 25 to 23");
    }
}
