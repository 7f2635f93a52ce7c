//! A copy of the database, which a server may be writing to meanwhile.

use std::path::Path;

use anyhow::{Context, ensure};
use rusqlite::{Connection, OpenFlags};

use super::folder::DATABASE;

/// Returns the size of the copy, which appears whole or not at all.
pub fn back_up(folder: &Path, file: &Path) -> anyhow::Result<u64> {
    let source = folder.join(DATABASE);
    ensure!(source.is_file(), "{} is missing: give the server's --data", source.display());
    ensure!(!file.exists(), "it exists already, and a backup replaces nothing");
    let file = std::path::absolute(file)?;
    let parent = file.parent().filter(|parent| parent.is_dir()).context("its folder is missing")?;
    // Only its owner can read it, as the hashes of passwords need.
    let copy = tempfile::Builder::new().prefix("unfinished-backup-").tempfile_in(parent)?;
    let name = copy.path().to_str().context("its path is not UTF-8")?;

    // This reads one snapshot, whereas SQLite's backup API starts again at every write.
    let database = Connection::open_with_flags(source, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // Or the copy's unused space could keep rows that a restored server later deletes.
    database.pragma_update(None, "secure_delete", true)?;
    database.execute("VACUUM INTO ?", [name])?;
    copy.as_file().sync_all()?;
    let size = copy.persist_noclobber(&file)?.metadata()?.len();
    #[cfg(unix)]
    std::fs::File::open(parent)?.sync_all()?;
    Ok(size)
}
