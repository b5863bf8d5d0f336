//! Clocks, judged by servers that are killed, doubled and cut off from their database.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use kalah_test_client::{Node, Postgres, Visitor};
use serde_json::{Value, json};

use crate::{KALAH, Site, cluster::two_nodes, count, eventually};

struct Timed {
    id: String,
    host: Visitor,
    guest: Visitor,
}

impl Timed {
    /// Both have moved, so South's ten seconds are running.
    async fn start(node: &Node) -> Self {
        let (mut host, mut guest) = (Visitor::new(&node.address), Visitor::new(&node.address));
        let (id, invite) = host.open("name=Ann&clock=10+0").await.unwrap();
        assert_eq!(host.act(&id, "host", 0, json!({ "sow": "S1" })).await.unwrap().status, 200);
        guest.join(&invite).await.unwrap();
        assert_eq!(guest.act(&id, "guest", 1, json!({ "sow": "N1" })).await.unwrap().status, 200);
        Self { id, host, guest }
    }

    async fn look(&self, node: &Node) -> Value {
        Visitor::new(&node.address).call("look", json!({ "id": self.id })).await.unwrap().json()
    }
}

fn deadline(table: &Value) -> u64 {
    table["clock"]["since"].as_u64().unwrap() + table["clock"]["south"].as_u64().unwrap()
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64
}

/// The passing of time is what is being tested.
async fn outlast(table: &Value) {
    tokio::time::sleep(Duration::from_millis((deadline(table) + 500).saturating_sub(now()))).await;
}

async fn flag_falls_unwatched(database: &str) {
    eventually(async || count(database, "games").await == 1).await;
}

#[tokio::test]
async fn a_flag_falls_with_no_page_open_and_the_game_is_kept() {
    let site = Site::start(&[]);
    let mut game = Timed::start(&site.node).await;
    let running = game.look(&site.node).await;
    flag_falls_unwatched(&site.database).await;
    assert!(now() >= deadline(&running));

    let table = game.look(&site.node).await;
    assert_eq!(table["ending"], json!({ "out_of_time": "host" }));
    assert_eq!((&table["clock"]["south"], &table["clock"]["north"]), (&json!(0), &json!(10_000)));
    let late = game.host.act(&game.id, "host", 2, json!({ "sow": "S2" })).await.unwrap();
    assert_eq!(late.json()["code"], "game_over");
    let review = game.guest.get(&format!("/t/{}/games/1", game.id)).await.unwrap();
    assert!(review.header("location").contains("timeout=S&clock=10%2B0"), "{review:?}");
    eventually(async || count(&site.database, "deadlines").await == 0).await;
}

#[tokio::test]
async fn the_time_that_the_site_was_down_is_given_back_and_the_clock_then_runs_on() {
    let mut site = Site::start(&[]);
    let game = Timed::start(&site.node).await;
    let before = game.look(&site.node).await;
    site.node.kill();
    let left = deadline(&before) - now();
    outlast(&before).await;
    let back_at = now();
    site.node.restart().unwrap();

    let after = game.look(&site.node).await;
    assert!(after["ending"].is_null() && deadline(&after) >= back_at + left.min(10_000), "{after}");
    flag_falls_unwatched(&site.database).await;
    assert!(now() >= deadline(&after));
}

#[tokio::test]
async fn any_node_judges_a_clock_and_one_nodes_death_is_no_outage() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let [mut first, second] = two_nodes(&postgres, &[]);
    let game = Timed::start(&first).await;
    let running = game.look(&first).await;
    first.restart().unwrap();
    first.kill();
    flag_falls_unwatched(&postgres.url()).await;

    let table = game.look(&second).await;
    assert_eq!(table["events"].as_array().unwrap()[3..], [json!("finished out_of_time S")]);
    assert_eq!(table["clock"]["since"], running["clock"]["since"]);
}

#[tokio::test]
async fn a_move_sent_the_moment_that_the_database_is_back_is_in_time() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let node = Node::start(KALAH, &postgres.url(), &[]).unwrap();
    let (mut game, idle) = (Timed::start(&node).await, Timed::start(&node).await);
    let mut page = idle.host.watch(&idle.id).await.unwrap();
    let before = idle.look(&node).await;
    postgres.crash().unwrap();
    outlast(&before).await;
    postgres.resume().unwrap();

    eventually(async || {
        let reply = game.host.act(&game.id, "host", 2, json!({ "sow": "S3" })).await.unwrap();
        assert!([200, 503].contains(&reply.status), "{reply:?}");
        reply.status == 200
    })
    .await;
    let told = page.until(|update| update.table.clock["since"].as_u64() > Some(deadline(&before)));
    assert_eq!(told.await.unwrap().legal, "S2 S3 S4 S5 S6");
}

#[tokio::test]
async fn a_bad_clock_is_refused_by_name() {
    let refused = Site::start(&[]).visitor().submit("/t", "name=Ann&clock=3%2B2").await.unwrap();
    assert!(refused.status == 400 && refused.body.contains("like 180+2"), "{refused:?}");
}
