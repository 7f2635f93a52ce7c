//! The moves of a finished game, as lines of the ledger, for its review.

use std::fmt::Write;

use freecell_engine::{Game, Move, Save};

use crate::Record;
use crate::fact::{Fact, parse_line};

/// A move takes at most six bytes, and an account takes lines of up to 1,024.
const MOVES_PER_LINE: usize = 150;

pub(crate) fn lines(save: &Save) -> String {
    let mut lines = String::new();
    for (part, moves) in save.game.moves().chunks(MOVES_PER_LINE).enumerate() {
        let _ = writeln!(
            lines,
            "{} moves {} {part} {}",
            save.series,
            save.played_at,
            Move::list(moves)
        );
    }
    lines
}

/// The game as it last ended.
pub fn read(ledger: &str, record: &Record) -> Option<Game> {
    let (series, ended_at) = (record.id.to_string(), record.moves_at?);
    let lines = ledger.lines().filter(|line| line.starts_with(&series)).filter_map(parse_line);
    let mut parts: Vec<(u64, &str)> = Vec::new();
    for (_, fact) in lines {
        if let Fact::Moves { at, part, moves } = fact
            && at == ended_at
        {
            parts.push((part, moves));
        }
    }
    parts.sort_unstable();
    parts.dedup_by_key(|(part, _)| *part);

    let mut game = Game::from_link(&record.start).ok()?;
    for word in parts.into_iter().flat_map(|(_, moves)| moves.split(' ')) {
        game.play(game.position().parse_move(word).ok()?, false).ok()?;
    }
    Some(game)
}
