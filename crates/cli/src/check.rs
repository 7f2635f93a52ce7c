use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use freecell_engine::{Dialect, MoveList, MoveListError, Pasted, Position};
use serde_json::json;

use crate::args::{Options, as_options};
use crate::file::{describe, read_text};
use crate::input::{Games, note_skipped};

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
    let text = read_text(moves_file)?;
    let list = MoveList::read(&game.position, &text, dialect);
    note_skipped(list.as_ref().ok().and_then(|list| list.skipped.as_ref()));
    let (wins, read_in, mut finding) = match list {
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
        Err(error @ MoveListError::BadMove { dialect, .. }) => (false, dialect, error.to_string()),
        Err(error) => return Err(error).context(describe(moves_file)),
    };

    if !wins && let Some(other) = other_game(&text, &game.position, dialect) {
        finding += &format!(" The moves are given for another game: {other}.");
    }

    let dialect = read_in.to_string();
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

/// The game that the text itself gives for its moves, unless that is the one being checked.
fn other_game(text: &str, checked: &Position, dialect: Option<Dialect>) -> Option<String> {
    let game = Pasted::read(text, None, checked.rules(), dialect).ok()?.game;
    if game.moves().is_empty() || game.start() == checked {
        return None;
    }
    let rules = game.start().rules();
    let name = game.deal().map_or("the board in their text".to_owned(), |deal| deal.to_string());
    Some(if rules == checked.rules() { name } else { format!("{name} with {}", as_options(rules)) })
}
