//! `/room/ID`: the organiser's page, made to be read from the back of a classroom.

use axum::{
    extract::{Path, State},
    http::header,
    response::{IntoResponse, Redirect, Response},
};
use kalah_engine::Random;
use kalah_model::room::{Options, Pairing, Room, RoomRefusal};
use leptos::prelude::*;

use super::{boards, or_explain, order_form, organised, organiser, pupil_path, room_id, standings};
use crate::{
    pages::{
        qr,
        shell::{Kind, Page},
        table::loopback_warning,
    },
    play::room::RoomLive,
    server::{App, Caller, Error, RoomView, now},
    text::{game as words, localised, t},
};

pub(super) async fn page(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> Response {
    let page = async {
        let id = room_id(&id)?;
        let view = app.rooms.live(id).look().await?;
        let browser = match organiser(&view.room, &caller) {
            Err(_) if caller.browser.is_some_and(|who| view.room.player_at(who).is_some()) => {
                return Ok(Redirect::to(&pupil_path(id)).into_response());
            }
            browser => browser.map_err(|_| RoomRefusal::NotInRoom)?,
        };
        let page = Page::private(Kind::Projector, t!(room_title), t!(rooms_description));
        let page = page.render(&caller, || {
            let part =
                |(id, html): (&'static str, String)| view! { <div id=id inner_html=html></div> };
            let [door, stage, actions, standings] = parts(&view, &caller.site).map(part);
            view! {
                <div class="projector" data-live=format!("/room/{id}/live")>
                    {stage} {actions} {door} {part((boards::ID, boards::all(&view)))} {standings}
                </div>
                <RoomLive />
            }
        });
        Ok((caller.remembering(browser), page).into_response())
    };
    or_explain(&caller, None, page.await)
}

pub(super) async fn qr_code(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> Result<Response, Error> {
    let code = organised(&app, &caller, &id).await?.code(now()).ok_or(RoomRefusal::WrongCode)?;
    let image =
        qr::svg(&format!("{}/r/{code}", caller.site)).map_err(|_| RoomRefusal::WrongCode)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], image).into_response())
}

/// The id and HTML of everything but the boards.
pub(super) fn parts(view: &RoomView, site: &str) -> [(&'static str, String); 4] {
    [
        ("door", door(view, site).to_html()),
        ("stage", stage(view).to_html()),
        ("actions", actions(&view.room).to_html()),
        ("standings", standings::live(view).to_html()),
    ]
}

fn door(RoomView { room, code, .. }: &RoomView, site: &str) -> AnyView {
    let Some(code) = code else {
        let button = view! { <button class="tool" id="new-code">{t!(room_new_code)}</button> };
        return view! { <p class="address">{t!(room_code_expired)}</p> {order_form(room.id(), "do=code".into(), button)} }.into_any();
    };
    let address =
        site.split_once("://").map_or(site, |(_, host)| host).to_owned() + &localised("/rooms");
    let about = match room.is_locked() {
        true => view! { <p class="address">{t!(room_is_locked)}</p> }.into_any(),
        false => view! { <p class="address">{t!(room_go_to)} " " <b dir="ltr">{address}</b></p> }
            .into_any(),
    };
    view! {
        {about}
        <p class=if room.is_locked() { "code locked" } else { "code" } dir="ltr" translate="no" data-room-code=code.to_string()>{code.to_string()}</p>
        <img class="qr" alt=t!(qr_code) src=format!("/room/{}/qr?{code}", room.id()) />
        {loopback_warning(site)}
    }
    .into_any()
}

fn stage(view: &RoomView) -> AnyView {
    let (room, active) = (&view.room, view.room.active());
    let away = active.iter().filter(|&&player| view.is_away(player)).count();
    let players = t!(room_players, players = active.len(), away = away);
    let (title, about) = match room.rounds().last() {
        None => (t!(room_lobby), players),
        Some(round) if room.is_playing() => {
            let (all, left) = (round.boards().len(), round.unfinished());
            let games = t!(room_games_finished, finished = all - left, games = all);
            (t!(room_round, round = room.rounds().len()), format!("{games} · {players}"))
        }
        Some(_) if room.have_all_met() => {
            (t!(room_round_over, round = room.rounds().len()), t!(room_all_met))
        }
        Some(_) => (t!(room_round_over, round = room.rounds().len()), players),
    };
    let rules = match room.rounds().last().filter(|_| room.is_playing()) {
        Some(round) => words::options(round.game().rules(), round.clock()),
        None => t!(room_next_round, options = describe(room.options())),
    };
    view! { <h1>{title}</h1> <p>{about} " " <span class="options">{rules}</span></p> }.into_any()
}

fn describe(options: Options) -> String {
    let pairing = (options.pairing == Pairing::AllPlayAll)
        .then(|| t!(pairing_name, pairing = options.pairing.token()));
    let rules = words::options(options.deal(&mut Random::new(0)), options.clock);
    let all: Vec<_> =
        [rules].into_iter().chain(pairing).filter(|words| !words.is_empty()).collect();
    if all.is_empty() { t!(room_usual_game) } else { all.join(" · ") }
}

fn actions(room: &Room) -> AnyView {
    let (id, round) = (room.id(), room.rounds().len());
    let main = match room.may_start() {
        Err(RoomRefusal::RoundInPlay) => {
            view! { <a class="button" id="end" href=format!("/room/{id}/rounds/{round}/end")>{t!(end_round)}</a> }.into_any()
        }
        may_start => {
            let is_dimmed = may_start.is_err().then_some("true");
            let button = view! { <button class="button primary" id="start" aria-disabled=is_dimmed>{t!(start_round)}</button> };
            order_form(id, format!("do=start&round={}", round + 1), button)
        }
    };
    let lock = view! { <button class="tool" id="lock">{t!(room_lock, locked = room.is_locked())}</button> };
    view! {
        {main}
        {order_form(id, format!("do={}", if room.is_locked() { "unlock" } else { "lock" }), lock)}
        <a class="tool" id="settings" href=format!("/room/{id}/settings")>{t!(room_settings)}</a>
        {(round > 0).then(|| view! { <a class="tool" id="results" href=format!("/room/{id}/results")>{t!(room_results)}</a> })}
    }
    .into_any()
}
