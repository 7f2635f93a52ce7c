//! The folder for the data, which only its owner may read.

use std::fs::{DirBuilder, File};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

use anyhow::Context;

pub const DATABASE: &str = "freecell.sqlite";
const LOCK: &str = "lock";

/// Makes what is missing. Other servers are kept out for as long as the returned file is open.
pub fn claim(folder: &Path) -> anyhow::Result<File> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(folder)?;
    let lock = open(&folder.join(LOCK))?;
    lock.try_lock().context("another server is using it")?;
    // SQLite would let everyone read a file that it made. Its log gets this file's permissions.
    open(&folder.join(DATABASE))?;
    #[cfg(unix)]
    shut_others_out(folder)?;
    Ok(lock)
}

fn open(file: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options.append(true).create(true).open(file)
}

/// A folder with other things in it, such as the site, may be meant for others too, and is left open.
#[cfg(unix)]
fn shut_others_out(folder: &Path) -> std::io::Result<()> {
    let mut has_other_things = false;
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name();
        if name == LOCK || name.to_string_lossy().starts_with(DATABASE) {
            make_private(&entry.path());
        } else if !name.to_string_lossy().ends_with(".sqlite") {
            has_other_things = true;
        }
    }
    if !has_other_things {
        make_private(folder);
    }
    Ok(())
}

/// It fails for a file of another owner, and on a disk that has no permissions.
#[cfg(unix)]
fn make_private(path: &Path) {
    let mode = if path.is_dir() { 0o700 } else { 0o600 };
    if let Err(error) = std::fs::set_permissions(path, PermissionsExt::from_mode(mode)) {
        tracing::warn!(%error, path = %path.display(), "it could not be closed to other users");
    }
}
