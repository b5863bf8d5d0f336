//! The load benchmark. It starts its own server on loopback, and reads its costs from `/proc`.

mod archive;
mod bad_requests;
mod rooms;
mod usage;

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use clap::Parser;
use futures_util::{StreamExt, TryStreamExt, stream};
use kalah_test_client::{NO_LIMITS, Node, Pair, Postgres, Visitor};
use serde_json::json;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};

use usage::Usage;

const IDLE: Duration = Duration::from_secs(5);
const WARM_UP: Duration = Duration::from_secs(3);

/// Plays random games on a server of its own, and prints what they cost as JSON.
#[derive(Parser)]
struct Load {
    #[arg(long, default_value = "1000")]
    tables: u32,
    /// Moves a second over all tables; 0 plays as fast as the server answers
    #[arg(long, default_value = "500")]
    rate: u32,
    #[arg(long, default_value = "20")]
    seconds: u64,
    /// Give every table a clock, such as 600+5 or 3d
    #[arg(long, default_value = "")]
    clock: String,
    /// Games to store first. They are finished, or with --clock are waiting for a move
    #[arg(long, default_value = "0")]
    stored: u32,
    /// Rooms of 256 to fill first. They all start a round as measuring begins, and move every five seconds
    #[arg(long, default_value = "0")]
    rooms: usize,
    /// Use a throwaway PostgreSQL in place of SQLite; its own costs are not counted
    #[arg(long, conflicts_with = "stored")]
    postgres: bool,
    /// Add aborted requests and stalled sockets, and print the server's memory every half minute
    #[arg(long)]
    soak: bool,
    /// Keep the server on the first core and the players off it
    #[arg(long)]
    one_core: bool,
    #[arg(long, default_value = "target/release/kalah")]
    binary: PathBuf,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let load = Load::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let folder = tempfile::tempdir()?;
    let postgres =
        load.postgres.then(|| Postgres::start()?.context("no PostgreSQL")).transpose()?;
    let file = folder.path().join("load.db").display().to_string();
    let database = postgres.as_ref().map_or(file, Postgres::url);
    if load.stored > 0 {
        archive::fill(&load.binary, &database, load.stored, &load.clock).await?;
    }
    // A child inherits the cores that its parent may use.
    usage::keep_to_core(load.one_core.then_some(0))?;
    let node = Node::start(&load.binary, &database, &NO_LIMITS)?;
    usage::keep_to_core(load.one_core.then_some(1))?;

    let (visitor, nodes) = (Visitor::new(&node.address), vec![node.address.clone()]);
    let rooms = rooms::Rooms::fill(node.address.clone(), load.rooms).await?;
    let empty = Usage::of(&node)?;
    let opening =
        stream::iter(0..load.tables).map(|_| Pair::open_timed(&visitor, &nodes, &load.clock));
    let pairs: Vec<Pair> = opening.buffer_unordered(16).try_collect().await?;

    let (seated, start) = (Usage::of(&node)?, Instant::now() + IDLE);
    let measured = start + WARM_UP..start + WARM_UP + Duration::from_secs(load.seconds);
    let gap = Duration::from_secs(1).checked_div(load.rate).unwrap_or_default();
    let rounds = tokio::spawn(rooms.start_at(measured.start));
    if load.soak {
        tokio::spawn(bad_requests::run(visitor.clone(), measured.end));
    }
    let mut games = JoinSet::new();
    for (index, mut pair) in (0..).zip(pairs) {
        let (visitor, nodes, measured) = (visitor.clone(), nodes.clone(), measured.clone());
        let clock = load.clock.clone();
        games.spawn(async move {
            let (mut due, mut latencies) = (start + gap * index, Vec::new());
            while due < measured.end {
                if due > Instant::now() {
                    pair.idle_until(due).await;
                }
                let latency = pair.step().await?;
                latencies.extend(measured.contains(&Instant::now()).then_some(latency));
                if pair.is_over() {
                    pair = Pair::open_timed(&visitor, &nodes, &clock).await?;
                }
                due = Instant::now().max(due + gap * load.tables);
            }
            pair.idle_until(measured.end + Duration::from_millis(500)).await;
            anyhow::Ok(latencies)
        });
    }

    sleep_until(start).await;
    let idle = Usage::of(&node)?;
    sleep_until(measured.start).await;
    let before = Usage::of(&node)?;
    while load.soak && Instant::now() + Duration::from_secs(30) < measured.end {
        sleep(Duration::from_secs(30)).await;
        eprintln!("{:>4} s: {} KiB", measured.start.elapsed().as_secs(), Usage::of(&node)?.kib);
    }
    sleep_until(measured.end).await;
    let after = Usage::of(&node)?;

    let mut latencies = games.join_all().await.into_iter().collect::<Result<Vec<_>>>()?.concat();
    latencies.sort_unstable();
    let (moves, cpu) = (latencies.len() as f64, after.cpu_seconds - before.cpu_seconds);
    let millis = |quantile: f64| {
        latencies.get((moves * quantile) as usize).map(|t| t.as_micros() as f64 / 1e3)
    };
    let rounds: Vec<_> = rounds.await??.iter().map(Duration::as_millis).collect();
    let report = json!({
        "tables": load.tables,
        "movesPerS": (moves / load.seconds as f64).round(),
        "cpuUsPerMove": (cpu * 1e6 / moves).round(),
        "cpuPercent": (cpu * 100.0 / load.seconds as f64).round(),
        "idleCpuMsPerS": ((idle.cpu_seconds - seated.cpu_seconds) * 1e3 / IDLE.as_secs_f64()).round(),
        "roundSeatedMs": rounds,
        "p50Ms": millis(0.5),
        "p99Ms": millis(0.99),
        "rssKiBPerTable": ((idle.kib - empty.kib) * 10.0 / f64::from(load.tables)).round() / 10.0,
        "finalRssMiB": (after.kib / 1024.0).round(),
    });
    println!("{report}");
    Ok(())
}
