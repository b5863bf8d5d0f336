//! Who has come in, and how they stand.

use kalah_model::room::{PlayerId, Room, Standing, Status};
use leptos::prelude::*;

use super::short_name;
use crate::{
    server::RoomView,
    text::{game::points, t},
};

/// Before the first round there are only names.
pub(super) fn live(view: &RoomView) -> AnyView {
    let room = &view.room;
    if !room.rounds().is_empty() {
        return table(room, &view.standings, |player| view.is_away(player));
    }
    let count = room.players().count();
    let size = if count > 130 {
        "names most"
    } else if count > 32 {
        "names many"
    } else {
        "names"
    };
    let names = room
        .players()
        .map(|(player, _)| view! { <li>{link(room, player, view.is_away(player))}</li> });
    view! {
        <ul class=size aria-label=t!(room_who_is_in)>{names.collect_view()}</ul>
        <p class="quiet">{t!(room_names_hint, players = count)}</p>
    }
    .into_any()
}

pub(super) fn table(
    room: &Room,
    standings: &[Standing],
    is_away: impl Fn(PlayerId) -> bool,
) -> AnyView {
    let row = |standing: &Standing| {
        view! {
            <tr>
                <td>{standing.place}</td>
                <th scope="row">{link(room, standing.player, is_away(standing.player))}</th>
                <td>{points(standing.half_points)}</td>
                <td>{points(standing.opponents_half_points)}</td>
                <td>{standing.seeds}</td>
            </tr>
        }
    };
    let class = if standings.len() > 14 { "standings many" } else { "standings" };
    let heading = |short: String, long: String| view! { <th scope="col"><abbr title=long>{short}</abbr></th> };
    view! {
        <table class=class aria-label=t!(room_standings)>
            <thead>
                <tr>
                    {heading("#".into(), t!(column_place))}
                    <th scope="col">{t!(column_name)}</th>
                    <th scope="col">{t!(column_points)}</th>
                    {heading(t!(column_opponents_short), t!(column_opponents))}
                    <th scope="col">{t!(column_seeds)}</th>
                </tr>
            </thead>
            <tbody>{standings.iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn link(room: &Room, player: PlayerId, is_away: bool) -> impl IntoView + use<> {
    let is_paused = room.member(player).is_some_and(|member| member.status() == Status::Paused);
    let note = if is_paused { Some(t!(note_paused)) } else { is_away.then(|| t!(note_away)) };
    view! {
        <a id=format!("player-{}", player.0) class=(is_paused || is_away).then_some("absent") href=format!("/room/{}/players/{}", room.id(), player.0)>
            {short_name(room, Some(player))}
            {note.map(|note| view! { <small>{note}</small> })}
        </a>
    }
}
