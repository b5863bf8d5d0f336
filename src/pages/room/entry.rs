//! `/rooms` and `/r/CODE`: open a room, or come into one.

use axum::{
    extract::{Path, RawQuery, State},
    response::{IntoResponse, Redirect, Response},
};
use kalah_model::{
    address::Query,
    room::{Code, Entrance, Room, RoomCommand},
    table::{Browser, NameError},
};
use leptos::prelude::*;

use super::{name_of, or_explain, organiser_path, pupil_path};
use crate::{
    pages::{
        fields::{NameField, suggest_name},
        shell::{Kind, Page},
    },
    server::{App, Caller, Error, http::network, now},
    text::{clock, isolated, localised, t},
};

pub(super) async fn page(State(app): State<App>, caller: Caller) -> Response {
    render(&app, &caller, "", None).await
}

/// A code that led nowhere comes back as it was `typed`, with the `problem`.
async fn render(app: &App, caller: &Caller, typed: &str, problem: Option<Error>) -> Response {
    let rooms = match caller.browser {
        Some(browser) => {
            let rooms = app.tables.store.rooms_of(browser).await.unwrap_or_default();
            rooms.iter().flat_map(|room| links(room, browser)).collect()
        }
        None => Vec::new(),
    };
    let form: u64 = rand::random();
    let typed: String = typed.chars().take(40).collect();
    let page = Page::public("/rooms", Kind::RoomForm, t!(rooms_title), t!(rooms_description));
    let page = Page { path: page.path.filter(|_| problem.is_none()), ..page }.render(caller, || {
        let link = |(href, title, about): (String, String, String)| {
            view! { <li><a class="card" href=href><b>{title}</b> <span class="quiet">{about}</span></a></li> }
        };
        let yours = (!rooms.is_empty()).then(|| {
            view! { <h2>{t!(rooms_yours)}</h2> <ul class="cards">{rooms.into_iter().map(link).collect_view()}</ul> }
        });
        view! {
            <div class="setup narrow">
                <h1>{t!(rooms_heading)}</h1>
                <div class="cards">
                    <form class="card" action="/r">
                        <h2>{t!(rooms_join)}</h2>
                        <label class="field">
                            {t!(rooms_code)}
                            <input class="code" name="code" value=typed required dir="ltr" autocomplete="off" autocapitalize="characters" spellcheck="false" />
                        </label>
                        {problem.map(|problem| view! { <p class="alert" role="alert">{problem.to_string()}</p> })}
                        <button class="button primary">{t!(rooms_go_in)}</button>
                    </form>
                    <form class="card" method="post" action="/rooms">
                        <h2>{t!(rooms_run)}</h2>
                        <p>{t!(rooms_run_about)}</p>
                        <input type="hidden" name="form" value=form.to_string() />
                        <button class="button">{t!(open_room)}</button>
                    </form>
                </div>
                {yours}
            </div>
        }
    });
    let mut response = (caller.identifying(), page).into_response();
    problem.inspect(|problem| *response.status_mut() = problem.status());
    response
}

/// An address, a title and a few words for each role that the browser has in the room.
fn links(room: &Room, browser: Browser) -> impl Iterator<Item = (String, String, String)> + use<> {
    let age = now().seconds().saturating_sub(room.opened_at().seconds()).max(60) / 60 * 60;
    let about = t!(
        rooms_about_one,
        players = room.players().count(),
        rounds = room.rounds().len(),
        age = clock::spoken(age)
    );
    let organised =
        room.is_organiser(browser).then(|| (organiser_path(room.id()), t!(rooms_you_organise)));
    let played = room.player_at(browser).map(|player| {
        (pupil_path(room.id()), t!(rooms_you_play, name = isolated(&name_of(room, Some(player)))))
    });
    organised.into_iter().chain(played).map(move |(href, title)| (href, title, about.clone()))
}

pub(super) async fn open(State(app): State<App>, caller: Caller, body: String) -> Response {
    let opened = async {
        app.limits.new_room(caller.address)?;
        let browser = caller.browser.unwrap_or_else(Browser::random);
        let form = Query::parse(&body).read("form").ok().flatten();
        let id = browser.room(form.unwrap_or_else(rand::random));
        app.rooms.open(id, browser, caller.address).await?;
        Ok((caller.remembering(browser), Redirect::to(&organiser_path(id))).into_response())
    };
    or_explain(&caller, None, opened.await)
}

pub(super) async fn typed(
    State(app): State<App>,
    RawQuery(query): RawQuery,
    caller: Caller,
) -> Response {
    let query = Query::parse(&query.unwrap_or_default());
    match query.get("code").map(|typed| (typed, typed.parse::<Code>())) {
        Some((_, Ok(code))) => Redirect::to(&format!("/r/{code}")).into_response(),
        Some((typed, Err(_))) => render(&app, &caller, typed, Some(Error::BadCode)).await,
        None => Redirect::to(&localised("/rooms")).into_response(),
    }
}

/// Looking changes nothing, since chat apps fetch links for previews.
pub(super) async fn door(
    State(app): State<App>,
    Path(typed): Path<String>,
    caller: Caller,
) -> Response {
    let page = async {
        let (code, room) = find(&app, &caller, &typed).await?;
        ask_name(&caller, &room, code, suggest_name(), None)
    };
    match page.await {
        Ok(page) => page,
        Err(error) => render(&app, &caller, &typed, Some(error)).await,
    }
}

pub(super) async fn enter(
    State(app): State<App>,
    Path(typed): Path<String>,
    caller: Caller,
    body: String,
) -> Response {
    let entered = async {
        let (code, room) = find(&app, &caller, &typed).await?;
        let browser = caller.browser.ok_or(Error::NoCookie)?;
        let wanted = Query::parse(&body).get("name").unwrap_or_default().to_owned();
        let name = match wanted.parse() {
            Err(NameError::Empty) => suggest_name().parse(),
            name => name,
        };
        let name = match name.map_err(Error::BadName) {
            Ok(name) => name,
            Err(error) => {
                let page = ask_name(&caller, &room, code, wanted, Some(error.to_string()))?;
                return Ok((error.status(), page).into_response());
            }
        };
        let network = network(caller.address).to_string();
        app.rooms.apply(room.id(), browser, RoomCommand::Enter { code, name, network }).await?;
        Ok(Redirect::to(&pupil_path(room.id())).into_response())
    };
    match entered.await {
        Ok(page) => page,
        Err(error) => render(&app, &caller, &typed, Some(error)).await,
    }
}

async fn find(app: &App, caller: &Caller, typed: &str) -> Result<(Code, Room), Error> {
    let code = typed.parse().map_err(|_| Error::BadCode)?;
    Ok((code, app.find_room(code, caller).await?))
}

fn ask_name(
    caller: &Caller,
    room: &Room,
    code: Code,
    name: String,
    problem: Option<String>,
) -> Result<Response, Error> {
    let held = caller.browser.and_then(|browser| room.player_at(browser));
    let is_organiser = caller.browser.is_some_and(|browser| room.is_organiser(browser));
    let page = match (room.entrance(now(), code), held) {
        (Some(Entrance::Seat(player)), _) => {
            let name = isolated(&name_of(room, Some(player)));
            let other = held
                .filter(|&held| held != player)
                .map(|held| isolated(&name_of(room, Some(held))));
            Page::card(t!(room_seat_title, name = name)).render_card(caller, || {
                view! {
                    {other.map(|other| view! { <p>{t!(room_seat_replaces, name = other)}</p> })}
                    <form method="post"><button class="button primary">{t!(join)}</button></form>
                }
            })
        }
        (_, Some(_)) => return Ok(Redirect::to(&pupil_path(room.id())).into_response()),
        (None, None) => return Ok(Redirect::to(&organiser_path(room.id())).into_response()),
        (Some(Entrance::Door), None) => {
            room.may_enter(caller.browser)?;
            let back = is_organiser.then(|| view! { <a class="button" href=organiser_path(room.id())>{t!(back_to_room)}</a> });
            Page::card(t!(room_door_title)).render_card(caller, || {
                view! {
                    <p class="quiet" data-room-code=code.to_string()>{t!(room_door_about)}</p>
                    <form method="post">
                        <NameField name problem is_optional=true />
                        <button class="button primary">{t!(join)}</button>
                    </form>
                    {back}
                }
            })
        }
    };
    Ok((caller.identifying(), page).into_response())
}
