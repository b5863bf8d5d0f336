//! `/t/ID/links`: lets a player cancel the resume links that they have given out.

use axum::{
    extract::{Path, RawQuery, State},
    response::Response,
};
use kalah_model::{address::table_path, table::Request};
use leptos::prelude::*;

use super::{message::or_explain, shell::Page, table::held_seat};
use crate::{
    server::{App, Caller},
    text::t,
};

pub(super) async fn page(
    State(app): State<App>,
    Path(id): Path<String>,
    RawQuery(query): RawQuery,
    caller: Caller,
) -> Response {
    let page = async {
        let (table, _, role) = held_seat(&app, &caller, &id, query).await?;
        let invite =
            (!table.state().is_joined()).then(|| view! { <p>{t!(cancel_links_invite)}</p> });
        Ok(Page::card(t!(cancel_links_question)).render_card(&caller, || {
            view! {
                <p>{t!(cancel_links_about)}</p>
                {invite}
                <form method="post"><button class="button primary">{t!(cancel_links_yes)}</button></form>
                <a class="button" href=table_path(&id, Some(role))>{t!(back_to_my_seat)}</a>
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
        let (table, browser, role) = held_seat(&app, &caller, &id, query).await?;
        app.tables.apply(table.id(), Request::CancelLinks { browser, role }).await?;
        Ok(Page::card(t!(links_cancelled)).render_card(&caller, || {
            view! {
                <p>{t!(links_cancelled_about)}</p>
                <a class="button primary" href=table_path(&id, Some(role))>{t!(back_to_my_seat)}</a>
            }
        }))
    };
    or_explain(&app, &caller, page.await)
}
