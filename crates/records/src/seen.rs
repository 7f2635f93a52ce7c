//! The deals whose solution the player has seen. A later win on the same cards is aided.

use std::collections::{HashMap, HashSet};

use freecell_engine::{Game, Save, Variant};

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
pub fn line(save: &Save) -> String {
    format!("{} seen {} {}\n", save.series, save.played_at, save.game.restarted().to_link())
}

/// Of all such deals in a ledger. A win by the solver's or someone else's moves shows one too.
pub fn names(ledger: &str) -> Vec<String> {
    let (mut starts, mut seen_in) = (HashMap::new(), HashSet::new());
    for (id, fact) in ledger.lines().filter_map(parse_line) {
        if let Fact::Begun { start, .. } | Fact::Seen { start } = fact {
            starts.insert(id, start);
        }
        if let Fact::Seen { .. } | Fact::Won(_, Credit::Uncounted, _) = fact {
            seen_in.insert(id);
        }
    }
    seen_in.iter().filter_map(|id| name(&Game::from_link(starts.get(id)?).ok()?)).collect()
}
