//! Outages, renewed links and repeated chat, on the real server.

use std::time::{Duration, Instant};

use freecell_engine::Game;
use freecell_table::{Event, Phase, Refusal};
use serde_json::json;

use crate::support::{Client, Ended};
use crate::{database, kill, open_fixture, start, start_again};

fn race_clock(client: &Client) -> u64 {
    let Phase::Racing { started_at, .. } = client.mirror.view.phase else { panic!("no race") };
    client.mirror.view.now - started_at
}

#[tokio::test]
async fn a_races_clock_runs_while_everyone_is_away_and_stands_while_the_server_is_killed() {
    let mut server = open_fixture(include_str!("../fixtures/database-v1.sql"));
    let (table, began) = ("ab".repeat(16), Instant::now());
    drop(server.enter(&table, "Ann", true).await.unwrap());
    let stored_clock = "SELECT max(state ->> 'running_at', active_at) - (state ->> '$.race.starts_at') FROM tables";
    while database(&server).query_row(stored_clock, [], |row| row.get::<_, i64>(0)).unwrap() < 1_500
    {
        assert!(began.elapsed() < Duration::from_secs(60), "the race is not being stored");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    kill(&mut server);
    let stopped_at: i64 = database(&server).query_row(stored_clock, [], |row| row.get(0)).unwrap();
    let an_hour_ago = "UPDATE tables SET state = json_set(state,
        '$.active_at', (state ->> 'active_at') - ?1,
        '$.running_at', (state ->> 'running_at') - ?1,
        '$.race.starts_at', (state ->> '$.race.starts_at') - ?1,
        '$.race.ends_at', (state ->> '$.race.ends_at') - ?1)";
    database(&server).execute(an_hour_ago, [3_600_000]).unwrap();

    let restarted = Instant::now();
    start_again(&mut server);
    let ann = server.enter(&table, "Ann", true).await.unwrap();
    let since = race_clock(&ann) - stopped_at as u64;
    assert!(since <= restarted.elapsed().as_millis() as u64, "{since} ms");
}

#[tokio::test]
async fn a_renewed_link_and_the_ids_of_chat_outlast_a_kill() {
    let mut server = start(&[]);
    let mut ann = server.enter("", "Ann", true).await.unwrap();
    let old = ann.mirror.table.clone();
    drop(server.enter(&old, "Ben", true).await.unwrap());
    let say = |id: u32| json!({ "type": "chat", "id": id, "text": id.to_string() });
    ann.send(&say(1)).await;
    ann.send(&json!({ "type": "renew-link", "code": "0123456789abcdef" })).await;
    ann.until(|event| matches!(event, Event::Welcome { .. })).await.unwrap();
    let new = ann.mirror.table.clone();
    kill(&mut server);
    start_again(&mut server);

    assert_eq!(server.enter(&old, "Cy", true).await.err(), Some(Ended::Refused(Refusal::OldLink)));
    assert_eq!(server.enter(&old, "Ben", true).await.unwrap().mirror.table, new);
    assert_eq!(server.enter(&new, "Cy", true).await.unwrap().mirror.view.members.len(), 3);
    ann = server.enter(&new, "Ann", true).await.unwrap();
    ann.send(&say(1)).await;
    ann.send(&say(2)).await;
    ann.until(|event| matches!(event, Event::Chat { .. })).await.unwrap();
    assert!(ann.mirror.chat.iter().map(|chat| &chat.text).eq(["1", "2"]));
}

#[tokio::test]
async fn another_game_outlasts_a_kill() {
    let mut server = start(&[]);
    let mut ann = server.enter("", "Ann", true).await.unwrap();
    let game = Game::from_link("deal=1&game=seahaven&moves=10a").unwrap();
    ann.show(&game).await;
    kill(&mut server);
    start_again(&mut server);
    let ben = server.enter(&ann.mirror.table, "Ben", false).await.unwrap();
    assert_eq!(ben.mirror.board(ann.mirror.me).unwrap().position(), game.position());
}
