//! One text file with all that a browser keeps. docs/save-format.md describes it.

use freecell_engine::{Save, SaveError};

use crate::digest::{EMPTY_DIGEST, digest};

const TITLE: &str = "FreeCell backup ";
const VERSION: u64 = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    /// Each setting's name and value.
    pub settings: Vec<(String, String)>,
    pub saves: Vec<Save>,
    /// The name and the text of each save that could not be opened.
    pub unreadable: Vec<(String, String)>,

    /// The ledger's lines.
    pub facts: String,
}

/// Why a file restores nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BackupError {
    #[error("That file is over 50 MB, which is too large to be a backup.")]
    TooLarge,
    #[error("That file is not a FreeCell backup.")]
    NoBackup,
    #[error("That backup is from a newer version of the game (format {0}). Reload to update.")]
    Newer(u64),
    #[error("That backup is damaged: its end is missing.")]
    CutShort,
    #[error("That backup is damaged: it has been changed since it was made.")]
    Changed,
    #[error("The game on line {0} of that backup cannot be opened. {1}")]
    Game(usize, SaveError),
}

impl Backup {
    pub const MAX_BYTES: usize = 50_000_000;

    pub fn write(&self) -> String {
        let (mut writer, title) = BackupWriter::start();
        title + &writer.write(self) + &writer.finish()
    }

    /// As several files if one would be too large to restore. Each can be restored by itself.
    pub fn write_files(&self, max_bytes: usize) -> Vec<String> {
        let (text, facts) = (self.write(), Vec::from_iter(lines(&self.facts)));
        // All else has fitted in localStorage, so only the statistics can be so large.
        if text.len() <= max_bytes || facts.len() < 2 {
            return vec![text];
        }
        let (first, second) = facts.split_at(facts.len() / 2);
        let halves = [
            Backup { facts: first.join("\n"), ..self.clone() },
            Backup { facts: second.join("\n"), ..Backup::default() },
        ];
        halves.iter().flat_map(|half| half.write_files(max_bytes)).collect()
    }

    /// Checks the whole file, so that a caller has all of it or none.
    pub fn read(text: &str) -> Result<Backup, BackupError> {
        if text.len() > Backup::MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        let title = lines(text).next().and_then(|title| title.strip_prefix(TITLE));
        match title.and_then(|version| version.parse().ok()) {
            Some(1..=VERSION) => {}
            Some(0) | None => return Err(BackupError::NoBackup),
            Some(newer) => return Err(BackupError::Newer(newer)),
        }
        let (body, end) = (text.trim_end().rsplit_once('\n'))
            .filter(|(_, end)| end.starts_with("end "))
            .ok_or(BackupError::CutShort)?;
        if end != end_line(lines(body).fold(EMPTY_DIGEST, digest)) {
            return Err(BackupError::Changed);
        }

        let mut backup = Backup::default();
        for (number, line) in (1..).zip(lines(body)).skip(1) {
            match line.split_once(' ') {
                Some(("setting", setting)) => {
                    let (name, value) =
                        setting.trim_start().split_once(' ').ok_or(BackupError::Changed)?;
                    backup.settings.push((name.to_owned(), value.to_owned()));
                }
                Some(("game", json)) => backup
                    .saves
                    .push(Save::from_json(json).map_err(|why| BackupError::Game(number, why))?),
                Some(("unreadable", json)) => {
                    backup
                        .unreadable
                        .push(serde_json::from_str(json).or(Err(BackupError::Changed))?);
                }
                Some(("fact", fact)) => backup.facts.extend([fact, "\n"]),
                _ => return Err(BackupError::Changed),
            }
        }
        Ok(backup)
    }
}

/// Writes a backup in parts, so that a large one need never be in memory. The texts that it
/// returns, in order, are the file.
#[derive(Debug)]
pub struct BackupWriter {
    digest: u64,
}

impl BackupWriter {
    pub fn start() -> (BackupWriter, String) {
        let title = format!("{TITLE}{VERSION}");
        (BackupWriter { digest: digest(EMPTY_DIGEST, &title) }, title + "\n")
    }

    pub fn write(&mut self, part: &Backup) -> String {
        let mut text = String::new();
        let mut add = |kind: &str, line: &str| text.extend([kind, " ", line.trim(), "\n"]);
        // A line could not hold a blank value, which is as good as none.
        for (name, value) in part.settings.iter().filter(|(_, value)| !value.trim().is_empty()) {
            add("setting", &format!("{name} {value}"));
        }
        for save in &part.saves {
            add("game", &save.to_json());
        }
        for save in &part.unreadable {
            add("unreadable", &serde_json::to_string(save).expect("strings always serialise"));
        }
        for fact in lines(&part.facts) {
            add("fact", fact);
        }
        self.digest = lines(&text).fold(self.digest, digest);
        text
    }

    pub fn finish(self) -> String {
        end_line(self.digest) + "\n"
    }
}

/// Mail and editors change line endings and blank lines, which therefore mean nothing.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').map(str::trim_ascii).filter(|line| !line.is_empty())
}

fn end_line(digest: u64) -> String {
    format!("end {digest:016x}")
}
