//! `/play`: set up any kind of game, or go back to one.

use axum::{
    extract::State,
    response::{IntoResponse, Redirect, Response},
};
use kalah_engine::{Game, Random, Side};
use kalah_model::{
    Match, Refusal,
    address::Query,
    table::{Browser, Name, Table, TableId},
};
use leptos::prelude::*;

use super::{
    fields::{ClockField, Details, LevelField, NameField, SideField, StrengthField, suggest_name},
    shell::{Kind, Page},
};
use crate::{
    play::games::GameList,
    server::{App, Caller, Error, now},
    text::{localised, t},
    ui::picture,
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
        let clock = form.read("clock").map_err(Error::BadOption)?;
        let side = form.side(&mut random).map_err(Error::BadOption)?;
        game.position().turn().ok_or(Refusal::GameOver)?;
        let name: Name = form.get("name").unwrap_or_default().parse().map_err(Error::BadName)?;
        app.limits.new_table(caller.address)?;
        let browser = caller.browser.unwrap_or_else(Browser::random);
        // The table starts where any moves end, so that neither player can take those back.
        let game = Game::from_position(game.position(), game.variant());
        let state = Match::open(now(), game, name.into(), side).with_clock(clock);
        let id = app.tables.open(Table::open(TableId::random(), state, browser)).await?;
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
    let clock = form.read("clock").ok().flatten();
    let friend = move || {
        view! {
            <form class="card" method="post" action="/t" aria-labelledby="friend">
                {heading("friend", Some("friend"), t!(a_friend), t!(a_friend_about))}
                <NameField name problem />
                {position.map(|position| view! { <input type="hidden" name="position" value=position /> })}
                <Details chosen=form><SideField chosen=side /> <ClockField chosen=clock days=true /></Details>
                <button class="button primary">{t!(open_table)}</button>
            </form>
        }
    };
    Page::public("/play", Kind::Setup, t!(play_title), t!(play_description)).render(caller, || {
        view! {
            <div class="setup">
                <GameList>
                    <h1>{t!(play_heading)}</h1>
                    <div class="cards">{cpu()} {friend().into_any()} {beside()}</div>
                    {other_ways()}
                </GameList>
            </div>
        }
    })
}

fn cpu() -> AnyView {
    view! {
        <form class="card" action=localised("/play/cpu") aria-labelledby="cpu">
            {heading("cpu", None, t!(the_cpu), t!(the_cpu_about))}
            <StrengthField />
            <Details><SideField chosen=Side::South.to_string() /> <LevelField /></Details>
            <button class="button primary">{t!(play_the_cpu)}</button>
        </form>
    }
    .into_any()
}

fn beside() -> AnyView {
    view! {
        <form class="card" action=localised("/play/local") aria-labelledby="beside">
            {heading("beside", Some("beside"), t!(beside_you), t!(beside_you_about))}
            <Details><ClockField chosen=None days=false /></Details>
            <button class="button primary">{t!(play_on_this_device)}</button>
        </form>
    }
    .into_any()
}

fn other_ways() -> AnyView {
    let ways = [
        (YOUNG_PLAYER, "400", t!(young_player), t!(young_player_about)),
        ("/learn", "2400", t!(ladder), t!(ladder_link_about)),
        ("/rooms", "opening", t!(rooms_link), t!(rooms_link_about)),
    ];
    let link = |(href, drawing, name, about): (&'static str, &str, String, String)| {
        view! { <a class="tile" href=localised(href)>{picture(drawing)} <b>{name}</b> <span>{about}</span></a> }
    };
    view! { <div class="cards ways">{ways.map(link)}</div> }.into_any()
}

fn heading(
    id: &'static str,
    drawing: Option<&str>,
    title: String,
    about: String,
) -> impl IntoView + use<> {
    view! {
        <header>
            {drawing.map(picture)}
            <div><h2 id=id>{title}</h2> <p class="quiet">{about}</p></div>
        </header>
    }
}
