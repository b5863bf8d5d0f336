//! Getting a seat: opening a table, joining one, or resuming in another browser.
//! Looking at a link changes nothing, since chat apps fetch links for previews. Only a post does.

use std::collections::HashMap;

use axum::{
    Form,
    extract::{Path, State},
    http::{StatusCode, header},
    response::{IntoResponse, Redirect, Response},
};
use kalah_engine::{Capture, Rules, Side};
use leptos::prelude::*;

use super::{
    fields::NameField,
    message::{card, or_explain},
    play::{self, TableForm},
};
use crate::{
    board::words::isolated,
    play::address::{read, read_side, seeds_of},
    server::{App, Caller, Error},
    table::{Browser, Link, Name, Player, Record, Refusal, Request, Role, Table, TableId},
};

type Fields = Form<HashMap<String, String>>;

pub(super) async fn open(State(app): State<App>, caller: Caller, Form(fields): Fields) -> Response {
    let get = |name: &str| fields.get(name).cloned();
    let mut form = TableForm {
        name: get("name").unwrap_or_default(),
        side: get("side").unwrap_or_else(|| "S".into()),
        rules: Rules::default(),
        problem: None,
    };
    let opened = async {
        form.rules.seeds = read(&get, "seeds").map_err(Error::BadInput)?.unwrap_or_default();
        form.rules.capture = read(&get, "capture").map_err(Error::BadInput)?.unwrap_or_default();
        let side = read_side(&get, rand::random()).map_err(Error::BadInput)?;
        let name: Name = form.name.parse().map_err(Error::bad_input)?;
        app.limits.new_table(caller.address)?;
        let browser = caller.browser.unwrap_or_else(Browser::random);
        let id = app.tables.open(Table::open(name.into(), side, form.rules), browser).await?;
        Ok::<_, Error>(with_cookie(&caller, browser, Redirect::to(&format!("/t/{id}"))))
    };
    opened.await.unwrap_or_else(|error| {
        form.problem = Some(error.to_string());
        (error.status(), play::render(&caller, form)).into_response()
    })
}

pub(super) async fn invitation(
    State(app): State<App>,
    Path(token): Path<String>,
    caller: Caller,
) -> Response {
    or_explain(&app, &caller, invitation_page(&app, &caller, &token, Name::suggest(), None).await)
}

pub(super) async fn join(
    State(app): State<App>,
    Path(token): Path<String>,
    caller: Caller,
    Form(mut fields): Fields,
) -> Response {
    let typed = fields.remove("name").unwrap_or_default();
    let joined = async {
        let invite = link(&token)?;
        let browser = caller.browser.ok_or(Error::NoCookie)?;
        let name = typed.parse().map_err(Error::bad_input)?;
        let record =
            app.tables.apply(invite.table, Request::Join { browser, invite, name }).await?;
        Ok::<_, Error>(to_seat(invite.table, &record, browser, Role::Guest))
    };
    match joined.await {
        Ok(redirect) => redirect,
        Err(error) => {
            let page = invitation_page(&app, &caller, &token, typed, Some(error.to_string())).await;
            or_explain(&app, &caller, page.map(|page| (error.status(), page).into_response()))
        }
    }
}

async fn invitation_page(
    app: &App,
    caller: &Caller,
    token: &str,
    name: String,
    problem: Option<String>,
) -> Result<Response, Error> {
    let invite = link(token)?;
    let (id, record) = (invite.table, app.tables.record(invite.table).await?);
    record.check_invite(invite)?;
    let (table, address) = (record.table(), format!("/t/{id}"));
    let seat = record.seat(id, caller.browser, Some(Role::Guest));

    if table.is_joined() {
        if let (Some(browser), Some(role), None) = (caller.browser, seat, &problem) {
            return Ok(to_seat(id, &record, browser, role));
        }
        return Ok(card(caller, "This seat is taken".into(), || {
            view! {
                <p>
                    "Someone has already joined this table, but you can watch. If that was you in \
                     another browser, open the table there and use its resume link."
                </p>
                <a class="button primary" href=address>"Watch the game"</a>
                <a class="button" href="/play">"Start your own"</a>
            }
        }));
    }

    let (title, action) = match seat {
        Some(_) => ("This is your own invite".into(), "Take the other seat in this tab"),
        None => (format!("{} invites you to play Kalah", name_of(table, Role::Host)), "Join"),
    };
    let page = card(caller, title, || {
        view! {
            <p class="quiet">{terms(table)}</p>
            {seat.map(|_| view! { <a class="button" href=address>"Back to my seat"</a> })}
            <form method="post">
                <NameField name problem />
                <button class="button primary">{action}</button>
            </form>
            <p class="quiet">"New to Kalah? " <a href="/">"The rules"</a> " take two minutes."</p>
        }
    });
    Ok(with_cookie(caller, caller.browser.unwrap_or_else(Browser::random), page))
}

pub(super) async fn resumption(
    State(app): State<App>,
    Path(token): Path<String>,
    caller: Caller,
) -> Response {
    let page = async {
        let link = link(&token)?;
        let record = app.tables.record(link.table).await?;
        let name = name_of(record.table(), record.check_resume(link)?);
        let page = card(&caller, "Carry on your game".into(), || {
            view! {
                <p>{format!("This link brings {name}’s seat to this browser.")}</p>
                <form method="post"><button class="button primary">"Resume my seat"</button></form>
            }
        });
        Ok(with_cookie(&caller, caller.browser.unwrap_or_else(Browser::random), page))
    };
    or_explain(&app, &caller, page.await)
}

pub(super) async fn resume(
    State(app): State<App>,
    Path(token): Path<String>,
    caller: Caller,
) -> Response {
    let resumed = async {
        let (link, browser) = (link(&token)?, caller.browser.ok_or(Error::NoCookie)?);
        let record = app.tables.apply(link.table, Request::Resume { browser, link }).await?;
        Ok(to_seat(link.table, &record, browser, record.check_resume(link)?))
    };
    or_explain(&app, &caller, resumed.await)
}

fn link(token: &str) -> Result<Link, Refusal> {
    token.parse().map_err(|_| Refusal::WrongLink)
}

/// The cookie is given out with the form, so that a double press is the same browser twice.
fn with_cookie(caller: &Caller, browser: Browser, page: impl IntoResponse) -> Response {
    ([(header::SET_COOKIE, caller.cookie(Some(browser)))], page).into_response()
}

fn to_seat(id: TableId, record: &Record, browser: Browser, role: Role) -> Response {
    let both = record.holds(id, browser, role.other());
    let query = if both { format!("?as={}", role.name()) } else { String::new() };
    (StatusCode::SEE_OTHER, [(header::LOCATION, format!("/t/{id}{query}"))]).into_response()
}

fn name_of(table: &Table, role: Role) -> String {
    match table.player(role) {
        Some(Player::Person(name)) => isolated(name),
        _ => "A friend".into(),
    }
}

/// What the guest would be sitting down to.
fn terms(table: &Table) -> String {
    let side = table.side_of(Role::Guest);
    let order = if side == Side::South { "first" } else { "second" };
    let seeds = seeds_of(table.game()).unwrap_or_default();
    let capture = match table.game().capture() {
        Capture::Standard => "standard captures",
        Capture::Off => "no captures",
        Capture::Empty => "the “empty” capture rule",
    };
    format!("You will be {} and go {order}, with {seeds} seeds a pit and {capture}.", side.name())
}
