//! A game's moves beside the solver's.

use std::cmp::Reverse;

use freecell_engine::{Game, Move, Position};
use freecell_solver::{Outlook, Reachable};

use crate::{Hint, UncheckedMoment, UncheckedWin};

const MOST_DETOURS: usize = 3;
/// One move is within the noise of the solver's short lines.
const SMALLEST_DETOUR: usize = 2;

/// A line that the engine has played to a win.
#[derive(Clone, Debug, PartialEq)]
pub struct Win {
    /// Its first move, and the aim of that.
    pub hint: Hint,
    pub moves: Vec<Move>,
}

impl Win {
    fn check(unchecked: &UncheckedWin, position: Position) -> Option<Win> {
        let game = won_game(position, &unchecked.moves)?;
        let hint = Hint { chosen: *game.moves().first()?, aim: unchecked.aim };
        Some(Win { hint, moves: game.moves().to_vec() })
    }
}

/// The game of these moves, if the engine plays them to a win.
pub(crate) fn won_game(start: Position, moves: &[String]) -> Option<Game> {
    let mut game = Game::from_position(start);
    for notation in moves {
        game.play(game.position().parse_move(notation).ok()?, false).ok()?;
    }
    game.position().is_won().then_some(game)
}

/// One position of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub outlook: Outlook,
    /// The solver's line from here.
    pub win: Option<Win>,
    /// All that can follow, if the last move lost and that was little enough to count.
    pub left: Option<Reachable>,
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

    /// The solver's line from this moment, if the player's move was worse.
    pub fn better_move(&self, index: usize) -> Option<&Win> {
        let is_worse = self.loses(index) || self.detour(index) > 0;
        self.moments.get(index).filter(|_| is_worse)?.win.as_ref()
    }

    /// All that was left after the move from this moment, if it [lost](Review::loses).
    pub fn left_after_loss(&self, index: usize) -> Option<&Reachable> {
        self.moments.get(index + 1).filter(|_| self.loses(index))?.left.as_ref()
    }

    /// The moments before the biggest detours, in the order of play.
    pub fn big_detours(&self) -> Vec<usize> {
        let all = 0..self.moments.len();
        let mut detours: Vec<usize> =
            all.filter(|&index| self.detour(index) >= SMALLEST_DETOUR).collect();
        detours.sort_by_key(|&index| Reverse(self.detour(index)));
        detours.truncate(MOST_DETOURS);
        detours.sort_unstable();
        detours
    }

    /// The moments before the other detours.
    pub fn small_detours(&self) -> Vec<usize> {
        let big = self.big_detours();
        let is_small = |index: &usize| self.detour(*index) > 0 && !big.contains(index);
        (0..self.moments.len()).filter(is_small).collect()
    }

    fn outlooks(&self, index: usize) -> Option<(Outlook, Outlook)> {
        Some((self.moments.get(index)?.outlook, self.moments.get(index + 1)?.outlook))
    }

    /// Adds the next moments.
    pub(crate) fn extend(&mut self, game: &Game, moments: Vec<UncheckedMoment>) {
        let mut position = game.position_after(self.moments.len());
        for UncheckedMoment { outlook, win, left } in moments {
            let win = win.and_then(|win| Win::check(&win, position));
            if let Some(&played) = game.moves().get(self.moments.len()) {
                position.play(played).expect("the game has played it");
            }
            self.push(Moment { outlook, win, left });
        }
    }

    /// The player's own moves are a line too, and may beat what the solver found before them.
    fn push(&mut self, moment: Moment) {
        if let Outlook::WinsIn(moves) = moment.outlook {
            for (distance, earlier) in (moves + 1..).zip(self.moments.iter_mut().rev()) {
                if matches!(earlier.outlook, Outlook::WinsIn(known) if known <= distance) {
                    break;
                }
                *earlier = Moment { outlook: Outlook::WinsIn(distance), win: None, left: None };
            }
        }
        self.moments.push(moment);
    }
}
