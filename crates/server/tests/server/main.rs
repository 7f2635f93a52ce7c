mod faults;
mod guards;
mod site;
mod support;

use std::path::Path;

use support::Server;

fn program() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_freecell-server"))
}

fn start(options: &[&str]) -> Server {
    Server::start(program(), options)
}
