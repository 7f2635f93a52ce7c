//! An account's games and settings.

use freecell_account::{Checkpoint, Fate, News, Settings, limits};
use rusqlite::{Connection, params};

use super::{Store, facts};

const FATES: [(Fate, &str); 3] =
    [(Fate::Played, "played"), (Fate::Aside, "aside"), (Fate::GivenUp, "given-up")];

/// A save that has been replayed through the rules.
#[derive(Clone)]
pub struct Upload {
    pub game: String,
    pub checkpoint: Checkpoint,
}

impl Store {
    /// Stores `uploads` if `known` is the latest revision, and returns once they are on disk.
    pub async fn exchange(
        &self,
        account: String,
        known: u64,
        uploads: Vec<Upload>,
        settings: Settings,
    ) -> anyhow::Result<News> {
        self.run_whole(move |database| {
            let statement = "SELECT coalesce(max(revision), 0) FROM checkpoints WHERE account = ?";
            let latest: i64 = database.query_row(statement, [&account], |row| row.get(0))?;
            let mut news = News { revision: latest as u64, ..News::default() };
            if news.revision == known || news.revision == 0 {
                for upload in &uploads {
                    news.revision += 1;
                    add(database, &account, news.revision, upload)?;
                }
            } else {
                news.is_stale = !uploads.is_empty();
                // A device is ahead of a database that has been restored from a backup.
                let since = if known < news.revision { known } else { 0 };
                news.checkpoints = missed(database, &account, since)?;
            }
            news.settings = merge_settings(database, &account, settings)?;
            news.ledger = facts::state(database, &account)?;
            Ok(news)
        })
        .await
    }
}

fn add(database: &Connection, account: &str, revision: u64, new: &Upload) -> rusqlite::Result<()> {
    let Checkpoint { save, device, fate } = &new.checkpoint;
    let fate = FATES.iter().find(|each| each.0 == *fate).map(|each| each.1);
    database.execute(
        "INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?, ?)",
        params![account, new.game, revision as i64, fate, device, save],
    )?;
    database.execute(
        "DELETE FROM checkpoints WHERE rowid IN (SELECT rowid FROM checkpoints
             WHERE account = ? ORDER BY revision DESC LIMIT -1 OFFSET ?)",
        params![account, limits::CHECKPOINTS as i64],
    )?;
    Ok(())
}

fn missed(database: &Connection, account: &str, since: u64) -> rusqlite::Result<Vec<Checkpoint>> {
    let statement = "SELECT save, device, fate FROM checkpoints
        WHERE account = ? AND revision > ? ORDER BY revision";
    (database.prepare_cached(statement)?)
        .query_map(params![account, since as i64], |row| {
            let word: String = row.get(2)?;
            let fate = FATES.iter().find(|each| each.1 == word).map_or(Fate::Played, |each| each.0);
            Ok(Checkpoint { save: row.get(0)?, device: row.get(1)?, fate })
        })?
        .collect()
}

/// Of each setting, the last to arrive stands.
fn merge_settings(
    database: &Connection,
    account: &str,
    changes: Settings,
) -> rusqlite::Result<Settings> {
    let mut settings: Settings = (database
        .prepare_cached("SELECT name, value FROM settings WHERE account = ?")?)
    .query_map([account], |row| Ok((row.get(0)?, row.get(1)?)))?
    .collect::<Result<_, _>>()?;
    for (name, value) in changes {
        if settings.len() < limits::SETTINGS || settings.contains_key(&name) {
            let statement = "INSERT OR REPLACE INTO settings VALUES (?, ?, ?)";
            database.execute(statement, [account, &name, &value])?;
            settings.insert(name, value);
        }
    }
    Ok(settings)
}
