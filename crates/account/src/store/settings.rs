//! An account's settings.

use std::collections::BTreeMap;

use freecell_records::solved;
use rusqlite::{Connection, params};

use super::number;
use crate::{Settings, limits};

/// Of each setting, the last to arrive stands, but solved puzzles add up. Gives them all, and when
/// each last changed.
pub fn merge(
    database: &Connection,
    account: &str,
    changes: Settings,
    now: u64,
) -> rusqlite::Result<(Settings, BTreeMap<String, u64>)> {
    let (mut settings, mut times) = (Settings::new(), BTreeMap::new());
    let mut select = database
        .prepare_cached("SELECT name, value, changed_at FROM settings WHERE account = ?")?;
    let mut rows = select.query([account])?;
    while let Some(row) = rows.next()? {
        settings.insert(row.get(0)?, row.get(1)?);
        times.insert(row.get(0)?, number(row, 2)?);
    }
    for (name, mut value) in changes {
        if let Some(stored) = settings.get(&name).filter(|_| solved::KEYS.contains(&&*name)) {
            value = solved::union(stored, &value);
        }
        if settings.len() < limits::SETTINGS || settings.contains_key(&name) {
            // Devices take an earlier time to mean a restore, so a clock that is set back gives none.
            let time = times.get(&name).map_or(now, |last| now.max(last + 1));
            (database.prepare_cached("INSERT OR REPLACE INTO settings VALUES (?, ?, ?, ?)")?)
                .execute(params![account, name, value, time as i64])?;
            times.insert(name.clone(), time);
            settings.insert(name, value);
        }
    }
    Ok((settings, times))
}
