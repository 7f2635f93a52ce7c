//! The project's own files.

use std::fs;
use std::path::Path;

use crate::messages::Messages;
use crate::usage::Usage;

/// The language that the code is checked against, and that the page falls back to.
pub const ENGLISH: &str = "en";

/// Begins the line of the English file after which the messages come with the chunks.
const LATER: &str = "### Later";

/// Every language, checked against English, and English against the source.
pub struct Project {
    pub english: Messages,
    /// How many of the messages the first download has.
    pub first_count: usize,
    /// Each with its tag. English is among them.
    pub languages: Vec<(String, Messages)>,
}

impl Project {
    /// The error has a line for each fault.
    pub fn read(root: &Path) -> Result<Project, String> {
        let english = Messages::read(root, ENGLISH)?;
        let source = read(&root.join(file_of(ENGLISH)))?;
        let (first, _) =
            source.split_once(LATER).ok_or("English lacks its line for later messages")?;
        let first_count = Messages::parse(first)?.0.len();
        let mut faults = in_file(ENGLISH, &usage(root)?.faults(&english));
        let mut languages = Vec::new();
        let list = read(&root.join("locales/languages.txt"))?;
        for tag in list.lines().filter_map(|line| line.split_whitespace().next()) {
            match Messages::read(root, tag) {
                Ok(messages) => {
                    faults.extend(in_file(tag, &messages.faults(&english)));
                    languages.push((tag.to_owned(), messages));
                }
                Err(fault) => faults.push(fault),
            }
        }
        if faults.is_empty() {
            Ok(Project { english, first_count, languages })
        } else {
            Err(faults.join("\n"))
        }
    }
}

impl Messages {
    pub fn read(root: &Path, tag: &str) -> Result<Messages, String> {
        let file = file_of(tag);
        Messages::parse(&read(&root.join(&file))?).map_err(|fault| format!("{file}: {fault}"))
    }
}

fn file_of(tag: &str) -> String {
    format!("locales/{tag}.ftl")
}

fn in_file(tag: &str, faults: &[String]) -> Vec<String> {
    faults.iter().map(|fault| format!("{}: {fault}", file_of(tag))).collect()
}

fn usage(root: &Path) -> Result<Usage, String> {
    let mut usage = Usage::default();
    let mut paths = vec![root.join("index.html"), root.join("src")];
    while let Some(path) = paths.pop() {
        if let Ok(entries) = fs::read_dir(&path) {
            paths.extend(entries.flatten().map(|entry| entry.path()));
        } else if path.extension().is_some_and(|kind| kind == "rs" || kind == "html") {
            usage.scan(&read(&path)?);
        }
    }
    Ok(usage)
}

fn read(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))
}
