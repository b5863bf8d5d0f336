//! Rooms on disk. As with a table, a write stands only if it follows the stored version.

use kalah_model::{
    room::{Code, Room},
    stored::{read_room, row, write_room},
    table::{Browser, RoomId},
};

use super::{Cell, Row, Store, Stored, today, unreadable};
use crate::server::Error;

/// The most rooms listed for one browser.
const LISTED: i64 = 50;
/// A code is kept from reuse for this many days, so that an old one on a wall leads nowhere new.
pub(super) const CODE_DAYS: i64 = 60;

impl Store {
    /// The room, with every result that has been committed.
    pub(in crate::server) async fn load_room(&self, id: RoomId) -> Result<Room, Error> {
        let mut room = self.load_room_record(id).await?;
        let Some(round) = room.first_unlearned() else { return Ok(room) };
        let sql = "SELECT id, games.record FROM tables JOIN games ON table_id = id
            WHERE room_id = $1 AND room_round >= $2";
        for game in
            self.backend.query(sql, vec![Cell::text(id), Cell::Number(round as i64)]).await?
        {
            if let (Ok(table), Ok(finished)) =
                (game[0].as_text().parse(), row::read_game(game[1].as_text()))
            {
                room.learn(table, &finished);
            }
        }
        Ok(room)
    }

    /// The room, with only the results that it had learned when it last changed.
    pub(in crate::server) async fn load_room_record(&self, id: RoomId) -> Result<Room, Error> {
        let row =
            self.backend.find("SELECT record FROM rooms WHERE id = $1", &[Cell::text(id)]).await?;
        read_room(row.ok_or(Error::NoRoom)?[0].as_text()).map_err(|error| unreadable(id, &error))
    }

    pub(in crate::server) async fn room_version(&self, id: RoomId) -> Result<u32, Error> {
        let row =
            self.backend.find("SELECT version FROM rooms WHERE id = $1", &[Cell::text(id)]).await?;
        Ok(row.ok_or(Error::NoRoom)?[0].as_number() as u32)
    }

    /// Says whether it was stored. `unsettled` is whether its tables must now be brought into line.
    pub(in crate::server) async fn save_room(
        &self,
        room: &Room,
        unsettled: bool,
    ) -> Result<bool, Error> {
        let sql = match room.version() {
            1 => "INSERT INTO rooms VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING id",
            _ => {
                "UPDATE rooms SET version = $2, record = $3, unsettled = unsettled | $4, active_on = $5
                WHERE id = $1 AND version = $2 - 1 RETURNING id"
            }
        };
        let cells = vec![
            Cell::text(room.id()),
            Cell::Number(room.version().into()),
            Cell::Text(write_room(room)),
            Cell::Number(unsettled.into()),
            Cell::Number(today()),
        ];
        Ok(!self.backend.change_all(vec![(sql, cells)]).await?.is_empty())
    }

    pub(in crate::server) async fn mark_settled(&self, room: &Room) -> Result<(), Error> {
        let sql = "UPDATE rooms SET unsettled = 0 WHERE id = $1 AND version = $2";
        self.backend
            .change(sql, vec![Cell::text(room.id()), Cell::Number(room.version().into())])
            .await
    }

    pub(in crate::server) async fn unsettled_rooms(&self) -> Result<Vec<RoomId>, Error> {
        Ok(ids(self.backend.query("SELECT id FROM rooms WHERE unsettled = 1", Vec::new()).await?))
    }

    pub(in crate::server) async fn delete_room(&self, id: RoomId) -> Result<(), Error> {
        self.backend.change("DELETE FROM rooms WHERE id = $1", vec![Cell::text(id)]).await
    }

    /// The tables of one round and of all that follow it.
    pub(in crate::server) async fn room_tables(
        &self,
        id: RoomId,
        round: usize,
    ) -> Result<Vec<Stored>, Error> {
        let sql = "SELECT id, version, record, active_at FROM tables WHERE room_id = $1 AND room_round >= $2";
        let mut tables = Vec::new();
        for row in self.backend.query(sql, vec![Cell::text(id), Cell::Number(round as i64)]).await?
        {
            tables.extend(self.decode(&row));
            // There may be thousands, and other tables' moves come first.
            tokio::task::yield_now().await;
        }
        Ok(tables)
    }

    /// A code that no other room has.
    pub(crate) async fn reserve_code(&self, room: RoomId) -> Result<Code, Error> {
        let sql =
            "INSERT INTO room_codes VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING code";
        loop {
            let code = Code::random();
            let cells = vec![Cell::text(code), Cell::text(room), Cell::Number(today())];
            if !self.backend.change_all(vec![(sql, cells)]).await?.is_empty() {
                return Ok(code);
            }
        }
    }

    pub(in crate::server) async fn room_with(&self, code: Code) -> Result<Option<RoomId>, Error> {
        let row = self
            .backend
            .find("SELECT room_id FROM room_codes WHERE code = $1", &[Cell::text(code)])
            .await?;
        Ok(ids(Vec::from_iter(row)).pop())
    }

    pub(in crate::server) async fn note_visitor(
        &self,
        browser: Browser,
        room: RoomId,
    ) -> Result<(), Error> {
        let sql = "INSERT INTO room_visitors VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.backend.change(sql, vec![Cell::Text(browser.fingerprint()), Cell::text(room)]).await
    }

    /// The rooms that a browser organises or plays in, the newest first.
    pub(crate) async fn rooms_of(&self, browser: Browser) -> Result<Vec<Room>, Error> {
        let sql = "SELECT record FROM room_visitors JOIN rooms ON id = room_id
            WHERE browser = $1 ORDER BY active_on DESC LIMIT $2";
        let rows = self
            .backend
            .query(sql, vec![Cell::Text(browser.fingerprint()), Cell::Number(LISTED)])
            .await?;
        let mut rooms: Vec<_> = rows.iter().flat_map(|row| read_room(row[0].as_text())).collect();
        rooms.retain(|room| room.is_organiser(browser) || room.player_at(browser).is_some());
        rooms.sort_by_key(|room| std::cmp::Reverse(room.opened_at()));
        Ok(rooms)
    }
}

fn ids(rows: Vec<Row>) -> Vec<RoomId> {
    rows.iter().flat_map(|row| row[0].as_text().parse()).collect()
}
