//! One viewer's picture of a table: what the server last said, and a move still on its way.

use kalah_engine::{Pit, Side};

use crate::{
    board::{Cast, Phase, Scene, continues, words::isolated},
    table::{Command, Ending, Player, Proposal, Role, Table, Update},
};

#[derive(Clone)]
pub struct Sitting {
    pub seat: Option<Role>,
    pub table: Table,
    pub here: [bool; 2],
    pub watchers: u32,
    /// The table as it will be if the server agrees with our move.
    pub hoped: Option<Table>,
    /// The line is down, with the server's reason if it gave one.
    pub cut_off: Option<String>,
    /// Why a command that is being retried has not got through.
    pub held_up: Option<String>,
}

impl Sitting {
    pub fn new(seat: Option<Role>, table: Table) -> Self {
        Self {
            seat,
            table,
            here: [true; 2],
            watchers: 0,
            hoped: None,
            cut_off: None,
            held_up: None,
        }
    }

    pub fn hope(&mut self, pit: Pit) {
        let sow = |seat: Role| self.table.apply(seat, self.table.counter(), Command::Sow(pit)).ok();
        self.hoped = self.seat.and_then(sow);
    }

    pub fn hear(&mut self, update: Update) {
        (self.here, self.watchers, self.cut_off) = (update.here, update.watchers, None);
        self.learn(update.table);
    }

    /// Takes in the table unless it is old news.
    pub fn learn(&mut self, table: Table) {
        if table.version() > self.table.version() {
            self.accept(table);
        }
    }

    pub fn accept(&mut self, table: Table) {
        if board_differs(&self.table, &table) {
            (self.hoped, self.held_up) = (None, None);
        }
        self.table = table;
    }

    /// What has happened since `before` that the board alone would not explain.
    pub fn remark(&self, before: &Self) -> Option<&'static str> {
        let (old, new) = (&before.table, &self.table);
        let overtaken =
            |hoped: &Table| board_differs(old, new) && !continues(hoped.game(), new.game());
        if before.hoped.as_ref().is_some_and(overtaken) {
            Some("Your move was taken back: the game had already changed.")
        } else if new.role_of(Side::South) != old.role_of(Side::South) {
            Some("A new game, with sides swapped.")
        } else if !continues(old.game(), new.game()) {
            Some("A move was taken back.")
        } else if new.is_joined() && !old.is_joined() {
            Some("Both seats are taken. The game begins!")
        } else {
            (old.offer().is_some() && new.offer().is_none() && !board_differs(old, new))
                .then_some("The offer is off.")
        }
    }

    /// The other players who have arrived or left since `before`, in sentences.
    pub fn comings_and_goings(&self, before: &Self) -> impl Iterator<Item = String> {
        Role::ALL.into_iter().filter(|&role| self.seat != Some(role)).filter_map(|role| {
            let here = self.here[role.index()];
            let Player::Person(name) = self.table.player(role)? else { return None };
            let news = format!("{} is {}.", isolated(name), if here { "here" } else { "away" });
            (here != before.here[role.index()]).then_some(news)
        })
    }

    /// Whether a proposal from this viewer would be taken.
    pub fn may_propose(&self, proposal: Proposal) -> bool {
        self.seat.is_some_and(|seat| self.table.may_propose(seat, proposal).is_ok())
    }

    pub fn scene(&self) -> Scene {
        let table = self.hoped.as_ref().unwrap_or(&self.table);
        let cast = self.cast();
        let position = table.game().position();
        let (phase, headline) = match (table.ending(), position.turn()) {
            _ if !table.is_joined() => (Phase::Waiting, "Waiting for a second player".into()),
            (Some(Ending::Agreed), _) => (Phase::Over, "A draw, by agreement".into()),
            (Some(Ending::Resigned(role)), _) => {
                (Phase::Over, cast.resignation(table.side_of(role)))
            }
            (None, None) => (Phase::Over, cast.result(position).unwrap_or_default()),
            (None, Some(side)) if self.seat.is_none() => (Phase::Watching, cast.turn_of(side)),
            (None, Some(side)) if table.mover() != self.seat => {
                (Phase::Waiting, cast.turn_of(side))
            }
            (None, Some(_)) if self.hoped.is_some() => {
                (Phase::Waiting, "Sending your move…".into())
            }
            (None, Some(side)) => (Phase::YourMove, cast.turn_of(side)),
        };
        Scene {
            game: table.game().clone(),
            notice: self.notice(&cast),
            cast,
            phase,
            headline,
            analysis: None,
        }
    }

    fn cast(&self) -> Cast {
        let (table, mut cast) = (&self.table, Cast::default());
        let score = table.score();
        for side in Side::ALL {
            let role = table.role_of(side);
            let (name, about) = match table.player(role) {
                None => ("Empty seat", String::new()),
                Some(Player::Cpu(level)) => ("CPU", format!(" · level {level}")),
                Some(Player::Person(name)) if self.seat == Some(role) => (&**name, " · you".into()),
                Some(Player::Person(name)) if self.here[role.index()] => {
                    (&**name, " · here".into())
                }
                Some(Player::Person(name)) => (&**name, " · away".into()),
            };
            cast.names[side.index()] = name.into();
            cast.notes[side.index()] = [side.name(), &about].concat();
            if score != [0; 3] {
                // A draw is half a point each.
                let halves = 2 * score[role.index()] + score[2];
                let whole = if halves == 1 { String::new() } else { (halves / 2).to_string() };
                cast.notes[side.index()] +=
                    &format!(" · score {whole}{}", if halves % 2 == 1 { "½" } else { "" });
            }
        }
        Cast { you: self.seat.map(|seat| table.side_of(seat)), ..cast }
    }

    fn notice(&self, cast: &Cast) -> String {
        match (self.cut_off.as_deref().or(self.held_up.as_deref()), self.table.offer()) {
            (Some(""), _) if self.hoped.is_some() => {
                "Connection lost. Your move will be sent when it is back.".into()
            }
            (Some(""), _) => "Connection lost. Reconnecting…".into(),
            (Some(reason), _) => reason.into(),
            (None, Some(offer)) => {
                let wish = match offer.proposal {
                    Proposal::Draw => "offered a draw",
                    Proposal::Takeback => "asked to take back a move",
                    Proposal::Rematch => "offered a rematch",
                };
                format!("{} {wish}.", cast.subject(self.table.side_of(offer.by)))
            }
            (None, None) => String::new(),
        }
    }

    /// "Ann and Bo", or as much of that as there is.
    pub fn players(&self) -> String {
        let names = self.cast().names.map(|name| isolated(&name));
        match self.seat {
            Some(_) if !self.table.is_joined() => "Your open table".into(),
            Some(seat) => format!("With {}", names[self.table.side_of(seat.other()).index()]),
            None => names.join(" and "),
        }
    }
}

fn board_differs(old: &Table, new: &Table) -> bool {
    (old.counter(), old.ending()) != (new.counter(), new.ending())
}

#[cfg(test)]
mod tests {
    use kalah_engine::{Level, Rules};

    use super::*;

    #[test]
    fn a_late_update_never_undoes_a_confirmed_move() {
        let table = Table::open(Player::Person("Ann".into()), Side::South, Rules::default());
        let table = table.apply(Role::Host, 0, Command::SeatCpu(Level::EASY)).unwrap();
        let mut sitting = Sitting::new(Some(Role::Host), table.clone());
        sitting.hope("S3".parse().unwrap());
        assert_eq!(sitting.scene().headline, "Sending your move…");

        sitting.learn(sitting.hoped.clone().unwrap());
        sitting.learn(table);
        assert_eq!(sitting.scene().game.moves_text(), "S3");
        assert_eq!(sitting.scene().phase, Phase::YourMove);
    }
}
