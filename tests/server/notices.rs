//! Turn notifications, from a commit to a push service that may do anything.

use kalah_test_client::{Node, Postgres, Reply, Visitor};
use serde_json::{Value, json};

use crate::{
    Site,
    cluster::two_nodes,
    count, eventually,
    push_service::{HANG, PushService, subscription},
    sql,
};

/// Ann is the host and South, and has asked to be told.
struct Game {
    id: String,
    invite: String,
    ann: Visitor,
    bo: Visitor,
    database: String,
}

impl Game {
    async fn open(node: &Node, database: &str, service: &str) -> Self {
        let (mut ann, bo) = (Visitor::new(&node.address), Visitor::new(&node.address));
        let (id, invite) = ann.open("name=Ann+%3Cb%3E").await.unwrap();
        assert_eq!(subscribe(&mut ann, subscription(service), None).await.status, 200);
        Self { id, invite, ann, bo, database: database.into() }
    }

    /// The notice of Bo's joining has come and gone.
    async fn joined(site: &Site, service: &mut PushService) -> Self {
        let mut game = Self::open(&site.node, &site.database, &service.origin).await;
        game.bo.join(&game.invite).await.unwrap();
        service.next().await;
        game.settled().await;
        game
    }

    async fn act(&mut self, seat: &str, command: Value) -> Value {
        let player = if seat == "host" { &mut self.ann } else { &mut self.bo };
        let table = player.call("look", json!({ "id": self.id })).await.unwrap().json();
        let counter = table["counter"].as_u64().unwrap() as u32;
        let reply = player.act(&self.id, seat, counter, command).await.unwrap();
        assert_eq!(reply.status, 200, "{reply:?}");
        reply.json()
    }

    /// A move each, after which it is Ann's turn.
    async fn round(&mut self, number: usize) -> Value {
        let (south, north) = [("S1", "N1"), ("S4", "N4"), ("S5", "N5")][number];
        self.act("host", json!({ "sow": south })).await;
        self.act("guest", json!({ "sow": north })).await
    }

    async fn settled(&self) {
        eventually(async || count(&self.database, "notices").await == 0).await;
    }

    /// Waits until an attempt has failed and is put off for minutes, and makes it due at once.
    async fn hurry(&self) {
        let far = "UPDATE notices SET due_at = 0 WHERE due_at > (unixepoch() + 600) * 1000";
        eventually(async || sql(&self.database, far).await == 1).await;
    }
}

async fn subscribe(visitor: &mut Visitor, subscription: Value, id: Option<&str>) -> Reply {
    visitor.call("subscribe", json!({ "subscription": subscription, "id": id })).await.unwrap()
}

async fn is_told_of_each_thing_once(mut game: Game, service: &mut PushService) {
    game.bo.join(&game.invite).await.unwrap();
    let joined = service.next().await;
    let path = format!("/t/{}", game.id);
    let body = "Guest has joined, and it is your turn.";
    assert_eq!(
        joined.message,
        json!({ "title": "Kalah with Guest", "body": body, "path": path, "tag": path, "waiting": 1 })
    );
    assert!(joined.topic.len() == 32 && joined.topic != game.id);

    game.act("host", json!({ "sow": "S1" })).await;
    game.act("guest", json!({ "sow": "N3" })).await;
    for (command, body, waiting) in [
        (json!({ "sow": "N1" }), "It is your turn.", 1),
        (json!({ "offer": "draw" }), "Guest offers a draw.", 1),
        (json!("resign"), "Guest resigned. You win.", 0),
    ] {
        game.act("guest", command).await;
        let pushed = service.next().await;
        assert_eq!(
            (&pushed.message["body"], &pushed.message["waiting"]),
            (&json!(body), &json!(waiting))
        );
        assert_eq!(pushed.topic, joined.topic);
    }
    game.settled().await;
    assert!(service.is_quiet());
}

#[tokio::test]
async fn a_join_a_turn_an_offer_and_a_result_are_each_pushed_once() {
    let mut service = PushService::start().await;
    let site = Site::start(&[&service.flag()]);
    let game = Game::open(&site.node, &site.database, &service.origin).await;
    is_told_of_each_thing_once(game, &mut service).await;
}

#[tokio::test]
async fn two_nodes_push_each_notice_once_between_them() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let mut service = PushService::start().await;
    let nodes = two_nodes(&postgres, &[&service.flag()]);
    let mut game = Game::open(&nodes[0], &postgres.url(), &service.origin).await;
    game.bo.address.clone_from(&nodes[1].address);
    is_told_of_each_thing_once(game, &mut service).await;
}

#[tokio::test]
async fn a_page_in_view_calls_its_notice_off_and_one_that_is_only_connected_does_not() {
    let mut service = PushService::start().await;
    let site = Site::start(&[&service.flag()]);
    let mut game = Game::joined(&site, &mut service).await;
    let mut page = game.ann.watch(&game.id).await.unwrap();
    page.next().await.unwrap();
    let version = game.round(0).await["version"].clone();
    page.say(&format!("seen {version}")).await.unwrap();
    game.settled().await;
    assert!(service.is_quiet());

    let mut stranger = game.bo.stranger().watch(&game.id).await.unwrap();
    game.round(1).await;
    page.say(&format!("seen {version}")).await.unwrap();
    stranger.say("seen 1000").await.unwrap();
    assert_eq!(service.next().await.message["body"], "It is your turn.");
}

#[tokio::test]
async fn a_notice_outlives_a_service_that_is_down_and_a_killed_server_and_so_does_the_key() {
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let origin = format!("http://{address}");
    let mut site = Site::start(&[&format!("--push-services={origin}")]);
    let mut game = Game::open(&site.node, &site.database, &origin).await;
    let page = game.ann.get(&format!("/t/{}", game.id)).await.unwrap().body;
    game.bo.join(&game.invite).await.unwrap();
    eventually(async || count(&site.database, "notices WHERE attempts > 1").await == 1).await;
    site.node.restart().unwrap();

    let mut service = PushService::start_at(&address.to_string()).await;
    let pushed = service.next().await;
    assert!(
        pushed.message["body"].as_str().unwrap().contains("joined") && page.contains(&pushed.key)
    );
}

#[tokio::test]
async fn a_service_that_hangs_holds_up_no_move_and_is_tried_again() {
    let mut service = PushService::start().await;
    let site = Site::start(&[&service.flag()]);
    let mut game = Game::joined(&site, &mut service).await;
    service.answer(&[HANG, HANG]);
    for number in 0..2 {
        game.round(number).await;
        service.next().await;
    }
    // The second was played, stored and pushed while the first still hung.
    assert_eq!(count(&site.database, "notices WHERE attempts = 1").await, 1);
    service.next().await;
    game.settled().await;
    assert!(service.is_quiet());
}

#[tokio::test]
async fn a_busy_service_is_left_alone_for_as_long_as_it_asks_and_then_gets_only_the_newest() {
    let mut service = PushService::start().await;
    let site = Site::start(&[&service.flag()]);
    let mut game = Game::joined(&site, &mut service).await;
    service.answer(&[429, 429]);
    game.round(0).await;
    service.next().await;
    game.act("guest", json!({ "offer": "draw" })).await;
    service.next().await;
    game.hurry().await;
    assert_eq!(service.next().await.message["body"], "Guest offers a draw.");
    game.settled().await;
    assert!(service.is_quiet());
}

#[tokio::test]
async fn a_notice_is_given_up_after_eight_tries_or_at_once_if_refused_or_redirected() {
    let mut service = PushService::start().await;
    let site = Site::start(&[&service.flag()]);
    let mut game = Game::joined(&site, &mut service).await;
    for (number, statuses) in [&[503; 8][..], &[403], &[307]].into_iter().enumerate() {
        service.answer(statuses);
        game.round(number).await;
        service.next().await;
        for _ in 1..statuses.len() {
            game.hurry().await;
            service.next().await;
        }
        game.settled().await;
        assert!(service.is_quiet());
    }
    assert_eq!(count(&site.database, "subscriptions").await, 1);
}

#[tokio::test]
async fn a_subscription_ends_when_it_is_dead_or_forgotten_or_its_seat_is_cancelled() {
    let mut service = PushService::start().await;
    let site = Site::start(&[&service.flag()]);
    for status in [404, 410] {
        let mut game = Game::joined(&site, &mut service).await;
        service.answer(&[status]);
        game.round(0).await;
        service.next().await;
        game.settled().await;
        assert_eq!(count(&site.database, "subscriptions").await, 0);
    }

    let mut game = Game::joined(&site, &mut service).await;
    let resume = game.ann.get(&format!("/t/{}", game.id)).await.unwrap().link("resume").unwrap();
    let mut first = std::mem::replace(&mut game.ann, site.visitor());
    game.ann.get(&resume).await.unwrap();
    game.ann.submit(&resume, "").await.unwrap();
    game.ann.submit(&format!("/t/{}/links", game.id), "").await.unwrap();
    game.round(0).await;
    game.settled().await;
    assert!(service.is_quiet());

    assert_eq!(count(&site.database, "subscriptions").await, 1);
    first.call("forget", json!({})).await.unwrap();
    assert_eq!(count(&site.database, "subscriptions").await, 0);
}

#[tokio::test]
async fn only_a_seated_browsers_whole_subscription_at_a_listed_service_is_taken() {
    let (listed, other) = (PushService::start().await, PushService::start().await);
    let site = Site::start(&[&listed.flag()]);
    let (mut host, mut stranger) = (site.visitor(), site.visitor());
    let (id, invite) = host.open("name=Ann").await.unwrap();
    stranger.get(&invite).await.unwrap();
    let mut damaged = subscription(&listed.origin);
    damaged["keys"]["auth"] = json!("AAAA");
    for (mut visitor, subscription, code) in [
        (host.clone(), subscription(&other.origin), "unknown_push_service"),
        (host, damaged, "bad_input"),
        (stranger, subscription(&listed.origin), "not_your_seat"),
    ] {
        assert_eq!(subscribe(&mut visitor, subscription, Some(&id)).await.json()["code"], code);
    }
    assert_eq!(count(&site.database, "subscriptions").await, 0);
}
