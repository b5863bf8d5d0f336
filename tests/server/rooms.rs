//! Rooms: on each database, through kills, and against players who try what is not theirs.

use std::time::Duration;

use kalah_test_client::{Class, Node, Postgres, Visitor};
use serde_json::json;

use crate::{Site, cluster::two_nodes, count, eventually, sql};

async fn page(class: &Class, path: &str) -> String {
    class
        .organiser
        .clone()
        .get(&format!("{}{path}", class.path))
        .await
        .map_or(String::new(), |page| page.body)
}

async fn start(class: &Class, round: usize) {
    let order = format!("do=start&round={round}");
    // Pressed twice at once.
    let presses = tokio::join!(class.order(&order), class.order(&order));
    assert_eq!([presses.0.unwrap().status, presses.1.unwrap().status], [303; 2]);
}

async fn spreadsheet(class: &Class) -> Vec<Vec<String>> {
    let file = page(class, "/results.csv").await;
    let mut reader = csv::Reader::from_reader(file.strip_prefix('\u{FEFF}').unwrap().as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

/// The table that a player's page would take them to.
async fn table_of(class: &Class, pupil: &mut Visitor) -> String {
    let waiting = pupil.get(&format!("{}/me", class.path)).await.unwrap();
    waiting.link("t").unwrap()["/t/".len()..].into()
}

/// Twelve players finish three rounds while `node` is killed in each.
async fn no_result_is_lost_or_doubled(node: &mut Node, addresses: &[String], database: &str) {
    let class = Class::open(&Visitor::new(&addresses[0])).await.unwrap();
    for number in 0..12 {
        let mut pupil = class.enter(&class.code, "Sam").await.unwrap();
        pupil.address.clone_from(&addresses[number % addresses.len()]);
        tokio::spawn(class.clone().attend(pupil, Duration::from_millis(10)));
    }
    for round in 1..=3 {
        start(&class, round).await;
        eventually(async || count(database, "games").await > 6 * (round as i64 - 1)).await;
        node.restart().unwrap();
        eventually(async || page(&class, "").await.contains(&format!("Round {round} is over")))
            .await;
    }
    let rows = spreadsheet(&class).await;
    let total =
        |column: usize| rows.iter().map(|row| row[column].parse::<f32>().unwrap()).sum::<f32>();
    assert_eq!((rows.len(), total(2), total(4)), (12, 18.0, 18.0 * 48.0));
    assert_eq!((count(database, "tables").await, count(database, "games").await), (18, 18));

    class.organiser.clone().submit(&format!("{}/delete", class.path), "").await.unwrap();
    for rows in ["rooms", "tables", "games", "room_visitors"] {
        assert_eq!(count(database, rows).await, 0, "{rows}");
    }
}

#[tokio::test]
async fn a_room_on_sqlite_outlives_kills_and_is_deleted_whole() {
    let mut site = Site::start(&[]);
    let addresses = [site.node.address.clone()];
    no_result_is_lost_or_doubled(&mut site.node, &addresses, &site.database).await;
}

#[tokio::test]
async fn a_room_across_two_nodes_outlives_kills_and_is_deleted_whole() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let mut nodes = two_nodes(&postgres, &[]);
    let addresses = nodes.each_ref().map(|node| node.address.clone());
    no_result_is_lost_or_doubled(&mut nodes[1], &addresses, &postgres.url()).await;
}

#[tokio::test]
async fn the_projector_knows_who_waits_and_what_is_played_at_another_node() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let nodes = two_nodes(&postgres, &[]);
    let class = Class::open(&Visitor::new(&nodes[0].address)).await.unwrap();
    let mut projector = class.organiser.connect(&format!("{}/live", class.path)).await.unwrap();
    let mut shows = async |words: &str| while !projector.text().await.unwrap().contains(words) {};
    let mut pupils = Vec::new();
    for name in ["Ann", "Bo"] {
        let pupil = class.enter(&class.code, name).await.unwrap();
        pupils.push(Visitor { address: nodes[1].address.clone(), ..pupil });
    }
    let _ann = pupils[0].connect(&format!("{}/me/live", class.path)).await.unwrap();
    shows("2 players, 1 away").await;
    start(&class, 1).await;
    pupils
        .into_iter()
        .for_each(|pupil| _ = tokio::spawn(class.clone().attend(pupil, Duration::ZERO)));
    shows("Round 1 is over").await;
}

#[tokio::test]
async fn a_round_that_a_crash_left_half_seated_is_finished() {
    let mut site = Site::start(&[]);
    let class = Class::open(&site.visitor()).await.unwrap();
    for _ in 0..4 {
        class.enter(&class.code, "").await.unwrap();
    }
    start(&class, 1).await;
    site.node.kill();
    sql(&site.database, "DELETE FROM tables WHERE id = (SELECT min(id) FROM tables); UPDATE rooms SET unsettled = 1").await;
    site.node.restart().unwrap();
    eventually(async || count(&site.database, "rooms WHERE unsettled = 0").await == 1).await;
    assert_eq!(count(&site.database, "tables").await, 2);
}

#[tokio::test]
async fn a_player_can_do_and_see_nothing_that_is_the_organisers() {
    let site = Site::start(&[]);
    let class = Class::open(&site.visitor()).await.unwrap();
    let mut ann = class.enter(&class.code.to_lowercase(), "Ann").await.unwrap();
    let mut bo = class.enter(&class.code, "Bo").await.unwrap();
    class.order("do=seat&player=1").await.unwrap();
    start(&class, 1).await;
    let path = |end: &str| format!("{}{end}", class.path);
    for end in
        ["/settings", "/results", "/results.csv", "/qr", "/players/1", "/rounds/1/1", "/delete"]
    {
        assert_eq!(ann.get(&path(end)).await.unwrap().status, 403, "{end}");
    }
    for (end, form) in
        [("", "do=end&round=1"), ("", "do=seat&player=1"), ("", "do=lock"), ("/delete", "")]
    {
        assert_eq!(ann.submit(&path(end), form).await.unwrap().status, 403, "{form}");
    }
    assert_eq!(ann.connect(&path("/live")).await.unwrap().text().await.unwrap(), "reload\n\0");
    let stranger = site.visitor().get(&path("/me")).await.unwrap();
    assert_eq!((stranger.status, stranger.header("x-robots-tag")), (403, "noindex"));

    let id = table_of(&class, &mut ann).await;
    let table = ann.get(&format!("/t/{id}")).await.unwrap();
    assert_eq!((table.link("resume"), table.link("join")), (None, None));
    let seat = if table.body.contains("seat&quot;:&quot;host") { "host" } else { "guest" };
    assert_eq!(
        bo.act(&id, seat, 0, json!("resign")).await.unwrap().json()["code"],
        "not_your_seat"
    );
    assert_eq!(
        ann.act(&id, seat, 0, json!({ "offer": "takeback" })).await.unwrap().json()["code"],
        "in_room"
    );

    class.enter(&class.code, "Cy").await.unwrap();
    ann.act(&id, seat, 0, json!("resign")).await.unwrap();
    let review = format!("/t/{id}/games/1");
    assert_eq!(ann.get(&review).await.unwrap().status, 303);
    start(&class, 2).await;
    assert_eq!(ann.get(&review).await.unwrap().status, 409);
}

#[tokio::test]
async fn guesses_are_limited_and_the_school_that_made_them_still_gets_in() {
    let site =
        Site::start(&["--guesses-per-minute=1", "--rooms-per-hour=1", "--trusted-proxy=127.0.0.1"]);
    let from = |address: &str| Visitor {
        headers: vec![("x-forwarded-for", address.into())],
        ..site.visitor()
    };
    let (school, other) = (from("203.0.113.1"), from("203.0.113.2"));
    let (class, theirs) = (Class::open(&school).await.unwrap(), Class::open(&other).await.unwrap());
    assert_eq!(school.stranger().submit("/rooms", "").await.unwrap().status, 429);

    let mut prankster = school.stranger();
    for guess in 0..12 {
        assert_eq!(
            prankster.get("/r/CCCCCC").await.unwrap().status,
            if guess < 10 { 404 } else { 429 }
        );
    }
    assert_eq!(prankster.get(&format!("/r/{}", theirs.code)).await.unwrap().status, 429);
    for _ in 0..30 {
        class.enter(&class.code, "").await.unwrap();
    }
}

#[tokio::test]
async fn a_code_can_be_locked_or_expire_while_players_and_results_stay() {
    let site = Site::start(&[]);
    let class = Class::open(&site.visitor()).await.unwrap();
    let (mut ann, door) =
        (class.enter(&class.code, "Ann").await.unwrap(), format!("/r/{}", class.code));
    class.order("do=lock").await.unwrap();
    assert_eq!(site.visitor().get(&door).await.unwrap().status, 403);
    let added = class.order("do=add&player=1&name=Bo").await.unwrap().header("location").to_owned();
    let added = class.organiser.clone().get(&added).await.unwrap();
    let own_code = added.attribute("data-seat-code").unwrap();
    class.enter(own_code, "").await.unwrap();
    assert!(class.enter(own_code, "").await.is_err());

    class.order("do=unlock").await.unwrap();
    sql(&site.database, "UPDATE rooms SET version = version + 1, record = json_set(record, '$.room.door.expires_at', 1, '$.room.version', version + 1)").await;
    assert_eq!(site.visitor().get(&door).await.unwrap().status, 404);
    assert_eq!(ann.get(&door).await.unwrap().header("location"), format!("{}/me", class.path));
    assert!(
        page(&class, "").await.contains("The code has expired")
            && spreadsheet(&class).await.len() == 2
    );
}

#[tokio::test]
async fn an_idle_room_expires_with_its_tables() {
    let mut site = Site::start(&[]);
    let class = Class::open(&site.visitor()).await.unwrap();
    class.enter(&class.code, "").await.unwrap();
    start(&class, 1).await;
    sql(&site.database, "UPDATE rooms SET active_on = active_on - 366").await;
    site.node.restart().unwrap();
    eventually(async || count(&site.database, "tables").await == 0).await;
    assert!(page(&class, "").await.contains("There is no room here"));
}

#[tokio::test]
async fn names_stay_text_on_the_projector_and_in_the_spreadsheet() {
    let site = Site::start(&[]);
    let class = Class::open(&site.visitor()).await.unwrap();
    let names = [
        ("=1%2B1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("a;-2", "a;'-2"),
        ("<i>\"Bo\",+Jr", "<i>\"Bo\", Jr"),
        ("مريم", "مريم"),
        ("小明", "小明"),
    ];
    for (typed, _) in names {
        class.enter(&class.code, typed).await.unwrap();
    }
    start(&class, 1).await;
    let (rows, cells) = (spreadsheet(&class).await, names.map(|(_, cell)| cell));
    assert_eq!(rows.iter().map(|row| &row[1]).collect::<Vec<_>>(), cells);
    assert!(rows.iter().all(|row| cells.contains(&&*row[5])));
    let projector = page(&class, "").await;
    assert!(projector.contains("&lt;i&gt;") && !projector.contains("<i>\"Bo"));
}
