use freecell_engine::Game;
use freecell_table::{Event, Refusal, VERSION, limits};
use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::start;
use crate::support::{Client, Ended, Server, play_on};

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

async fn refusal(client: &mut Client) -> Ended {
    client.until(|_| false).await.unwrap_err()
}

#[tokio::test]
async fn illegal_and_forged_moves_are_refused() {
    let mut party = Party::new().await;
    let (ann, mut guest) = (party.player.mirror.me, party.guest("Cy").await);
    let board = party.player.mirror.board(ann).unwrap().id;
    let edit = |moves| json!({ "type": "edit", "board": board, "number": 1, "keep": 0, "moves": moves, "total": 1 });
    party.player.send(&edit("1h")).await;
    assert_eq!(refusal(&mut party.player).await, Ended::Refused(Refusal::Illegal));

    let mut as_ann = edit("8a");
    as_ann["member"] = ann.into();
    for (forgery, cause) in [
        (edit("8a"), Refusal::NotSeated),
        (as_ann, Refusal::UnknownRequest),
        (json!({ "type": "chat", "id": 1, "text": "hi", "name": "Ann" }), Refusal::UnknownRequest),
        (json!({ "type": "remove", "member": ann }), Refusal::NotHost),
    ] {
        guest.send(&forgery).await;
        assert_eq!(refusal(&mut guest).await, Ended::Refused(cause), "{forgery}");
    }
    let impostor = party.server.enter(&party.player.mirror.table, "ann", true).await;
    assert_eq!(impostor.err().unwrap(), Ended::Refused(Refusal::NameTaken));
    party.plays_on().await;
}

#[tokio::test]
async fn malformed_and_oversized_messages_are_refused() {
    let mut party = Party::new().await;
    let mut guest = party.guest("Cy").await;
    for (message, cause) in [
        (Message::text("{"), Refusal::UnknownRequest),
        (Message::text("[".repeat(30_000)), Refusal::UnknownRequest),
        (Message::binary(vec![0xff; 9]), Refusal::UnknownRequest),
        (
            Message::text(json!({ "type": "chat", "id": 1, "text": "é".repeat(301) }).to_string()),
            Refusal::BadChat,
        ),
        (Message::text("x".repeat(limits::MESSAGE_BYTES + 1)), Refusal::TooLong),
    ] {
        guest.socket.send(message).await.unwrap();
        assert_eq!(refusal(&mut guest).await, Ended::Refused(cause), "{cause:?}");
        party.plays_on().await;
    }
    // The connection may be reset before the farewell is read.
    let _ = guest.socket.send(Message::text("x".repeat(200_000))).await;
    let cause = refusal(&mut guest).await;
    assert!(cause == Ended::Closed || refusal(&mut guest).await == Ended::Closed, "{cause:?}");
    party.plays_on().await;
}

#[tokio::test]
async fn a_flood_is_refused_and_then_cut_off() {
    let mut party = Party::new().await;
    let mut guest = party.guest("Cy").await;
    let spam = |id| json!({ "type": "chat", "id": id, "text": "spam" });
    for id in 0..60 {
        guest.socket.feed(Message::text(spam(id).to_string())).await.unwrap();
    }
    guest.socket.flush().await.unwrap();
    assert_eq!(refusal(&mut guest).await, Ended::Refused(Refusal::TooFast));
    for id in 60..1060 {
        guest.send(&spam(id)).await;
    }
    while refusal(&mut guest).await != Ended::Closed {}
    party.plays_on().await;
    assert!(party.watcher.mirror.chat.len() < limits::CHAT_KEPT);
}

#[tokio::test]
async fn a_greeting_needs_the_version_a_secret_and_a_real_table() {
    let server = start(&[]);
    for (greeting, cause) in [
        (json!({ "version": VERSION + 1, "anything": [] }), Refusal::OtherVersion),
        (json!({ "type": "ping" }), Refusal::BadGreeting),
        (
            json!({ "version": VERSION, "secret": "short", "name": "Ann", "sits": true }),
            Refusal::BadGreeting,
        ),
    ] {
        let mut client = server.connect().await;
        client.send(&greeting).await;
        assert_eq!(refusal(&mut client).await, Ended::Refused(cause), "{greeting}");
    }
    for (table, cause) in
        [("0".repeat(32), Refusal::NoSuchTable), ("é".to_owned(), Refusal::BadLink)]
    {
        assert_eq!(server.enter(&table, "Ann", true).await.err().unwrap(), Ended::Refused(cause));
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
    assert_eq!(third.err().unwrap(), Ended::Refused(Refusal::TooManyConnectionsFromAddress));
    let _other = enter("192.0.2.2", "", "Cy").await.unwrap();
    assert_eq!(
        enter("192.0.2.3", "", "Di").await.err().unwrap(),
        Ended::Refused(Refusal::TooManyTables)
    );
    assert!(enter("192.0.2.3", &first.mirror.table, "Di").await.is_ok());
}
