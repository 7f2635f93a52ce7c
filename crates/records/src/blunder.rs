//! The moves that lost the player's games, as lines of the ledger.

use std::collections::{HashMap, HashSet};

use freecell_engine::{Game, Id, Move, Pile, Position};

use crate::digest::{EMPTY_DIGEST, digest};

const MADE: &str = "blunder";
const SAVED: &str = "saved";
const HELPED: &str = "helped";
/// Long enough to forget the answer.
const REST_MS: u64 = 3 * 24 * 3_600_000;

/// A position that could be won, and the move after which it could not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blunder {
    pub position: Position,
    pub played: Move,
}

/// By where the card went. Each of the coach's reasons is of one kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BlunderKind {
    Cell,
    Home,
    EmptyColumn,
    Column,
}

/// The positions that have not been saved without help since a game last lost them, the latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unsaved {
    pub due: Vec<Blunder>,
    /// They were saved with help in the last few days.
    pub resting: Vec<Blunder>,
}

impl Blunder {
    /// The coach has found it in this game, perhaps not for the first time.
    pub fn made(&self, series: Id, at: u64) -> String {
        format!("{} {MADE} {at} {series} {} {}\n", self.id(), self.played, self.link())
    }

    /// The player has found a move that keeps the game.
    pub fn saved(&self, at: u64) -> String {
        format!("{} {SAVED} {at}\n", self.id())
    }

    /// The player has been shown such a move.
    pub fn helped(&self, at: u64) -> String {
        format!("{} {HELPED} {at}\n", self.id())
    }

    pub fn kind(&self) -> BlunderKind {
        match self.played.to() {
            Pile::Cell(_) => BlunderKind::Cell,
            Pile::Home(_) => BlunderKind::Home,
            column if self.position.cards(column).is_empty() => BlunderKind::EmptyColumn,
            _ => BlunderKind::Column,
        }
    }

    /// Those of each of these games, in the order in which they were made.
    pub fn of_games(ledger: &str, games: &[Id]) -> Vec<(Id, Blunder)> {
        let mut found = Vec::new();
        for line in Line::all(ledger) {
            if let Event::Made { series, details } = line.event
                && let Some(series) = Id::parse(series).filter(|id| games.contains(id))
                && let Some(blunder) = Blunder::parse(details)
                && !found.contains(&(series, blunder))
            {
                found.push((series, blunder));
            }
        }
        found
    }

    pub fn unsaved(ledger: &str, now: u64) -> Unsaved {
        let lines = Line::all(ledger);

        // An id follows the spelling of a link, and stored lines spell some in two ways.
        let mut current_ids: HashMap<&str, String> = HashMap::new();
        for line in &lines {
            if let Event::Made { details, .. } = line.event
                && !current_ids.contains_key(line.id)
                && let Some(blunder) = Blunder::parse(details)
            {
                current_ids.insert(line.id, blunder.id());
            }
        }

        let mut known = HashSet::new();
        let mut due_at: HashMap<&str, u64> = HashMap::new();
        let mut open: Vec<(&str, &str)> = Vec::new();
        for line in &lines {
            let id = current_ids.get(line.id).map_or(line.id, String::as_str);
            match line.event {
                Event::Made { series, .. } if !known.insert((id, series)) => {}
                Event::Made { details, .. } => {
                    due_at.remove(id);
                    open.retain(|&(other, _)| other != id);
                    open.push((id, details));
                }
                Event::Saved => open.retain(|&(other, _)| other != id),
                Event::Helped => {
                    due_at.insert(id, line.at.saturating_add(REST_MS));
                }
            }
        }

        let mut unsaved = Unsaved::default();
        for (id, details) in open.into_iter().rev() {
            let rests = due_at.get(id).is_some_and(|&at| at > now);
            let list = if rests { &mut unsaved.resting } else { &mut unsaved.due };
            list.extend(Blunder::parse(details));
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
    event: Event<'a>,
}

#[derive(Clone, Copy)]
enum Event<'a> {
    /// The details are the move and its position.
    Made {
        series: &'a str,
        details: &'a str,
    },
    Saved,
    Helped,
}

impl Line<'_> {
    /// The earliest first.
    fn all(ledger: &str) -> Vec<Line<'_>> {
        let mut lines: Vec<Line> = ledger.lines().filter_map(Line::parse).collect();
        lines.sort_by_key(|line| line.at);
        lines
    }

    fn parse(text: &str) -> Option<Line<'_>> {
        let mut words = text.splitn(4, ' ');
        let (id, kind, at) = (words.next()?, words.next()?, words.next()?.parse().ok()?);
        let event = match (kind, words.next()) {
            (MADE, Some(rest)) => {
                let (series, details) = rest.split_once(' ')?;
                Event::Made { series, details }
            }
            (SAVED, None) => Event::Saved,
            (HELPED, None) => Event::Helped,
            _ => return None,
        };
        Some(Line { id, at, event })
    }
}
