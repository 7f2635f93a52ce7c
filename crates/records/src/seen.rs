//! The deals whose solution the player has seen. A later win on the same cards is aided.

use std::collections::{BTreeSet, HashSet};

use freecell_engine::{Game, Id, Variant};

use crate::fact::{Credit, Fact, parse_line};

/// The deal's name, and after it that of any other game than FreeCell.
pub fn name(game: &Game) -> Option<String> {
    let name = game.deal()?.to_string();
    Some(match game.start().rules().variant() {
        Variant::FreeCell => name,
        other => name + other.name(),
    })
}

/// The line that says so.
pub fn line(series: Id, at: u64, game: &Game) -> String {
    format!("{series} seen {at} {}\n", game.restarted().to_link())
}

/// Of all such deals in a ledger. A win by the solver's or someone else's moves shows one too.
pub fn names(ledger: &str) -> Vec<String> {
    // Few lines are of these kinds, and a long ledger is read at every start.
    let candidates =
        ledger.lines().filter(|line| line.contains(" seen ") || line.contains(" uncounted"));
    let seen_in: HashSet<Id> = candidates
        .filter_map(parse_line)
        .filter(|(_, fact)| matches!(fact, Fact::Seen { .. } | Fact::Won(_, Credit::Uncounted, _)))
        .map(|(id, _)| id)
        .collect();
    let is_of_those = |line: &&str| {
        line.split(' ').next().and_then(Id::parse).is_some_and(|id| seen_in.contains(&id))
    };
    let starts = ledger.lines().filter(is_of_those).filter_map(|line| match parse_line(line)?.1 {
        Fact::Begun { start, .. } | Fact::Seen { start } => Some(start),
        _ => None,
    });
    let starts: BTreeSet<&str> = starts.collect();
    starts.into_iter().filter_map(|start| name(&Game::from_link(start).ok()?)).collect()
}
