//! Hears of other nodes' commits and audiences. Each table is read again in a task of its own, so
//! that none can hold up the rest.

use std::sync::Arc;

use sqlx::postgres::{PgListener, PgPoolOptions};
use tokio::time::{sleep, timeout};

use super::{Cluster, HEARTBEAT, Notice};
use crate::server::{Error, Tables, store::COMMITS};

pub(super) async fn run(cluster: Arc<Cluster>, tables: Arc<Tables>) {
    loop {
        _ = listen(&cluster, &tables).await;
        tracing::warn!("lost touch with the other nodes; reconnecting");
        sleep(HEARTBEAT / 4).await;
    }
}

/// Returns as soon as a notice may have been missed.
async fn listen(cluster: &Arc<Cluster>, tables: &Arc<Tables>) -> Result<(), Error> {
    let connect = async {
        let pool =
            PgPoolOptions::new().max_connections(1).connect_lazy_with(cluster.pool.options.clone());
        let mut listener = PgListener::connect_with(&pool).await?;
        listener.eager_reconnect(false);
        listener.listen_all([COMMITS, Notice::CHANNEL]).await.map(|()| listener)
    };
    let mut listener = cluster.pool.with_timeout(connect).await?;
    tables.doubt_all();

    // Our own heartbeat comes back too, so a long silence means a dead connection.
    while let Ok(Ok(Some(heard))) = timeout(HEARTBEAT * 3, listener.try_recv()).await {
        if heard.channel() == COMMITS {
            let mut words = heard.payload().split(' ');
            let own = words.next() == Some(&cluster.node.to_string());
            words.for_each(|commit| _ = catch_up(tables, commit, own));
            continue;
        }
        match serde_json::from_str(heard.payload()) {
            Ok(Notice::Audience(id, node)) if node != cluster.node => {
                let Some(live) = tables.live.find(id) else { continue };
                let (cluster, tables) = (cluster.clone(), tables.clone());
                tokio::spawn(async move {
                    tables.doubt_if_failed(id, cluster.read_audience(&live).await)
                });
            }
            Ok(Notice::NodeGone) => tables.doubt_all(),
            _ => {}
        }
    }
    Ok(())
}

fn catch_up(tables: &Arc<Tables>, commit: &str, own: bool) -> Option<()> {
    let (id, version) = commit.split_once(':')?;
    let (live, version) =
        (tables.live.find(id.parse().ok()?)?, version.parse().ok().filter(|_| own));
    let tables = tables.clone();
    tokio::spawn(
        async move { tables.doubt_if_failed(live.id, tables.catch_up(&live, version).await) },
    );
    Some(())
}
