//! The organiser's pages for one player, one game, and ending a round.

use axum::{
    extract::{Path, State},
    response::{IntoResponse, Redirect, Response},
};
use kalah_engine::Side;
use kalah_model::{
    address::table_path,
    room::{Board, Member, PlayerId, Room, RoomRefusal, Round, SEAT_CODE_MINUTES, Status, Winner},
};
use leptos::prelude::*;

use super::{
    name_of, or_explain, order_form, organised, organiser, organiser_path, results::outcome,
    room_id,
};
use crate::{
    pages::shell::{Kind, Page},
    server::{App, Caller, Error, RoomView, now},
    text::{isolated, t},
};

/// A card that ends with the way back to the room.
pub(super) fn card(
    caller: &Caller,
    room: &Room,
    title: String,
    body: impl FnOnce() -> AnyView,
) -> Response {
    let page = Page::private(Kind::RoomForm, title, t!(rooms_description));
    page.render_card(caller, || view! { {body()} <a class="button" href=organiser_path(room.id())>{t!(back_to_room)}</a> })
}

fn find_player<'a>(room: &'a Room, player: &str) -> Result<(PlayerId, &'a Member), Error> {
    let wanted = player.parse().ok().map(PlayerId);
    Ok(room
        .players()
        .find(|&(player, _)| Some(player) == wanted)
        .ok_or(RoomRefusal::NoSuchPlayer)?)
}

pub(super) async fn player(
    State(app): State<App>,
    Path((id, player)): Path<(String, String)>,
    caller: Caller,
) -> Response {
    let page = organised(&app, &caller, &id).await.and_then(|room| {
        let (player, member) = find_player(&room, &player)?;
        let form = |order: &str, controls: AnyView| order_form(room.id(), format!("do={order}&player={}", player.0), controls);
        let button = |label: String| view! { <button class="tool">{label}</button> }.into_any();
        let seat = match member.seat_code(now()) {
            Some(code) => view! {
                <details>
                    <summary>{t!(seat_code_show)}</summary>
                    <p class="code" dir="ltr" translate="no" data-seat-code=code.to_string()>{code.to_string()}</p>
                </details>
                <p>{t!(seat_code_about, name = isolated(member.name()), minutes = SEAT_CODE_MINUTES)}</p>
                {form("unseat", button(t!(seat_code_cancel)))}
            }
            .into_any(),
            None => form("seat", button(t!(seat_code_give))),
        };
        let rename = view! {
            <label class="field">{t!(column_name)} <input name="name" value=member.name().to_owned() required dir="auto" autocomplete="off" /></label>
            {button(t!(rename))}
        };
        let pause = match member.status() {
            Status::Paused => form("resume", button(t!(resume_player))),
            _ => form("pause", button(t!(pause_player))),
        };
        Ok(card(&caller, &room, member.name().into(), || {
            view! {
                {seat}
                {form("rename", rename.into_any())}
                {pause}
                <a class="tool" href=format!("/room/{}/players/{}/remove", room.id(), player.0)>{t!(remove_player)}</a>
            }
            .into_any()
        }))
    });
    or_explain(&caller, Some(&id), page)
}

pub(super) async fn confirm_remove(
    State(app): State<App>,
    Path((id, player)): Path<(String, String)>,
    caller: Caller,
) -> Response {
    let page = organised(&app, &caller, &id).await.and_then(|room| {
        let (player, member) = find_player(&room, &player)?;
        let question = t!(remove_question, name = isolated(member.name()));
        let yes = view! { <button class="button primary">{t!(remove_yes)}</button> };
        let form = order_form(room.id(), format!("do=remove&player={}", player.0), yes);
        Ok(card(&caller, &room, question, || view! { <p>{t!(remove_about)}</p> {form} }.into_any()))
    });
    or_explain(&caller, Some(&id), page)
}

pub(super) async fn confirm_end(
    State(app): State<App>,
    Path((id, round)): Path<(String, String)>,
    caller: Caller,
) -> Response {
    let page = async {
        let view = app.rooms.live(room_id(&id)?).look().await?;
        let (room, number) = (&view.room, view.room.rounds().len());
        organiser(room, &caller)?;
        let Some(last) =
            room.rounds().last().filter(|_| room.is_playing() && round.parse() == Ok(number))
        else {
            return Ok(Redirect::to(&organiser_path(room.id())).into_response());
        };
        let yes = view! { <button class="button primary">{t!(end_yes)}</button> };
        Ok(card(&caller, room, t!(end_question, round = number), || {
            view! {
                <p>{t!(end_about, games = last.unfinished())}</p>
                {absences(&view, last)}
                {order_form(room.id(), format!("do=end&round={number}"), yes)}
            }
            .into_any()
        }))
    };
    or_explain(&caller, Some(&id), page.await)
}

/// Links to the unfinished games that a player is away from, whose stores would be no fair judge.
fn absences(view: &RoomView, round: &Round) -> Option<AnyView> {
    let room = &view.room;
    let link = |(number, board): (usize, &Board)| {
        let away = Side::ALL
            .into_iter()
            .filter_map(|side| board.player(side))
            .find(|&player| view.is_away(player));
        let name = isolated(&name_of(room, Some(away.filter(|_| board.winner().is_none())?)));
        let href = format!("/room/{}/rounds/{}/{number}", room.id(), room.rounds().len());
        Some(view! { <a class="tool" href=href>{t!(end_absent, board = number, name = name)}</a> })
    };
    let links: Vec<_> = (1..).zip(round.boards()).filter_map(link).collect();
    (!links.is_empty())
        .then(|| view! { <p class="quiet">{t!(end_absences)}</p> {links} }.into_any())
}

pub(super) async fn board(
    State(app): State<App>,
    Path((id, round, number)): Path<(String, String, String)>,
    caller: Caller,
) -> Response {
    let page = organised(&app, &caller, &id).await.and_then(|room| {
        let [round, number] = [round, number].map(|text| text.parse().unwrap_or(0_usize));
        let board = room.rounds().get(round.wrapping_sub(1)).and_then(|round| round.boards().get(number.wrapping_sub(1)));
        let board = board.ok_or(RoomRefusal::NoSuchGame)?;
        let [south, north] = Side::ALL.map(|side| isolated(&name_of(&room, board.player(side))));
        let choice = |winner: Winner| {
            let label = t!(correct_to, winner = winner.token(), south = south, north = north);
            let is_so = (board.winner() == Some(winner)).then_some("true");
            view! { <button class="tool" name="winner" value=winner.token() aria-disabled=is_so>{label}</button> }
        };
        let undo = (board.is_corrected() && board.seeds().is_some()).then(|| view! { <button class="tool">{t!(correct_undo)}</button> });
        let choices = view! { {Winner::ALL.map(choice)} {undo} };
        let title = t!(title_players, south = south, north = north);
        Ok(card(&caller, &room, title, || {
            view! {
                <p>{t!(room_board_of, round = round, board = number)} " " {outcome(&room, board)}</p>
                <a class="button primary" href=table_path(&board.table().to_string(), None)>{t!(room_see_board)}</a>
                <p class="quiet">{t!(correct_about, playing = board.winner().is_none())}</p>
                {order_form(room.id(), format!("do=correct&round={round}&board={number}"), choices)}
            }
            .into_any()
        }))
    });
    or_explain(&caller, Some(&id), page)
}
