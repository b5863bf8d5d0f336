//! Fills in the forms that start a game from the position on the analysis board.

use kalah_model::Player;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::session::Session;
use crate::{
    browser,
    text::t,
    ui::{Availability, Icon, SheetId, Tool},
};

#[component]
pub(super) fn PlayOn(session: Session) -> impl IntoView {
    let state = session.state;
    browser::on_start(move || {
        browser::listen_first("submit", move |_| {
            let game = state.read_untracked().lines.on_board();
            fill("position", &game.position().to_string());
            fill("sowing", game.variant().sowing().name());
            fill("capture", game.variant().capture().name());
            fill("side", &browser::value_of("#play-on [name=side]:checked"));
        });
    });
    let mover = move || state.read().lines.on_board().position().turn();
    // Someone who is reviewing their own game carries on as they were.
    let suggest = move || {
        let origin = state.read_untracked().origin.clone();
        let Some(side) = origin.you.or(untrack(mover)) else { return };
        fields(&format!("[name=side][value={side}]")).for_each(|radio| radio.set_checked(true));
        if let Some(Player::Cpu(level)) = origin.players[side.other().index()] {
            fields("[name=level]").for_each(|select| select.set_value(&level.to_string()));
        }
    };
    let state = Availability::derive(move || Availability::shown_if(mover().is_some()));
    view! { <Tool label=t!(play_on) icon=Icon::Cpu state opens=SheetId::PlayOn press=suggest /> }
}

fn fill(name: &str, value: &str) {
    fields(&format!("[type=hidden][name={name}]")).for_each(|field| field.set_value(value));
}

fn fields(selector: &str) -> impl Iterator<Item = HtmlInputElement> + use<> {
    let found = browser::find("#play-on").map(|sheet| browser::find_all(&sheet, selector));
    found.into_iter().flatten().map(JsCast::unchecked_into)
}
