//! The load benchmark: `load SERVER_PROGRAM`. docs/server.md has the method.

#[path = "shared/memory.rs"]
mod memory;
#[path = "../tests/server/support.rs"]
mod support;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use freecell_engine::Game;
use freecell_table::Event;
use futures_util::future::join_all;
use memory::peak_memory;
use support::{Client, Server, play_on};
use tokio::time::{Instant, sleep_until};

const WATCHERS: usize = 4;
const SECONDS: u32 = 30;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let program = std::env::args().nth(1).expect("give the server's program");
    rlimit::increase_nofile_limit(8192).expect("5,000 connections need as many open files");
    for tables in [1, 1_000] {
        let server = Arc::new(Server::start(Path::new(&program), &["--max-per-address", "10000"]));
        let mut parties = Vec::new();
        for _ in 0..tables {
            parties.push(gather(&server).await);
        }
        let start = Instant::now();
        let games = (0..).zip(parties).map(|(place, party)| {
            tokio::spawn(play(party, start + Duration::from_secs(1) * place / tables))
        });
        let played: Vec<_> = join_all(games).await.into_iter().map(Result::unwrap).collect();
        let mut delays: Vec<Duration> =
            played.iter().flat_map(|(delays, _)| delays).copied().collect();
        delays.sort();
        let percentile = |share: usize| delays[(delays.len() * share).div_ceil(100) - 1];
        println!(
            "{tables} tables, {} connections: {} of {} moves reached a watcher in {:.1?}; delay {:.1?} \
             at the median and {:.1?} at the 99th percentile; peak memory {}",
            tables as usize * (WATCHERS + 1),
            delays.len(),
            (tables * SECONDS) as usize * WATCHERS,
            start.elapsed(),
            percentile(50),
            percentile(99),
            peak_memory(&server),
        );
    }
}

type Party = (Client, Vec<Client>, Game);

/// Each game is 60 moves old, since every move stores the whole table.
async fn gather(server: &Server) -> Party {
    let mut game = Game::from_link("deal=617").unwrap();
    for _ in 0..60 {
        play_on(&mut game);
    }
    let mut player = server.enter("", "Player", true).await.unwrap();
    player.show(&game).await;
    let table = &player.mirror.table;
    let watch =
        async |number| server.enter(table, &format!("Watcher {number}"), false).await.unwrap();
    let watchers = join_all((0..WATCHERS).map(watch)).await;
    (player, watchers, game)
}

/// A delay runs from when the move was due, so a backlog on either side counts.
async fn play(
    (mut player, mut watchers, mut game): Party,
    start: Instant,
) -> (Vec<Duration>, Party) {
    let (owner, mut delays) = (player.mirror.me, Vec::new());
    for second in 1..=SECONDS {
        let due = start + Duration::from_secs(second.into());
        sleep_until(due).await;
        play_on(&mut game);
        let watch = async |watcher: &mut Client| {
            watcher.until(|event| matches!(event, Event::Edited { .. })).await.ok()?;
            (watcher.mirror.board(owner)?.moves() == game.moves()).then(|| due.elapsed())
        };
        let ((), seen) = tokio::join!(player.show(&game), join_all(watchers.iter_mut().map(watch)));
        delays.extend(seen.into_iter().flatten());
    }
    (delays, (player, watchers, game))
}
