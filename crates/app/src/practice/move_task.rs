//! A better move to find than one that the player once made. The coach judges it.

use freecell_coach::{Coach, Light, Needs};
use freecell_engine::{Game, Move, Pile, Position};
use freecell_records::Blunder;

use super::status::changes_nothing;
use super::{Mistake, Status};

pub struct MoveTask {
    pub position: Position,
    pub played: Move,
    /// The length of the win that began with the played move, unless that lost.
    pub played_win: Option<usize>,
    /// The review's line, or none.
    pub(super) known: Vec<Move>,
    pub(crate) coach: Coach,
}

impl MoveTask {
    pub(crate) fn of_blunder(Blunder { position, played }: Blunder) -> MoveTask {
        let coach = Coach::new(&Game::from_position(position));
        MoveTask { position, played, played_win: None, known: Vec::new(), coach }
    }

    /// `None` unless the review has a better move at that moment.
    pub(crate) fn of_review(review: &Coach, game: &Game, moment: usize) -> Option<MoveTask> {
        let known = review.review().better_move(moment)?.moves.clone();
        let played_win = match review.review().moments.get(moment + 1)?.outlook {
            freecell_coach::Outlook::WinsIn(moves) => Some(moves + 1),
            _ => None,
        };
        let (position, played) = (game.position_after(moment), *game.moves().get(moment)?);
        Some(MoveTask { played_win, known, ..MoveTask::of_blunder(Blunder { position, played }) })
    }

    pub fn blunder(&self) -> Blunder {
        Blunder { position: self.position, played: self.played }
    }

    pub(crate) fn needs(&self, game: &Game, wants_hint: bool) -> Needs<'static> {
        let is_measured = self.played_win.is_some() && !game.moves().is_empty();
        let lacks_line = (wants_hint || is_measured) && self.known_rest(game).is_none();
        Needs { light: true, hint: lacks_line.then_some(false), ..Needs::default() }
    }

    /// A win from here. The outer `None` means "not yet".
    pub(crate) fn rest(&self, game: &Game) -> Option<Option<Vec<Move>>> {
        self.known_rest(game).map_or_else(|| self.coach.winning_line(game), |rest| Some(Some(rest)))
    }

    /// Judges the last move. Those before it were harmless.
    pub(crate) fn judge(&self, game: &Game) -> Status {
        let Some(&last) = game.moves().last() else { return Status::Open };
        let before = game.position_after(game.moves().len() - 1);
        if before == self.position && is_same_move(&before, last, self.played) {
            return Status::Wrong(Mistake::AsPlayed);
        }
        if changes_nothing(&before, last) {
            return Status::Wrong(Mistake::ChangesNothing);
        }
        let is_known = self.known_rest(game).is_some();
        let is_choice = !matches!(last.to(), Pile::Home(_))
            || game.position().is_won()
            || is_known && self.played_win.is_some();
        match (if is_known { Light::Winnable } else { self.coach.light() }, self.played_win) {
            (Light::Thinking, _) => Status::Thinking,
            (Light::Unknown, _) => Status::Wrong(Mistake::Unproven),
            (light, _) if light.is_lost() => Status::Wrong(Mistake::Loses),
            _ if !is_choice => Status::Undecided,
            (_, Some(played_win)) => self.measure(game, played_win),
            // Such a move leaves the very same choices.
            _ if can_return(game.position(), last) => Status::Undecided,
            _ => Status::Solved,
        }
    }

    fn measure(&self, game: &Game, played_win: usize) -> Status {
        let win = match self.rest(game) {
            _ if game.position().is_won() => game.moves().len(),
            Some(Some(rest)) => game.moves().len() + rest.len(),
            Some(None) => return Status::Wrong(Mistake::Unproven),
            None => return Status::Thinking,
        };
        match played_win.saturating_sub(win) {
            0 => Status::Wrong(Mistake::NoShorter),
            saved => Status::Better { saved, missed: win.saturating_sub(self.known.len()) },
        }
    }

    fn known_rest(&self, game: &Game) -> Option<Vec<Move>> {
        self.known.strip_prefix(game.moves()).filter(|_| !self.known.is_empty()).map(<[_]>::to_vec)
    }
}

/// Which empty cell or column it takes makes no difference.
fn is_same_move(position: &Position, first: Move, second: Move) -> bool {
    let target = |it: Move| (std::mem::discriminant(&it.to()), position.cards(it.to()).last());
    position.lead(first) == position.lead(second) && target(first) == target(second)
}

fn can_return(after: &Position, played: Move) -> bool {
    !after.is_won() && after.check(played.to(), played.from(), played.count()).is_ok()
}
