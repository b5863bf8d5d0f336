//! A table's live updates. A page may also send the arguments of `act` on it, which spares a request.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::{
        Path, Query, State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code},
    },
    response::Response,
};
use governor::{Quota, RateLimiter};
use kalah_model::{
    Action, Refusal, Role,
    protocol::{BEAT, REFUSED, SEEN, SYNC},
    table::Request,
};
use serde::Deserialize;
use tokio::time::{Instant, interval_at, timeout};

use super::{
    Caller,
    feed::{BEAT_PERIOD, MAX_MESSAGE, MESSAGES_A_SECOND, limited, refusal, restart, send},
    limits::SocketPermit,
};
use crate::{
    server::{
        App, Error, Limit,
        live::{LiveTable, Subscription, Viewer, table_id},
    },
    text::Language,
};

const SYNC_WAIT: Duration = Duration::from_millis(500);

#[derive(Deserialize)]
pub(crate) struct Asked {
    #[serde(rename = "as")]
    role: Option<Role>,
    tab: Option<u32>,
}

pub(crate) async fn connect(
    State(app): State<App>,
    Path(id): Path<String>,
    Query(asked): Query<Asked>,
    caller: Caller,
    upgrade: WebSocketUpgrade,
) -> Response {
    let mut admission = admit(&app, &id, &asked, &caller).await;
    let language = Language::current();
    limited(upgrade).on_upgrade(move |mut socket| {
        language.scope(async move {
            let close = match &mut admission {
                Ok((subscription, _)) => relay(&app, &caller, &mut socket, subscription).await,
                Err(error) => Some(refusal(error)),
            };
            if close.is_some() {
                send(&mut socket, Message::Close(close)).await;
            }
        })
    })
}

async fn admit(
    app: &App,
    id: &str,
    asked: &Asked,
    caller: &Caller,
) -> Result<(Subscription, SocketPermit), Error> {
    let permit = app.limits.socket(caller.address)?;
    let id = table_id(id)?;
    let live = app.tables.live.get_or_create(id);
    let table = app.tables.refresh(&live).await?;
    let viewer = match table.seat(caller.browser, asked.role) {
        Some(role) => Viewer::Player(role),
        None => Viewer::Spectator { tab: asked.tab.unwrap_or_else(rand::random) },
    };
    let subscription = match &app.cluster {
        Some(cluster) => cluster.admit(&live, viewer, app.config.spectators).await?,
        None => live.admit(viewer, app.config.spectators)?,
    };
    Ok((subscription, permit))
}

/// Passes on changes until the page goes, and returns what to tell it if it was sent away.
async fn relay(
    app: &App,
    caller: &Caller,
    socket: &mut WebSocket,
    subscription: &mut Subscription,
) -> Option<CloseFrame> {
    let allowance = RateLimiter::direct(Quota::per_second(MESSAGES_A_SECOND));
    let mut beats = interval_at(Instant::now() + BEAT_PERIOD, BEAT_PERIOD);
    let mut answered = true;
    let mut next = update(subscription);
    loop {
        if subscription.is_closed() {
            return Some(restart());
        }
        if let Some(message) = next {
            send(socket, message).await?;
        }
        next = tokio::select! {
            () = subscription.changed() => {
                // News serves as a beat. A player who has gone stops the news, and is then asked.
                if answered && subscription.seat().is_some() {
                    beats.reset();
                }
                update(subscription)
            }
            _ = beats.tick() => {
                std::mem::take(&mut answered).then_some(())?;
                Some(Message::text(BEAT))
            }
            message = socket.recv() => {
                let Ok(message) = message? else {
                    let too_large = refusal(&Error::TooLarge { bytes: MAX_MESSAGE });
                    return Some(CloseFrame { code: close_code::SIZE, ..too_large });
                };
                answered = true;
                let text = message.to_text().unwrap_or_default();
                if let Ok(action) = serde_json::from_str(text) {
                    // Boxed, so that an idle socket keeps no space for it.
                    Box::pin(act(app, caller, &subscription.table, action)).await
                } else if allowance.check().is_ok() {
                    Box::pin(answer(app, subscription, text)).await
                } else {
                    return Some(refusal(&Error::TooMany(Limit::Messages)));
                }
            }
        };
    }
}

/// It counts as a request. Unless it is refused, the update that follows is its answer.
async fn act(app: &App, caller: &Caller, live: &LiveTable, action: Action) -> Option<Message> {
    let acted = async {
        app.limits.request(caller.address)?;
        let browser = caller.browser.ok_or(Refusal::NotYourSeat)?;
        app.tables.commit(live.id, &Request::Act { browser, action }).await
    };
    acted.await.err().map(|error| Message::text(format!("{REFUSED} {}", error.code())))
}

/// The answer to anything but an action.
async fn answer(app: &App, subscription: &mut Subscription, text: &str) -> Option<Message> {
    if let Some(version) = text.strip_prefix(SEEN) {
        let (app, id, seat) = (app.clone(), subscription.table.id, subscription.seat()?);
        let version = version.parse().ok()?;
        tokio::spawn(async move { app.tables.store.drop_seen_notices(id, seat, version).await });
        return None;
    }
    if text != SYNC {
        return text.starts_with('{').then(|| Message::text(format!("{REFUSED} bad_input")));
    }
    refresh(app, &subscription.table).await;
    update(subscription)
}

/// The database may have been restored. If it is slow, the page hears what is known meanwhile.
async fn refresh(app: &App, live: &Arc<LiveTable>) {
    let (app, live) = (app.clone(), live.clone());
    _ = timeout(SYNC_WAIT, tokio::spawn(async move { app.tables.refresh(&live).await })).await;
}

fn update(subscription: &mut Subscription) -> Option<Message> {
    subscription.json().map(Message::Text)
}
