//! A browser's list of tables, and carrying a game on at a new one.

use kalah_test_client::{Node, Postgres, Visitor};
use serde_json::{Value, json};

use crate::{KALAH, Site};

async fn ask(visitor: &mut Visitor, function: &str) -> Value {
    visitor.call(function, json!({})).await.unwrap().json()
}

async fn a_table_that_is_put_away_comes_back_with_news(node: &Node) {
    let (mut ann, mut bo) = (Visitor::new(&node.address), Visitor::new(&node.address));
    let (id, invite) = ann.open("name=Ann").await.unwrap();
    let mut versions = vec![ask(&mut ann, "seats_version").await];
    let mut expect = async |ann: &mut Visitor, waiting: u32, put_away: bool| {
        assert_eq!(ask(ann, "summary").await["count"], waiting);
        assert_eq!(ask(ann, "seats").await[0]["put_away"], put_away);
        let version = ask(ann, "seats_version").await;
        assert!(version.is_u64() && !versions.contains(&version));
        versions.push(version);
    };
    bo.join(&invite).await.unwrap();
    expect(&mut ann, 1, false).await;
    for _ in 0..2 {
        ann.call("put_away", json!({ "id": id, "sequence": 1 })).await.unwrap();
    }
    expect(&mut ann, 0, true).await;
    assert_eq!(ask(&mut bo, "seats").await[0]["put_away"], false);
    bo.act(&id, "guest", 0, json!({ "offer": "draw" })).await.unwrap();
    expect(&mut ann, 1, false).await;
}

#[tokio::test]
async fn a_list_follows_its_tables_on_each_database() {
    a_table_that_is_put_away_comes_back_with_news(&Site::start(&[]).node).await;
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let node = Node::start(KALAH, &postgres.url(), &[]).unwrap();
    a_table_that_is_put_away_comes_back_with_news(&node).await;
}

#[tokio::test]
async fn a_game_is_carried_on_once_and_the_old_table_is_left_whole() {
    let site = Site::start(&[]);
    let (mut ann, mut bo) = (site.visitor(), site.visitor());
    let (id, invite) = ann.open("name=Ann&clock=3d").await.unwrap();
    bo.join(&invite).await.unwrap();
    ann.act(&id, "host", 0, json!({ "sow": "S1" })).await.unwrap();
    bo.act(&id, "guest", 1, json!({ "sow": "N1" })).await.unwrap();

    let path = format!("/t/{id}/carry-on");
    assert_eq!(site.visitor().submit(&path, "").await.unwrap().status, 403);
    let table = ann.submit(&path, "").await.unwrap().header("location").to_owned();
    assert_eq!(ann.submit(&path, "").await.unwrap().header("location"), table);

    let (mut bo_again, new) = (site.visitor(), &table["/t/".len()..]);
    bo_again.join(&ann.get(&table).await.unwrap().link("join").unwrap()).await.unwrap();
    assert_eq!(bo_again.act(&id, "guest", 2, json!("resign")).await.unwrap().status, 403);
    let moved = ann.act(new, "host", 0, json!({ "sow": "S3" })).await.unwrap().json();
    assert_eq!(
        (&moved["game"]["moves"], &moved["clock"]["control"]),
        (&json!("S1 N1 S3"), &json!("3d"))
    );
    let old = bo.act(&id, "guest", 2, json!({ "offer": "draw" })).await.unwrap().json();
    assert_eq!(old["game"]["moves"], "S1 N1");
}
