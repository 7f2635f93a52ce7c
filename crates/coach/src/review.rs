//! A game's moves beside the solver's.

use freecell_engine::Game;

use crate::Advice;
use crate::moment_notes::MomentNotes;

const MOST_DETOURS: usize = 3;
/// One move is within the noise of the solver's short lines.
const SMALLEST_DETOUR: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    /// The length of the shortest win that was found.
    WinsIn(usize),
    Lost,
    Unknown,
}

impl Outlook {
    pub(crate) fn write(self) -> String {
        match self {
            Outlook::WinsIn(moves) => moves.to_string(),
            Outlook::Lost => "lost".to_owned(),
            Outlook::Unknown => "unknown".to_owned(),
        }
    }

    pub(crate) fn parse(word: &str) -> Outlook {
        match word.parse::<u64>() {
            Ok(moves) => Outlook::WinsIn(moves as usize),
            Err(_) if word == "lost" => Outlook::Lost,
            Err(_) => Outlook::Unknown,
        }
    }
}

/// One position of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub outlook: Outlook,
    /// The solver's move from here.
    pub advice: Option<Advice>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// From the start, as far as the solver has come. Moment `n` follows `n` moves.
    pub moments: Vec<Moment>,
    pub is_complete: bool,
}

impl Review {
    /// Whether the move from this moment lost a game that could be won.
    pub fn loses(&self, index: usize) -> bool {
        matches!(self.outlooks(index), Some((Outlook::WinsIn(_), Outlook::Lost)))
    }

    /// How much longer the win became through the move from this moment.
    pub fn detour(&self, index: usize) -> usize {
        match self.outlooks(index) {
            Some((Outlook::WinsIn(before), Outlook::WinsIn(after))) => after + 1 - before,
            _ => 0,
        }
    }

    /// The solver's move from this moment, if the player's was worse.
    pub fn better_move(&self, index: usize) -> Option<&Advice> {
        let is_worse = self.loses(index) || self.detour(index) > 0;
        self.moments.get(index).filter(|_| is_worse)?.advice.as_ref()
    }

    /// The moments before the losing move and the biggest detours, in the order of play.
    pub fn marks(&self) -> Vec<usize> {
        let mut marks: Vec<usize> = Vec::new();
        for _ in 0..MOST_DETOURS {
            let unmarked = (0..self.moments.len()).rev().filter(|index| !marks.contains(index));
            let biggest = unmarked.max_by_key(|&index| self.detour(index));
            marks.extend(biggest.filter(|&index| self.detour(index) >= SMALLEST_DETOUR));
        }
        (0..self.moments.len())
            .filter(|&index| self.loses(index) || marks.contains(&index))
            .collect()
    }

    /// The moments before the detours that have no mark.
    pub fn small_detours(&self) -> Vec<usize> {
        let marks = self.marks();
        let is_small = |index: &usize| self.detour(*index) > 0 && !marks.contains(index);
        (0..self.moments.len()).filter(is_small).collect()
    }

    fn outlooks(&self, index: usize) -> Option<(Outlook, Outlook)> {
        Some((self.moments.get(index)?.outlook, self.moments.get(index + 1)?.outlook))
    }

    /// Adds the next moments, a line each, and what else is said of them to `notes`.
    pub(crate) fn extend(&mut self, game: &Game, text: &str, notes: &mut Vec<MomentNotes>) {
        notes.truncate(self.moments.len());
        let mut position = game.position_after(self.moments.len());
        for line in text.split_terminator('\n') {
            let (outlook, rest) = line.split_once(' ').unwrap_or((line, ""));
            let more = MomentNotes(rest.to_owned());
            let advice = more.hint(&position).map(|(_, advice)| advice);
            notes.push(more);
            if let Some(&played) = game.moves().get(self.moments.len()) {
                // The game has played it, so it is legal.
                let _ = position.play(played);
            }
            self.push(Moment { outlook: Outlook::parse(outlook), advice });
        }
    }

    /// The player's own moves are a line too, and may beat what the solver found before them.
    fn push(&mut self, moment: Moment) {
        if let Outlook::WinsIn(moves) = moment.outlook {
            for (distance, earlier) in (moves + 1..).zip(self.moments.iter_mut().rev()) {
                if matches!(earlier.outlook, Outlook::WinsIn(known) if known <= distance) {
                    break;
                }
                *earlier = Moment { outlook: Outlook::WinsIn(distance), advice: None };
            }
        }
        self.moments.push(moment);
    }
}
