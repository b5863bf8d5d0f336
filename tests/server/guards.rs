//! Refusals: each names its cause and changes nothing.

use kalah_test_client::{Pair, Reply};
use serde_json::json;

use crate::{Site, connect};

#[track_caller]
fn assert_refused(reply: anyhow::Result<Reply>, status: u16, words: &str) {
    let reply = reply.unwrap();
    assert_eq!(reply.status, status, "{}", reply.body);
    assert!(reply.body.contains(words), "no “{words}” in {}", reply.body);
}

#[tokio::test]
async fn bad_moves_are_refused_with_their_cause() {
    let site = Site::start(&[]);
    let (mut host, mut guest, mut stranger) = (site.visitor(), site.visitor(), site.visitor());
    let (id, invite) = host.open("name=Ann").await.unwrap();
    let sow = |pit| json!({ "sow": pit });
    assert_eq!(host.act(&id, "host", 0, sow("S3")).await.unwrap().status, 200);
    assert_refused(host.act(&id, "host", 1, json!("resign")).await, 409, "other seat is taken");
    guest.join(&invite).await.unwrap();
    stranger.open("name=Eve").await.unwrap();

    assert_refused(host.act(&id, "host", 1, sow("S3")).await, 409, "empty");
    assert_refused(host.act(&id, "host", 0, sow("S1")).await, 409, "too late");
    assert_refused(guest.act(&id, "guest", 1, sow("N1")).await, 409, "not your turn");
    assert_refused(guest.act(&id, "host", 1, sow("S1")).await, 403, "does not hold");
    assert_refused(stranger.act(&id, "host", 1, json!("resign")).await, 403, "does not hold");
    assert_refused(host.act(&id, "host", 1, sow("S7")).await, 400, "pit");
    assert_refused(host.act(&"0".repeat(32), "host", 1, sow("S1")).await, 404, "no table");
    assert_refused(host.call("act", json!([])).await, 400, "invalid length");
    assert_eq!(host.watch(&id).await.unwrap().next().await.unwrap().table.game.moves, "S3");
}

#[tokio::test]
async fn every_refusal_of_a_server_function_has_a_code() {
    let site = Site::start(&[]);
    let (mut host, mut guest) = (site.visitor(), site.visitor());
    let (id, invite) = host.open("name=Ann").await.unwrap();
    guest.join(&invite).await.unwrap();
    for (seat, counter, command, code) in [
        ("host", 0, json!({ "sow": "N1" }), "illegal_move"),
        ("host", 1, json!({ "sow": "S1" }), "late"),
        ("guest", 0, json!("resign"), "not_your_seat"),
        ("host", 0, json!({ "offer": "rematch" }), "still_playing"),
        ("host", 0, json!({ "offer": "takeback" }), "nothing_to_take_back"),
        ("host", 0, json!({ "accept": 1 }), "offer_gone"),
        ("host", 0, json!({ "seat_cpu": "400" }), "seat_taken"),
        ("host", 0, json!("dance"), "bad_input"),
        ("host", 0, json!("x".repeat(9000)), "too_large"),
    ] {
        assert_eq!(host.act(&id, seat, counter, command).await.unwrap().json()["code"], code);
    }
}

#[tokio::test]
async fn a_refused_form_comes_back_as_it_was_filled_in() {
    let site = Site::start(&[]);
    let mut host = site.visitor();
    assert_refused(host.submit("/t", "name=+").await, 400, "type a name");
    assert_refused(host.submit("/t", "name=Ann&seeds=9").await, 400, "seeds");
    assert_refused(host.submit("/t", "name=Zed&capture=x").await, 400, "value=\"Zed\"");
    assert_refused(
        host.submit("/t", &format!("name={}", "a".repeat(9000))).await,
        413,
        "too large",
    );
    assert_refused(host.get("/t/nonsense").await, 404, "not here");
    assert_refused(host.get("/join/%E2%82%AC").await, 404, "all of it was copied");
}

#[tokio::test]
async fn other_origins_can_neither_post_nor_listen() {
    let site = Site::start(&[]);
    let mut host = site.visitor();
    let (id, invite) = host.open("name=Ann").await.unwrap();
    for origin in ["https://elsewhere.example", "null", "http://127.0.0.1:1"] {
        host.headers = vec![("origin", origin.into())];
        assert_refused(host.submit(&invite, "name=Eve").await, 403, "--public-url");
        assert_refused(host.act(&id, "host", 0, json!("resign")).await, 403, "another site");
        assert!(host.watch(&id).await.err().unwrap().to_string().contains("403"));
    }
}

#[tokio::test]
async fn secrets_reach_only_their_owner() {
    let site = Site::start(&["--public-url=https://kalah.example"]);
    let mut host = site.visitor();
    let (id, invite) = host.open("name=Ann").await.unwrap();
    let page = host.get(&format!("/t/{id}")).await.unwrap();
    let resume = page.link("resume").unwrap();
    for flag in ["HttpOnly", "SameSite=Lax", "Secure"] {
        assert!(page.header("set-cookie").contains(flag));
    }
    assert_eq!(page.header("referrer-policy"), "strict-origin");
    assert_eq!(page.header("x-robots-tag"), "noindex");
    assert!(page.header("content-security-policy").starts_with("default-src 'none'"));

    let mut spectator = site.visitor();
    let stored: String = sqlx::query_scalar("SELECT record || browser FROM tables, holders")
        .fetch_one(&mut connect(&site.database).await)
        .await
        .unwrap();
    let public = [
        spectator.get(&format!("/t/{id}?as=host")).await.unwrap().body,
        spectator.call("look", json!({ "id": id })).await.unwrap().body,
        site.node.log(),
        stored,
    ];
    for secret in [&host.cookie, &invite, &resume].map(|text| &text[text.len() - 32..]) {
        assert!(public.iter().all(|text| !text.contains(secret)));
    }
    assert_refused(spectator.get(&invite.replace("join", "resume")).await, 404, "does not fit");
    assert_refused(spectator.submit(&invite, "name=Bot").await, 403, "cookie");
}

#[tokio::test]
async fn forwarded_addresses_count_only_from_a_named_proxy() {
    for (proxy, second) in [("--trusted-proxy=10.0.0.0/8", 429), ("--trusted-proxy=127.0.0.1", 303)]
    {
        let site = Site::start(&["--tables-per-minute=1", proxy]);
        let mut visitor = site.visitor();
        let mut open_from = async |chain: &str| {
            visitor.headers = vec![("x-forwarded-for", chain.into())];
            visitor.submit("/t", "name=Ann").await
        };
        assert_eq!(open_from("192.0.2.1").await.unwrap().status, 303);
        assert_refused(open_from("192.0.2.9, 192.0.2.1").await, 429, "Too many new tables");
        assert_eq!(open_from("192.0.2.2:4711").await.unwrap().status, second);
    }
}

#[tokio::test]
async fn sockets_are_limited_in_number_size_and_rate() {
    let site = Site::start(&["--sockets-per-address=2"]);
    let mut host = site.visitor();
    let (id, _) = host.open("name=Ann").await.unwrap();
    let (mut loud, mut long) = (host.watch(&id).await.unwrap(), host.watch(&id).await.unwrap());
    let mut third = host.watch(&id).await.unwrap();
    let reason = async |socket: &mut kalah_test_client::Socket| {
        socket.until(|_| false).await.unwrap_err().to_string()
    };
    assert!(reason(&mut third).await.contains("Too many open tables"));

    long.say(&"x".repeat(300)).await.unwrap();
    assert!(reason(&mut long).await.contains("too large"));
    for _ in 0..200 {
        _ = loud.say("beat").await;
    }
    assert!(reason(&mut loud).await.contains("Too many messages"));
}

#[tokio::test]
async fn requests_are_limited() {
    let site = Site::start(&["--requests-per-minute=1"]);
    site.visitor().get("/faq").await.unwrap();
    assert_refused(site.visitor().get("/faq").await, 429, "Too many requests");
    assert_eq!(site.visitor().get("/faq").await.unwrap().header("retry-after"), "60");
}

#[tokio::test]
async fn a_hundred_pupils_on_one_address_open_join_and_reconnect() {
    let mut site = Site::start(&[]);
    let (pupil, nodes) = (site.visitor(), [site.node.address.clone()]);
    let opening = (0..100).map(|_| Pair::open(&pupil, &nodes));
    let mut pairs = futures_util::future::try_join_all(opening).await.unwrap();
    site.node.restart().unwrap();
    futures_util::future::try_join_all(pairs.iter_mut().map(Pair::step)).await.unwrap();
}
