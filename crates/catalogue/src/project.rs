//! The project's own files.

use std::fs;
use std::path::Path;

use crate::{Catalogue, ENGLISH, Usage};

/// Every language, checked against English, and English against the source.
pub struct Project {
    pub english: Catalogue,
    /// Each with its tag. English is among them.
    pub languages: Vec<(String, Catalogue)>,
    pub usage: Usage,
}

impl Project {
    /// The error has a line for each fault.
    pub fn read(root: &Path) -> Result<Project, String> {
        let (english, usage) = (Catalogue::read(root, ENGLISH)?, usage(root)?);
        let in_file = |tag: &str, faults: Vec<String>| {
            Vec::from_iter(faults.iter().map(|fault| format!("{}: {fault}", file_of(tag))))
        };
        let (mut faults, mut languages) = (in_file(ENGLISH, usage.faults(&english)), Vec::new());
        let list = read(&root.join("locales/languages.txt"))?;
        for tag in list.lines().filter_map(|line| line.split_whitespace().next()) {
            match Catalogue::read(root, tag) {
                Ok(catalogue) => {
                    faults.extend(in_file(tag, catalogue.faults(&english)));
                    languages.push((tag.to_owned(), catalogue));
                }
                Err(fault) => faults.push(fault),
            }
        }
        if faults.is_empty() {
            Ok(Project { english, languages, usage })
        } else {
            Err(faults.join("\n"))
        }
    }
}

impl Catalogue {
    pub fn read(root: &Path, tag: &str) -> Result<Catalogue, String> {
        let file = file_of(tag);
        Catalogue::parse(&read(&root.join(&file))?).map_err(|fault| format!("{file}: {fault}"))
    }
}

fn file_of(tag: &str) -> String {
    format!("locales/{tag}.ftl")
}

fn usage(root: &Path) -> Result<Usage, String> {
    let mut usage = Usage::default();
    let mut paths = vec![root.join("index.html"), root.join("src")];
    while let Some(path) = paths.pop() {
        if let Ok(entries) = fs::read_dir(&path) {
            paths.extend(entries.flatten().map(|entry| entry.path()));
        } else if path.extension().is_some_and(|kind| kind == "rs" || kind == "html") {
            let is_later = path.starts_with(root.join("src/features"));
            let named = if is_later { &mut usage.later } else { &mut usage.first };
            named.extend(Usage::named_in(&read(&path)?));
        }
    }
    Ok(usage)
}

fn read(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))
}
