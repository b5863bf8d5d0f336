//! Plays the CPU's seats, on threads of the lowest priority so that people come first.
//!
//! The top level thinks a thousand times longer than the next, so the two never share a queue. In
//! each queue, browsers take turns, however many tables one of them has.

use std::{
    collections::{HashMap, VecDeque},
    io,
    num::NonZeroUsize,
    sync::Arc,
};

use kalah_engine::{Cpu, Level, Pit, Position, Variant};
use kalah_model::{
    Refusal,
    table::{Request, TableId},
};
use parking_lot::{Condvar, Mutex};
use thread_priority::{ThreadBuilder, ThreadPriority};
use tokio::sync::oneshot;

use crate::server::{Error, Tables};

pub(in crate::server) struct CpuSeats {
    /// The tables being played, and whether each has been asked for again meanwhile.
    playing: Mutex<HashMap<TableId, bool>>,
    quick: Arc<FairQueue>,
    slow: Arc<FairQueue>,
}

struct Job {
    position: Position,
    variant: Variant,
    level: Level,
    reply: oneshot::Sender<Option<Pit>>,
}

#[derive(Default)]
struct FairQueue {
    waiting: Mutex<Waiting>,
    arrived: Condvar,
}

#[derive(Default)]
struct Waiting {
    /// Browsers with jobs, in the order of their turns.
    turns: VecDeque<String>,
    jobs: HashMap<String, VecDeque<Job>>,
}

impl CpuSeats {
    pub(in crate::server) fn start(threads: NonZeroUsize) -> io::Result<Self> {
        let (quick, slow): (Arc<FairQueue>, Arc<FairQueue>) = Default::default();
        for queue in std::iter::repeat_n(slow.clone(), threads.get()).chain([quick.clone()]) {
            let thread = ThreadBuilder::default().name("cpu").priority(ThreadPriority::Min);
            thread.spawn_careless(move || think(&queue))?;
        }
        Ok(Self { playing: Mutex::default(), quick, slow })
    }
}

/// Plays at a table until it is a person's turn. Giving up is safe: upkeep finds any that still waits.
pub(in crate::server) fn play(tables: &Arc<Tables>, id: TableId, browser: String) {
    let mut playing = tables.cpu.playing.lock();
    if *playing.entry(id).and_modify(|again| *again = true).or_insert(false) {
        return;
    }
    let tables = tables.clone();
    tokio::spawn(async move {
        loop {
            while let Ok(true) = play_one(&tables, id, &browser).await {}
            let mut playing = tables.cpu.playing.lock();
            if playing.remove(&id) != Some(true) {
                return;
            }
            playing.insert(id, false);
        }
    });
}

/// Says whether the CPU had to move.
async fn play_one(tables: &Arc<Tables>, id: TableId, browser: &str) -> Result<bool, Error> {
    let table = tables.read(id).await?;
    let (state, game) = (table.state(), table.state().game());
    let Some(level) = state.cpu_due() else { return Ok(false) };
    let (reply, answer) = oneshot::channel();
    let queue = if Cpu::is_quick(level) { &tables.cpu.quick } else { &tables.cpu.slow };
    queue.push(browser, Job { position: game.position(), variant: game.variant(), level, reply });
    let Ok(Some(pit)) = answer.await else { return Ok(false) };
    match tables.commit(id, &Request::CpuMove { counter: state.counter(), pit }).await {
        Ok(_) | Err(Error::Refused(Refusal::Late)) => Ok(true),
        Err(error) => Err(error),
    }
}

fn think(queue: &FairQueue) {
    // One for each rule, since each keeps that rule's endgame databases.
    let mut cpus: HashMap<Variant, Cpu> = HashMap::new();
    loop {
        let Job { position, variant, level, reply } = queue.pop();
        _ = reply.send(cpus.entry(variant).or_default().choose(
            position,
            variant,
            level,
            rand::random(),
        ));
    }
}

impl FairQueue {
    fn push(&self, browser: &str, job: Job) {
        let mut waiting = self.waiting.lock();
        if !waiting.jobs.contains_key(browser) {
            waiting.turns.push_back(browser.into());
        }
        waiting.jobs.entry(browser.into()).or_default().push_back(job);
        self.arrived.notify_one();
    }

    fn pop(&self) -> Job {
        let mut waiting = self.waiting.lock();
        loop {
            // A browser keeps its place until a turn finds it idle, so a new one goes ahead of it.
            let Some(browser) = waiting.turns.pop_front() else {
                self.arrived.wait(&mut waiting);
                continue;
            };
            match waiting.jobs.get_mut(&browser).and_then(VecDeque::pop_front) {
                Some(job) => {
                    waiting.turns.push_back(browser);
                    return job;
                }
                None => _ = waiting.jobs.remove(&browser),
            }
        }
    }
}
