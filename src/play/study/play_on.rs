//! Fills in the forms that start a game from the position on the analysis board.

use kalah_model::Player;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::session::Session;
use crate::{
    browser,
    play::progress,
    text::t,
    ui::{Availability, Icon, SheetId, Tool},
};

/// Call once.
pub(super) fn fill_forms(session: Session) {
    browser::listen_first("submit", move |_| {
        let game = session.state.read_untracked().lines.on_board();
        fill("position", &game.position().to_string());
        fill("sowing", game.variant().sowing().name());
        fill("capture", game.variant().capture().name());
        fill("side", &browser::value_of("#play-on [name=side]:checked"));
    });
}

#[component]
pub(super) fn PlayOn(session: Session) -> impl IntoView {
    let state = session.state;
    let mover = move || state.read().lines.on_board().position().turn();
    // Someone who is reviewing a game carries on as its player, against the same opponent.
    let suggest = move || {
        let state = state.read_untracked();
        let retried = state.retry.map(|retry| state.lines.game().sowings()[retry.ply].pit().side());
        let Some(side) = retried.or(state.origin.about).or(untrack(mover)) else { return };
        fields(&format!("[name=side][value={side}]")).for_each(|radio| radio.set_checked(true));
        let level = match state.origin.players[side.other().index()] {
            Some(Player::Cpu(level)) => level,
            _ => progress::level(),
        };
        fields("[name=level]").for_each(|select| select.set_value(&level.to_string()));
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
