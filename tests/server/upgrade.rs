//! What the first release stored opens whole, on each database.

use std::path::Path;

use kalah_test_client::{Node, Postgres, Visitor};
use serde_json::{Value, json};
use sqlx::migrate::Migrator;

use crate::{KALAH, connect, sql, sqlite};

#[tokio::test]
async fn a_file_from_the_first_release_opens() {
    let (folder, database) = sqlite();
    std::fs::write(folder.path().join("kalah.db"), include_bytes!("fixtures/kalah-0.1.db"))
        .unwrap();
    a_game_in_play_goes_on(&Node::start(KALAH, &database, &[]).unwrap()).await;
}

#[tokio::test]
async fn sqlite_is_upgraded() {
    let (_folder, database) = sqlite();
    upgrade(&format!("{database}?mode=rwc"), &database).await;
}

#[tokio::test]
async fn postgres_is_upgraded() {
    if let Some(postgres) = Postgres::start().unwrap() {
        upgrade(&postgres.url(), &postgres.url()).await;
    }
}

async fn upgrade(to_create: &str, database: &str) {
    let migrations =
        Migrator::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations")).await.unwrap();
    migrations.run_to(1, &mut connect(to_create).await).await.unwrap();
    sql(database, include_str!("fixtures/rows-0.1.sql")).await;
    sql(database, include_str!("fixtures/finished-0.1.sql")).await;
    let node = Node::start(KALAH, database, &[]).unwrap();
    a_game_in_play_goes_on(&node).await;
    a_finished_game_outlives_its_rematch(&node).await;
}

/// Whoever holds the fixture's cookie, after checking that each field of its table is as it was.
async fn host_of(node: &Node, facts: &Value) -> Visitor {
    let mut host = Visitor::new(&node.address);
    host.cookie = facts["cookie"].as_str().unwrap().into();
    let seats = host.call("seats", json!({})).await.unwrap().json();
    for (field, value) in facts["table"].as_object().unwrap() {
        assert_eq!(seats[0]["table"].get(field), Some(value), "{field}");
    }
    host
}

/// This table is in the second game of a match, with a draw on offer.
async fn a_game_in_play_goes_on(node: &Node) {
    let facts: Value = serde_json::from_str(include_str!("fixtures/facts-0.1.json")).unwrap();
    let fact = |name: &str| facts[name].as_str().unwrap();
    let mut host = host_of(node, &facts).await;
    assert_eq!(host.stranger().get(fact("resume")).await.unwrap().status, 200);
    let counter = facts["table"]["counter"].as_u64().unwrap() as u32;
    let moved = host.act(fact("id"), "host", counter, json!({ "sow": "N1" })).await.unwrap();
    assert_eq!(moved.json()["events"], json!(["moved N1", "lapsed guest draw"]));
}

/// The host has resigned to a CPU.
async fn a_finished_game_outlives_its_rematch(node: &Node) {
    let facts: Value = serde_json::from_str(include_str!("fixtures/finished-0.1.json")).unwrap();
    let (id, table) = (facts["id"].as_str().unwrap(), &facts["table"]);
    let mut host = host_of(node, &facts).await;
    let path = format!("/t/{id}/games/1");
    let review = host.get(&path).await.unwrap().header("location").to_owned();
    let moves = table["game"]["moves"].as_str().unwrap().replace(' ', "-");
    assert!(
        review.contains(&format!("moves={moves}&")) && review.contains("resigned=S"),
        "{review}"
    );

    let counter = table["counter"].as_u64().unwrap() as u32;
    let rematch = host.act(id, "host", counter, json!({ "offer": "rematch" })).await.unwrap();
    assert_eq!(rematch.json()["results"], json!(["guest"]));
    assert_eq!(host.get(&path).await.unwrap().header("location"), review);
}
