//! A goal to reach in the fewest moves: a lesson or a puzzle. An exact search judges it.

use freecell_engine::{Card, Game, Move, Pile, Position};
use freecell_solver::puzzles::Puzzle;
use freecell_solver::{Goal, fewest_moves};

use super::status::changes_nothing;
use super::{Lesson, Mistake, Status};

pub struct GoalTask {
    pub goal: Goal,
    /// Its length is the limit.
    pub solution: Vec<Move>,
    /// Whether a wrong move is taken back at once.
    corrects: bool,
}

impl GoalTask {
    pub fn of_lesson(lesson: &Lesson) -> GoalTask {
        let goal = lesson.goal();
        let solution = search(&lesson.position(), goal, lesson.moves).unwrap_or_default();
        GoalTask { goal, solution, corrects: true }
    }

    pub(crate) fn of_puzzle(puzzle: Puzzle) -> GoalTask {
        GoalTask { goal: puzzle.goal, solution: puzzle.solution, corrects: false }
    }

    /// The card that the goal names until it is home, or in a lesson the next of its suit.
    pub(crate) fn card(&self, position: &Position) -> Option<Card> {
        let Goal::Home(goal) = self.goal else { return None };
        let mut suit = Card::DECK.into_iter().filter(|card| card.suit() == goal.suit());
        let next = suit.nth(position.cards(Pile::Home(goal.suit())).len());
        next.filter(|next| next.rank() <= goal.rank())
            .map(|next| if self.corrects { next } else { goal })
    }

    /// With how many of the moves may stand, if it is wrong.
    pub(crate) fn judge(&self, game: &Game) -> (Status, usize) {
        let (played, limit) = (game.moves().len(), self.solution.len());
        // Send home may play on past the goal.
        let reached = (limit..=played).find(|&at| self.goal.is_reached(&game.position_after(at)));
        let good = || self.good_moves(game);
        match reached {
            Some(moves) if moves == limit => (Status::Solved, played),
            _ if self.corrects && good() < played => {
                (Status::Wrong(self.mistake(game, good())), good())
            }
            Some(_) => (Status::ReachedLate, played),
            None if played >= limit => (Status::OutOfMoves { spoilt_by: good() + 1 }, played),
            None => (Status::Open, played),
        }
    }

    /// How many of the moves keep the goal within reach.
    pub(crate) fn good_moves(&self, game: &Game) -> usize {
        (1..=game.moves().len()).take_while(|&moves| self.rest(game, moves).is_some()).count()
    }

    /// A way to the goal from after so many moves. The stored one also leaves the game winnable.
    pub(crate) fn rest(&self, game: &Game, moves: usize) -> Option<Vec<Move>> {
        match self.solution.strip_prefix(&game.moves()[..moves]) {
            Some(rest) => Some(rest.to_vec()),
            None => {
                let left = self.solution.len().checked_sub(moves)?;
                search(&game.position_after(moves), self.goal, left)
            }
        }
    }

    fn mistake(&self, game: &Game, index: usize) -> Mistake {
        let (position, played) = (game.position_after(index), game.moves()[index]);
        let lead = position.lead(played).expect("the game has played it");
        let right = self.rest(game, index).and_then(|rest| position.lead(*rest.first()?));
        let mut needed = [self.card(&position), right].into_iter().flatten();
        let buried = needed.find(|card| position.cards(played.to()).contains(card));
        match (played.from(), played.to(), buried) {
            (Pile::Home(_), ..) => Mistake::TakesBack(lead),
            _ if changes_nothing(&position, played) => Mistake::ChangesNothing,
            (_, Pile::Cell(_), _) => Mistake::WastesCell(lead),
            (_, Pile::Column(_), Some(card)) => Mistake::Buries(card),
            (_, to @ Pile::Column(_), _) if position.cards(to).is_empty() => {
                Mistake::WastesColumn(lead)
            }
            _ => Mistake::DoesNotHelp(lead),
        }
    }
}

/// It needs no budget: from any later position it stores no more than from the start, and the
/// puzzles are chosen for storing few.
fn search(position: &Position, goal: Goal, limit: usize) -> Option<Vec<Move>> {
    fewest_moves(position, goal, limit, usize::MAX)?.line
}
