//! Full rooms beside the benchmark's tables. They have a thread of their own, so that their players
//! do not stand in line with those whose delays are being measured.

use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use kalah_test_client::{Class, Visitor};
use tokio::{
    runtime::Builder,
    sync::oneshot,
    time::{Instant, sleep_until},
};

const PLAYERS: usize = 256;
const THOUGHT: Duration = Duration::from_secs(5);

pub(crate) struct Rooms {
    start: oneshot::Sender<Instant>,
    seated: oneshot::Receiver<Result<Vec<Duration>>>,
}

impl Rooms {
    /// Returns once every player is waiting.
    pub(crate) async fn fill(address: String, count: usize) -> Result<Self> {
        let ((start, started), (report, seated)) = (oneshot::channel(), oneshot::channel());
        let (say_full, full) = oneshot::channel();
        let runtime = Builder::new_current_thread().enable_all().build()?;
        std::thread::spawn(move || {
            runtime.block_on(async {
                let visitor = Visitor::new(&address);
                let run = async {
                    let classes: Vec<_> =
                        stream::iter(0..count).then(|_| fill(&visitor)).try_collect().await?;
                    _ = say_full.send(());
                    sleep_until(started.await?).await;
                    try_join_all(classes.iter().map(start_round)).await
                };
                _ = report.send(run.await);
                std::future::pending::<()>().await;
            });
        });
        _ = full.await;
        Ok(Self { start, seated })
    }

    /// Presses every room's "Start round" at once, and gives how long each took, quickest first.
    pub(crate) async fn start_at(self, time: Instant) -> Result<Vec<Duration>> {
        _ = self.start.send(time);
        let mut times = self.seated.await??;
        times.sort();
        Ok(times)
    }
}

async fn fill(visitor: &Visitor) -> Result<Class> {
    let class = Class::open(visitor).await?;
    let mut projector = class.organiser.connect(&format!("{}/live", class.path)).await?;
    tokio::spawn(async move { while projector.text().await.is_ok() {} });
    for _ in 0..PLAYERS {
        tokio::spawn(class.clone().attend(class.enter(&class.code, "").await?, THOUGHT));
    }
    Ok(class)
}

/// Counts until the last player has loaded their table's page, and connected to it.
async fn start_round(class: &Class) -> Result<Duration> {
    let pressed = Instant::now();
    ensure!(class.order("do=start&round=1").await?.status == 303, "a round did not start");
    class.arrivals.subscribe().wait_for(|&arrivals| arrivals >= PLAYERS).await?;
    Ok(pressed.elapsed())
}
