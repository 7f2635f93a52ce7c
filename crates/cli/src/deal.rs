use std::io::{self, Write};

use anyhow::Result;
use freecell_engine::Deal;
use serde_json::json;

use crate::args::Options;

pub fn run(name: &str, options: &Options) -> Result<()> {
    let deal: Deal = name.parse()?;
    let board = deal.position(options.rules()?).to_string();
    if options.json {
        writeln!(io::stdout(), "{}", json!({ "deal": deal.to_string(), "board": board }))?;
    } else {
        write!(io::stdout(), "{board}")?;
    }
    Ok(())
}
