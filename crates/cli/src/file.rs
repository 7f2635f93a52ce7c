//! The text of files.

use std::fs::File;
use std::io::{self, Read};

use anyhow::{Context, Result};

/// Enough for the engine to see that a text is over its limit, in any encoding.
const READ_LIMIT: u64 = 2_100_000;

pub fn describe(path: &str) -> String {
    if path == "-" { "standard input" } else { path }.to_owned()
}

/// Reads a file, or standard input for `-`.
pub fn read_text(path: &str) -> Result<String> {
    let mut bytes = Vec::new();
    match path {
        "-" => io::stdin().take(READ_LIMIT).read_to_end(&mut bytes),
        _ => File::open(path).and_then(|file| file.take(READ_LIMIT).read_to_end(&mut bytes)),
    }
    .with_context(|| format!("cannot read {}", describe(path)))?;
    Ok(decode(&bytes))
}

/// UTF-8, or the UTF-16 that Notepad and PowerShell write. Other bytes do no harm in a title, and
/// are reported with their line anywhere else.
fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16_lossy(&units)
}
