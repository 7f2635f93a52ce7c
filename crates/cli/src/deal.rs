use std::io::{self, Write};

use anyhow::Result;
use freecell_engine::{Deal, Rules};
use serde_json::json;

use crate::args::{Options, as_options};
use crate::input::deal_in_words;

pub fn run(name: &str, options: &Options) -> Result<()> {
    let deal = match name.parse::<Deal>() {
        Ok(deal) => deal,
        Err(cause) => deal_in_words(name)?.ok_or(cause)?,
    };
    let rules = options.rules()?;
    if rules != Rules::default() {
        eprintln!("note: Board text has no rules. Give {} when it is read.", as_options(rules));
    }
    let board = deal.position(rules).to_string();
    if options.json {
        writeln!(io::stdout(), "{}", json!({ "deal": deal.to_string(), "board": board }))?;
    } else {
        write!(io::stdout(), "{board}")?;
    }
    Ok(())
}
