//! A table in a room. The room says who sits at it, and when its game must stop.

use kalah_engine::{Game, Place, Side};
use serde::{Deserialize, Serialize};

use super::{Change, RoomId, Table, TableId};
use crate::{Match, Player, Role, Time, TimeControl, room::Winner};

/// How a room wants one of its tables to be.
#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    pub(crate) room: RoomId,
    pub(crate) round: u32,
    /// The room's, so that an old wish that comes late changes nothing.
    pub(crate) version: u32,
    /// By [`Side::index`], with the fingerprints of their browsers.
    pub(crate) players: [Player; 2],
    pub(crate) browsers: [Option<String>; 2],
    /// The organiser's word on the game, if it is still in play.
    pub(crate) verdict: Option<Winner>,
    /// With no such word, the stores decide it as they stand.
    pub(crate) is_round_ended: bool,
}

/// What a table keeps of that. Its seats have no links, so these browsers alone hold them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomSeats {
    room: RoomId,
    round: u32,
    version: u32,
    /// By [`Role::index`].
    pub(super) browsers: [Option<String>; 2],
}

impl Table {
    pub(crate) fn open_in_room(
        now: Time,
        id: TableId,
        game: Game,
        clock: Option<TimeControl>,
        seating: &Seating,
    ) -> Change {
        // A CPU is always the guest.
        let host =
            if matches!(seating.players[0], Player::Cpu(_)) { Side::North } else { Side::South };
        let open = Match::open(now, game, Player::Local, host).with_clock(clock);
        Change::of(Self::unseated(id, open).seated(seating))
    }

    /// The room that it is in, and the number of its round.
    pub fn room(&self) -> Option<(RoomId, u32)> {
        self.room.as_ref().map(|seats| (seats.room, seats.round))
    }

    pub(super) fn follow(&self, now: Time, seating: &Seating) -> Option<Change> {
        let old = self
            .room
            .as_ref()
            .filter(|old| old.room == seating.room && old.version <= seating.version)?;
        let mut table = self.clone().seated(seating);
        for role in Role::ALL.map(Role::index) {
            if table.room.as_ref()?.browsers[role] != old.browsers[role] {
                // Pages reload when this changes, and so find out whether they still have the seat.
                table.cancelled_links[role] += 1;
                table.subscribers[role].clear();
            }
        }
        let is_reseated =
            table.state != self.state || table.cancelled_links != self.cancelled_links;
        let (state, position) = (&table.state, table.state.game().position());
        let store = |side: Side| position.count(Place::Store(side));
        let stopped = match seating.verdict {
            Some(winner) => {
                state.award(now, Side::ALL.into_iter().find(|&side| winner == side.into()))
            }
            None if seating.is_round_ended => state.flag(now).or_else(|| {
                state.award(
                    now,
                    Side::ALL.into_iter().find(|&side| store(side) > store(side.other())),
                )
            }),
            None => None,
        };
        match stopped {
            Some(stopped) => Some(table.change(now, stopped, None)),
            None => is_reseated.then(|| table.next_version()),
        }
    }

    fn seated(mut self, Seating { room, round, version, players, browsers, .. }: &Seating) -> Self {
        let sides = Role::ALL.map(|role| self.state.side_of(role).index());
        let [host, guest] = sides.map(|side| players[side].clone());
        (self.state.host, self.state.guest) = (host, Some(guest));
        let browsers = sides.map(|side| browsers[side].clone());
        Self {
            room: Some(RoomSeats { room: *room, round: *round, version: *version, browsers }),
            ..self
        }
    }
}
