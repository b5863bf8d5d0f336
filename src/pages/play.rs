//! `/play`: set up any kind of game, or go back to one.

use axum::{
    extract::State,
    response::{IntoResponse, Redirect, Response},
};
use kalah_engine::{Capture, Game, Rules, Seeds, Side};
use kalah_model::{
    Match,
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

/// What the form for a table holds, so that a refused one comes back as it was filled in.
struct TableForm {
    name: String,
    side: String,
    seeds: Seeds,
    capture: Capture,
    problem: Option<String>,
}

impl TableForm {
    fn new(name: String) -> Self {
        let (seeds, capture) = Default::default();
        Self { name, side: Side::South.to_string(), seeds, capture, problem: None }
    }
}

pub(super) async fn page(caller: Caller) -> Response {
    render(&caller, TableForm::new(suggest_name()))
}

pub(super) async fn open_table(State(app): State<App>, caller: Caller, body: String) -> Response {
    let fields = Query::parse(&body);
    let mut form = TableForm::new(fields.get("name").unwrap_or_default().into());
    fields.get("side").inspect(|&side| form.side = side.into());
    let opened = async {
        form.seeds = fields.read("seeds").map_err(Error::BadOption)?.unwrap_or_default();
        form.capture = fields.read("capture").map_err(Error::BadOption)?.unwrap_or_default();
        let side = fields.side(rand::random()).map_err(Error::BadOption)?;
        let name: Name = form.name.parse().map_err(Error::BadName)?;
        app.limits.new_table(caller.address)?;
        let browser = caller.browser.unwrap_or_else(Browser::random);
        let game = Game::new(Rules::usual(form.seeds, form.capture));
        let id = app.tables.open(Match::open(now(), game, name.into(), side), browser).await?;
        Ok::<_, Error>(
            (caller.remembering(browser), Redirect::to(&format!("/t/{id}"))).into_response(),
        )
    };
    opened.await.unwrap_or_else(|error| {
        form.problem = Some(error.to_string());
        (error.status(), render(&caller, form)).into_response()
    })
}

fn render(caller: &Caller, form: TableForm) -> Response {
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
                        <NameField name=form.name problem=form.problem />
                        <SideField chosen=form.side />
                        <Details seeds=form.seeds capture=form.capture />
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
