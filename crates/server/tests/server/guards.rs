use freecell_engine::Game;
use freecell_table::{Event, limits};
use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::start;
use crate::support::{Client, Server, play_on};

struct Party {
    server: Server,
    player: Client,
    watcher: Client,
    game: Game,
}

impl Party {
    async fn new() -> Party {
        let server = start(&[]);
        let mut player = server.enter("", "Ann", true).await.unwrap();
        let watcher = server.enter(&player.mirror.table, "Ben", false).await.unwrap();
        let game = Game::from_link("deal=617").unwrap();
        player.show(&game).await;
        Party { server, player, watcher, game }
    }

    async fn guest(&self, name: &str) -> Client {
        self.server.enter(&self.player.mirror.table, name, false).await.unwrap()
    }

    /// The next move reaches the watcher, who has heard of no refusal and sees the true board.
    async fn plays_on(&mut self) {
        play_on(&mut self.game);
        self.player.show(&self.game).await;
        self.watcher.until(|event| matches!(event, Event::Edited { .. })).await.unwrap();
        assert_eq!(
            self.watcher.mirror.board(self.player.mirror.me).unwrap().moves(),
            self.game.moves()
        );
    }
}

async fn refusal(client: &mut Client) -> String {
    client.until(|_| false).await.unwrap_err()
}

#[tokio::test]
async fn illegal_and_forged_moves_are_refused() {
    let mut party = Party::new().await;
    let (ann, mut guest) = (party.player.mirror.me, party.guest("Cy").await);
    let board = party.player.mirror.board(ann).unwrap().id;
    let edit = |moves| json!({ "type": "edit", "board": board, "number": 1, "keep": 0, "moves": moves, "total": 1 });
    party.player.send(&edit("1h")).await;
    assert!(refusal(&mut party.player).await.contains("cannot go home"));

    let mut as_ann = edit("8a");
    as_ann["member"] = ann.into();
    for (forgery, reason) in [
        (edit("8a"), "Only a seated player"),
        (as_ann, "not one that a table knows"),
        (json!({ "type": "chat", "text": "hi", "name": "Ann" }), "not one that a table knows"),
        (json!({ "type": "remove", "member": ann }), "Only the host"),
    ] {
        guest.send(&forgery).await;
        assert!(refusal(&mut guest).await.contains(reason), "{forgery}");
    }
    let impostor = party.server.enter(&party.player.mirror.table, "ann", true).await;
    assert!(impostor.err().unwrap().contains("already has that name"));
    party.plays_on().await;
}

#[tokio::test]
async fn malformed_and_oversized_messages_are_refused() {
    let mut party = Party::new().await;
    let mut guest = party.guest("Cy").await;
    for (message, reason) in [
        (Message::text("{"), "not one that"),
        (Message::text("[".repeat(30_000)), "not one that"),
        (Message::binary(vec![0xff; 9]), "not one that"),
        (Message::text(json!({ "type": "chat", "text": "é".repeat(301) }).to_string()), "1 to 300"),
        (Message::text("x".repeat(limits::MESSAGE_BYTES + 1)), "at most 32768 bytes"),
    ] {
        guest.socket.send(message).await.unwrap();
        assert!(refusal(&mut guest).await.contains(reason), "{reason}");
        party.plays_on().await;
    }
    // The connection may be reset before the farewell is read.
    let _ = guest.socket.send(Message::text("x".repeat(200_000))).await;
    let reason = refusal(&mut guest).await;
    assert!(reason == "closed" || refusal(&mut guest).await == "closed", "{reason}");
    party.plays_on().await;
}

#[tokio::test]
async fn a_flood_is_refused_and_then_cut_off() {
    let mut party = Party::new().await;
    let mut guest = party.guest("Cy").await;
    let spam = json!({ "type": "chat", "text": "spam" });
    for _ in 0..60 {
        guest.socket.feed(Message::text(spam.to_string())).await.unwrap();
    }
    guest.socket.flush().await.unwrap();
    assert!(refusal(&mut guest).await.contains("too fast"));
    for _ in 0..1000 {
        guest.send(&spam).await;
    }
    while refusal(&mut guest).await != "closed" {}
    party.plays_on().await;
    assert!(party.watcher.mirror.chat.len() < limits::CHAT_KEPT);
}

#[tokio::test]
async fn a_greeting_needs_the_version_a_secret_and_a_real_table() {
    let server = start(&[]);
    for (greeting, reason) in [
        (json!({ "version": 2, "anything": [] }), "Reload"),
        (json!({ "type": "ping" }), "must be a greeting"),
        (
            json!({ "version": 1, "secret": "short", "name": "Ann", "sits": true }),
            "must be a greeting",
        ),
    ] {
        let mut client = server.connect().await;
        client.send(&greeting).await;
        assert!(refusal(&mut client).await.contains(reason), "{greeting}");
    }
    for (table, reason) in [("0".repeat(32), "no such table"), ("é".to_owned(), "whole link")] {
        assert!(server.enter(&table, "Ann", true).await.err().unwrap().contains(reason));
    }
}

#[tokio::test]
async fn only_the_sites_own_origin_may_connect() {
    let server = start(&["--public-url", "https://cards.example/play"]);
    for (headers, is_allowed) in [
        (&[("origin", "https://cards.example")][..], true),
        (&[("origin", "http://cards.example")], false),
        (&[("origin", "https://other.example")], false),
        (&[("origin", "http://other.example"), ("host", "other.example")], false),
        (&[("origin", "http://127.0.0.1:1")], false),
        (&[("origin", "null")], false),
        (&[], false),
    ] {
        assert_eq!(server.connect_from(headers).await.is_ok(), is_allowed, "{headers:?}");
    }
}

#[tokio::test]
async fn tables_and_connections_are_limited_in_all_and_by_address() {
    let server = start(&["--max-tables", "3", "--max-per-address", "2", "--behind-proxy"]);
    let origin = format!("http://{}", server.address);
    let enter = async |forwarded: &str, table: &str, name: &str| {
        let mut client = server
            .connect_from(&[("origin", &origin), ("x-forwarded-for", forwarded)])
            .await
            .unwrap();
        client.greet(table, name, false).await.map(|()| client)
    };
    let first = enter("192.0.2.1", "", "Ann").await.unwrap();
    let _second = enter("192.0.2.1", "", "Ann").await.unwrap();
    let third = enter("192.0.2.9, 192.0.2.1", &first.mirror.table, "Ben").await;
    assert!(third.err().unwrap().contains("from your address"));
    let _other = enter("192.0.2.2", "", "Cy").await.unwrap();
    assert!(enter("192.0.2.3", "", "Di").await.err().unwrap().contains("all the tables"));
    assert!(enter("192.0.2.3", &first.mirror.table, "Di").await.is_ok());
}
