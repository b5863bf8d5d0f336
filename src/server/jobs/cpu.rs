//! The threads that play CPU seats. They run at the lowest priority, so people come first.

use std::{
    collections::HashSet,
    io,
    num::NonZeroUsize,
    sync::{Arc, mpsc},
};

use kalah_engine::Cpu;
use kalah_model::table::{Request, TableId};
use parking_lot::Mutex;
use thread_priority::{ThreadBuilder, ThreadPriority};
use tokio::runtime::Handle;

use crate::server::Tables;

/// Tables that wait for their CPU, each at most once.
pub(in crate::server) struct CpuQueue {
    waiting: Mutex<HashSet<TableId>>,
    order: mpsc::Sender<TableId>,
}

pub(in crate::server) struct CpuJobs(Mutex<mpsc::Receiver<TableId>>);

pub(in crate::server) fn queue() -> (CpuQueue, CpuJobs) {
    let (order, jobs) = mpsc::channel();
    (CpuQueue { waiting: Mutex::default(), order }, CpuJobs(Mutex::new(jobs)))
}

impl CpuQueue {
    pub(in crate::server) fn push(&self, id: TableId) {
        if self.waiting.lock().insert(id) {
            _ = self.order.send(id);
        }
    }
}

impl CpuJobs {
    pub(in crate::server) fn serve(
        self,
        tables: &Arc<Tables>,
        threads: NonZeroUsize,
    ) -> io::Result<()> {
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
    let table = runtime.block_on(tables.read(id)).ok()?;
    let (state, game) = (table.state(), table.state().game());
    let pit = cpu.choose(game.position(), game.capture(), state.cpu_due()?, rand::random())?;
    let request = Request::CpuMove { counter: state.counter(), pit };
    runtime.block_on(tables.apply(id, request)).ok().map(drop)
}
