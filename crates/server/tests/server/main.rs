mod accounts;
mod backup;
mod checkpoints;
mod digests;
mod erasure;
mod faults;
mod guards;
mod http;
mod intruders;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod permissions;
mod plain_http;
mod quota;
mod refusals;
#[cfg(target_os = "linux")]
mod shortages;
mod site;
mod support;
mod tables;
mod versions;

use std::path::Path;

use rusqlite::Connection;
use support::Server;

fn program() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_freecell-server"))
}

fn start(options: &[&str]) -> Server {
    Server::start(program(), options)
}

fn kill(server: &mut Server) {
    server.process.kill().unwrap();
    server.process.wait().unwrap();
}

fn start_again(server: &mut Server) {
    (server.process, server.address) = Server::spawn(program(), server.folder.path(), &[]);
}

fn database(server: &Server) -> Connection {
    Connection::open(server.folder.path().join("data/freecell.sqlite")).unwrap()
}

/// For what the server does in its own time. The limit only keeps a failure from hanging.
#[track_caller]
fn wait_until(mut is_so: impl FnMut() -> bool) {
    let began = std::time::Instant::now();
    while !is_so() {
        assert!(began.elapsed().as_secs() < 120, "it never happened");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

/// Tables and sessions expire, so the present time goes in place of a dump's marks.
fn open_fixture(dump: &str) -> Server {
    let mut server = start(&[]);
    kill(&mut server);
    std::fs::remove_dir_all(server.folder.path().join("data")).unwrap();
    std::fs::create_dir(server.folder.path().join("data")).unwrap();
    let now = std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis();
    let dump =
        dump.replace("$NOW", &now.to_string()).replace("$LATER", &(now + 3_600_000).to_string());
    database(&server).execute_batch(&dump).unwrap();
    start_again(&mut server);
    server
}
