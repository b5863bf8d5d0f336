//! Two nodes on one real PostgreSQL.

use kalah_test_client::{NO_LIMITS, Node, Pair, Postgres, Visitor};
use serde_json::json;

use crate::{KALAH, eventually, faults::Games, sql};

/// Both start at the same moment on an empty database, so they race to migrate it.
pub(crate) fn two_nodes(postgres: &Postgres, flags: &[&str]) -> [Node; 2] {
    let start = || Node::start(KALAH, &postgres.url(), flags).unwrap();
    std::thread::scope(|scope| {
        [scope.spawn(start), scope.spawn(start)].map(|node| node.join().unwrap())
    })
}

#[tokio::test]
async fn presence_and_the_gallery_span_nodes() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let [first, mut second] = two_nodes(&postgres, &["--spectators=3"]);
    let (mut host, mut guest) = (Visitor::new(&first.address), Visitor::new(&second.address));
    let (id, invite) = host.open("name=Ann").await.unwrap();
    let mut table = host.watch(&id).await.unwrap();
    guest.join(&invite).await.unwrap();
    let seat = guest.watch(&id).await.unwrap();
    table
        .until(|update| update.here == [true, true] && !update.table.guest.is_null())
        .await
        .unwrap();
    drop(seat);
    table.until(|update| update.here == [true, false]).await.unwrap();

    let look_in = async |node: &Node| {
        let mut socket = Visitor::new(&node.address).watch(&id).await.unwrap();
        socket.next().await.map(|_| socket)
    };
    let rush =
        futures_util::future::join_all([&first, &second].repeat(4).into_iter().map(look_in)).await;
    assert_eq!(rush.iter().filter(|socket| socket.is_ok()).count(), 3);
    assert!(
        rush.iter()
            .flat_map(|socket| socket.as_ref().err())
            .all(|e| e.to_string().contains("gallery is full"))
    );

    let _seat = guest.watch(&id).await.unwrap();
    table.until(|update| update.here == [true, true]).await.unwrap();
    second.kill();
    table.until(|update| update.here == [true, false]).await.unwrap();
}

#[tokio::test]
async fn a_cpu_seat_moves_once_whichever_node_is_asked() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let nodes = two_nodes(&postgres, &[]);
    let mut host = Visitor::new(&nodes[0].address);
    let (id, _) = host.open("name=Ann").await.unwrap();
    let mut table = host.watch(&id).await.unwrap();
    host.act(&id, "host", 0, json!({ "seat_cpu": "700" })).await.unwrap();

    let (mut counter, mut mine) = (0, Vec::new());
    let last = loop {
        let mine_or_over = |update: &kalah_test_client::Update| {
            update.table.counter >= counter
                && !update.table.guest.is_null()
                && !update.legal.starts_with('N')
        };
        let update = table.until(mine_or_over).await.unwrap();
        let Some(pit) = update.legal.get(..2) else { break update };
        host.address.clone_from(&nodes[mine.len() % 2].address);
        assert_eq!(
            host.act(&id, "host", update.table.counter, json!({ "sow": pit }))
                .await
                .unwrap()
                .status,
            200
        );
        counter = update.table.counter + 1;
        mine.push(pit.to_owned());
    };
    let moves: Vec<_> = last.table.game.moves.split(' ').collect();
    assert_eq!(moves.len(), last.table.counter as usize);
    assert_eq!(moves.into_iter().filter(|pit| pit.starts_with('S')).collect::<Vec<_>>(), mine);
}

#[tokio::test]
async fn without_its_database_a_node_refuses_clearly_and_comes_back() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let node = Node::start(KALAH, &postgres.url(), &[]).unwrap();
    let mut host = Visitor::new(&node.address);
    let (id, invite) = host.open("name=Ann").await.unwrap();
    host.stranger().join(&invite).await.unwrap();

    postgres.crash().unwrap();
    let refused = host.act(&id, "host", 0, json!({ "sow": "S1" })).await.unwrap();
    assert!(refused.status == 503 && refused.body.contains("Nothing is lost"), "{refused:?}");
    for (path, status) in [("/healthz", 503), ("/", 200), ("/play/cpu", 200)] {
        assert_eq!(host.get(path).await.unwrap().status, status);
    }

    postgres.resume().unwrap();
    eventually(async || host.get("/healthz").await.unwrap().status == 200).await;
    assert_eq!(host.act(&id, "host", 0, json!({ "sow": "S2" })).await.unwrap().status, 200);
    Pair::open(&host, std::slice::from_ref(&node.address)).await.unwrap().step().await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn games_survive_a_killed_node_a_crashed_database_and_lost_notices() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let mut nodes = two_nodes(&postgres, &NO_LIMITS);
    let mut games = Games::start(40, &nodes.each_ref().map(|node| node.address.clone())).await;

    for _ in 0..2 {
        games.play_a_while().await;
        let cut =
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'";
        eventually(async || sql(&postgres.url(), cut).await > 0).await;
    }
    games.play_a_while().await;
    postgres.crash().unwrap();
    postgres.resume().unwrap();
    games.play_a_while().await;
    nodes[1].kill();
    games.play_a_while().await;
    nodes[1].restart().unwrap();
    games.finish().await;
}
