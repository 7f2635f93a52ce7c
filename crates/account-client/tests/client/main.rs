mod deletions;
mod games;
mod giving_up;
mod lost_replies;
mod owners;
mod page;
mod random;
mod restores;
mod schedule;
mod server;
mod simulation;
mod statistics;
mod tasks;

use page::Page;
use server::Server;

/// Two devices of Ann's that have the same game, after one move.
fn in_step() -> (Server, Page, Page) {
    in_step_on(Server::default())
}

fn in_step_on(server: Server) -> (Server, Page, Page) {
    let mut first = Page::new(&server, 1);
    first.deal("ms1", "1a");
    first.create("ann");
    assert!(!first.sync());
    let mut second = Page::signed_in(&server, 2);
    assert!(!second.sync());
    assert_eq!(second.boards(), ["ms1 1a"]);
    (server, first, second)
}
