//! The games that were removed last, so that a tab which still has one open does not store it again.

use std::sync::Arc;

use freecell_engine::{Lineage, Save};

use crate::Storage;

const SETTING: &str = "removed";
/// Only a tab that is open needs a line, and it looks as soon as it is woken.
const GAMES_KEPT: usize = 64;

pub struct RemovedGames(Storage);

impl RemovedGames {
    pub fn new(storage: &Storage) -> RemovedGames {
        RemovedGames(storage.clone())
    }

    pub fn add(&self, saves: &[Arc<Save>]) {
        let played = saves.iter().filter(|save| save.game.total() > 0);
        let mut lines: Vec<_> =
            played.map(|save| format!("{} {}", save.id, save.lineage)).collect();
        if !lines.is_empty() {
            lines.extend(self.text().split_terminator('\n').map(str::to_owned));
            lines.truncate(GAMES_KEPT);
            self.0.set_setting(SETTING, &lines.join("\n"));
        }
    }

    /// Whether every move of this copy has been removed.
    pub fn include(&self, save: &Save) -> bool {
        let start = format!("{} ", save.id);
        self.text()
            .split('\n')
            .filter_map(|line| Lineage::parse(line.strip_prefix(&start)?))
            .any(|removed| removed.includes(&save.lineage))
    }

    fn text(&self) -> String {
        self.0.setting(SETTING).unwrap_or_default()
    }
}
