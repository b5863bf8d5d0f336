//! What a real network does to a server, for the soak test: requests cut short, and readers who stall.

use std::{collections::VecDeque, time::Duration};

use anyhow::Result;
use kalah_test_client::Visitor;
use tokio::{
    io::AsyncWriteExt,
    net::TcpStream,
    time::{Instant, interval},
};

const A_SECOND: u32 = 10;
/// Enough to outlast the server's timeouts, so that it is the server that lets each one go.
const KEPT: usize = 60 * A_SECOND as usize;

pub(crate) async fn run(visitor: Visitor, until: Instant) -> Result<()> {
    let mut stalled = VecDeque::new();
    let mut pace = interval(Duration::from_secs(1) / A_SECOND);
    while pace.tick().await < until {
        let mut host = visitor.stranger();
        let (id, _) = host.open("name=Gone").await?;
        let send = async |text: &str| {
            let mut stream = TcpStream::connect(&visitor.address).await?;
            stream.write_all(text.as_bytes()).await.map(|()| stream)
        };
        drop(send("GET / HTTP/1.1\r\nHost: x\r\n\r\n").await?);
        drop(send(&format!("GET /t/{id} HTTP/1.1\r\nHost: x\r\n\r\n")).await?);
        drop(send("POST /api/act HTTP/1.1\r\nHost: x\r\nContent-Length: 90\r\n\r\n{").await?);

        let mut deaf = host.watch(&id).await?;
        for _ in 0..10 {
            deaf.say("sync").await?;
        }
        stalled.push_back((deaf, send("GET / HTTP/1.1\r\nHo").await?));
        if stalled.len() > KEPT {
            stalled.pop_front();
        }
    }
    Ok(())
}
