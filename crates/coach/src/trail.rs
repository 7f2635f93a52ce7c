//! Verdicts along a game's history.
//!
//! Every position before a winnable one is winnable, and every one after a lost one is lost. So
//! two bounds hold all that is known, and an undo or a redo needs no search.

use freecell_engine::{Game, Move};

use crate::message::Finding;

/// A hunt for the losing move gives up after this many positions that could not be told.
const MOST_UNKNOWN: usize = 6;

/// Whether the present position can be won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Light {
    Thinking,
    Winnable,
    /// It cannot, and the start could.
    NoLongerWinnable,
    /// Not even the start could.
    NeverWinnable,
    /// It cannot, and the start could not be told.
    Unwinnable,
    Unknown,
}

impl Light {
    pub fn is_lost(self) -> bool {
        matches!(self, Light::NoLongerWinnable | Light::NeverWinnable | Light::Unwinnable)
    }
}

/// The last position of a lost game that is known to be winnable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// How many moves lead to it.
    pub moves: usize,
    /// Whether the very next move is proven to have lost.
    pub is_exact: bool,
}

/// A position goes by the number of moves that lead to it.
pub struct Trail {
    /// The game's moves, and any that it has undone.
    moves: Vec<Move>,
    present: usize,
    winnable_below: usize,
    lost_from: usize,
    unknown: Vec<usize>,
}

impl Trail {
    pub fn new() -> Trail {
        Trail {
            moves: Vec::new(),
            present: 0,
            winnable_below: 0,
            lost_from: usize::MAX,
            unknown: Vec::new(),
        }
    }

    pub fn present(&self) -> usize {
        self.present
    }

    /// Follows a game from the same start, and forgets the positions that it has turned away from.
    /// Returns whether its moves are others than before.
    pub fn follow(&mut self, game: &Game) -> bool {
        let (moves, earlier) = (game.moves(), self.present);
        let shared = self.moves.iter().zip(moves).take_while(|(old, new)| old == new).count();
        self.present = moves.len();
        if shared < moves.len() {
            self.moves.truncate(shared);
            self.moves.extend(&moves[shared..]);
            self.winnable_below = self.winnable_below.min(shared + 1);
            self.unknown.retain(|&index| index <= shared);
            if self.lost_from > shared {
                self.lost_from = usize::MAX;
            }
        }
        shared < moves.len() || earlier != moves.len()
    }

    pub fn learn(&mut self, index: usize, finding: Finding) {
        match finding {
            Finding::Winnable => self.winnable_below = self.winnable_below.max(index + 1),
            Finding::Unwinnable => self.lost_from = self.lost_from.min(index),
            Finding::Unknown => self.unknown.push(index),
        }
    }

    pub fn light(&self) -> Light {
        match (self.finding(self.present), self.finding(0)) {
            (None, _) | (Some(Finding::Unwinnable), None) => Light::Thinking,
            (Some(Finding::Winnable), _) => Light::Winnable,
            (Some(Finding::Unknown), _) => Light::Unknown,
            (_, Some(Finding::Winnable)) => Light::NoLongerWinnable,
            (_, Some(Finding::Unwinnable)) => Light::NeverWinnable,
            (_, Some(Finding::Unknown)) => Light::Unwinnable,
        }
    }

    /// The position that the light waits for.
    pub fn question_for_light(&self) -> Option<usize> {
        let index = if self.finding(self.present).is_none() { self.present } else { 0 };
        (self.light() == Light::Thinking).then_some(index)
    }

    /// The position that halves the stretch in which the game was lost.
    pub fn question_for_turn(&self) -> Option<usize> {
        if self.light() != Light::NoLongerWinnable {
            return None;
        }
        let stretch = self.winnable_below..self.lost_from;
        let unknown = self.unknown.iter().filter(|index| stretch.contains(index)).count();
        let middle = (stretch.len() - unknown) / 2;
        let mut open = stretch.filter(|index| !self.unknown.contains(index));
        open.nth(middle).filter(|_| unknown < MOST_UNKNOWN)
    }

    pub fn turn(&self) -> Option<Turn> {
        (self.light() == Light::NoLongerWinnable && self.question_for_turn().is_none()).then(|| {
            Turn { moves: self.winnable_below - 1, is_exact: self.winnable_below == self.lost_from }
        })
    }

    fn finding(&self, index: usize) -> Option<Finding> {
        if index < self.winnable_below {
            Some(Finding::Winnable)
        } else if index >= self.lost_from {
            Some(Finding::Unwinnable)
        } else {
            self.unknown.contains(&index).then_some(Finding::Unknown)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trail_after(moves: &str) -> Trail {
        let mut trail = Trail::new();
        trail.follow(&Game::from_link(&format!("deal=ms1&moves={moves}")).unwrap());
        trail
    }

    #[test]
    fn a_position_that_could_not_be_told_makes_the_turn_inexact() {
        let mut trail = trail_after("1a,2b,3c");
        trail.learn(3, Finding::Unwinnable);
        assert_eq!((trail.light(), trail.question_for_light()), (Light::Thinking, Some(0)));
        trail.learn(0, Finding::Winnable);
        while let Some(index) = trail.question_for_turn() {
            trail.learn(index, if index == 2 { Finding::Unknown } else { Finding::Winnable });
        }
        assert_eq!(trail.turn(), Some(Turn { moves: 1, is_exact: false }));
    }

    #[test]
    fn a_lost_position_blames_no_move_while_the_start_is_unknown() {
        let mut trail = trail_after("1a");
        trail.learn(0, Finding::Unknown);
        trail.learn(1, Finding::Unwinnable);
        assert_eq!((trail.light(), trail.turn()), (Light::Unwinnable, None));
    }
}
