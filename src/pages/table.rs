//! `/t/ID`: a table, for whoever is looking. Only a seat's own page holds that seat's links.

use axum::{
    extract::{Path, RawQuery, State},
    response::{IntoResponse, Redirect, Response},
};
use kalah_model::{
    Match, Player, Refusal, Role,
    address::{Origin, Query, TableGame, review_path, table_path},
    table::{Browser, Link, Table},
};
use leptos::prelude::*;
use url::{Host, Url};

use super::{
    fields::LevelSelect,
    game::framed,
    message::or_explain,
    room::{organiser_path, pupil_path},
    shell::{Kind, Page},
};
use crate::{
    play::table::{LinkButtons, TablePlay, TableStart},
    server::{App, Caller, Error, http::language::for_sending, table_id},
    text::{isolated, localised, t},
    ui::{Sheet, SheetId, copy_field},
};

pub(super) async fn page(
    State(app): State<App>,
    Path(id): Path<String>,
    RawQuery(query): RawQuery,
    caller: Caller,
) -> Response {
    or_explain(&app, &caller, render(&app, &caller, &id, asked_seat(query)).await)
}

/// Leads to the review of one of the table's finished games.
pub(super) async fn review(
    State(app): State<App>,
    Path((id, number)): Path<(String, String)>,
    RawQuery(query): RawQuery,
    caller: Caller,
) -> Response {
    let redirect = async {
        let table = app.tables.read(table_id(&id)?).await?;
        if let Some((room, _)) = table.room()
            && app.rooms.read(room).await?.is_playing()
        {
            return Err(Refusal::InRoom.into());
        }
        let number = number.parse().map_err(|_| Error::NoGame)?;
        let finished = app.tables.finished_game(&table, number).await?;
        let seat = table.seat(caller.browser, asked_seat(query));
        // A player in a room reviews where the next round can still fetch them.
        let room = table.room().filter(|_| seat.is_some()).map(|(room, _)| pupil_path(room));
        let table = room.is_none().then(|| TableGame { id: table.id().to_string(), seat, number });
        let origin = Origin { table, ..Origin::new(&finished, seat) };
        let path = review_path(&finished.game, &origin);
        let path = room
            .map_or(localised(&path), |room| path.replacen("/analysis", &(room + "/review"), 1));
        Ok(Redirect::to(&path).into_response())
    };
    or_explain(&app, &caller, redirect.await)
}

pub(super) fn read_link(token: &str) -> Result<Link, Error> {
    token.parse().map_err(|_| Refusal::WrongLink.into())
}

pub(super) fn to_seat(table: &Table, browser: Browser, role: Role) -> Response {
    let holds_both = table.holds(browser, role.other());
    Redirect::to(&table_path(&table.id().to_string(), holds_both.then_some(role))).into_response()
}

pub(super) fn name_of(state: &Match, role: Role) -> String {
    match state.player(role) {
        Some(Player::Person(name)) => isolated(name),
        _ => t!(a_friend),
    }
}

/// The table, and the seat that the caller holds at it.
pub(super) async fn held_seat(
    app: &App,
    caller: &Caller,
    id: &str,
    query: Option<String>,
) -> Result<(Table, Browser, Role), Error> {
    let table = app.tables.read(table_id(id)?).await?.table.clone();
    let seat = table.seat(caller.browser, asked_seat(query));
    let (browser, role) = caller.browser.zip(seat).ok_or(Refusal::NotYourSeat)?;
    Ok((table, browser, role))
}

fn asked_seat(query: Option<String>) -> Option<Role> {
    Query::parse(&query?).get("as")?.parse().ok()
}

async fn render(
    app: &App,
    caller: &Caller,
    id: &str,
    asked: Option<Role>,
) -> Result<Response, Error> {
    let id = table_id(id)?;
    let (table, update) = app.tables.look(id).await?;
    let seat = table.seat(caller.browser, asked);
    let holder = caller.browser.zip(seat);

    let site = &caller.site;
    let watch = for_sending(format!("{site}/t/{id}"));
    // A room's seats have no links: its organiser moves them.
    let room = table
        .room()
        .map(|(room, _)| if seat.is_some() { pupil_path(room) } else { organiser_path(room) });
    let resume = holder.filter(|_| room.is_none()).map(|(browser, role)| {
        (
            format!("{site}/resume/{}", table.resume_link(browser, role)),
            format!("/t/{id}/links?as={role}"),
        )
    });
    let invite = holder
        .filter(|_| !update.table.state.is_joined())
        .map(|(browser, _)| table.invite_link(browser));

    let carry_on = seat
        .filter(|_| table.state().cpu().is_none() && room.is_none())
        .map(|role| format!("/t/{id}/carry-on?as={role}"));
    let push_key = app.push.public_key().map(String::from);
    let mut page = Page::private(Kind::Table, t!(table_title), t!(table_description));
    page.rules_path = room.clone().unwrap_or(page.rules_path);
    let page = framed(page, caller, move || {
        let in_room = room.as_ref().map(|_| view! { <i class="in-room" hidden></i> });
        let start = TableStart {
            room,
            id: id.to_string(),
            seat,
            update,
            watch_link: watch.clone(),
            push_key,
        };
        let table = (start.provide(), in_room, view! { <TablePlay><LevelSelect /></TablePlay> });
        (table, invite.map(|invite| invitation(site, invite)), links(watch, resume, carry_on))
            .into_any()
    });
    Ok((holder.map(|(browser, _)| caller.remembering(browser)), page).into_response())
}

fn invitation(site: &str, invite: Link) -> impl IntoView + use<> {
    // Fetched only if the sheet is opened. Drawing it costs as much as the rest of the page.
    let code = view! { <img class="qr" loading="lazy" alt=t!(qr_code) src=format!("/join/{invite}/qr") /> };
    let link = for_sending(format!("{site}/join/{invite}"));
    let warning = loopback_warning(&link);
    view! {
        <Sheet id=SheetId::Invite title=t!(invite_a_friend)>
            {link_field("invite", t!(invite_label), link)}
            {code}
            {warning}
        </Sheet>
    }
}

/// `resume` is the seat's link, and where to cancel it.
fn links(
    watch: String,
    resume: Option<(String, String)>,
    carry_on: Option<String>,
) -> impl IntoView {
    let resume = resume.map(|(link, cancel)| {
        view! {
            {link_field("resume", t!(resume_label), link)}
            <a class="tool" href=cancel>{t!(cancel_links)}</a>
        }
    });
    view! {
        <Sheet id=SheetId::Links title=t!(links)>
            {link_field("watch", t!(watch_label), watch)}
            {resume}
            {carry_on.map(|href| view! { <a class="tool" href=href>{t!(carry_on)}</a> })}
        </Sheet>
    }
}

fn link_field(hook: &'static str, label: String, link: String) -> impl IntoView {
    copy_field(
        label,
        view! { <input readonly data-link=hook value=link /> },
        view! { <LinkButtons /> },
    )
}

pub(super) fn loopback_warning(link: &str) -> Option<impl IntoView + use<>> {
    is_loopback(link).then(|| view! { <p class="quiet" inner_html=t!(loopback_html)></p> })
}

fn is_loopback(link: &str) -> bool {
    Url::parse(link).is_ok_and(|url| match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Domain(name)) => name.rsplit('.').next() == Some("localhost"),
        None => false,
    })
}
