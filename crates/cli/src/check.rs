use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use freecell_engine::{Dialect, MoveList, MoveListError};
use serde_json::json;

use crate::args::Options;
use crate::input::{Games, describe, read_text};

pub fn run(
    game: &str,
    moves_file: &str,
    dialect: Option<Dialect>,
    options: &Options,
) -> Result<ExitCode> {
    ensure!((game, moves_file) != ("-", "-"), "Only one of the game and the moves can be “-”.");
    let Games::One(game) = Games::read(game, options.rules()?)? else {
        bail!("Moves are checked against one game, not a range.");
    };
    let (wins, dialect, finding) =
        match MoveList::read(&game.position, &read_text(moves_file)?, dialect) {
            Ok(MoveList { moves, dialect, end, .. }) if end.is_won() => {
                (true, dialect, format!("The moves win, with a total of {}.", moves.len()))
            }
            Ok(MoveList { dialect, end, .. }) => {
                let home = end.cards_home();
                (
                    false,
                    dialect,
                    format!("The moves are legal but do not win: {home} of 52 cards are home."),
                )
            }
            Err(error @ MoveListError::BadMove { dialect, .. }) => {
                (false, dialect, error.to_string())
            }
            Err(error) => return Err(error).context(describe(moves_file)),
        };

    let dialect = match dialect {
        Dialect::Explicit => "explicit",
        Dialect::Catalogue => "catalogue",
    };
    let report = if options.json {
        json!({ "deal": game.name, "wins": wins, "dialect": dialect, "finding": finding })
            .to_string()
    } else {
        format!("{finding} (Read in the {dialect} dialect.)")
    };
    // The exit status is the answer, and must stand even if nobody reads the reason.
    let printed = writeln!(io::stdout(), "{report}");
    if wins { Ok(printed.map(|()| ExitCode::SUCCESS)?) } else { Ok(ExitCode::FAILURE) }
}
