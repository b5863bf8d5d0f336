//! `/room/ID/settings`: the next round's rules, a new player, the organiser's link, and the end of the room.

use axum::{
    extract::{Path, State},
    response::{IntoResponse, Redirect, Response},
};
use kalah_model::{
    room::{DOOR_HOURS, RoomCommand, RoomRefusal},
    table::OrganiserLink,
};
use leptos::prelude::*;

use super::{manage::card, or_explain, order_form, organised, organiser, organiser_path, room_id};
use crate::{
    pages::{
        faq::room_retention,
        fields::{ClockField, Details, LevelSelect, PairingField},
        shell::{Kind, Page},
    },
    server::{App, Caller, Error},
    text::{localised, t},
};

pub(super) async fn page(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> Response {
    let page = organised(&app, &caller, &id).await.and_then(|room| {
        let (id, options) = (room.id(), room.options());
        let link = room.organiser_link(organiser(&room, &caller)?).ok_or(RoomRefusal::NotOrganiser)?;
        let page = Page::private(Kind::Room, t!(room_settings), t!(rooms_description));
        Ok(page.render(&caller, || {
            let rules = view! {
                <h2>{t!(settings_rounds)}</h2>
                <PairingField chosen=options.pairing />
                <Details chosen=options.query() is_open=true>
                    <ClockField chosen=options.clock days=true />
                    <LevelSelect label=t!(settings_level) chosen=options.level />
                </Details>
                <button class="button primary">{t!(settings_save)}</button>
            };
            let add = view! {
                <h2>{t!(settings_add)}</h2>
                <p class="quiet">{t!(settings_add_about)}</p>
                <label class="field">{t!(column_name)} <input name="name" required dir="auto" autocomplete="off" /></label>
                <button class="tool">{t!(settings_add_yes)}</button>
            };
            let code = view! {
                <h2>{t!(rooms_code)}</h2>
                <p class="quiet">{t!(settings_code_about, hours = DOOR_HOURS)}</p>
                <button class="tool">{t!(room_new_code)}</button>
            };
            view! {
                <div class="setup narrow">
                    <div class="choices heading"><h1>{t!(room_settings)}</h1> <a class="button" href=organiser_path(id)>{t!(back_to_room)}</a></div>
                    <div class="cards">
                        <div class="card">{order_form(id, "do=options".into(), rules)}</div>
                        <div class="stack">
                            <div class="card">{order_form(id, format!("do=add&player={}", room.next_player().0), add)}</div>
                            <div class="card">{order_form(id, "do=code".into(), code)}</div>
                            {role(format!("{}/organise/{link}", caller.site))}
                            <div class="card">
                                <p class="quiet">{room_retention(app.config.retention)}</p>
                                <a class="tool" href=format!("/room/{id}/delete")>{t!(delete_room)}</a>
                            </div>
                        </div>
                    </div>
                </div>
            }
        }))
    });
    or_explain(&caller, Some(&id), page)
}

/// The link is folded away, since this page may be on the wall.
fn role(link: String) -> AnyView {
    view! {
        <div class="card">
            <h2>{t!(settings_role)}</h2>
            <p class="quiet">{t!(settings_role_about)}</p>
            <details>
                <summary>{t!(settings_role_show)}</summary>
                <label class="field">{t!(settings_role_label)} <input readonly data-link="organiser" value=link /></label>
            </details>
        </div>
    }
    .into_any()
}

fn read_link(token: &str) -> Result<OrganiserLink, Error> {
    token.parse().map_err(|_| RoomRefusal::WrongLink.into())
}

pub(super) async fn offer_role(
    State(app): State<App>,
    Path(token): Path<String>,
    caller: Caller,
) -> Response {
    let page = async {
        let link = read_link(&token)?;
        let room = app.rooms.read(link.room).await?;
        if organiser(&room, &caller).is_ok() {
            return Ok(Redirect::to(&organiser_path(link.room)).into_response());
        }
        room.accepts(link).then_some(()).ok_or(RoomRefusal::WrongLink)?;
        let page = Page::card(t!(role_question)).render_card(&caller, || {
            view! {
                <p>{t!(role_about)}</p>
                <form method="post"><button class="button primary">{t!(role_yes)}</button></form>
            }
        });
        Ok((caller.identifying(), page).into_response())
    };
    or_explain(&caller, None, page.await)
}

pub(super) async fn take_role(
    State(app): State<App>,
    Path(token): Path<String>,
    caller: Caller,
) -> Response {
    let taken = async {
        let (link, browser) = (read_link(&token)?, caller.browser.ok_or(Error::NoCookie)?);
        app.rooms.apply(link.room, browser, RoomCommand::TakeOver(link)).await?;
        Ok(Redirect::to(&organiser_path(link.room)).into_response())
    };
    or_explain(&caller, None, taken.await)
}

pub(super) async fn confirm_delete(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> Response {
    let page = organised(&app, &caller, &id).await.map(|room| {
        card(&caller, &room, t!(delete_question), || {
            view! {
                <p>{t!(delete_about, players = room.players().count(), rounds = room.rounds().len())}</p>
                <form method="post"><button class="button primary">{t!(delete_yes)}</button></form>
            }
            .into_any()
        })
    });
    or_explain(&caller, Some(&id), page)
}

pub(super) async fn delete(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> Response {
    let deleted = async {
        match app
            .rooms
            .delete(room_id(&id)?, caller.browser.ok_or(RoomRefusal::NotOrganiser)?)
            .await
        {
            // A second press finds it gone.
            Ok(()) | Err(Error::NoRoom) => Ok(Page::card(t!(deleted)).render_card(&caller, || {
                view! {
                    <p>{t!(deleted_about)}</p>
                    <a class="button primary" href=localised("/rooms")>{t!(rooms_heading)}</a>
                }
            })),
            Err(error) => Err(error),
        }
    };
    or_explain(&caller, Some(&id), deleted.await)
}
