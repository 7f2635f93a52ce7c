//! Verdicts along a game's history.
//!
//! Every position before a winnable one is winnable, and every one after a lost one is lost. So
//! two bounds hold all that is known, and an undo or a redo needs no search.

use freecell_engine::{Game, Move};

use crate::Winnability;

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
pub struct LastWinnable {
    /// How many moves lead to it.
    pub moves: usize,
    /// Whether the very next move is proven to have lost.
    pub is_exact: bool,
}

/// A position goes by the number of moves that lead to it.
pub struct Verdicts {
    /// The game's moves, and any that it has undone.
    moves: Vec<Move>,
    present: usize,
    winnable_below: usize,
    lost_from: usize,
    unknown: Vec<usize>,
}

impl Verdicts {
    pub fn new() -> Verdicts {
        Verdicts {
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
        let moves = game.moves();
        let earlier = self.present;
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

    pub fn learn(&mut self, index: usize, winnability: Winnability) {
        match winnability {
            Winnability::Winnable => self.winnable_below = self.winnable_below.max(index + 1),
            Winnability::Unwinnable => self.lost_from = self.lost_from.min(index),
            Winnability::Unknown => self.unknown.push(index),
        }
    }

    pub fn light(&self) -> Light {
        match (self.winnability(self.present), self.winnability(0)) {
            (None, _) | (Some(Winnability::Unwinnable), None) => Light::Thinking,
            (Some(Winnability::Winnable), _) => Light::Winnable,
            (Some(Winnability::Unknown), _) => Light::Unknown,
            (_, Some(Winnability::Winnable)) => Light::NoLongerWinnable,
            (_, Some(Winnability::Unwinnable)) => Light::NeverWinnable,
            (_, Some(Winnability::Unknown)) => Light::Unwinnable,
        }
    }

    /// The position that the light waits for.
    pub fn question_for_light(&self) -> Option<usize> {
        let index = if self.winnability(self.present).is_none() { self.present } else { 0 };
        (self.light() == Light::Thinking).then_some(index)
    }

    /// The position that halves the stretch in which the game was lost.
    pub fn question_for_last_winnable(&self) -> Option<usize> {
        if self.light() != Light::NoLongerWinnable {
            return None;
        }
        let stretch = self.winnable_below..self.lost_from;
        let unknown = self.unknown.iter().filter(|index| stretch.contains(index)).count();
        let middle = (stretch.len() - unknown) / 2;
        let mut open = stretch.filter(|index| !self.unknown.contains(index));
        open.nth(middle).filter(|_| unknown < MOST_UNKNOWN)
    }

    pub fn last_winnable(&self) -> Option<LastWinnable> {
        (self.light() == Light::NoLongerWinnable && self.question_for_last_winnable().is_none())
            .then(|| LastWinnable {
                moves: self.winnable_below - 1,
                is_exact: self.winnable_below == self.lost_from,
            })
    }

    fn winnability(&self, index: usize) -> Option<Winnability> {
        if index < self.winnable_below {
            Some(Winnability::Winnable)
        } else if index >= self.lost_from {
            Some(Winnability::Unwinnable)
        } else {
            self.unknown.contains(&index).then_some(Winnability::Unknown)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdicts_after(moves: &str) -> Verdicts {
        let mut verdicts = Verdicts::new();
        verdicts.follow(&Game::from_link(&format!("deal=ms1&moves={moves}")).unwrap());
        verdicts
    }

    #[test]
    fn a_position_that_could_not_be_told_makes_the_last_winnable_inexact() {
        let mut verdicts = verdicts_after("1a,2b,3c");
        verdicts.learn(3, Winnability::Unwinnable);
        assert_eq!((verdicts.light(), verdicts.question_for_light()), (Light::Thinking, Some(0)));
        verdicts.learn(0, Winnability::Winnable);
        while let Some(index) = verdicts.question_for_last_winnable() {
            verdicts.learn(
                index,
                if index == 2 { Winnability::Unknown } else { Winnability::Winnable },
            );
        }
        assert_eq!(verdicts.last_winnable(), Some(LastWinnable { moves: 1, is_exact: false }));
    }

    #[test]
    fn a_lost_position_blames_no_move_while_the_start_is_unknown() {
        let mut verdicts = verdicts_after("1a");
        verdicts.learn(0, Winnability::Unknown);
        verdicts.learn(1, Winnability::Unwinnable);
        assert_eq!((verdicts.light(), verdicts.last_winnable()), (Light::Unwinnable, None));
    }
}
