//! Checks that the page's imports go one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the bottom up.
const LAYERS: [&str; 9] =
    ["platform", "text", "board", "state", "runtime", "ui", "features", "dialogs", "app"];

/// Without its comments.
fn code_under(path: &Path) -> String {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.map(|entry| code_under(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The code of each file and folder in a folder, by its module's name.
fn modules_in(folder: &str) -> BTreeMap<String, String> {
    let mut modules = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if !["lib", "main", "mod", "layers"].contains(&name) {
            modules.insert(name.to_owned(), code_under(&path));
        }
    }
    modules
}

/// The modules that the code names right after `prefix`, alone or in braces.
fn named_after<'a>(prefix: &str, code: &'a str) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for rest in code.split(prefix).skip(1) {
        let paths = match rest.strip_prefix('{') {
            Some(list) => list.split(';').next().unwrap().split(',').collect(),
            None => vec![rest],
        };
        for path in paths {
            let is_of_name = |letter: char| letter.is_alphanumeric() || letter == '_';
            names.insert(path.trim_start().split(|letter| !is_of_name(letter)).next().unwrap());
        }
    }
    names
}

#[test]
fn each_folder_imports_only_from_those_below_it() {
    for (name, code) in modules_in("src") {
        let height = LAYERS.iter().position(|&layer| layer == name).expect(&name);
        for imported in named_after("crate::", &code) {
            assert!(LAYERS[..=height].contains(&imported), "{name} imports {imported}");
        }
    }
}

#[test]
fn no_features_import_each_other_in_a_circle() {
    let features = modules_in("src/features");
    let mut left = BTreeMap::new();
    for (name, code) in &features {
        let mut imports = named_after("crate::features::", code);
        imports.remove(name.as_str());
        left.insert(name.as_str(), imports);
    }
    while !left.is_empty() {
        let (&lowest, _) = left
            .iter()
            .find(|(_, imports)| imports.iter().all(|other| !left.contains_key(other)))
            .unwrap_or_else(|| panic!("there is a circle among {left:?}"));
        left.remove(lowest);
    }
}
