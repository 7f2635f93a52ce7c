//! A server that runs out of disk or of file descriptors, by limits on its own process.

use std::net::TcpStream;
use std::process::Command;

use rlimit::Resource;

use crate::http::{Browser, new_save};
use crate::site::get;
use crate::support::Server;
use crate::{kill, program, start, wait_until};

fn start_after(shell_command: &str) -> Server {
    let mut server = start(&[]);
    kill(&mut server);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"{shell_command}; exec "$0" "$@""#)]).arg(program());
    shell.args(Server::command(program(), server.folder.path()).get_args());
    (server.process, server.address) = Server::run(&mut shell, server.folder.path());
    server
}

fn is_healthy(server: &Server) -> bool {
    let reply = get(server, "/health", "");
    assert!(reply.contains(r#""ok""#) || reply.starts_with("http/1.1 503"), "{reply}");
    reply.starts_with("http/1.1 200")
}

/// With no room, the log cannot be written either.
fn set_room(server: &Server, has_room: bool) {
    let most = Resource::FSIZE.get_hard().unwrap();
    let limits = (if has_room { most } else { 0 }, most);
    rlimit::prlimit(server.process.id() as i32, Resource::FSIZE, Some(limits), None).unwrap();
}

#[test]
fn health_fails_on_a_full_disk_even_when_nobody_plays() {
    let server = start_after("trap '' XFSZ");
    assert!(is_healthy(&server));
    set_room(&server, false);
    wait_until(|| !is_healthy(&server));
}

#[test]
fn a_full_disk_acknowledges_nothing_and_the_server_recovers_with_room() {
    let server = start_after("trap '' XFSZ");
    let ((mut browser, _), save) = (Browser::of(&server, "ann"), new_save());
    browser.send(0, &save).ok();
    set_room(&server, false);
    browser.send(1, &new_save()).refused(500, "serverFault");
    assert!(!is_healthy(&server));

    set_room(&server, true);
    wait_until(|| is_healthy(&server));
    assert_eq!(browser.checkpoint(), (1, save));
    assert_eq!(browser.send(1, &new_save()).ok()["revision"], 2);
}

#[test]
fn too_few_file_descriptors_are_warned_of_and_running_out_is_logged_and_survived() {
    let server = start_after("ulimit -n 40");
    let log = || std::fs::read_to_string(server.folder.path().join("log")).unwrap();
    assert!(
        log().contains("open files is too low") && log().contains(r#""limit":40"#),
        "{}",
        log()
    );
    let connections = [0; 40].map(|_| TcpStream::connect(&server.address).unwrap());
    wait_until(|| log().contains("connections cannot be accepted"));
    assert!(log().contains("os error 24"), "{}", log());
    drop(connections);
    assert!(is_healthy(&server));
}
