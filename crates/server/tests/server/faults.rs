use freecell_engine::Game;
use freecell_table::{Event, Name, Phase, Refusal, Strength};

use crate::support::{Ended, Server, play_on};
use crate::{database, kill, open_fixture, program, start, start_again};

#[tokio::test]
async fn a_kill_during_a_move_loses_none_that_was_acknowledged_and_plays_none_twice() {
    let mut server = start(&[]);
    let mut player = server.enter("", "Ann", true).await.unwrap();
    let (table, ann) = (player.mirror.table.clone(), player.mirror.me);
    let mut game = Game::from_link("deal=617").unwrap();
    for round in 0..8 {
        play_on(&mut game);
        player.show(&game).await;
        let acknowledged = game.moves().len();
        play_on(&mut game);
        let in_flight = player.mirror.catch_up(&game).unwrap();
        player.send(&in_flight).await;
        tokio::time::sleep(std::time::Duration::from_micros(round * 400)).await;
        kill(&mut server);
        start_again(&mut server);

        player = server.enter(&table, "Ann", true).await.unwrap();
        assert!(player.mirror.board(ann).unwrap().moves().len() >= acknowledged);
        player.send(&in_flight).await;
        player
            .until(|event| matches!(event, Event::Edited { .. } | Event::Board { .. }))
            .await
            .unwrap();
        assert_eq!(player.mirror.board(ann).unwrap().moves(), game.moves());
    }
}

#[tokio::test]
async fn the_same_secret_in_another_tab_takes_the_seat_over() {
    let server = start(&[]);
    let mut first = server.enter("", "Ann", true).await.unwrap();
    let second = server.enter(&first.mirror.table, "Ann", true).await.unwrap();
    assert_eq!(first.until(|_| false).await, Err(Ended::Refused(Refusal::OtherTab)));
    assert_eq!((second.mirror.me, second.mirror.view.members.len()), (first.mirror.me, 1));
}

#[tokio::test]
async fn a_version_1_database_opens_in_mid_race() {
    let server = open_fixture(include_str!("../fixtures/database-v1.sql"));
    let mirror = server.enter(&"ab".repeat(16), "Ann", true).await.unwrap().mirror;
    assert!(matches!(mirror.view.phase, Phase::Racing { .. }) && mirror.is_racing());
    assert_eq!(mirror.board(mirror.me).unwrap().game().to_link(), "deal=617&moves=8a,8b");
    assert_eq!((mirror.view.members.len(), &*mirror.chat[0].text), (3, "Good luck"));
    assert_eq!(mirror.view.members[2].name, Name::Bot { strength: Strength::Sharp, number: 1 });
}

#[test]
fn a_database_that_is_newer_or_in_use_is_left_alone() {
    let mut server = start(&[]);
    let complaint = |server: &Server| {
        let output = Server::command(program(), server.folder.path()).output().unwrap();
        assert!(!output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(complaint(&server).contains("another server is using it"));
    kill(&mut server);
    database(&server).pragma_update(None, "user_version", 99).unwrap();
    assert!(complaint(&server).contains("newer server (version 99)"));
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_closes_the_connections_and_leaves_a_whole_database() {
    let mut server = start(&[]);
    let mut player = server.enter("", "Ann", true).await.unwrap();
    let mut signal = std::process::Command::new("sh");
    signal.args(["-c", &format!("kill -TERM {}", server.process.id())]).status().unwrap();
    assert_eq!(player.until(|_| false).await.unwrap_err(), Ended::Closed);
    assert!(server.process.wait().unwrap().success());
    let _ = std::fs::remove_file(server.folder.path().join("data/freecell.sqlite-wal"));
    let state: String =
        database(&server).query_row("SELECT state FROM tables", [], |row| row.get(0)).unwrap();
    assert!(state.contains("Ann") && !state.contains("Ann****"), "{state}");
}
