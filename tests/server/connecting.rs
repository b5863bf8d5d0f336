//! The ways that an operator names PostgreSQL.

use std::{fs, net::TcpListener, path::Path, process::Command};

use kalah_test_client::{Node, Pair, Postgres, Visitor};

use crate::{KALAH, eventually, sql};

async fn plays(url: &str) -> Node {
    let node = Node::start(KALAH, url, &[]).unwrap();
    let mut pair = Pair::open(&Visitor::new(&node.address), std::slice::from_ref(&node.address))
        .await
        .unwrap();
    pair.step().await.unwrap();
    node
}

#[tokio::test]
async fn no_form_of_address_gives_its_password_away() {
    let folder = tempfile::tempdir().unwrap();
    for address in [
        "host=127.0.0.1 password=hunter2",
        "postgres:/me:hunter2@127.0.0.1/kalah",
        "Server=h;Uid=me;Pwd=hunter2",
        "postgres://me@127.0.0.1:1/kalah&password=hunter2",
        "postgres://me@127.0.0.1:1/kalah?sslmode=require?password=hunter2",
        "postgres://me@127.0.0.1:1/kalah?password=ab&hunter2",
        "me:hunter2@127.0.0.1/kalah",
        "postgres://me:1/hunter2@127.0.0.1:1/kalah",
        "postgres://me@127.0.0.1:1/kalah?sslpassword=hunter2",
    ] {
        let mut serve = Command::new(KALAH);
        serve.args(["serve", "--listen=127.0.0.1:0", "--database", address]).current_dir(&folder);
        let output = serve.output().unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && !log.contains("hunter2"), "{log}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[tokio::test]
async fn a_socket_address_works() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let (folder, port) = (postgres.folder().display(), postgres.port());
    plays(&format!("postgres://kalah@/postgres?host={folder}&port={port}")).await;
}

fn certificate(folder: &Path, name: &str) {
    let script = format!(
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={name} -keyout {name}.key -out {name}.pem &&
         openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=db -CA {name}.pem -CAkey {name}.key \
           -addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:db -keyout data/server.key -out data/server.crt &&
         chown --reference=data data/server.key"
    );
    let output = Command::new("sh").args(["-c", &script]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[tokio::test]
async fn a_given_authority_is_the_only_one_trusted() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    certificate(postgres.folder(), "wrong");
    certificate(postgres.folder(), "right");
    sql(&postgres.url(), "ALTER SYSTEM SET ssl = on").await;
    postgres.crash().unwrap();
    postgres.resume().unwrap();
    let pem = |name: &str| postgres.folder().join(format!("{name}.pem"));
    let url = |name: &str| {
        format!("{}?sslmode=require&sslrootcert={}", postgres.url(), pem(name).display())
    };
    plays(&url("right")).await;
    let mut serve = Command::new(KALAH);
    serve.args(["serve", "--listen=127.0.0.1:0", "--database", &url("wrong")]);
    let output = serve.env("SSL_CERT_FILE", pem("right")).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("certificate"));
}

#[tokio::test]
async fn a_stock_pgbouncer_works() {
    let Some(postgres) = Postgres::start().unwrap() else { return };
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let Some(_bouncer) = postgres.behind_pgbouncer(port).unwrap() else { return };
    eventually(async || tokio::net::TcpStream::connect(("127.0.0.1", port)).await.is_ok()).await;
    plays(&format!("postgres://kalah@127.0.0.1:{port}/postgres")).await;
}
