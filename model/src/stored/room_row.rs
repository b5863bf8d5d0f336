//! The JSON in a room's `record`. As with a table, a node refuses a format that is newer than its own.

use serde::{Deserialize, Serialize};

use super::row::{RowError, format_of, to_json};
use crate::room::Room;

#[derive(Serialize, Deserialize)]
struct RoomRow<R> {
    format: u32,
    room: R,
}

pub fn write_room(room: &Room) -> String {
    to_json(&RoomRow { format: super::row::FORMAT, room })
}

pub fn read_room(json: &str) -> Result<Room, RowError> {
    format_of(json)?;
    serde_json::from_str(json).map(|row: RoomRow<Room>| row.room).map_err(RowError::Json)
}
