//! Checks that no folder imports from one above it, which rules out a circle.

use std::fs;
use std::path::Path;

/// From the bottom up.
const LAYERS: [&str; 9] = [
    "platform",
    "wording",
    "board",
    "state",
    "components",
    "features",
    "chunks",
    "dialog_frame",
    "app",
];

fn code_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code_under(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn each_folder_imports_only_from_those_below_it() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main", "layers"].contains(&name) {
            continue;
        }
        let height = LAYERS.iter().position(|&layer| layer == name).expect(name);
        let code = code_under(&path);
        for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
            for rest in line.split("crate::").skip(1) {
                let is_below = LAYERS[..=height].iter().any(|layer| rest.starts_with(layer));
                assert!(is_below, "{name} has: {line}");
            }
        }
    }
}
