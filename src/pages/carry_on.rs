//! `/t/ID/carry-on`: offers a game, with its moves, to a friend who has lost their seat at it.

use axum::{
    extract::{Path, RawQuery, State},
    response::{IntoResponse, Redirect, Response},
};
use kalah_model::{address::table_path, table::Request};
use leptos::prelude::*;

use super::{
    message::or_explain,
    shell::Page,
    table::{held_seat, name_of},
};
use crate::{
    server::{App, Caller, now},
    text::t,
};

pub(super) async fn page(
    State(app): State<App>,
    Path(id): Path<String>,
    RawQuery(query): RawQuery,
    caller: Caller,
) -> Response {
    let page = async {
        let (table, browser, role) = held_seat(&app, &caller, &id, query).await?;
        let name = name_of(table.state(), role.other());
        let back =
            view! { <a class="button" href=table_path(&id, Some(role))>{t!(back_to_my_seat)}</a> };
        if let Err(refusal) = table.carry_on(now(), browser, role) {
            let why = t!(carry_on_needless, reason = refusal.code());
            let page = Page::card(t!(carry_on_needless_title));
            return Ok(page.render_card(&caller, || view! { <p>{why}</p> {back} }));
        }
        let is_timed = table.state().running_clock().is_some();
        Ok(Page::card(t!(carry_on_question)).render_card(&caller, || {
            view! {
                <p>{t!(carry_on_about, name = name)}</p>
                <p class="quiet">{t!(carry_on_old_table, name = name, timed = is_timed)}</p>
                <form method="post"><button class="button primary">{t!(carry_on_yes)}</button></form>
                {back}
            }
        }))
    };
    or_explain(&app, &caller, page.await)
}

pub(super) async fn open(
    State(app): State<App>,
    Path(id): Path<String>,
    RawQuery(query): RawQuery,
    caller: Caller,
) -> Response {
    let opened = async {
        let (old, browser, role) = held_seat(&app, &caller, &id, query).await?;
        app.limits.new_table(caller.address)?;
        let new = app.tables.open(old.carry_on(now(), browser, role)?).await?;
        app.tables.apply(old.id(), Request::Leave { browser, role }).await?;
        let latest = Some(old.state().sequence());
        app.tables.store.put_away(&browser.fingerprint(), old.id(), latest).await?;
        Ok(Redirect::to(&table_path(&new.to_string(), None)).into_response())
    };
    or_explain(&app, &caller, opened.await)
}
