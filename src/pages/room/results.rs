//! `/room/ID/results`: the standings and every game, to read or to print.

use axum::{
    extract::{Path, State},
    response::Response,
};
use kalah_engine::Side;
use kalah_model::room::{Board, Room, Round};
use leptos::prelude::*;

use super::{name_of, or_explain, organised, organiser_path, standings};
use crate::{
    pages::shell::{Kind, Page},
    server::{App, Caller},
    text::{
        game::{self as words, points},
        isolated, t,
    },
};

pub(super) async fn page(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> Response {
    let page = organised(&app, &caller, &id).await.map(|room| {
        Page::private(Kind::RoomForm, t!(results_title), t!(rooms_description)).render(&caller, || {
            view! {
                <div class="setup narrow results">
                    <div class="choices heading">
                        <h1>{t!(results_title)}</h1>
                        <a class="tool" href=format!("/room/{}/results.csv", room.id()) download="">{t!(results_download)}</a>
                        <a class="button" href=organiser_path(room.id())>{t!(back_to_room)}</a>
                    </div>
                    {standings::table(&room, &room.standings(), |_| false)}
                    <p class="quiet">{t!(results_about)} " " <span class="on-screen">{t!(results_hint)}</span></p>
                    {(1..).zip(room.rounds()).map(|(number, round)| games(&room, number, round)).collect_view()}
                </div>
            }
        })
    });
    or_explain(&caller, Some(&id), page)
}

fn games(room: &Room, number: usize, round: &Round) -> AnyView {
    let row = |(index, board): (usize, &Board)| {
        let [south, north] = Side::ALL.map(|side| name_of(room, board.player(side)));
        let score = board.winner().map_or(t!(results_playing), |winner| {
            let [south, north] = Side::ALL.map(|side| points(winner.half_points(side)));
            format!("{south}–{north}{}", if board.is_corrected() { "*" } else { "" })
        });
        view! {
            <tr>
                <td>{index}</td>
                <td><bdi>{south}</bdi></td>
                <td><a href=format!("/room/{}/rounds/{number}/{index}", room.id())>{score}</a></td>
                <td><bdi>{north}</bdi></td>
                <td>{board.seeds().map(|[south, north]| format!("{south}–{north}"))}</td>
            </tr>
        }
    };
    let headings = [
        t!(column_board),
        words::side(Side::South),
        t!(column_points),
        words::side(Side::North),
        t!(column_seeds),
    ];
    view! {
        <h2>{t!(room_round, round = number)} " " <small class="quiet">{words::options(round.game().rules(), round.clock())}</small></h2>
        <table class="games">
            <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
            <tbody>{(1..).zip(round.boards()).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// How a board's game stands, in a sentence.
pub(super) fn outcome(room: &Room, board: &Board) -> String {
    let [south, north] = Side::ALL.map(|side| isolated(&name_of(room, board.player(side))));
    let winner = board.winner().map_or("none", |winner| winner.token());
    t!(
        results_outcome,
        winner = winner,
        south = south,
        north = north,
        corrected = board.is_corrected()
    )
}
