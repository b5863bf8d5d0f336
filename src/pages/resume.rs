//! `/resume/TOKEN`: carries a seat to another browser, once its button is pressed.

use axum::{
    extract::{Path, State},
    response::{IntoResponse, Response},
};
use kalah_model::table::Request;
use leptos::prelude::*;

use super::{
    message::or_explain,
    shell::Page,
    table::{name_of, read_link, to_seat},
};
use crate::{
    server::{App, Caller, Error},
    text::t,
};

pub(super) async fn page(
    State(app): State<App>,
    Path(token): Path<String>,
    mut caller: Caller,
) -> Response {
    let page = async {
        let link = read_link(&token)?;
        caller.open_link(link)?;
        let table = app.tables.read(link.table).await?;
        let name = name_of(table.state(), table.check_resume(link)?);
        let page = Page::card(t!(resume_title)).render_card(&caller, || {
            view! {
                <p>{t!(resume_about, name = name)}</p>
                <form method="post"><button class="button primary">{t!(resume_my_seat)}</button></form>
            }
        });
        Ok((caller.identifying(), page).into_response())
    };
    let page = page.await;
    or_explain(&app, &caller, page)
}

pub(super) async fn resume(
    State(app): State<App>,
    Path(token): Path<String>,
    mut caller: Caller,
) -> Response {
    let resumed = async {
        let link = read_link(&token)?;
        caller.open_link(link)?;
        let browser = caller.browser.ok_or(Error::NoCookie)?;
        let table = app.tables.apply(link.table, Request::Resume { browser, link }).await?;
        let seat = to_seat(&table, browser, table.check_resume(link)?);
        Ok((caller.remembering(browser), seat).into_response())
    };
    let resumed = resumed.await;
    or_explain(&app, &caller, resumed)
}
