//! Starting, stopping and watching a server.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use kalah_test_client::{Node, Visitor};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::{KALAH, Site, sqlite};

fn complaint(args: &[&str]) -> String {
    let output = Command::new(KALAH).arg("serve").args(args).output().unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let site = Site::start(&[]);
    let taken = complaint(&["--listen", &site.node.address, "--database", &site.database]);
    assert!(taken.contains("cannot listen") && taken.contains("in use"), "{taken}");

    let with_database =
        |database: &str| complaint(&["--listen=127.0.0.1:0", "--database", database]);
    assert!(with_database(&format!("{KALAH}/kalah.db")).contains("cannot use the database at"));
    assert!(with_database("mysql://127.0.0.1/kalah").contains("postgres://"));
    let unreachable = with_database("postgres://me:hunter2@127.0.0.1:1/kalah");
    assert!(unreachable.contains("refused") && !unreachable.contains("hunter2"), "{unreachable}");
    assert!(complaint(&["--public-url=kalah.example"]).contains("https://kalah.example"));
}

#[tokio::test]
async fn a_host_name_empty_variables_and_nohup_all_work() {
    let (folder, database) = sqlite();
    let mut serve = Command::new("nohup");
    serve
        .args([KALAH, "serve", "--listen=localhost:0", "--database", &database])
        .current_dir(&folder);
    serve.envs(["KALAH_PUBLIC_URL", "KALAH_METRICS", "KALAH_SPECTATORS"].map(|name| (name, "")));
    let mut server = serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let line = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    kill_process(Pid::from_child(&server), Signal::HUP).unwrap();
    let opened =
        Visitor::new(line.strip_prefix("listening on http://").unwrap()).open("name=Ann").await;
    server.kill().unwrap();
    server.wait().unwrap();
    opened.unwrap();
}

#[tokio::test]
async fn a_page_that_is_the_same_for_everyone_revalidates() {
    let site = Site::start(&[]);
    let mut visitor = site.visitor();
    let page = visitor.get("/faq").await.unwrap();
    visitor.headers = vec![("if-none-match", page.header("etag").into())];
    assert_eq!(visitor.get("/faq").await.unwrap().status, 304);
    assert_eq!(visitor.get("/").await.unwrap().status, 200);
    visitor.headers = vec![("accept-encoding", "br;q=0, gzip".into())];
    assert_eq!(visitor.get("/faq").await.unwrap().header("content-encoding"), "gzip");
    visitor.headers = vec![("host", "other.example".into())];
    assert!(visitor.get("/faq").await.unwrap().body.contains("http://other.example/card.jpg"));
    assert!(!site.visitor().get("/faq").await.unwrap().body.contains("other.example"));
}

#[tokio::test]
async fn stopping_sends_pages_off_to_reconnect() {
    let mut site = Site::start(&[]);
    let mut host = site.visitor();
    let (id, _) = host.open("name=Ann").await.unwrap();
    let mut socket = host.watch(&id).await.unwrap();
    socket.next().await.unwrap();
    assert!(site.node.stop().unwrap().success());
    assert!(socket.until(|_| false).await.unwrap_err().to_string().contains("1012"));
}

#[tokio::test]
async fn metrics_have_their_own_address_and_logs_are_json() {
    let site = Site::start(&["--metrics=127.0.0.1:0", "--log-format=json"]);
    let mut host = site.visitor();
    let (id, _) = host.open("name=Ann").await.unwrap();
    let _socket = host.watch(&id).await.unwrap();
    assert_eq!(host.get("/metrics").await.unwrap().status, 404);

    let log: Vec<Value> =
        site.node.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let address = log.iter().find_map(|line| line["address"].as_str()).unwrap();
    let metrics = Visitor::new(address).get("/metrics").await.unwrap().body;
    assert!(
        metrics.contains("kalah_tables_opened_total 1\n") && metrics.contains("kalah_sockets 1\n")
    );
}

/// A limit on file size fails writes as a full disk does, and can be lifted again.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_moves_and_service_returns() {
    let (folder, database) = sqlite();
    // Without the trap, going over the limit would kill the server instead of failing the write.
    let wrapper = folder.path().join("kalah");
    let script =
        format!("printf '#!/bin/sh\\ntrap \"\" XFSZ; exec \"{KALAH}\" \"$@\"' >$0; chmod +x $0");
    assert!(Command::new("sh").args(["-c", &script]).arg(&wrapper).status().unwrap().success());
    let node = Node::start(wrapper, &database, &[]).unwrap();
    let limit = |bytes| {
        let pid = node.pid().as_raw_pid();
        rlimit::prlimit(pid, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None)
            .unwrap();
    };
    let mut host = Visitor::new(&node.address);
    let (id, invite) = host.open("name=Ann").await.unwrap();
    host.stranger().join(&invite).await.unwrap();

    limit(1);
    assert_eq!(host.get("/healthz").await.unwrap().status, 503);
    assert_eq!(host.act(&id, "host", 0, json!({ "sow": "S1" })).await.unwrap().status, 503);
    assert_eq!(host.get("/").await.unwrap().status, 200);
    limit(rlimit::INFINITY);
    assert_eq!(host.act(&id, "host", 0, json!({ "sow": "S2" })).await.unwrap().status, 200);
    assert_eq!(host.watch(&id).await.unwrap().next().await.unwrap().table.game.moves, "S2");
    assert_eq!(host.get("/healthz").await.unwrap().status, 200);
}
