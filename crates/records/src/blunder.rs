//! The moves that lost the player's games, as lines of the ledger that no statistic counts.

use std::collections::{HashMap, HashSet};

use freecell_engine::{Game, Id, Move, Position};

use crate::digest::{EMPTY_DIGEST, digest};

const MADE: &str = "blunder";
const SAVED: &str = "saved";

/// A position that could be won, and the move after which it could not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blunder {
    pub position: Position,
    pub played: Move,
}

impl Blunder {
    /// The coach has found it in this attempt, perhaps not for the first time.
    pub fn made(&self, attempt: Id, at: u64) -> String {
        format!("{} {MADE} {at} {attempt} {} {}\n", self.id(), self.played, self.link())
    }

    /// The player has found a move that keeps the game.
    pub fn saved(&self, at: u64) -> String {
        format!("{} {SAVED} {at}\n", self.id())
    }

    /// One for each position that has not been saved since an attempt last lost it, the latest first.
    pub fn unsaved(ledger: &str) -> Vec<Blunder> {
        let mut lines: Vec<Line> = ledger.lines().filter_map(Line::parse).collect();
        lines.sort_by_key(|line| line.at);

        // An id follows the spelling of a link, and stored lines spell some in two ways.
        let mut current_ids: HashMap<&str, String> = HashMap::new();
        for line in &lines {
            if let Some((_, details)) = line.made
                && !current_ids.contains_key(line.id)
                && let Some(blunder) = Blunder::parse(details)
            {
                current_ids.insert(line.id, blunder.id());
            }
        }

        let mut known = HashSet::new();
        let mut unsaved: Vec<(&str, &str)> = Vec::new();
        for line in &lines {
            let id = current_ids.get(line.id).map_or(line.id, String::as_str);
            if let Some((attempt, _)) = line.made
                && !known.insert((id, attempt))
            {
                continue;
            }
            unsaved.retain(|&(other, _)| other != id);
            if let Some((_, details)) = line.made {
                unsaved.push((id, details));
            }
        }
        unsaved.into_iter().rev().filter_map(|(_, details)| Blunder::parse(details)).collect()
    }

    pub(crate) fn is_about_one(line: &str) -> bool {
        Line::parse(line).is_some()
    }

    fn parse(details: &str) -> Option<Blunder> {
        let (played, link) = details.split_once(' ')?;
        let position = *Game::from_link(link).ok()?.position();
        Some(Blunder { position, played: position.parse_move(played).ok()? })
    }

    fn id(&self) -> String {
        format!("{:016x}", digest(EMPTY_DIGEST, &self.link()))
    }

    fn link(&self) -> String {
        Game::from_position(self.position).to_link()
    }
}

#[derive(Clone, Copy)]
struct Line<'a> {
    id: &'a str,
    at: u64,
    /// The attempt, and the move with its position. `None` if it was saved.
    made: Option<(&'a str, &'a str)>,
}

impl Line<'_> {
    fn parse(text: &str) -> Option<Line<'_>> {
        let mut words = text.splitn(4, ' ');
        let (id, kind, at) = (words.next()?, words.next()?, words.next()?.parse().ok()?);
        let made = match (kind, words.next()) {
            (MADE, Some(rest)) => Some(rest.split_once(' ')?),
            (SAVED, None) => None,
            _ => return None,
        };
        Some(Line { id, at, made })
    }
}
