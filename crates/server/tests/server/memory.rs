use crate::http::{Browser, PASSWORD};
use crate::start;
use crate::support::Server;

fn kibibytes(server: &Server) -> u32 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn sign_ins_keep_the_memory_of_one_hash() {
    let server = start(&[]);
    let before = kibibytes(&server);
    let (mut browser, _) = Browser::of(&server, "ann");
    for _ in 0..5 {
        browser.sign_in("ann", PASSWORD).ok();
    }
    let hashes = (kibibytes(&server) - before) / argon2::Params::DEFAULT_M_COST;
    assert!(hashes <= 1, "{hashes}");
}
