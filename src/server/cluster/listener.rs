//! Hears other nodes' notices, and reads again whatever they name.

use std::sync::Arc;

use futures_util::{StreamExt, future::ready, stream};
use sqlx::postgres::PgListener;
use tokio::time::{sleep, timeout};

use super::{Cluster, HEARTBEAT, Notice};
use crate::server::{Error, Tables, live::LiveTable, store::with_timeout};

/// Reads in flight while catching up.
const AT_ONCE: usize = 4;

pub(super) async fn run(cluster: Arc<Cluster>, tables: Arc<Tables>) {
    loop {
        _ = listen(&cluster, &tables).await;
        tracing::warn!("lost touch with the other nodes; reconnecting");
        sleep(HEARTBEAT / 4).await;
    }
}

/// Returns as soon as a notice may have been missed, or a read has failed.
async fn listen(cluster: &Cluster, tables: &Tables) -> Result<(), Error> {
    let mut listener = with_timeout(async {
        let mut listener = PgListener::connect_with(&cluster.pool).await?;
        listener.eager_reconnect(false);
        listener.listen(Notice::CHANNEL).await.map(|()| listener)
    })
    .await?;
    let everything = |live: Arc<LiveTable>| async move {
        tables.refresh(&live).await?;
        cluster.read_audience(&live).await
    };
    each(tables.live.all(), everything).await?;

    // Our own heartbeat comes back too, so a long silence means a dead connection.
    while let Ok(Ok(Some(heard))) = timeout(HEARTBEAT * 3, listener.try_recv()).await {
        match serde_json::from_str(heard.payload()) {
            Ok(Notice::Changed(changes)) => {
                let watched =
                    changes.into_iter().filter_map(|(id, v)| Some((tables.live.find(id)?, v)));
                let catch_up = |(live, v): (Arc<LiveTable>, u32)| async move {
                    tables.catch_up(&live, v).await
                };
                each(watched.collect(), catch_up).await?;
            }
            Ok(Notice::Audience(id, node)) => {
                if let Some(live) = tables.live.find(id).filter(|_| node != cluster.node) {
                    cluster.read_audience(&live).await?;
                }
            }
            Ok(Notice::NodeGone) => each(tables.live.all(), everything).await?,
            Ok(Notice::Heartbeat) | Err(_) => {}
        }
    }
    Ok(())
}

async fn each<T, Read>(items: Vec<T>, read: impl Fn(T) -> Read) -> Result<(), Error>
where
    Read: Future<Output = Result<(), Error>>,
{
    let reads = stream::iter(items).map(read).buffer_unordered(AT_ONCE);
    // A table that has expired is no reason to start again.
    let mut failures = reads.filter(|read| ready(matches!(read, Err(Error::Storage))));
    failures.next().await.unwrap_or(Ok(()))
}
