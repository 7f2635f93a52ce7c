//! The real routes over a pipe in memory. The clock is paused, and skips to each timer.

use std::sync::Arc;

use clap::Parser;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio::time::{Instant, sleep, timeout};

use super::*;
use crate::accounts::Accounts;
use crate::lobby::Lobby;
use crate::options::Options;
use crate::store::Store;

const PIPE_BYTES: usize = 4096;
const HEADERS: &str = "HTTP/1.1\r\nhost: localhost\r\norigin: http://localhost\r\n";

fn connect() -> (DuplexStream, TempDir) {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("large"), [b'x'; 100 * PIPE_BYTES]).unwrap();
    let options = Options::parse_from(["", "--site", folder.path().to_str().unwrap()]);
    let store = Store::open(folder.path()).unwrap();
    let accounts = Arc::new(Accounts::new(options.clone(), store.clone()));
    let app = crate::site::router(Arc::new(Lobby::new(options, store)), accounts.router());
    let (client, server) = tokio::io::duplex(PIPE_BYTES);
    tokio::spawn(serve(server, ([127, 0, 0, 1], 1).into(), app, CancellationToken::new()));
    (client, folder)
}

/// Sends `start`, and then `drip` every seven seconds. Returns the seconds until the server hangs
/// up, and all that it sent.
async fn until_closed(start: &str, drip: &'static str) -> (u64, String) {
    let (client, _folder) = connect();
    let (mut reader, mut writer) = tokio::io::split(client);
    let (began, mut received) = (Instant::now(), Vec::new());
    writer.write_all(start.as_bytes()).await.unwrap();
    tokio::spawn(async move {
        while writer.write_all(drip.as_bytes()).await.is_ok() {
            sleep(Duration::from_secs(7)).await;
        }
    });
    timeout(10 * TIMEOUT, reader.read_to_end(&mut received)).await.unwrap().unwrap();
    (began.elapsed().as_secs(), String::from_utf8_lossy(&received).into_owned())
}

#[tokio::test(start_paused = true)]
async fn a_head_that_never_begins_or_never_ends_is_given_up() {
    for (start, drip) in [("", ""), ("GET / HT", ""), ("GET / HTTP/1.1\r\n", "more: x\r\n")] {
        assert_eq!(until_closed(start, drip).await, (30, String::new()), "{start}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_body_that_never_ends_is_refused_with_its_cause() {
    let head = format!(
        "POST /account/v2 {HEADERS}content-type: application/json\r\ncontent-length: 999\r\n\r\n"
    );
    for drip in ["", " "] {
        let (seconds, reply) = until_closed(&head, drip).await;
        assert!(reply.starts_with("HTTP/1.1 408") && reply.contains("requestTooSlow"), "{reply}");
        assert_eq!(seconds, 30);
    }
}

#[tokio::test(start_paused = true)]
async fn a_body_that_no_route_reads_holds_nothing_open() {
    let head = format!("GET /server.json {HEADERS}content-length: 999\r\n\r\n");
    let (seconds, reply) = until_closed(&head, " ").await;
    assert!(seconds <= 30 && reply.starts_with("HTTP/1.1 200"), "{seconds} s: {reply}");
}

#[tokio::test(start_paused = true)]
async fn a_connection_lasts_while_it_is_used_and_ends_when_it_is_idle() {
    let ((mut client, _folder), mut reply) = (connect(), [0; PIPE_BYTES]);
    for _ in 0..3 {
        sleep(Duration::from_secs(29)).await;
        client.write_all(format!("GET /server.json {HEADERS}\r\n").as_bytes()).await.unwrap();
        let length = client.read(&mut reply).await.unwrap();
        assert!(reply[..length].starts_with(b"HTTP/1.1 200"));
    }
    let idle_since = Instant::now();
    timeout(10 * TIMEOUT, client.read_to_end(&mut Vec::new())).await.unwrap().unwrap();
    assert_eq!(idle_since.elapsed().as_secs(), 30);
}

#[tokio::test(start_paused = true)]
async fn a_reply_is_given_up_only_when_none_of_it_is_taken() {
    for (pause, is_whole) in [(29, true), (31, false)] {
        let ((mut client, _folder), mut received) = (connect(), 0);
        client.write_all(format!("GET /large {HEADERS}\r\n").as_bytes()).await.unwrap();
        while let length @ 1.. = client.read(&mut [0; PIPE_BYTES]).await.unwrap() {
            received += length;
            sleep(Duration::from_secs(pause)).await;
        }
        assert_eq!(received > 100 * PIPE_BYTES, is_whole, "{pause} s: {received} bytes");
    }
}

#[tokio::test(start_paused = true)]
async fn a_socket_that_never_greets_is_closed() {
    let head = format!(
        "GET /socket {HEADERS}connection: upgrade\r\nupgrade: websocket\r\n\
         sec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    );
    let (seconds, reply) = until_closed(&head, "").await;
    assert!(
        (10..30).contains(&seconds) && reply.starts_with("HTTP/1.1 101"),
        "{seconds} s: {reply}"
    );
}
