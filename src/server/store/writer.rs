//! The one writer. An idle server commits at once, and a busy one lets writes share a sync.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use kalah_model::{
    Time,
    stored::row,
    table::{Change, Notice},
};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};

use super::{Backend, TIMEOUT};
use crate::server::{Error, metrics::METRICS};

const QUEUE: usize = 4096;
/// A PostgreSQL notice has room to name this many.
const BATCH: usize = 128;
/// The least time between commits. The timer may add one more millisecond.
const COMMIT_GAP: Duration = Duration::from_millis(8);

/// How long a connected player's page has to say that they have seen a change, in milliseconds.
const SEEN_WAIT: u32 = 3000;

pub(super) struct Write {
    pub(super) key: String,
    pub(super) version: u32,
    pub(super) json: Arc<str>,
    /// The record that this replaces. A restored database can have another under the same version.
    pub(super) replaces: Option<Arc<str>>,
    pub(super) joined: bool,
    pub(super) cpu_due: bool,
    pub(super) time: i64,
    /// The fingerprint of a browser that has gained a seat.
    pub(super) holder: Option<String>,
    /// A finished game's number and record.
    pub(super) finished: Option<(u32, String)>,
    /// The room and the round that the table is in.
    pub(super) room: Option<(String, u32)>,
    pub(super) deadline: Option<i64>,
    /// Each with when it is due.
    pub(super) notices: Vec<(Notice, i64)>,
}

impl Write {
    pub(super) fn new(
        Change { table, newcomer, finished, earliest_flag, notices }: &Change,
        replaces: Option<Arc<str>>,
        now: Time,
        here: [bool; 2],
    ) -> Self {
        let due = |notice: &Notice| now + if here[notice.seat.index()] { SEEN_WAIT } else { 0 };
        Self {
            key: table.id().to_string(),
            version: table.version(),
            json: row::write_table(table).into(),
            replaces,
            joined: table.state().is_joined(),
            cpu_due: table.state().cpu_due().is_some(),
            time: now.seconds().into(),
            holder: newcomer.map(|browser| browser.fingerprint()),
            finished: finished.as_ref().map(|game| (game.number, row::write_game(game))),
            room: table.room().map(|(room, round)| (room.to_string(), round)),
            deadline: earliest_flag.map(|time| time.0 as i64),
            notices: notices.iter().map(|notice| (notice.clone(), due(notice).0 as i64)).collect(),
        }
    }
}

/// Dropping the reply refuses the write.
type Job = (Write, oneshot::Sender<bool>);

pub(super) struct Writer {
    queue: mpsc::Sender<Job>,
    failed: Arc<AtomicBool>,
}

impl Writer {
    pub(super) fn start(backend: Backend) -> Self {
        let (queue, jobs) = mpsc::channel(QUEUE);
        let failed = Arc::default();
        tokio::spawn(serve(backend, jobs, Arc::clone(&failed)));
        Self { queue, failed }
    }

    pub(super) async fn commit(&self, write: Write) -> Result<bool, Error> {
        let (reply, answer) = oneshot::channel();
        self.queue.send((write, reply)).await.map_err(|_| Error::Storage)?;
        answer.await.map_err(|_| Error::Storage)
    }

    /// Whether the latest commit failed.
    pub(super) fn has_failed(&self) -> bool {
        self.failed.load(Relaxed)
    }
}

async fn serve(backend: Backend, mut queue: mpsc::Receiver<Job>, failed: Arc<AtomicBool>) {
    let (mut jobs, mut due, mut last_alone) = (Vec::new(), Instant::now(), None);
    let alone = |jobs: &[Job]| (jobs.len() == 1).then(|| jobs[0].0.key.clone());
    while queue.recv_many(&mut jobs, BATCH).await > 0 {
        // One table, however quick its players, has no one to share with.
        let has_company = last_alone.is_none() || alone(&jobs) != last_alone;
        if has_company && jobs.len() < BATCH && Instant::now() < due {
            sleep_until(due).await;
            let room = BATCH - jobs.len();
            jobs.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(room));
        }
        let started = Instant::now();
        (due, last_alone) = (started + COMMIT_GAP, alone(&jobs));
        let stored = commit(&backend, std::mem::take(&mut jobs)).await;
        METRICS.commit_seconds.observe(started.elapsed().as_secs_f64());
        failed.store(!stored, Relaxed);
        // Those queued behind a database that hangs need not wait to hear.
        while !stored && started.elapsed() > TIMEOUT / 4 && queue.try_recv().is_ok() {}
    }
}

/// Says whether the database took any of them.
async fn commit(backend: &Backend, jobs: Vec<Job>) -> bool {
    let (writes, replies): (Vec<_>, Vec<_>) = jobs.into_iter().unzip();
    let (writes, started) = (Arc::<[Write]>::from(writes), Instant::now());
    if let Ok(stored) = backend.write(&writes, 0..writes.len()).await {
        replies.into_iter().zip(stored).for_each(|(reply, stored)| _ = reply.send(stored));
        return true;
    }
    // The fault may be one table's, so each gets a try of its own.
    let mut any = false;
    for (index, reply) in replies.into_iter().enumerate() {
        if writes.len() > 1
            && started.elapsed() < TIMEOUT / 4
            && let Ok(stored) = backend.write(&writes, index..index + 1).await
        {
            any = true;
            _ = reply.send(stored[0]);
        }
    }
    any
}
