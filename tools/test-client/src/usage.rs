//! What a server has used so far. Linux only.

use std::fs;

use anyhow::{Context, Result};
use kalah_test_client::Node;

pub(crate) struct Usage {
    /// User and system time, over all threads.
    pub(crate) cpu_seconds: f64,
    /// Resident memory.
    pub(crate) kib: f64,
}

impl Usage {
    pub(crate) fn of(node: &Node) -> Result<Self> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", node.pid()))?;
        let (_, fields) = stat.rsplit_once(") ").context("unreadable /proc")?;
        let fields: Vec<f64> =
            fields.split(' ').map(|field| field.parse().unwrap_or(0.0)).collect();
        let (user, system, pages) = (fields[11], fields[12], fields[21]);
        Ok(Self {
            cpu_seconds: (user + system) / rustix::param::clock_ticks_per_second() as f64,
            kib: pages * rustix::param::page_size() as f64 / 1024.0,
        })
    }
}

pub(crate) fn keep_to_core(core: Option<usize>) -> Result<()> {
    let kept = core.is_none_or(|id| core_affinity::set_for_current(core_affinity::CoreId { id }));
    anyhow::ensure!(kept, "--one-core needs a machine with two cores");
    Ok(())
}
