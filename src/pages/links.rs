//! `/t/ID/links`: lets a player cancel the resume links that they have given out.

use axum::{
    extract::{Path, RawQuery, State},
    response::Response,
};
use kalah_model::{Refusal, address::table_path, table::Request};
use leptos::prelude::*;

use super::{message::or_explain, shell::Page, table::asked_seat};
use crate::{
    server::{App, Caller, Error},
    text::t,
};

pub(super) async fn page(
    State(app): State<App>,
    Path(id): Path<String>,
    RawQuery(query): RawQuery,
    caller: Caller,
) -> Response {
    let page = async {
        let table = app.tables.read(id.parse().map_err(|_| Error::NoTable)?).await?;
        let seat = table.seat(caller.browser, asked_seat(query)).ok_or(Refusal::NotYourSeat)?;
        let invite =
            (!table.state().is_joined()).then(|| view! { <p>{t!(cancel_links_invite)}</p> });
        Ok(Page::card(t!(cancel_links_question)).render_card(&caller, || {
            view! {
                <p>{t!(cancel_links_about)}</p>
                {invite}
                <form method="post"><button class="button primary">{t!(cancel_links_yes)}</button></form>
                <a class="button" href=table_path(&id, Some(seat))>{t!(back_to_my_seat)}</a>
            }
        }))
    };
    or_explain(&app, &caller, page.await)
}

pub(super) async fn cancel(
    State(app): State<App>,
    Path(id): Path<String>,
    RawQuery(query): RawQuery,
    caller: Caller,
) -> Response {
    let page = async {
        let table = app.tables.read(id.parse().map_err(|_| Error::NoTable)?).await?;
        let seat = table.seat(caller.browser, asked_seat(query));
        let (browser, role) = caller.browser.zip(seat).ok_or(Refusal::NotYourSeat)?;
        app.tables.apply(table.id(), Request::CancelLinks { browser, role }).await?;
        Ok(Page::card(t!(links_cancelled)).render_card(&caller, || {
            view! {
                <p>{t!(links_cancelled_about)}</p>
                <a class="button primary" href=table_path(&id, seat)>{t!(back_to_my_seat)}</a>
            }
        }))
    };
    or_explain(&app, &caller, page.await)
}
