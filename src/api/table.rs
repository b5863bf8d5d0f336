//! Playing at one table.

use kalah_model::{Action, Command, Role, protocol::Snapshot};
use leptos::{prelude::*, server_fn::codec::Json};
#[cfg(feature = "ssr")]
use {
    super::handler,
    crate::server::{now, table_id},
    kalah_model::{Refusal, table::Request},
};

use super::Failure;

/// Gives one command from a seat. `counter` and `sequence` are those of the table that the player
/// was looking at.
#[server(endpoint = "act", input = Json, output = Json)]
pub async fn act(
    id: String,
    seat: Role,
    counter: u32,
    command: Command,
    sequence: Option<u32>,
) -> Result<Snapshot, Failure> {
    handler::answer(async move |app, caller| {
        let id = table_id(&id)?;
        let browser = caller.browser.ok_or(Refusal::NotYourSeat)?;
        let request = Request::Act { browser, action: Action { seat, command, counter, sequence } };
        Ok(Snapshot::new(&app.tables.apply(id, request).await?.table, now()))
    })
    .await
}

impl Act {
    pub(crate) fn new(id: String, Action { seat, command, counter, sequence }: Action) -> Self {
        Self { id, seat, counter, command, sequence }
    }
}

/// The table as it stands, for a page that cannot wait for its socket.
#[server(endpoint = "look", input = Json, output = Json)]
pub async fn look(id: String) -> Result<Snapshot, Failure> {
    handler::answer(async move |app, _| {
        Ok(Snapshot::new(&app.tables.read(table_id(&id)?).await?.table, now()))
    })
    .await
}
