//! `/play`: set up any kind of game, or go back to one.

use axum::{
    extract::State,
    response::{IntoResponse, Redirect, Response},
};
use kalah_engine::{Game, Random, Side};
use kalah_model::{
    Match, Refusal,
    address::Query,
    table::{Browser, Name},
};
use leptos::prelude::*;

use super::{
    fields::{Details, LevelField, NameField, SideField, StrengthField, suggest_name},
    shell::{Kind, Page},
};
use crate::{
    play::games::GameList,
    server::{App, Caller, Error, now},
    text::t,
};

const YOUNG_PLAYER: &str = "/play/cpu?level=400&seeds=3&capture=off&speed=slow";

pub(super) async fn page(caller: Caller) -> Response {
    let mut form = Query::default();
    form.set("name", &suggest_name());
    render(&caller, form, None)
}

pub(super) async fn open_table(State(app): State<App>, caller: Caller, body: String) -> Response {
    let form = Query::parse(&body);
    let opened = async {
        let mut random = Random::new(rand::random());
        let game = form.new_game(&mut random).map_err(Error::BadOption)?;
        let side = form.side(&mut random).map_err(Error::BadOption)?;
        game.position().turn().ok_or(Refusal::GameOver)?;
        let name: Name = form.get("name").unwrap_or_default().parse().map_err(Error::BadName)?;
        app.limits.new_table(caller.address)?;
        let browser = caller.browser.unwrap_or_else(Browser::random);
        // The table starts where any moves end, so that neither player can take those back.
        let game = Game::from_position(game.position(), game.variant());
        let id = app.tables.open(Match::open(now(), game, name.into(), side), browser).await?;
        Ok::<_, Error>(
            (caller.remembering(browser), Redirect::to(&format!("/t/{id}"))).into_response(),
        )
    };
    let opened = opened.await;
    opened.unwrap_or_else(|error| {
        (error.status(), render(&caller, form, Some(error.to_string()))).into_response()
    })
}

/// A table that was refused comes back with its `form` as it was filled in.
fn render(caller: &Caller, form: Query, problem: Option<String>) -> Response {
    let field = |name: &str| form.get(name).map(String::from);
    let (name, side) =
        (field("name").unwrap_or_default(), field("side").unwrap_or(Side::South.to_string()));
    let position = form
        .game()
        .ok()
        .filter(|game| game.position().turn().is_some())
        .filter(|_| form.get("position").is_some())
        .map(|game| game.position().to_string());
    Page::public("/play", Kind::Setup, t!(play_title), t!(play_description)).render(caller, || {
        view! {
            <div class="setup">
                <h1>{t!(play_heading)}</h1>
                <p class="first-game">
                    <a class="button" href=YOUNG_PLAYER>{t!(young_player)}</a>
                    <span class="quiet">{t!(young_player_about)}</span>
                </p>
                <div class="cards">
                    <form class="card" method="post" action="/t" aria-labelledby="friend">
                        <h2 id="friend">{t!(a_friend)}</h2>
                        <p class="quiet">{t!(a_friend_about)}</p>
                        <NameField name problem />
                        {position.map(|position| view! { <input type="hidden" name="position" value=position /> })}
                        <SideField chosen=side />
                        <Details chosen=form.clone() />
                        <button class="button primary">{t!(open_table)}</button>
                    </form>
                    <form class="card" action="/play/cpu" aria-labelledby="cpu">
                        <h2 id="cpu">{t!(the_cpu)}</h2>
                        <p class="quiet">{t!(the_cpu_about)}</p>
                        <StrengthField />
                        <SideField chosen=Side::South.to_string() />
                        <Details><LevelField /></Details>
                        <button class="button primary">{t!(play_the_cpu)}</button>
                    </form>
                    <form class="card" action="/play/local" aria-labelledby="beside">
                        <h2 id="beside">{t!(beside_you)}</h2>
                        <p class="quiet">{t!(beside_you_about)}</p>
                        <Details />
                        <button class="button primary">{t!(play_on_this_device)}</button>
                    </form>
                </div>
                <h2>{t!(your_games)}</h2>
                <GameList />
            </div>
        }
    })
}
