//! An account's games.

use freecell_engine::Lineage;
use rusqlite::{Connection, OptionalExtension, params};

use super::changes::{Changes, Upload};
use super::number;
use crate::{Checkpoint, CheckpointKind, Device, digest, limits};

pub fn digests(database: &Connection, account: &str) -> rusqlite::Result<Vec<(u64, u64)>> {
    let statement = "SELECT revision, digest FROM checkpoints WHERE account = ? ORDER BY revision";
    (database.prepare_cached(statement)?)
        .query_map([account], |row| Ok((number(row, 0)?, number(row, 1)?)))?
        .collect()
}

/// Gives the checkpoints that the device has missed, or else stores its own.
pub fn exchange(
    database: &Connection,
    account: &str,
    changes: &Changes,
) -> rusqlite::Result<Vec<Checkpoint>> {
    let all = digests(database, account)?;
    let missed = missed(&all, changes);
    let is_in_step = match (&missed[..], &changes.uploads[..]) {
        ([], _) => true,
        // A page that is closing cannot wait to learn the revision of its own last checkpoint.
        (&[revision], [upload]) => descends(database, account, revision, upload)?,
        _ => false,
    };
    if !is_in_step {
        return missed.into_iter().map(|revision| read(database, account, revision)).collect();
    }
    for (revision, upload) in (all.last().map_or(0, |entry| entry.0) + 1..).zip(&changes.uploads) {
        add(database, account, revision, upload)?;
    }
    Ok(Vec::new())
}

/// Their revisions. A device that is out of step in any way gets the current checkpoint.
fn missed(all: &[(u64, u64)], changes: &Changes) -> Vec<u64> {
    let latest = all.last().map_or(0, |entry| entry.0);
    let is_missed = |entry: &&(u64, u64)| match &changes.digests {
        Some(known) => known != all && (entry.0 == latest || !known.contains(entry)),
        // The device knows only a revision, which is ahead of a database that has been restored.
        None => entry.0 > changes.revision || changes.revision > latest,
    };
    all.iter().filter(is_missed).map(|entry| entry.0).collect()
}

fn descends(
    database: &Connection,
    account: &str,
    revision: u64,
    upload: &Upload,
) -> rusqlite::Result<bool> {
    let statement = "SELECT save ->> 'lineage' FROM checkpoints WHERE account = ? AND game = ? AND revision = ?";
    let values = params![account, upload.game.to_string(), revision as i64];
    let older: Option<String> =
        database.prepare_cached(statement)?.query_row(values, |row| row.get(0)).optional()?;
    let older = older.and_then(|text| Lineage::parse(&text));
    Ok(older.is_some_and(|older| upload.lineage != older && upload.lineage.includes(&older)))
}

fn read(database: &Connection, account: &str, revision: u64) -> rusqlite::Result<Checkpoint> {
    let statement = "SELECT save, device, fate FROM checkpoints WHERE account = ? AND revision = ?";
    database.prepare_cached(statement)?.query_row(params![account, revision as i64], |row| {
        let kind = row.get::<_, String>(2)?.parse().unwrap_or(CheckpointKind::Played);
        let device = Device::from_stored(&row.get::<_, String>(1)?);
        Ok(Checkpoint { save: row.get(0)?, device, kind })
    })
}

fn add(database: &Connection, account: &str, revision: u64, new: &Upload) -> rusqlite::Result<()> {
    let Checkpoint { save, device, kind } = &new.checkpoint;
    let (game, digest) = (new.game.to_string(), digest([save]) as i64);
    (database.prepare_cached("INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?, ?, ?)")?)
        .execute(params![
        account,
        game,
        revision as i64,
        kind.to_string(),
        device.to_string(),
        save,
        digest
    ])?;
    let statement = "DELETE FROM checkpoints WHERE rowid IN (SELECT rowid FROM checkpoints
        WHERE account = ? ORDER BY revision DESC LIMIT -1 OFFSET ?)";
    database.prepare_cached(statement)?.execute(params![account, limits::CHECKPOINTS as i64])?;
    Ok(())
}
