//! Takes a browser's subscription, and has its tables tell it of what happens.

use futures_util::{StreamExt, TryStreamExt, stream};
use kalah_model::{
    Refusal,
    table::{Browser, Request, TableId},
};

use super::Recipient;
use crate::server::{Error, Server};

const AT_ONCE: usize = 16;

impl Server {
    /// Covers `table`. A new subscription covers all of the browser's unfinished tables too.
    pub(crate) async fn subscribe(
        &self,
        browser: Browser,
        recipient: Recipient,
        table: Option<TableId>,
    ) -> Result<(), Error> {
        self.push.check(&recipient)?;
        let (store, mut tables) = (&self.tables.store, Vec::from_iter(table));
        let is_new = store.recipient(&browser.fingerprint()).await?.is_none();
        if is_new {
            let held = store.held_by(&browser.fingerprint()).await?;
            let unfinished = held.iter().map(|held| &held.table).filter(|table| {
                table.state().ending().is_none() && table.seat(Some(browser), None).is_some()
            });
            tables.extend(unfinished.map(|table| table.id()));
        }
        // Nothing is kept for a visitor with no seat.
        if is_new && tables.is_empty() {
            return Err(Refusal::NotYourSeat.into());
        }
        let subscribe = |id: TableId| self.tables.apply(id, Request::Subscribe { browser });
        stream::iter(tables)
            .map(subscribe)
            .buffer_unordered(AT_ONCE)
            .try_for_each(async |_| Ok(()))
            .await?;
        store.subscribe(browser, recipient).await
    }
}
