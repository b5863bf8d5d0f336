//! A room's pages. Each works as a plain form, and those that people wait on also follow a socket.

mod boards;
mod entry;
mod live;
mod manage;
mod orders;
mod projector;
mod pupil;
mod results;
mod settings;
mod spreadsheet;
mod standings;

use axum::{
    Router,
    response::{IntoResponse, Response},
    routing::{MethodRouter, get},
};
use kalah_model::{
    room::{PlayerId, Room, RoomRefusal},
    table::{Browser, RoomId},
};
use leptos::prelude::*;

use super::shell::Page;
use crate::{
    server::{App, Caller, Error},
    text::{localised, t},
};
pub(super) use live::routes as socket_routes;

/// `/rooms`, which has an address in each language.
pub(super) fn entrance() -> MethodRouter<App> {
    get(entry::page).post(entry::open)
}

pub(super) fn routes() -> Router<App> {
    Router::new()
        .route("/r", get(entry::typed))
        .route("/r/{code}", get(entry::door).post(entry::enter))
        .route("/organise/{token}", get(settings::offer_role).post(settings::take_role))
        .route("/room/{id}", get(projector::page).post(orders::give))
        .route("/room/{id}/qr", get(projector::qr_code))
        .route("/room/{id}/me", get(pupil::page))
        .route("/room/{id}/me/puzzle", get(pupil::puzzle))
        .route("/room/{id}/me/review", get(pupil::review))
        .route("/room/{id}/settings", get(settings::page))
        .route("/room/{id}/delete", get(settings::confirm_delete).post(settings::delete))
        .route("/room/{id}/players/{player}", get(manage::player))
        .route("/room/{id}/players/{player}/remove", get(manage::confirm_remove))
        .route("/room/{id}/rounds/{round}/end", get(manage::confirm_end))
        .route("/room/{id}/rounds/{round}/{board}", get(manage::board))
        .route("/room/{id}/results", get(results::page))
        .route("/room/{id}/results.csv", get(spreadsheet::download))
}

pub(super) fn organiser_path(id: RoomId) -> String {
    format!("/room/{id}")
}

pub(super) fn pupil_path(id: RoomId) -> String {
    format!("/room/{id}/me")
}

fn room_id(text: &str) -> Result<RoomId, Error> {
    text.parse().map_err(|_| Error::NoRoom)
}

fn organiser(room: &Room, caller: &Caller) -> Result<Browser, Error> {
    Ok(caller.browser.filter(|&who| room.is_organiser(who)).ok_or(RoomRefusal::NotOrganiser)?)
}

/// The room, if the caller is its organiser.
async fn organised(app: &App, caller: &Caller, id: &str) -> Result<Room, Error> {
    let room = app.rooms.read(room_id(id)?).await?;
    organiser(&room, caller).map(|_| room)
}

/// `None` is the CPU.
fn name_of(room: &Room, player: Option<PlayerId>) -> String {
    player
        .and_then(|player| room.member(player))
        .map_or_else(|| t!(cpu), |member| member.name().into())
}

/// A name that may be cut to fit, though not the number that tells it from another.
fn short_name(room: &Room, player: Option<PlayerId>) -> impl IntoView + use<> {
    let name = name_of(room, player);
    let numbered = name.rsplit_once(' ').filter(|(_, last)| last.parse::<u16>().is_ok());
    let (stem, number) =
        numbered.map_or((&*name, None), |(stem, last)| (stem, Some(format!(" {last}"))));
    view! { <bdi>{stem.to_owned()}</bdi> {number.map(|number| view! { <span>{number}</span> })} }
}

/// The page, or one that says why not and leads back to the room with this `id`.
fn or_explain(caller: &Caller, id: Option<&str>, page: Result<Response, Error>) -> Response {
    page.unwrap_or_else(|error| {
        let is_outside = matches!(
            error,
            Error::NoRoom | Error::Room(RoomRefusal::NotOrganiser | RoomRefusal::NotInRoom)
        );
        let (href, label) = match id.and_then(|id| room_id(id).ok()).filter(|_| !is_outside) {
            Some(id) => (organiser_path(id), t!(back_to_room)),
            None => (localised("/rooms"), t!(rooms_enter_code)),
        };
        let title = if is_outside { t!(room_closed_title) } else { t!(did_not_work) };
        let page = Page::card(title).render_card(caller, || {
            view! {
                <p>{error.to_string()}</p>
                <a class="button primary" href=href>{label}</a>
            }
        });
        (error.status(), page).into_response()
    })
}

/// A form that gives the room an order. `fields` are its hidden ones, as a query string.
fn order_form(room: RoomId, fields: String, controls: impl IntoView) -> AnyView {
    view! { <form method="post" action=format!("/room/{room}?{fields}")>{controls}</form> }
        .into_any()
}
