//! What a GAME argument stands for, and the text of files.

use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use freecell_engine::{Deal, DealKind, Position, Rules};

/// Enough for the engine to see that a text is over its limit, in any encoding.
const READ_LIMIT: u64 = 2_100_000;

pub struct NamedGame {
    pub name: String,
    pub position: Position,
}

pub enum Games {
    One(Box<NamedGame>),
    Range(DealRange),
}

pub struct DealRange {
    kind: DealKind,
    pub numbers: RangeInclusive<u64>,
    rules: Rules,
}

impl NamedGame {
    fn of_deal(deal: Deal, rules: Rules) -> NamedGame {
        NamedGame { name: deal.to_string(), position: deal.position(rules) }
    }
}

impl DealRange {
    pub fn game(&self, number: u64) -> NamedGame {
        let deal = match self.kind {
            DealKind::Microsoft => Deal::microsoft(number),
            _ => Deal::numbered(number),
        };
        NamedGame::of_deal(deal.expect("both ends of the range are deals"), self.rules)
    }

    fn parse(first: &str, last: &str, rules: Rules) -> Result<DealRange> {
        let first: Deal = first.parse()?;
        let last = Deal::parse_as(last, first.kind())?;
        match (first.number(), last.number()) {
            (Some(low), Some(high)) if first.kind() == last.kind() => {
                ensure!(low <= high, "The range {first}-{high} runs backwards.");
                Ok(DealRange { kind: first.kind(), numbers: low..=high, rules })
            }
            _ => bail!("A range has numbers of one kind at both ends, such as 1-100 or ms1-100."),
        }
    }
}

impl Games {
    /// A deal's name goes before a file of that name, which `./` reaches.
    pub fn read(argument: &str, rules: Rules) -> Result<Games> {
        let named = match argument.split_once(['-', '–']) {
            Some((first, last)) if !first.is_empty() => {
                DealRange::parse(first, last, rules).map(Games::Range)
            }
            _ => (argument.parse().map_err(Into::into))
                .map(|deal| Games::One(Box::new(NamedGame::of_deal(deal, rules)))),
        };
        let is_path =
            argument == "-" || Path::new(argument).exists() || looks_like_a_path(argument);
        if named.is_ok() || !is_path {
            return named;
        }
        let position = Position::parse(&read_text(argument)?, rules).context(describe(argument))?;
        Ok(Games::One(Box::new(NamedGame { name: argument.to_owned(), position })))
    }
}

fn looks_like_a_path(argument: &str) -> bool {
    let extension = Path::new(argument).extension().and_then(|extension| extension.to_str());
    argument.contains(['/', '\\']) || extension.is_some_and(|end| end.contains(char::is_alphabetic))
}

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
