//! `/room/ID/me`: where a player waits. The page takes them to each of their games by itself.

use axum::{
    extract::{Path, State},
    response::{IntoResponse, Response},
};
use kalah_model::{
    address::{table_game_path, table_path},
    room::{PlayerId, RoomRefusal, Status},
    table::{Browser, RoomId, TableId},
};
use leptos::prelude::*;

use super::{name_of, or_explain, pupil_path, room_id};
use crate::{
    pages::{
        game::{analysis_board, framed},
        shell::{Kind, Page},
    },
    play::{
        puzzles::{Puzzles, Section},
        room::RoomLive,
    },
    server::{App, Caller, Error, RoomView},
    text::{game::points, isolated, t},
};

pub(super) const ID: &str = "waiting";

/// All that a waiting player is shown. It changes seldom, so most of a room's news sends nothing.
#[derive(Clone, PartialEq)]
pub(super) struct Waiting {
    name: String,
    round: usize,
    next: Next,
    last: Option<LastGame>,
}

#[derive(Clone, Copy, PartialEq)]
enum Next {
    Board(TableId),
    /// Their table is being opened.
    Seating,
    Paused,
    FirstRound,
    OtherGames,
    RoundOver {
        place: usize,
        players: usize,
        half_points: u32,
    },
}

#[derive(Clone, PartialEq)]
struct LastGame {
    table: TableId,
    opponent: String,
    half_points: u32,
}

impl Waiting {
    pub(super) fn of(view: &RoomView, player: PlayerId) -> Self {
        let (room, round) = (&view.room, view.room.rounds().last());
        let seat = round.and_then(|round| {
            let (index, side) = round.place_of(player)?;
            Some((index, &round.boards()[index], side))
        });
        let last = seat.and_then(|(_, board, side)| {
            let half_points = board.winner()?.half_points(side);
            Some(LastGame {
                table: board.table(),
                opponent: name_of(room, board.player(side.other())),
                half_points,
            })
        });
        let next = match seat.filter(|_| last.is_none()) {
            Some((index, board, _)) if view.tables[index].is_some() => Next::Board(board.table()),
            Some(_) => Next::Seating,
            None if room.member(player).is_some_and(|member| member.status() == Status::Paused) => {
                Next::Paused
            }
            None if room.is_playing() => Next::OtherGames,
            None => match view
                .standings
                .iter()
                .find(|standing| standing.player == player && standing.games > 0)
            {
                Some(own) => Next::RoundOver {
                    place: own.place,
                    players: view.standings.len(),
                    half_points: own.half_points,
                },
                None => Next::FirstRound,
            },
        };
        Self { name: name_of(room, Some(player)), round: room.rounds().len(), next, last }
    }

    pub(super) fn html(self) -> String {
        let Self { name, round, next, last } = self;
        let words = match next {
            Next::Board(_) | Next::Seating => t!(waiting_starting, round = round),
            Next::Paused => t!(waiting_paused),
            Next::FirstRound => t!(waiting_first),
            Next::OtherGames => t!(waiting_others, round = round, played = last.is_some()),
            Next::RoundOver { .. } => t!(waiting_next, round = round),
        };
        let (standing, review) = match (next, &last) {
            (Next::RoundOver { place, players, half_points }, last) => (
                Some(t!(
                    waiting_place,
                    place = place,
                    players = players,
                    points = points(half_points),
                    halves = half_points
                )),
                last.as_ref().map(|last| table_game_path(&last.table.to_string(), None, 1)),
            ),
            _ => (None, None),
        };
        let result = last.map(|last| {
            t!(waiting_result, halves = last.half_points, name = isolated(&last.opponent))
        });
        let board = if let Next::Board(table) = next {
            Some(table_path(&table.to_string(), None))
        } else {
            None
        };
        view! {
            <h1><bdi>{name}</bdi></h1>
            {result.map(|result| view! { <p class="result">{result}</p> })}
            {standing.map(|standing| view! { <p class="standing">{standing}</p> })}
            <p class="next">{words}</p>
            {board.map(|href| view! { <a class="button primary" id="board" data-go="" href=href>{t!(waiting_go)}</a> })}
            {review.map(|href| view! { <a class="tool" id="review" href=href>{t!(waiting_review)}</a> })}
        }
        .to_html()
    }
}

pub(super) async fn page(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> Response {
    let page = async {
        let (id, browser, waiting, code) = look(&app, &caller, &id).await?;
        let page = Page::private(Kind::Room, t!(room_title), t!(rooms_description));
        let page = Page { rules_path: pupil_path(id), ..page }.render(&caller, || {
            view! {
                <div class="card alone in-room" data-live=socket(id) data-room-code=code>
                    <img src="/icon.svg" alt="" width="64" height="64" />
                    <div id=ID role="status" inner_html=waiting.html()></div>
                    <RoomLive />
                    <a class="button" href=format!("/room/{id}/me/puzzle?grade=easy")>{t!(waiting_puzzle)}</a>
                </div>
            }
        });
        Ok((caller.remembering(browser), page).into_response())
    };
    or_explain(&caller, None, page.await)
}

pub(super) async fn puzzle(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> Response {
    with_banner(&app, &caller, &id, Kind::Puzzles, || {
        view! { <Puzzles section=Section::Puzzles /> }.into_any()
    })
    .await
}

pub(super) async fn review(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> Response {
    with_banner(&app, &caller, &id, Kind::Analysis, analysis_board).await
}

/// Something to do meanwhile, over one line of the same news. It too leaves for the next game.
async fn with_banner(
    app: &App,
    caller: &Caller,
    id: &str,
    kind: Kind,
    pastime: fn() -> AnyView,
) -> Response {
    let page = look(app, caller, id).await.map(|(id, _, waiting, _)| {
        let page = Page::private(kind, t!(room_title), t!(rooms_description));
        framed(Page { rules_path: pupil_path(id), ..page }, caller, || {
            view! {
                {pastime()}
                <div class="in-room banner" data-live=socket(id)>
                    <div id=ID aria-live="polite" inner_html=waiting.html()></div>
                    <RoomLive />
                    <a href=pupil_path(id)>{t!(back_to_room)}</a>
                </div>
            }
            .into_any()
        })
    });
    or_explain(caller, None, page)
}

fn socket(id: RoomId) -> String {
    format!("/room/{id}/me/live")
}

/// A player is shown the room's code only if the door is open, since they could hand it on.
async fn look(
    app: &App,
    caller: &Caller,
    id: &str,
) -> Result<(RoomId, Browser, Waiting, Option<String>), Error> {
    let view = app.rooms.live(room_id(id)?).look().await?;
    let seat = caller.browser.and_then(|browser| Some((browser, view.room.player_at(browser)?)));
    let (browser, player) = seat.ok_or(RoomRefusal::NotInRoom)?;
    let code = view.code.filter(|_| !view.room.is_locked()).map(|code| code.to_string());
    Ok((view.room.id(), browser, Waiting::of(&view, player), code))
}
