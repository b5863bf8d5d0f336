//! The threads that play CPU seats. They run at the lowest priority, so people come first.

use std::{
    collections::HashSet,
    io,
    num::NonZeroUsize,
    sync::{Arc, mpsc},
};

use kalah_engine::Cpu;
use parking_lot::Mutex;
use thread_priority::{ThreadBuilder, ThreadPriority};
use tokio::runtime::Handle;

use super::Tables;
use crate::table::{Request, TableId};

/// Tables that wait for their CPU, each at most once.
pub(super) struct CpuQueue {
    waiting: Mutex<HashSet<TableId>>,
    order: mpsc::Sender<TableId>,
}

pub(super) struct CpuJobs(Mutex<mpsc::Receiver<TableId>>);

pub(super) fn queue() -> (CpuQueue, CpuJobs) {
    let (order, jobs) = mpsc::channel();
    (CpuQueue { waiting: Mutex::default(), order }, CpuJobs(Mutex::new(jobs)))
}

impl CpuQueue {
    pub(super) fn push(&self, id: TableId) {
        if self.waiting.lock().insert(id) {
            _ = self.order.send(id);
        }
    }
}

impl CpuJobs {
    pub(super) fn serve(self, tables: &Arc<Tables>, threads: NonZeroUsize) -> io::Result<()> {
        let jobs = Arc::new(self);
        for _ in 0..threads.get() {
            let (jobs, tables, runtime) = (jobs.clone(), tables.clone(), Handle::current());
            ThreadBuilder::default().name("cpu").priority(ThreadPriority::Min).spawn_careless(
                move || {
                    let mut cpu = Cpu::new();
                    while let Some(id) = jobs.next() {
                        tables.cpu.waiting.lock().remove(&id);
                        play(&mut cpu, &tables, &runtime, id);
                    }
                },
            )?;
        }
        Ok(())
    }

    fn next(&self) -> Option<TableId> {
        self.0.lock().recv().ok()
    }
}

/// Makes one move. Giving up is safe: upkeep queues any table that still waits.
fn play(cpu: &mut Cpu, tables: &Arc<Tables>, runtime: &Handle, id: TableId) -> Option<()> {
    let record = runtime.block_on(tables.record(id)).ok()?;
    let (table, game) = (record.table(), record.table().game());
    let pit = cpu.choose(game.position(), game.capture(), table.cpu_due()?, rand::random())?;
    let request = Request::CpuMove { counter: table.counter(), pit };
    runtime.block_on(tables.apply(id, request)).ok().map(drop)
}
