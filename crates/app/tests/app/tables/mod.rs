mod boards;
mod bots;
mod chat;
mod connection;
mod family;
mod host;
mod joining;
mod links;
mod outages;
mod owners;

mod races;
mod seats;

use freecell_app::{Chunk, Event};
use freecell_table::Name;

use crate::support::{Browser, Server, Tab, TableServer};

/// In a browser of their own, with ms1 open. It has no coach, so only its table sets a timer.
fn visitor(tables: &TableServer, number: u64) -> Tab {
    let server = Server { tables: tables.clone(), ..Server::default() };
    let mut tab = Browser::new(&server, number).open_ms1().with(Chunk::Online);
    tab.send(Event::CoachFailed);
    tab.pass_time(1_000);
    tab
}

/// Ann, who has made one move of ms1 and started a table, and Ben, who has joined it.
fn at_table(ben_sits: bool) -> (TableServer, Tab, Tab) {
    let server = TableServer::default();
    let (mut ann, mut ben) = (visitor(&server, 1), visitor(&server, 2));
    ann.play("1a");
    ann.start_table("Ann");
    ben.join(&ann.table_id(), "Ben", ben_sits);
    ann.receive();
    (server, ann, ben)
}

fn person(name: &str) -> Name {
    Name::Person(name.to_owned())
}
