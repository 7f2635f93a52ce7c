//! The storage benchmark: `storage SERVER_PROGRAM`. docs/server.md has the method.
#![allow(dead_code, reason = "it needs only some of the tests' helpers")]

#[path = "../tests/server/http.rs"]
mod http;
#[path = "shared/memory.rs"]
mod memory;
#[path = "../tests/server/support.rs"]
mod support;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use freecell_account::limits;
use freecell_engine::Game;
use http::{Browser, PASSWORD, Reply, advance, new_save};
use memory::peak_memory;
use rusqlite::Connection;
use serde_json::{Value, json};
use support::{Client, Server, play_on};

const DATABASE_MB: f64 = 64.0;
const MOVES_A_SECOND: u32 = 20;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let program = PathBuf::from(std::env::args().nth(1).expect("give the server's program"));
    let mut server = Server::start(&program, &[]);
    let (mut ann, _) = Browser::of(&server, "ann");
    let games = fill(&mut ann, || true);
    println!("a full account: {games} games in {:.1} MB of disk", megabytes(&server));

    // A new process has a new peak.
    server.process.kill().unwrap();
    server.process.wait().unwrap();
    (server.process, server.address) = Server::spawn(&program, server.folder.path(), &[]);
    ann.follow(&server);
    let (before, began) = (peak_memory(&server), Instant::now());
    let size = ann.export().len() as f64 / 1e6;
    let (time, after) = (began.elapsed(), peak_memory(&server));
    println!("its export: {size:.1} MB in {time:.1?}; peak memory {before} before, {after} after");

    let (mut bob, _) = Browser::of(&server, "bob");
    fill(&mut bob, || megabytes(&server) < DATABASE_MB);
    let mut player = Player::at(&server).await;
    let (_, mut delays) = player.play_during(|| std::thread::sleep(Duration::from_secs(3))).await;
    delays.sort();
    let ordinary = delays[delays.len() / 2];
    println!("in {:.1} MB, an ordinary move takes {ordinary:.1?}", megabytes(&server));
    let mut measure = async |name: &str, work: Box<dyn FnOnce() + Send>| {
        let (time, delays) = player.play_during(work).await;
        let slowest = delays.into_iter().max().unwrap_or_default();
        let ratio = slowest.div_duration_f64(ordinary);
        println!("{name}: {time:.1?}; the slowest move took {slowest:.1?}, or {ratio:.1} of those");
    };
    let request = |browser: &Browser, kind: &'static str, fields: Value| {
        let mut browser = browser.clone();
        Box::new(move || drop(post(&mut browser, kind, &fields).ok()))
    };
    measure("nothing else", Box::new(|| std::thread::sleep(Duration::from_secs(3)))).await;
    let mut backup = Server::command(&program, server.folder.path());
    backup.arg("backup").arg(server.folder.path().join("backup.sqlite"));
    measure("a backup", Box::new(move || assert!(backup.output().unwrap().status.success()))).await;
    let (newcomer, _) = Browser::of(&server, "newcomer");
    let password = json!({ "password": PASSWORD });
    measure("a reset of no statistics", request(&newcomer, "erase-statistics", json!({}))).await;
    measure("deleting an empty account", request(&newcomer, "delete", password.clone())).await;
    let lines: Vec<_> = (1_000_000..1_000_250).flat_map(lines_of_game).collect();
    let share = json!({ "epoch": 1, "seen": 0, "lines": lines });
    measure("1,000 new lines", request(&bob, "share-facts", share)).await;
    measure("deleting a full account", request(&ann, "delete", password)).await;
}

fn megabytes(server: &Server) -> f64 {
    let database = Connection::open(server.folder.path().join("data/freecell.sqlite")).unwrap();
    let statement = "SELECT page_count * page_size / 1e6 FROM pragma_page_count, pragma_page_size";
    database.query_row(statement, [], |row| row.get(0)).unwrap()
}

/// Sends ten games of the largest size, and then statistics until they are refused or no longer
/// wanted. Returns the number of games in those.
fn fill(browser: &mut Browser, wants_more: impl Fn() -> bool) -> u64 {
    for revision in 0..limits::CHECKPOINTS {
        let mut save = new_save();
        for _ in 0..limits::SAVE_BYTES / 3 - 1000 {
            advance(&mut save);
        }
        post(browser, "sync", &json!({ "revision": revision, "game": save.to_json() })).ok();
    }
    let (batch, mut games) = (limits::FACTS_AT_ONCE as u64 / 4, 0);
    while wants_more() {
        let lines: Vec<_> = (games..games + batch).flat_map(lines_of_game).collect();
        let share = json!({ "epoch": 1, "seen": games * 4, "lines": lines });
        let reply = post(browser, "share-facts", &share);
        if reply.status != 200 {
            reply.refused(413, "statisticsFull");
            break;
        }
        games += batch;
    }
    games
}

fn lines_of_game(number: u64) -> [String; 4] {
    let series = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let time = 1_800_000_000_000 + number * 600_000;
    [
        format!("{series:016x} begun {time} deal={}", number % 50_000 + 1),
        format!("{series:016x} rated medium 78"),
        format!("{series:016x} won {} 104 312000 4 unaided 100", time + 312_000),
        format!("{series:016x} moves {} 0 {}", time + 312_000, ["1a"; 100].join(" ")),
    ]
}

/// Waits whenever the account has asked too often.
fn post(browser: &mut Browser, route: &str, body: &Value) -> Reply {
    loop {
        match browser.post(route, body) {
            reply if reply.status == 429 => std::thread::sleep(Duration::from_secs(5)),
            reply => return reply,
        }
    }
}

struct Player {
    client: Client,
    game: Game,
}

impl Player {
    async fn at(server: &Server) -> Player {
        let client = server.enter("", "Player", true).await.unwrap();
        Player { client, game: Game::from_link("deal=617").unwrap() }
    }

    /// Returns how long the work took, and how long each move meanwhile waited to be acknowledged.
    async fn play_during(
        &mut self,
        work: impl FnOnce() + Send + 'static,
    ) -> (Duration, Vec<Duration>) {
        let work = std::thread::spawn(move || {
            let began = Instant::now();
            work();
            began.elapsed()
        });
        let mut delays = Vec::new();
        while !work.is_finished() {
            tokio::time::sleep(Duration::from_secs(1) / MOVES_A_SECOND).await;
            play_on(&mut self.game);
            let began = Instant::now();
            self.client.show(&self.game).await;
            delays.push(began.elapsed());
        }
        (work.join().unwrap(), delays)
    }
}
