mod bots;
mod chat;
mod connection;
mod family;
mod host;
mod joining;
mod links;
mod outages;
mod owners;
mod page;
mod races;
mod seats;
mod server;

use freecell_table::Name;
use page::Page;
use server::Server;

/// Ann, who has made one move of ms1 and started a table, and Ben, who has joined it.
fn at_table(ben_sits: bool) -> (Server, Page, Page) {
    let server = Server::default();
    let (mut ann, mut ben) = (Page::new(&server, 1), Page::new(&server, 2));
    ann.play("1a");
    ann.start_table("Ann");
    ben.join(&ann.table_id(), "Ben", ben_sits);
    ann.receive();
    (server, ann, ben)
}

fn person(name: &str) -> Name {
    Name::Person(name.to_owned())
}
