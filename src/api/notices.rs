//! Asking to be told of one's turn, and asking no longer.

use leptos::{prelude::*, server_fn::codec::Json};
use serde::{Deserialize, Serialize};
#[cfg(feature = "ssr")]
use {
    super::handler,
    crate::{
        server::{Recipient, table_id},
        text::Language,
    },
    kalah_model::Refusal,
};

use super::Failure;

/// A browser's `PushSubscription`, as it writes itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Subscription {
    endpoint: String,
    keys: Keys,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Keys {
    p256dh: String,
    auth: String,
}

/// Asks for notices from the table `id`. A browser that had no subscription gets them from all of
/// its unfinished tables.
#[server(endpoint = "subscribe", input = Json, output = Json)]
pub async fn subscribe(subscription: Subscription, id: Option<String>) -> Result<(), Failure> {
    handler::answer(async move |app, caller| {
        let browser = caller.browser.ok_or(Refusal::NotYourSeat)?;
        let Subscription { endpoint, keys: Keys { p256dh: public_key, auth } } = subscription;
        let recipient = Recipient {
            endpoint,
            public_key,
            auth,
            site: caller.site,
            language: Language::current(),
        };
        app.subscribe(browser, recipient, id.as_deref().map(table_id).transpose()?).await
    })
    .await
}

#[server(endpoint = "unsubscribe", input = Json, output = Json)]
pub async fn unsubscribe() -> Result<(), Failure> {
    handler::answer(async move |app, caller| match caller.browser {
        Some(browser) => app.tables.store.unsubscribe(browser).await,
        None => Ok(()),
    })
    .await
}
