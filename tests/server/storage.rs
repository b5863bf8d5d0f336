//! One suite, run on each database.

use kalah_test_client::{Node, Postgres, Visitor};
use serde_json::{Value, json};

use crate::{KALAH, eventually, sql, sqlite};

#[tokio::test]
async fn sqlite_keeps_its_promises() {
    let (_folder, database) = sqlite();
    suite(&database).await;
}

#[tokio::test]
async fn postgres_keeps_its_promises() {
    if let Some(postgres) = Postgres::start().unwrap() {
        suite(&postgres.url()).await;
    }
}

async fn suite(database: &str) {
    let mut node = Node::start(KALAH, database, &[]).unwrap();
    racing_presses_give_one_move(&node).await;
    racing_guests_get_one_seat(&node).await;
    the_cpu_carries_on_after_a_kill(&mut node).await;
    tables_expire_on_time_and_explain_it(&mut node, database).await;
    every_finished_game_is_kept(&mut node).await;
    a_newer_record_is_refused_untouched(&node, database).await;
    drop(node);
    a_newer_database_is_refused(database).await;
}

async fn moves(visitor: &mut Visitor, id: &str) -> String {
    let table = visitor.call("look", json!({ "id": id })).await.unwrap().json();
    table["game"]["moves"].as_str().unwrap().into()
}

async fn racing_presses_give_one_move(node: &Node) {
    let mut host = Visitor::new(&node.address);
    let (id, invite) = host.open("name=Ann").await.unwrap();
    host.stranger().join(&invite).await.unwrap();
    // S3 earns an extra turn, so only the counter stands between it and a second move.
    host.act(&id, "host", 0, json!({ "sow": "S3" })).await.unwrap();
    assert_eq!(host.act(&id, "host", 0, json!({ "sow": "S6" })).await.unwrap().status, 409);

    let press =
        async |pit| host.clone().act(&id, "host", 1, json!({ "sow": pit })).await.unwrap().status;
    let statuses = futures_util::future::join_all(["S1", "S2", "S4", "S5", "S6"].map(press)).await;
    assert_eq!(statuses.iter().filter(|&&status| status == 200).count(), 1, "{statuses:?}");
    assert_eq!(moves(&mut host, &id).await.split(' ').count(), 2);
}

async fn racing_guests_get_one_seat(node: &Node) {
    let mut host = Visitor::new(&node.address);
    let (_, invite) = host.open("name=Ann").await.unwrap();
    let join = async |_| host.stranger().join(&invite).await;
    let joins = futures_util::future::join_all((0..8).map(join)).await;
    assert_eq!(joins.iter().filter(|join| join.is_ok()).count(), 1);
}

async fn the_cpu_carries_on_after_a_kill(node: &mut Node) {
    let mut host = Visitor::new(&node.address);
    let (id, _) = host.open("name=Ann&side=N&seeds=6").await.unwrap();
    assert_eq!(host.act(&id, "host", 0, json!({ "seat_cpu": "2400" })).await.unwrap().status, 200);
    // Its turn comes first from being seated, and then from a move.
    let mut counter = 0;
    for _ in 0..3 {
        node.restart().unwrap();
        let mut socket = host.watch(&id).await.unwrap();
        let mine = socket.until(|update| update.legal.starts_with('N')).await.unwrap();
        assert!(mine.table.counter > counter);
        counter = mine.table.counter;
        let pit = &mine.legal[..2];
        assert_eq!(
            host.act(&id, "host", counter, json!({ "sow": pit })).await.unwrap().status,
            200
        );
    }
}

async fn tables_expire_on_time_and_explain_it(node: &mut Node, database: &str) {
    let mut host = Visitor::new(&node.address);
    let age = async |id: &str, days: u32| {
        let update = format!("UPDATE tables SET active_on = active_on - {days} WHERE id = '{id}'");
        sql(database, &update).await
    };
    // A move starts the year afresh.
    let (revived, invite) = host.open("name=Ann").await.unwrap();
    host.stranger().join(&invite).await.unwrap();
    age(&revived, 300).await;
    host.act(&revived, "host", 0, json!({ "sow": "S1" })).await.unwrap();
    age(&revived, 300).await;

    let mut tables = vec![(format!("/t/{revived}"), 200)];
    for (joined, days, status) in
        [(false, 30, 200), (true, 365, 200), (false, 32, 404), (true, 367, 404)]
    {
        let (id, invite) = host.open("name=Ann").await.unwrap();
        if joined {
            host.stranger().join(&invite).await.unwrap();
        }
        // A day younger than it says for those that must stay, in case midnight passes.
        age(&id, if status == 200 { days - 1 } else { days }).await;
        tables.push((format!("/t/{id}"), status));
    }
    node.restart().unwrap();

    eventually(async || host.get(&tables[4].0).await.is_ok_and(|page| page.status == 404)).await;
    for (path, status) in &tables {
        let page = host.get(path).await.unwrap();
        assert_eq!(page.status, *status);
        assert_eq!(page.body.contains("kept for 30 days"), *status == 404);
    }
    let seats = host.call("seats", json!({})).await.unwrap().body;
    assert_eq!(serde_json::from_str::<Vec<Value>>(&seats).unwrap().len(), 3);
}

async fn every_finished_game_is_kept(node: &mut Node) {
    let (mut host, mut guest) = (Visitor::new(&node.address), Visitor::new(&node.address));
    let (id, invite) = host.open("name=Ann").await.unwrap();
    guest.join(&invite).await.unwrap();
    host.act(&id, "host", 0, json!({ "sow": "S1" })).await.unwrap();
    host.act(&id, "host", 1, json!("resign")).await.unwrap();
    for (counter, offer) in [(1, "rematch"), (2, "draw"), (2, "rematch")] {
        host.act(&id, "host", counter, json!({ "offer": offer })).await.unwrap();
        guest.act(&id, "guest", counter, json!({ "offer": offer })).await.unwrap();
    }
    node.restart().unwrap();
    let mut stranger = Visitor::new(&node.address);
    for (number, game) in
        [(1, "moves=S1&south=Ann&north=Guest&resigned=S"), (2, "south=Guest&north=Ann&draw=agreed")]
    {
        let review = stranger.get(&format!("/t/{id}/games/{number}")).await.unwrap();
        assert_eq!(
            review.header("location"),
            format!("/analysis?seeds=4&{game}&table={id}&number={number}")
        );
    }
    assert_eq!(stranger.get(&format!("/t/{id}/games/3")).await.unwrap().status, 404);
}

async fn a_newer_record_is_refused_untouched(node: &Node, database: &str) {
    let mut host = Visitor::new(&node.address);
    let (id, _) = host.open("name=Ann").await.unwrap();
    let newer = r#"record = replace(record, '{"format":', '{"format":99')"#;
    sql(database, &format!("UPDATE tables SET {newer} WHERE id = '{id}'")).await;
    assert_eq!(host.act(&id, "host", 0, json!({ "seat_cpu": "400" })).await.unwrap().status, 503);
    let untouched = format!("DELETE FROM tables WHERE id = '{id}' AND version = 1");
    assert_eq!(sql(database, &untouched).await, 1);
    assert!(node.log().contains("of a newer release"));
}

async fn a_newer_database_is_refused(database: &str) {
    let future = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                  SELECT 9999, 'from the future', success, checksum, 0 FROM _sqlx_migrations LIMIT 1";
    sql(database, future).await;
    let file = || database.strip_prefix("sqlite://").map(|path| std::fs::read(path).unwrap());
    let before = file();
    let refusal = Node::start(KALAH, database, &[]).err().unwrap().to_string();
    assert!(refusal.contains("newer release"), "{refusal}");
    assert!(before == file(), "the file was changed");
}
