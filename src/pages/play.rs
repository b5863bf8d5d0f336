//! `/play`: set up any kind of game, or go back to one.

use axum::response::Response;
use kalah_engine::Rules;
use leptos::prelude::*;

use super::{
    fields::{Details, LevelField, NameField, SideField, StrengthField},
    shell::{Kind, Page},
};
use crate::{play::shelf::Shelf, server::Caller, table::Name};

const YOUNG_PLAYER: &str = "/play/cpu?level=400&seeds=3&capture=off&speed=slow";

/// What the form for a table holds, so that a refused one comes back as it was filled in.
pub(super) struct TableForm {
    pub(super) name: String,
    pub(super) side: String,
    pub(super) rules: Rules,
    pub(super) problem: Option<String>,
}

pub(super) async fn page(caller: Caller) -> Response {
    let form = TableForm {
        name: Name::suggest(),
        side: "S".into(),
        rules: Rules::default(),
        problem: None,
    };
    render(&caller, form)
}

pub(super) fn render(caller: &Caller, form: TableForm) -> Response {
    let page = Page {
        title: "Play Kalah".into(),
        description: "Start a game of Kalah with a friend by link, with the CPU, or with someone beside you.",
        path: Some("/play"),
        kind: Kind::Setup,
    };
    page.render(caller, || {
        view! {
            <div class="setup">
                <h1>"Who will you play?"</h1>
                <p class="first-game">
                    <a class="button" href=YOUNG_PLAYER>"Young player"</a>
                    <span class="quiet">"Three seeds, no captures, slow sowing and a kind CPU."</span>
                </p>
                <div class="cards">
                    <form class="card" method="post" action="/t" aria-labelledby="friend">
                        <h2 id="friend">"A friend"</h2>
                        <p class="quiet">"Open a table and send them the link."</p>
                        <NameField name=form.name problem=form.problem />
                        <SideField chosen=form.side />
                        <Details rules=form.rules />
                        <button class="button primary">"Open table"</button>
                    </form>
                    <form class="card" action="/play/cpu" aria-labelledby="cpu">
                        <h2 id="cpu">"The CPU"</h2>
                        <p class="quiet">"Always ready, even with no network."</p>
                        <StrengthField />
                        <SideField chosen="S".into() />
                        <Details><LevelField /></Details>
                        <button class="button primary">"Play the CPU"</button>
                    </form>
                    <form class="card" action="/play/local" aria-labelledby="beside">
                        <h2 id="beside">"Someone beside you"</h2>
                        <p class="quiet">"Take turns on this device."</p>
                        <Details />
                        <button class="button primary">"Play on this device"</button>
                    </form>
                </div>
                <h2>"Your games"</h2>
                <Shelf />
            </div>
        }
    })
}
