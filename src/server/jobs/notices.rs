//! Pushes stored notices, each in a task of its own, so that no move and no other notice waits for it.

use std::sync::Arc;

use kalah_model::{
    Role,
    address::table_path,
    table::{NoticeKind, Table},
};
use serde_json::json;
use tokio::sync::Semaphore;

use crate::{
    server::{
        App, Error, now,
        push::{Delivery, SEND_TIME},
        store::DueNotice,
    },
    text::{Players, t},
};

static IN_FLIGHT: Semaphore = Semaphore::const_new(256);
/// The seconds to wait after each failure. A notice that fails once more is given up.
const PAUSES: [u32; 7] = [2, 10, 60, 300, 1800, 7200, 21_600];

pub(super) async fn send_due(app: App) -> Result<(), Error> {
    loop {
        let (now, room) = (now(), IN_FLIGHT.available_permits());
        let lease_end = now + 3 * SEND_TIME.as_millis() as u32;
        let due = app.tables.store.claim_notices(now, lease_end, room).await?;
        if due.is_empty() {
            return Ok(());
        }
        for notice in due {
            let (app, place) = (Arc::clone(&app), IN_FLIGHT.acquire().await);
            tokio::spawn(async move {
                // If storage fails, the lease brings the notice round again.
                _ = settle(&app, &notice).await;
                drop(place);
            });
        }
    }
}

async fn settle(app: &App, notice: &DueNotice) -> Result<(), Error> {
    let delivery = match send(app, notice).await {
        Err(Error::NoTable | Error::Damaged) => None,
        delivery => delivery?,
    };
    match (delivery, PAUSES.get(notice.attempts as usize - 1)) {
        (Some(Delivery::Later { seconds }), Some(&pause)) => {
            let pause = seconds.clamp(pause, PAUSES[PAUSES.len() - 1]);
            app.tables.store.retry_notice(notice, now() + 1000 * pause).await
        }
        _ => app.tables.store.drop_notice(notice).await,
    }
}

/// `None` if there is nothing to tell any more, or no one to tell it to.
async fn send(app: &App, notice: &DueNotice) -> Result<Option<Delivery>, Error> {
    let (store, DueNotice { browser, seat, .. }) = (&app.tables.store, notice);
    let Some(recipient) = store.recipient(browser).await? else { return Ok(None) };
    let table = store.load(notice.table).await?;
    let kind = notice.kind.as_of(table.state(), *seat);
    let Some(kind) = kind.filter(|_| table.notifies(browser, *seat)) else { return Ok(None) };

    let held = store.held_by(browser).await?;
    let waiting = held.iter().filter(|held| held.awaits(|role| held.table.notifies(browser, role)));
    let path = table_path(&table.id().to_string(), None);
    let holds_both = table.notifies(browser, seat.other());
    let (title, body) = recipient.language.with(|| words(&table, *seat, kind));
    let message = json!({
        "title": title,
        "body": body,
        "path": table_path(&table.id().to_string(), holds_both.then_some(*seat)),
        "tag": path,
        "waiting": waiting.count(),
    });
    let delivery = app.push.send(&recipient, &table.id().fingerprint(), message.to_string()).await;
    if delivery == Delivery::Gone {
        store.drop_endpoint(&recipient.endpoint).await?;
    }
    Ok(Some(delivery))
}

fn words(table: &Table, seat: Role, kind: NoticeKind) -> (String, String) {
    let (state, players) = (table.state(), Players::of(table.state(), Some(seat)));
    let name = players.name(state.side_of(seat.other()));
    let body = match (kind, state.offer(), state.ending()) {
        (NoticeKind::Joined, ..) => {
            t!(notice_joined, name = name, yours = state.mover() == Some(seat))
        }
        (NoticeKind::Offer, Some(offer), _) => {
            t!(notice_offer, name = name, proposal = offer.proposal)
        }
        (NoticeKind::Result, _, Some(ending)) => {
            t!(spoken, headline = players.result(ending, state.game().position()))
        }
        _ => t!(notice_turn),
    };
    (t!(notice_title, name = name), body)
}
