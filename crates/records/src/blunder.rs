//! The moves that lost the player's games, as lines of the ledger that no statistic counts.

use freecell_engine::{Game, Move, Position};

use crate::{EMPTY_DIGEST, digest, sorted};

const MADE: &str = "blunder";
const SAVED: &str = "saved";

/// A position that could be won, and the move after which it could not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blunder {
    pub position: Position,
    pub played: Move,
}

impl Blunder {
    /// The player has made it.
    pub fn made(&self, at: u64) -> String {
        format!("{} {MADE} {at} {} {}\n", self.id(), self.played, self.link())
    }

    /// The player has found a move that keeps the game.
    pub fn saved(&self, at: u64) -> String {
        format!("{} {SAVED} {at}\n", self.id())
    }

    /// One for each position that has not been saved since it was last lost, the latest first.
    pub fn unsaved(ledger: &str) -> Vec<Blunder> {
        let lines: Vec<_> = ledger.lines().filter_map(Line::parse).collect();
        let (mut settled, mut unsaved) = (Vec::new(), Vec::new());
        for (_, index) in
            sorted(lines.iter().map(|line| line.at).zip(0..).collect()).into_iter().rev()
        {
            let Line { id, details, .. } = lines[index];
            if !settled.contains(&id) {
                settled.push(id);
                unsaved.extend(details.and_then(Blunder::parse));
            }
        }
        unsaved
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
    /// `None` if it was saved.
    details: Option<&'a str>,
}

impl Line<'_> {
    fn parse(text: &str) -> Option<Line<'_>> {
        let mut words = text.splitn(4, ' ');
        let (id, kind, at) = (words.next()?, words.next()?, words.next()?.parse().ok()?);
        match (kind, words.next()) {
            (MADE, details @ Some(_)) | (SAVED, details @ None) => Some(Line { id, at, details }),
            _ => None,
        }
    }
}
