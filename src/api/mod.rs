//! Server functions: each identifies the caller, does one thing, and answers.

mod failure;
#[cfg(feature = "ssr")]
pub mod handler;

use leptos::{prelude::*, server_fn::codec::Json};
use serde::{Deserialize, Serialize};

use crate::table::{Command, Role, Table};
#[cfg(feature = "ssr")]
use crate::{
    server::Error,
    table::{Refusal, Request},
};
pub use failure::Failure;

/// Gives one command from a seat. `counter` is that of the board the player was looking at.
#[server(endpoint = "act", input = Json)]
pub async fn act(id: String, seat: Role, counter: u32, command: Command) -> Result<Table, Failure> {
    handler::answer(async move |app, caller| {
        let id = id.parse().map_err(|_| Error::NoTable)?;
        let browser = caller.browser.ok_or(Refusal::NotYourSeat)?;
        let request = Request::Act { browser, role: seat, counter, command };
        Ok(app.tables.apply(id, request).await?.table().clone())
    })
    .await
}

/// The table as it stands, for a page that cannot wait for its socket.
#[server(endpoint = "look", input = Json)]
pub async fn look(id: String) -> Result<Table, Failure> {
    handler::answer(async move |app, _| {
        let id = id.parse().map_err(|_| Error::NoTable)?;
        Ok(app.tables.record(id).await?.table().clone())
    })
    .await
}

/// A seat that the calling browser holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seat {
    pub id: String,
    pub role: Role,
    pub table: Table,
    /// Unix time of the table's last change.
    pub active_at: u32,
}

#[server(endpoint = "seats", input = Json)]
pub async fn seats() -> Result<Vec<Seat>, Failure> {
    handler::answer(async move |app, caller| {
        let mut seats = Vec::new();
        let Some(browser) = caller.browser else { return Ok(seats) };
        for held in app.tables.held_by(browser).await? {
            let roles = Role::ALL.into_iter().filter(|&r| held.record.holds(held.id, browser, r));
            seats.extend(roles.map(|role| Seat {
                id: held.id.to_string(),
                role,
                table: held.record.table().clone(),
                active_at: held.active_at.try_into().unwrap_or_default(),
            }));
        }
        Ok(seats)
    })
    .await
}

/// Takes the browser's cookie away. Its tables, and resume links already copied, live on.
#[server(endpoint = "forget", input = Json)]
pub async fn forget() -> Result<(), Failure> {
    handler::answer(async move |_, caller| {
        expect_context::<leptos_axum::ResponseOptions>()
            .insert_header(axum::http::header::SET_COOKIE, caller.cookie(None));
        Ok(())
    })
    .await
}
