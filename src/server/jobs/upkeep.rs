//! Jobs that run at the start, and then at intervals.

use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::{cpu, deadlines, notices};
use crate::server::{App, Error};

/// Reads in flight while catching up.
const AT_ONCE: usize = 4;

pub(in crate::server) fn start(app: &App) {
    // Picks up CPU seats after a restart or a failed write.
    every(Duration::from_secs(5), app, |app| async move {
        for (id, browser) in app.tables.store.awaiting_cpu().await? {
            cpu::play(&app.tables, id, browser);
        }
        Ok(())
    });
    every(Duration::from_secs(1), app, |app| async move {
        app.tables.store.uptime.beat().await?;
        // Pages that stayed connected through an outage must hear of the time given back.
        if app.tables.store.uptime.take_news() {
            app.tables.doubt_timed();
        }
        Ok(())
    });
    every(Duration::from_secs(2), app, |app| async move { app.rooms.settle_all().await });
    every(Duration::from_millis(250), app, deadlines::judge_due);
    every(Duration::from_millis(500), app, notices::send_due);
    every(Duration::from_secs(60), app, |app| async move {
        app.limits.forget_idle_addresses();
        app.rooms.forget_idle();
        app.tables.store.expire(app.config.retention).await
    });
    every(Duration::from_millis(500), app, |app| async move {
        stream::iter(app.tables.take_doubtful())
            .for_each_concurrent(AT_ONCE, |live| {
                let app = app.clone();
                async move {
                    let mut outcome = app.tables.refresh(&live).await.map(drop);
                    if let (Ok(()), Some(cluster)) = (outcome, &app.cluster) {
                        outcome = cluster.read_audience(&live).await;
                    }
                    app.tables.doubt_if_failed(live.id, outcome);
                }
            })
            .await;
        Ok(())
    });
}

fn every<Job>(period: Duration, app: &App, job: fn(App) -> Job)
where
    Job: Future<Output = Result<(), Error>> + Send + 'static,
{
    let app = app.clone();
    tokio::spawn(async move {
        loop {
            // Storage has logged any failure, and the next round tries again.
            _ = job(app.clone()).await;
            tokio::time::sleep(period).await;
        }
    });
}
