//! Server functions: each identifies the caller, does one thing, and answers.

mod codec;
mod failure;
#[cfg(feature = "ssr")]
pub(crate) mod handler;

use kalah_model::{
    Command, Role,
    protocol::{Seat, Snapshot},
};
use leptos::prelude::*;
#[cfg(feature = "ssr")]
use {
    crate::server::table_id,
    kalah_model::{Action, Refusal, table::Request},
};

use codec::Json;
pub use failure::Failure;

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
        Ok(Snapshot::from(&app.tables.apply(id, request).await?.table))
    })
    .await
}

/// The table as it stands, for a page that cannot wait for its socket.
#[server(endpoint = "look", input = Json, output = Json)]
pub async fn look(id: String) -> Result<Snapshot, Failure> {
    handler::answer(async move |app, _| {
        let id = table_id(&id)?;
        Ok(Snapshot::from(&app.tables.read(id).await?.table))
    })
    .await
}

/// The seats that the calling browser holds.
#[server(endpoint = "seats", input = Json, output = Json)]
pub async fn seats() -> Result<Vec<Seat>, Failure> {
    handler::answer(async move |app, caller| {
        let mut seats = Vec::new();
        let Some(browser) = caller.browser else { return Ok(seats) };
        for held in app.tables.held_by(browser).await? {
            let roles = Role::ALL.into_iter().filter(|&role| held.table.holds(browser, role));
            seats.extend(roles.map(|role| Seat {
                id: held.table.id().to_string(),
                role,
                table: Snapshot::from(&held.table),
                active_at: held.active_at.seconds(),
            }));
        }
        Ok(seats)
    })
    .await
}

/// Takes the browser's cookie away. Its tables, and resume links already copied, live on.
#[server(endpoint = "forget", input = Json, output = Json)]
pub async fn forget() -> Result<(), Failure> {
    handler::answer(async move |_, caller| {
        handler::set_cookie(&caller.forgetting());
        Ok(())
    })
    .await
}
