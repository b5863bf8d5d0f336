//! Jobs that run at the start, and then at intervals.

use std::time::Duration;

use crate::server::{App, Error};

pub(in crate::server) fn start(app: &App) {
    // Picks up CPU seats after a restart or a failed write.
    every(Duration::from_secs(5), app, |app| async move {
        for id in app.tables.store.awaiting_cpu().await? {
            app.tables.cpu.push(id);
        }
        Ok(())
    });
    every(Duration::from_secs(60), app, |app| async move {
        app.limits.forget_idle_addresses();
        app.tables.store.expire(app.config.retention).await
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
