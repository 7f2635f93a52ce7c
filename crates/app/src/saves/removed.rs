//! Lists of games that have gone, so that an older copy does not bring one back.

use std::sync::Arc;

use freecell_engine::{Lineage, Save};

use crate::Storage;

pub struct RemovedGames {
    storage: Storage,
    setting: &'static str,
    games_kept: usize,
}

impl RemovedGames {
    /// For a tab that still has one open. It looks as soon as it is woken, so a few are enough.
    pub fn latest(storage: &Storage) -> RemovedGames {
        RemovedGames { storage: storage.clone(), setting: "removed", games_kept: 64 }
    }

    /// Those given up or won, for a restore. One that was only removed may be wanted back.
    pub fn ended(storage: &Storage) -> RemovedGames {
        RemovedGames { storage: storage.clone(), setting: "ended", games_kept: 500 }
    }

    /// Attempts that a restart has left. They go when their game is given up, and the other board of
    /// a fork does not.
    pub fn restarted(storage: &Storage) -> RemovedGames {
        RemovedGames { storage: storage.clone(), setting: "restarted", games_kept: 64 }
    }

    pub fn add(&self, saves: &[Arc<Save>]) {
        let played = saves.iter().filter(|save| save.game.total() > 0);
        let mut lines: Vec<_> =
            played.map(|save| format!("{} {}", save.id, save.lineage)).collect();
        if !lines.is_empty() {
            lines.extend(self.text().split_terminator('\n').map(str::to_owned));
            lines.truncate(self.games_kept);
            self.storage.set_setting(self.setting, &lines.join("\n"));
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
        self.storage.setting(self.setting).unwrap_or_default()
    }
}
