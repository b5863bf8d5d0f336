//! The tables at which the calling browser has a seat.

use kalah_model::protocol::{Seat, Waiting};
use leptos::{prelude::*, server_fn::codec::Json};
#[cfg(feature = "ssr")]
use {
    super::handler,
    crate::server::{Held, http::language, now, table_id},
    kalah_model::{Refusal, Role, address::table_path, protocol::Snapshot},
};

use super::Failure;

#[server(endpoint = "seats", input = Json, output = Json)]
pub async fn seats() -> Result<Vec<Seat>, Failure> {
    handler::answer(async move |app, caller| {
        let mut seats = Vec::new();
        let Some(browser) = caller.browser else { return Ok(seats) };
        for Held { table, put_away } in app.tables.store.held_by(&browser.fingerprint()).await? {
            let roles = Role::ALL.into_iter().filter(|&role| table.holds(browser, role));
            seats.extend(roles.map(|role| Seat {
                id: table.id().to_string(),
                role,
                table: Snapshot::new(&table, now()),
                active_at: table.active_at.seconds(),
                put_away,
            }));
        }
        Ok(seats)
    })
    .await
}

/// A number that changes whenever `seats` would.
#[server(endpoint = "seats_version", input = Json, output = Json)]
pub async fn seats_version() -> Result<u32, Failure> {
    handler::answer(async move |app, caller| match caller.browser {
        Some(browser) => app.tables.store.held_version(&browser.fingerprint()).await,
        None => Ok(0),
    })
    .await
}

/// What the front page and the app's badge need of `seats`.
#[server(endpoint = "summary", input = Json, output = Json)]
pub async fn summary() -> Result<Waiting, Failure> {
    handler::answer(async move |app, caller| {
        let Some(browser) = caller.browser else { return Ok(Waiting::default()) };
        let held = app.tables.store.held_by(&browser.fingerprint()).await?;
        let awaits = |held: &&Held| held.awaits(|role| held.table.holds(browser, role));
        let in_play = |held: &&Held| {
            let is_mine = held.table.seat(Some(browser), None).is_some();
            is_mine && !held.put_away && held.table.state().ending().is_none()
        };
        let room = app.rooms.way_back(browser).await?;
        let count = held.iter().filter(awaits).count() as u32;
        let Some(Held { table, .. }) = held.iter().find(awaits).or(held.iter().find(in_play))
        else {
            return Ok(Waiting { room, ..Waiting::default() });
        };
        let seat = table.seat(Some(browser), table.state().mover());
        Ok(Waiting {
            count,
            room,
            path: Some(table_path(&table.id().to_string(), seat)),
            opponent: seat.and_then(|seat| table.state().player(seat.other()).cloned()),
        })
    })
    .await
}

/// How many rooms the browser organises or plays in.
#[server(endpoint = "rooms", input = Json, output = Json)]
pub async fn count_rooms() -> Result<u32, Failure> {
    handler::answer(async move |app, caller| match caller.browser {
        Some(browser) => Ok(app.tables.store.rooms_of(browser).await?.len() as u32),
        None => Ok(0),
    })
    .await
}

/// Takes a table off the list until something happens there after the event numbered `sequence`.
/// With no number, puts it back.
#[server(endpoint = "put_away", input = Json, output = Json)]
pub async fn put_away(id: String, sequence: Option<u32>) -> Result<(), Failure> {
    handler::answer(async move |app, caller| {
        let browser = caller.browser.ok_or(Refusal::NotYourSeat)?;
        app.tables.store.put_away(&browser.fingerprint(), table_id(&id)?, sequence).await
    })
    .await
}

/// Ends the browser's notices, and takes its cookies away. Its tables, and resume links already
/// copied, live on.
#[server(endpoint = "forget", input = Json, output = Json)]
pub async fn forget() -> Result<(), Failure> {
    handler::answer(async move |app, caller| {
        if let Some(browser) = caller.browser {
            app.tables.store.unsubscribe(browser).await?;
        }
        handler::set_cookie(&caller.forgetting());
        language::forgetting().iter().for_each(handler::set_cookie);
        Ok(())
    })
    .await
}
