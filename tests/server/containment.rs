//! One table's trouble, or one visitor's, stays theirs.

use futures_util::future::join_all;
use kalah_test_client::{NO_LIMITS, Node, Postgres, Relay, Visitor};
use rustix::process::{Signal, kill_process};
use serde_json::json;
use sqlx::{AssertSqlSafe, Executor};

use crate::{KALAH, Site, cluster::two_nodes, connect, eventually, faults::Games, sql, sqlite};

/// The first byte of a SQLite page that holds rows.
const TABLE_LEAF: u8 = 13;

async fn joined(node: &Node) -> (Visitor, String) {
    let mut host = Visitor::new(&node.address);
    let (id, invite) = host.open("name=Ann").await.unwrap();
    host.stranger().join(&invite).await.unwrap();
    (host, id)
}

async fn sow(host: &Visitor, id: &str, pit: &str) -> u16 {
    host.clone().act(id, "host", 0, json!({ "sow": pit })).await.unwrap().status
}

#[tokio::test(flavor = "multi_thread")]
async fn a_locked_row_holds_up_only_its_own_table() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let node = Node::start(KALAH, &postgres.url(), &NO_LIMITS).unwrap();
    let (host, id) = joined(&node).await;
    let others = join_all((0..40).map(|_| joined(&node))).await;
    let mut locker = connect(&postgres.url()).await;
    let lock = format!("BEGIN; SELECT 1 FROM tables WHERE id = '{id}' FOR UPDATE");
    sqlx::raw_sql(AssertSqlSafe(lock)).execute(&mut locker).await.unwrap();

    let retries = join_all((0..20).map(|_| sow(&host, &id, "S1")));
    let elsewhere = join_all(others.iter().map(|(host, id)| sow(host, id, "S1")));
    assert_eq!(tokio::join!(retries, elsewhere), (vec![503; 20], vec![200; 40]));
    let backends = "SELECT 1 FROM pg_stat_activity WHERE backend_type = 'client backend'";
    assert!(sql(&postgres.url(), backends).await <= 10 + 2, "the test itself has two");
    assert!(node.log().contains(&id));

    locker.execute("ROLLBACK").await.unwrap();
    assert_eq!(sow(&host, &id, "S2").await, 200);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_node_paused_in_the_thick_of_play_locks_no_table() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let node = Node::start(KALAH, &postgres.url(), &NO_LIMITS).unwrap();
    let mut games = Games::start(40, std::slice::from_ref(&node.address)).await;
    for _ in 0..5 {
        games.play_a_while().await;
        kill_process(node.pid(), Signal::STOP).unwrap();
        sql(&postgres.url(), "SET lock_timeout = '2s'; SELECT 1 FROM tables FOR UPDATE").await;
        kill_process(node.pid(), Signal::CONT).unwrap();
    }
    games.finish().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn service_returns_after_a_silent_failover() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let relay = Relay::start(postgres.port()).await.unwrap();
    let url = postgres.url().replace(&postgres.port().to_string(), &relay.port.to_string());
    let node = tokio::task::block_in_place(|| Node::start(KALAH, &url, &[]).unwrap());
    let tables = join_all((0..20).map(|_| joined(&node))).await;
    let look = async |(host, id): &(Visitor, String)| {
        host.clone().call("look", json!({ "id": id })).await.unwrap().status
    };
    relay.silence();
    assert!(join_all(tables.iter().map(look)).await.contains(&503));
    eventually(async || join_all(tables.iter().map(look)).await == [200; 20]).await;
    eventually(async || sow(&tables[0].0, &tables[0].1, "S1").await == 200).await;
}

#[tokio::test]
async fn damaged_rows_are_named_and_isolated() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let [first, second] = two_nodes(&postgres, &[]);
    let (mut host, sound) = joined(&first).await;
    let mut sockets = Vec::new();
    for damage in ["record = '{'", "version = version + 5"] {
        let (id, _) = host.open("name=Ann").await.unwrap();
        let mut socket = Visitor::new(&second.address).watch(&id).await.unwrap();
        socket.next().await.unwrap();
        sockets.push(socket);
        sql(&postgres.url(), &format!("UPDATE tables SET {damage} WHERE id = '{id}'")).await;
        let refused = host.act(&id, "host", 0, json!({ "seat_cpu": "400" })).await.unwrap();
        assert_eq!((refused.status, &refused.json()["code"]), (500, &json!("damaged")));
        assert!(first.log().contains(&id));
    }
    assert_eq!(host.call("seats", json!({})).await.unwrap().json().as_array().unwrap().len(), 1);

    let mut socket = Visitor::new(&second.address).watch(&sound).await.unwrap();
    socket.next().await.unwrap();
    sql(
        &postgres.url(),
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'",
    )
    .await;
    for (counter, pit) in [(0, "S3"), (1, "S6")] {
        host.act(&sound, "host", counter, json!({ "sow": pit })).await.unwrap();
        socket.until(|update| update.table.counter > counter).await.unwrap();
    }
}

#[tokio::test]
async fn sync_shows_a_restored_table() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let [first, second] = two_nodes(&postgres, &[]);
    let (host, id) = joined(&first).await;
    sql(&postgres.url(), "CREATE TABLE saved AS SELECT * FROM tables").await;
    let mut socket = Visitor::new(&second.address).watch(&id).await.unwrap();
    sow(&host, &id, "S1").await;
    socket.until(|update| update.table.game.moves == "S1").await.unwrap();
    sql(
        &postgres.url(),
        "UPDATE tables SET version = saved.version, record = saved.record FROM saved",
    )
    .await;
    socket.say("sync").await.unwrap();
    socket.until(|update| update.table.game.moves.is_empty()).await.unwrap();
}

#[tokio::test]
async fn a_node_that_missed_a_restore_cannot_overwrite_what_followed_it() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let [first, second] = two_nodes(&postgres, &[]);
    let (mut host, id) = joined(&first).await;
    let moves = async |socket: &mut kalah_test_client::Socket, moves: &str| {
        socket.until(|update| update.table.game.moves == moves).await.unwrap();
    };
    let mut socket = Visitor::new(&second.address).watch(&id).await.unwrap();
    sql(&postgres.url(), "CREATE TABLE saved AS SELECT * FROM tables").await;
    sow(&host, &id, "S1").await;
    moves(&mut socket, "S1").await;
    sql(
        &postgres.url(),
        "UPDATE tables SET version = saved.version, record = saved.record FROM saved",
    )
    .await;
    assert_eq!(sow(&host, &id, "S2").await, 200);
    moves(&mut socket, "S2").await;

    // The same again, with no notice of it.
    sql(&postgres.url(), "UPDATE tables SET record = replace(record, 'S2', 'S4')").await;
    host.address.clone_from(&second.address);
    let resigned = host.act(&id, "host", 1, json!("resign")).await.unwrap().json();
    assert_eq!(resigned["game"]["moves"], "S4");
}

#[tokio::test]
async fn a_damaged_page_of_the_file_hides_only_its_own_tables() {
    let mut site = Site::start(&[]);
    let (mut host, mut ids) = (site.visitor(), Vec::new());
    for _ in 0..40 {
        ids.push(host.open("name=Ann").await.unwrap().0);
    }
    site.node.stop().unwrap();
    let path = site.folder.path().join("kalah.db");
    let mut file = std::fs::read(&path).unwrap();
    let row = format!("{}{{\"format", ids[20]);
    let holds_row =
        |page: &&mut [u8]| page[0] == TABLE_LEAF && String::from_utf8_lossy(page).contains(&row);
    file.chunks_mut(4096).filter(holds_row).for_each(|page| page[0] = 0);
    std::fs::write(&path, file).unwrap();
    site.node.restart().unwrap();

    let mut reader = site.visitor();
    reader.cookie = host.cookie;
    assert_eq!(reader.call("look", json!({ "id": ids[20] })).await.unwrap().status, 500);
    assert!(site.node.log().contains(&ids[20]));
    let listed = reader.call("seats", json!({})).await.unwrap().json().as_array().unwrap().len();
    assert!((25..40).contains(&listed), "{listed}");
}

#[tokio::test]
async fn a_write_that_lands_after_its_refusal_is_told() {
    let site = Site::start(&[]);
    let (host, id) = joined(&site.node).await;
    let mut socket = host.watch(&id).await.unwrap();
    let copy = |from: &str, to: &str| {
        format!("UPDATE {to} SET version = {from}.version, record = {from}.record FROM {from}")
    };
    sql(&site.database, "CREATE TABLE early AS SELECT * FROM tables").await;
    sow(&host, &id, "S1").await;
    sql(
        &site.database,
        &format!("CREATE TABLE late AS SELECT * FROM tables; {}", copy("early", "tables")),
    )
    .await;
    socket.until(|update| update.table.counter == 1).await.unwrap();
    socket.say("sync").await.unwrap();
    socket.until(|update| update.table.counter == 0).await.unwrap();

    // The server's own write fails, and the same move lands just after.
    let mut locker = connect(&site.database).await;
    sqlx::raw_sql(AssertSqlSafe(format!("BEGIN IMMEDIATE; {}", copy("late", "tables"))))
        .execute(&mut locker)
        .await
        .unwrap();
    assert_eq!(sow(&host, &id, "S1").await, 503);
    locker.execute("COMMIT").await.unwrap();
    socket.until(|update| update.table.game.moves == "S1").await.unwrap();
}

#[tokio::test]
async fn a_write_that_fails_takes_no_other_in_its_batch_with_it() {
    let site = Site::start(&[]);
    let tables = join_all((0..30).map(|_| joined(&site.node))).await;
    let refuse = format!(
        "CREATE TRIGGER refuse BEFORE UPDATE ON tables WHEN old.id = '{}' BEGIN SELECT RAISE(ABORT, 'no'); END",
        tables[15].1
    );
    sql(&site.database, &refuse).await;
    let mut expected = vec![200; 30];
    expected[15] = 503;
    assert_eq!(join_all(tables.iter().map(|(host, id)| sow(host, id, "S1"))).await, expected);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_crowd_of_slow_cpus_keeps_no_one_else_waiting() {
    let site = Site::start(&["--cpu-threads=1"]);
    let seat_cpu = async |host: &mut Visitor, level: &str| {
        let (id, _) = host.open("name=Ann&side=N&seeds=6").await.unwrap();
        host.act(&id, "host", 0, json!({ "seat_cpu": level })).await.unwrap();
        id
    };
    let mut greedy = site.visitor();
    for _ in 0..30 {
        seat_cpu(&mut greedy, "2400").await;
    }
    for level in ["400", "2400"] {
        let mut other = site.visitor();
        let id = seat_cpu(&mut other, level).await;
        other.watch(&id).await.unwrap().until(|update| update.table.counter > 0).await.unwrap();
    }
    let seats = greedy.call("seats", json!({})).await.unwrap().json();
    let unanswered = seats.as_array().unwrap().iter().filter(|seat| seat["table"]["counter"] == 0);
    assert!(unanswered.count() >= 15, "the others waited for the crowd");
}

#[tokio::test]
async fn a_game_in_progress_stays_on_its_list() {
    let (_folder, database) = sqlite();
    let node = Node::start(KALAH, &database, &NO_LIMITS).unwrap();
    let (mut host, id) = joined(&node).await;
    sql(&database, "UPDATE tables SET active_at = active_at - 100").await;
    for _ in 0..205 {
        assert_eq!(host.submit("/t", "name=Ann").await.unwrap().status, 303);
    }
    let seats = host.call("seats", json!({})).await.unwrap().json();
    assert_eq!((seats.as_array().unwrap().len(), &seats[200]["id"]), (201, &json!(id)));
}

#[tokio::test]
async fn a_command_on_the_socket_is_judged_like_any_other() {
    let site = Site::start(&[]);
    let (host, id) = joined(&site.node).await;
    let command = json!({ "seat": "host", "counter": 0, "command": { "sow": "S1" } }).to_string();
    let answer = async |visitor: &Visitor| {
        let mut socket = visitor.watch(&id).await.unwrap();
        socket.next().await.unwrap();
        socket.say(&command).await.unwrap();
        let moved = socket.until(|update| update.table.counter > 0).await;
        moved.map(|update| update.table.game.moves).map_err(|error| error.to_string())
    };
    assert_eq!(answer(&site.visitor()).await, Err("refused not_your_seat".into()));
    assert_eq!(answer(&host).await, Ok("S1".into()));
}
