mod deletions;
mod games;
mod giving_up;
mod lost_replies;
mod owners;

mod random;
mod restores;
mod schedule;
mod sign_out;
mod statistics;
mod tasks;

use freecell_app::Chunk;

use crate::support::{AccountServer, Browser, Server, Tab, sign_in};

/// On a device of their own.
fn visitor(accounts: &AccountServer, number: u64) -> Tab {
    let server = Server { accounts: accounts.clone(), ..Server::default() };
    Browser::new(&server, number).open().with(Chunk::Online)
}

/// Ann has signed in, and the first exchange has failed.
fn signed_in(server: &AccountServer, number: u64) -> Tab {
    let mut tab = visitor(server, number);
    tab.start(sign_in("ann", true));
    tab.answer_one();
    tab.fail_requests();
    tab
}

/// Two devices of Ann's that have the same game, after one move.
fn in_step() -> (AccountServer, Tab, Tab) {
    in_step_on(AccountServer::default())
}

fn in_step_on(server: AccountServer) -> (AccountServer, Tab, Tab) {
    let mut first = visitor(&server, 1);
    first.deal_and_play("ms1", "1a");
    first.create("ann");
    assert!(!first.sync());
    let mut second = signed_in(&server, 2);
    assert!(!second.sync());
    assert_eq!(second.boards(), ["ms1 1a"]);
    (server, first, second)
}
