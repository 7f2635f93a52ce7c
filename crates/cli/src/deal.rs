use std::io::{self, Write};

use anyhow::Result;
use freecell_engine::Rules;
use serde_json::json;

use crate::args::{Options, as_options};
use crate::input::named_deal;

pub fn run(name: &str, options: &Options) -> Result<()> {
    let (deal, rules) = named_deal(name, options.rules()?)?;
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
