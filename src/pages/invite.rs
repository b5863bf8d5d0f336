//! `/join/TOKEN`. Looking at it changes nothing, since chat apps fetch links for previews.

use axum::{
    extract::{Path, State},
    http::header,
    response::{IntoResponse, Response},
};
use kalah_model::{
    Match, Refusal, Role,
    address::Query,
    table::{Link, Request},
};
use leptos::prelude::*;

use super::{
    fields::{NameField, suggest_name},
    message::or_explain,
    qr, rules,
    shell::Page,
    table::{name_of, read_link, to_seat},
};
use crate::{
    server::{App, Caller, Error},
    text::{game as words, localised, t},
};

pub(super) async fn page(
    State(app): State<App>,
    Path(token): Path<String>,
    caller: Caller,
) -> Response {
    or_explain(&app, &caller, render(&app, &caller, &token, suggest_name(), None).await)
}

/// The rules, leading back to the invite in place of a new game.
pub(super) async fn rules(
    State(app): State<App>,
    Path(token): Path<String>,
    caller: Caller,
) -> Response {
    let page =
        read_link(&token).map(|invite| rules::render(&caller, Some(format!("/join/{invite}"))));
    or_explain(&app, &caller, page)
}

pub(super) async fn qr_code(Path(token): Path<String>, caller: Caller) -> Result<Response, Error> {
    let image = qr::svg(&format!("{}/join/{}", caller.site, read_link(&token)?))
        .map_err(|_| Refusal::WrongLink)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], image).into_response())
}

pub(super) async fn join(
    State(app): State<App>,
    Path(token): Path<String>,
    caller: Caller,
    body: String,
) -> Response {
    let typed = Query::parse(&body).get("name").unwrap_or_default().to_owned();
    let joined = async {
        let invite = read_link(&token)?;
        let browser = caller.browser.ok_or(Error::NoCookie)?;
        let name = typed.parse().map_err(Error::BadName)?;
        let table = app.tables.apply(invite.table, Request::Join { browser, invite, name }).await?;
        Ok::<_, Error>(to_seat(&table, browser, Role::Guest))
    };
    match joined.await {
        Ok(redirect) => redirect,
        Err(error) => {
            let page = render(&app, &caller, &token, typed, Some(error.to_string())).await;
            or_explain(&app, &caller, page.map(|page| (error.status(), page).into_response()))
        }
    }
}

async fn render(
    app: &App,
    caller: &Caller,
    token: &str,
    name: String,
    problem: Option<String>,
) -> Result<Response, Error> {
    let invite = read_link(token)?;
    let table = app.tables.read(invite.table).await?;
    table.check_invite(invite)?;
    let (state, seat) = (table.state(), table.seat(caller.browser, Some(Role::Guest)));
    if state.is_joined() {
        return Ok(match (caller.browser.zip(seat), problem) {
            (Some((browser, role)), None) => to_seat(&table, browser, role),
            _ => seat_taken(caller, invite, state),
        });
    }

    let (title, action) = match seat {
        Some(_) => (t!(own_invite), t!(take_other_seat)),
        None => (t!(invited, name = name_of(state, Role::Host)), t!(join)),
    };
    let rules_path = format!("/join/{invite}/rules");
    let page = Page { rules_path: rules_path.clone(), ..Page::card(title) }.render_card(caller, || {
        view! {
            <p class="quiet">{terms(state)}</p>
            {seat.map(|_| view! { <a class="button" href=format!("/t/{}", invite.table)>{t!(back_to_my_seat)}</a> })}
            <form method="post">
                <NameField name problem />
                <button class="button primary">{action}</button>
            </form>
            <p class="quiet">{t!(new_to_kalah)} " " <a href=rules_path>{t!(read_the_rules)}</a></p>
        }
    });
    Ok((caller.identifying(), page).into_response())
}

fn seat_taken(caller: &Caller, invite: Link, state: &Match) -> Response {
    let why = match state.cpu() {
        Some(_) => t!(seat_taken_by_cpu, name = name_of(state, Role::Host)),
        None => t!(seat_taken_by_person, name = name_of(state, Role::Host)),
    };
    Page::card(t!(seat_taken)).render_card(caller, || {
        view! {
            <p>{why}</p>
            <a class="button primary" href=format!("/t/{}", invite.table)>{t!(watch_the_game)}</a>
            <a class="button" href=localised("/play")>{t!(start_your_own)}</a>
        }
    })
}

/// What the guest would be sitting down to.
fn terms(state: &Match) -> String {
    let (side, options) =
        (state.side_of(Role::Guest), words::options(state.game().rules(), state.time_control()));
    let order = match (state.game().position().turn() == Some(side), state.game().sowings().len()) {
        (true, 0) => "first",
        (false, 0) => "second",
        (true, _) => "yours",
        (false, _) => "theirs",
    };
    let place = t!(terms, side = side, order = order, moves = state.game().sowings().len());
    let rules =
        if options.is_empty() { t!(terms_usual) } else { t!(terms_options, options = options) };
    t!(sentences, first = place, second = rules)
}
