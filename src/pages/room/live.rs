//! The socket of a room's page. A message is the parts of the page that have changed, each an
//! element's id, a line end, its new HTML and [`PART_END`].

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
    time::Duration,
};

use axum::{
    Router,
    extract::{Path, State, WebSocketUpgrade, ws::WebSocket},
    response::Response,
    routing::get,
};
use kalah_model::{
    protocol::{PART_END, RELOAD},
    room::PlayerId,
    table::Browser,
};
use tokio::{
    sync::{Mutex, watch},
    time::{Interval, MissedTickBehavior, interval},
};

use super::{
    boards, projector,
    pupil::{self, Waiting},
    room_id,
};
use crate::{
    server::{
        App, Caller, Error, LiveRoom, RoomView,
        http::{
            assets::bundled,
            feed::{self, Feed},
        },
    },
    text::Language,
};

/// A player who hears of a new round loads a page at once. Told all together, a few full rooms
/// would hold up every other table's moves, so they are told 500 a second.
static PACE: LazyLock<Mutex<Interval>> = LazyLock::new(|| {
    let mut pace = interval(Duration::from_millis(2));
    pace.set_missed_tick_behavior(MissedTickBehavior::Skip);
    Mutex::new(pace)
});

pub(in crate::pages) fn routes() -> Router<App> {
    let connect = |is_organiser: bool| {
        get(
            move |State(app): State<App>,
                  Path(id): Path<String>,
                  caller: Caller,
                  upgrade: WebSocketUpgrade| async move {
                serve(app, id, caller, upgrade, is_organiser)
            },
        )
    };
    Router::new()
        .route("/room/{id}/live", connect(true))
        .route("/room/{id}/me/live", connect(false))
}

fn serve(
    app: App,
    id: String,
    caller: Caller,
    upgrade: WebSocketUpgrade,
    is_organiser: bool,
) -> Response {
    let language = Language::current();
    feed::limited(upgrade).on_upgrade(move |mut socket: WebSocket| {
        language.scope(async move {
            let opened = async {
                let permit = app.limits.socket(caller.address)?;
                let live = app.rooms.live(room_id(&id)?);
                Ok((permit, live.look().await?, live))
            };
            let (_permit, view, live) = match opened.await {
                Ok(opened) => opened,
                Err(Error::NoRoom) => return feed::say_once(&mut socket, part(RELOAD, "")).await,
                Err(error) => return feed::refuse(&mut socket, &error).await,
            };
            let player = caller.browser.and_then(|browser| view.room.player_at(browser));
            match (caller.browser, player) {
                (Some(browser), _) if is_organiser => {
                    let changes = live.every_change();
                    let feed = OrganiserFeed {
                        live,
                        changes,
                        browser,
                        site: caller.site,
                        shown: None,
                        parts: HashMap::new(),
                    };
                    feed::relay(&mut socket, feed).await;
                }
                (Some(browser), Some(player)) => {
                    let (changes, _here) = (live.outline_changes(), live.wait_as(player));
                    feed::relay(
                        &mut socket,
                        PupilFeed { live, changes, browser, player, shown: None },
                    )
                    .await;
                }
                _ => feed::say_once(&mut socket, part(RELOAD, "")).await,
            }
        })
    })
}

fn part(id: &str, html: &str) -> String {
    format!("{id}\n{html}{PART_END}")
}

/// Goes first, so that a page from another build reloads.
fn build() -> String {
    part(RELOAD, &bundled(""))
}

struct OrganiserFeed {
    live: Arc<LiveRoom>,
    changes: watch::Receiver<Option<Arc<RoomView>>>,
    browser: Browser,
    site: String,
    shown: Option<Arc<RoomView>>,
    /// The HTML that each part was last sent.
    parts: HashMap<String, String>,
}

impl Feed for OrganiserFeed {
    async fn changed(&mut self) {
        _ = self.changes.changed().await;
    }

    fn news(&mut self) -> Option<String> {
        let view = self.live.latest()?;
        if !view.room.is_organiser(self.browser) {
            return Some(part(RELOAD, ""));
        }
        let shown = self.shown.replace(view.clone());
        let mut message = if shown.is_none() { build() } else { String::new() };
        let same_round =
            shown.filter(|shown| shown.room.rounds().len() == view.room.rounds().len());
        if same_round.is_none() {
            message += &part(boards::ID, &boards::all(&view));
            self.parts.retain(|id, _| !id.starts_with("board"));
        }
        let same_room = same_round.as_ref().filter(|shown| {
            Arc::ptr_eq(&shown.standings, &view.standings) && shown.away == view.away
        });
        let mut offer = |id: String, html: String| {
            if self.parts.get(&id) != Some(&html) {
                message += &part(&id, &html);
                self.parts.insert(id, html);
            }
        };
        if same_room.is_none() {
            projector::parts(&view, &self.site)
                .into_iter()
                .for_each(|(id, html)| offer(id.into(), html));
        }
        for index in (0..view.tables.len()).filter(|_| same_round.is_some()) {
            let version =
                |view: &RoomView| view.tables[index].as_ref().map(|table| table.version());
            if same_room.is_none_or(|shown| version(shown) != version(&view)) {
                offer(boards::id(index), boards::one(&view, index));
            }
        }
        Some(message)
    }
}

struct PupilFeed {
    live: Arc<LiveRoom>,
    changes: watch::Receiver<()>,
    browser: Browser,
    player: PlayerId,
    shown: Option<Waiting>,
}

impl PupilFeed {
    /// `None` if the player is no longer at this browser, or the page must reconnect.
    fn waiting(&self) -> Option<Waiting> {
        let view = self.live.latest()?;
        (view.room.player_at(self.browser) == Some(self.player))
            .then(|| Waiting::of(&view, self.player))
    }
}

impl Feed for PupilFeed {
    async fn changed(&mut self) {
        while self.changes.changed().await.is_ok() && self.waiting() == self.shown {}
        PACE.lock().await.tick().await;
    }

    fn news(&mut self) -> Option<String> {
        self.live.latest()?;
        let Some(waiting) = self.waiting() else { return Some(part(RELOAD, "")) };
        Some(match self.shown.replace(waiting.clone()) {
            Some(shown) if shown == waiting => String::new(),
            _ => build() + &part(pupil::ID, &waiting.html()),
        })
    }
}
