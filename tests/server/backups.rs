//! `kalah backup` and `kalah restore`.

use std::{fs, path::Path, process::Command};

use kalah_test_client::{NO_LIMITS, Node};
use serde_json::json;

use crate::{KALAH, Site, faults::Games};

fn kalah(command: &str, database: &str, file: &Path) -> Result<(), String> {
    let output =
        Command::new(KALAH).args([command, "--database", database]).arg(file).output().unwrap();
    assert!(output.stdout.is_empty());
    output.status.success().then_some(()).ok_or(String::from_utf8(output.stderr).unwrap())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_busy_sites_backup_is_restored_over_a_crash_or_a_ruin() {
    let mut site = Site::start(&NO_LIMITS);
    let file = site.folder.path().join("backup.db");
    let mut host = site.visitor();
    let (id, invite) = host.open("name=Ann").await.unwrap();
    host.stranger().join(&invite).await.unwrap();
    host.act(&id, "host", 0, json!({ "sow": "S3" })).await.unwrap();
    let cookie = host.cookie.clone();
    let mut games = Games::start(40, std::slice::from_ref(&site.node.address)).await;
    games.play_a_while().await;
    kalah("backup", &site.database, &file).unwrap();
    games.finish().await;

    for ruined in [false, true] {
        assert_eq!(host.act(&id, "host", 1, json!({ "sow": "S6" })).await.unwrap().status, 200);
        assert!(kalah("restore", &site.database, &file).unwrap_err().contains("in use"));
        site.node.kill();
        if ruined {
            for name in ["kalah.db", "kalah.db-wal"] {
                fs::write(site.folder.path().join(name), [7; 9000]).unwrap();
            }
        }
        kalah("restore", &site.database, &file).unwrap();
        site.node.restart().unwrap();
        assert_eq!(host.watch(&id).await.unwrap().next().await.unwrap().table.game.moves, "S3");
        host = site.visitor();
        host.cookie.clone_from(&cookie);
    }
}

#[test]
fn what_would_lose_data_is_refused() {
    let mut site = Site::start(&[]);
    let path = |name: &str| site.folder.path().join(name);
    let (own, junk, missing) = (path("kalah.db"), path("junk"), path("missing.db"));
    let second = Node::start(KALAH, &site.database, &[]).err().unwrap().to_string();
    assert!(second.contains("in use by another Kalah server"), "{second}");
    site.node.stop().unwrap();

    fs::write(&junk, "not a database").unwrap();
    let before = fs::read(&own).unwrap();
    for (command, database, file, words) in [
        ("backup", site.database.as_str(), &own, "own database"),
        ("backup", missing.to_str().unwrap(), &junk, "cannot read"),
        ("backup", "postgres://me@127.0.0.1/kalah", &junk, "pg_dump"),
        ("restore", &site.database, &junk, "not a Kalah database"),
        ("restore", &site.database, &missing, "cannot restore from"),
    ] {
        let refusal = kalah(command, database, file).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
    assert!(before == fs::read(&own).unwrap() && !missing.exists());
}
