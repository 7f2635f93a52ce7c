//! What a review shows: the open game or a finished one, with all its wrong turns.

use freecell_coach::{Coach, Needs, Reason};
use freecell_engine::{Game, Id, Position};
use freecell_records::Blunder;

use super::MoveTask;
use crate::part::Coaching;
use crate::play::losing_move;
use crate::{Command, Dialog, Play};

/// What the player looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum ReviewPlace {
    /// After so many moves.
    Moment(usize),
    WrongTurn(Blunder),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrongTurn {
    pub blunder: Blunder,
    /// When the game came to its position. Its moves may since have gone another way.
    pub moment: Option<usize>,
    /// Whether it was never taken back.
    pub stands: bool,
    /// The outer `None` means "not yet".
    pub reason: Option<Option<Reason>>,
}

pub struct ReviewedGame<'a> {
    pub series: Id,
    pub game: &'a Game,
    pub coach: &'a Coach,
    pub is_past: bool,
    recorded: &'a [(Id, Blunder)],
}

struct PastGame {
    series: Id,
    game: Game,
    coach: Coach,
}

/// It lasts while its dialog is open, or an exercise or the shortest win that came from there.
#[derive(Default)]
pub(super) struct OpenReview {
    past: Option<PastGame>,
    pub recorded: Vec<(Id, Blunder)>,
    /// Where the exercise came from.
    pub place: Option<ReviewPlace>,
    /// Whether the shortest win's dialog has taken the place of its own.
    is_covered: bool,
}

impl OpenReview {
    pub fn of_past_game(series: Id, game: Game) -> OpenReview {
        let past = PastGame { series, coach: Coach::new(&game), game };
        OpenReview { past: Some(past), ..OpenReview::default() }
    }

    pub fn dialog(&self) -> Dialog {
        if self.past.is_some() { Dialog::PastReview } else { Dialog::Review }
    }

    pub fn game<'a>(&'a self, play: &'a Play) -> Option<ReviewedGame<'a>> {
        let (series, game, coach) = match &self.past {
            Some(past) => (past.series, &past.game, &past.coach),
            None => (play.own().save().series, play.game(), play.coach()?),
        };
        let (is_past, recorded) = (self.past.is_some(), &self.recorded);
        Some(ReviewedGame { series, game, coach, is_past, recorded })
    }

    pub fn ask_for_reasons(&mut self, play: &mut Play) {
        let blunders = self.game(play).map(|reviewed| reviewed.blunders()).unwrap_or_default();
        for blunder in blunders {
            match &mut self.past {
                Some(past) => past.coach.explain(&blunder.position, blunder.played),
                None => play.explain(&blunder),
            }
        }
    }

    /// A later win of the same deal has then had help.
    pub fn show_shortest_win(&mut self, play: &mut Play) {
        let Some(reviewed) = self.game(play).filter(|it| it.shortest().is_some()) else { return };
        let (series, game) = (reviewed.series, reviewed.game.clone());
        self.is_covered = play.dialog() == Some(&self.dialog());
        play.note_seen_solution_of(series, &game);
        play.run(Command::OpenDialog(Dialog::ShortestWin));
    }

    /// Comes back once the shortest win's dialog has closed, if it still has that game.
    pub fn uncover(&mut self, play: &mut Play) {
        if play.dialog() != Some(&Dialog::ShortestWin)
            && std::mem::take(&mut self.is_covered)
            && play.dialog().is_none()
            && self.game(play).is_some_and(|reviewed| reviewed.shortest().is_some())
        {
            play.run(Command::OpenDialog(self.dialog()));
        }
    }

    /// The open game has the play's own coach.
    pub fn coaching(&mut self) -> Option<Coaching<'_>> {
        let PastGame { game, coach, .. } = self.past.as_mut()?;
        let needs =
            Needs { light: true, par: true, review: true, shortest: true, ..Needs::default() };
        Some(Coaching { coach, game, needs })
    }

    /// For when an exercise takes the searcher.
    pub fn interrupt(&mut self) {
        if let Some(past) = &mut self.past {
            past.coach.forget_question();
        }
    }
}

impl ReviewedGame<'_> {
    pub fn shortest(&self) -> Option<&Game> {
        self.coach.shortest(self.game)
    }

    /// In the order in which they were made.
    pub fn wrong_turns(&self) -> Vec<WrongTurn> {
        let losing = losing_move(self.coach, self.game);
        let turn = |blunder: Blunder| WrongTurn {
            blunder,
            moment: match self.coach.losing_moment() {
                Some(moment) if losing == Some(blunder) => Some(moment),
                _ => moment_of(self.game, &blunder.position),
            },
            stands: losing == Some(blunder),
            reason: self.coach.reason(&blunder.position, blunder.played),
        };
        self.blunders().into_iter().map(turn).collect()
    }

    /// `None` unless the coach knows a better move there.
    pub(super) fn task(&self, place: ReviewPlace) -> Option<MoveTask> {
        match place {
            ReviewPlace::Moment(moment) => MoveTask::of_review(self.coach, self.game, moment),
            ReviewPlace::WrongTurn(blunder) => Some(MoveTask::of_blunder(blunder)),
        }
    }

    fn blunders(&self) -> Vec<Blunder> {
        let losing = losing_move(self.coach, self.game);
        let recorded = self.recorded.iter().filter(|(series, _)| *series == self.series);
        let taken_back = recorded.map(|&(_, blunder)| blunder).filter(|&it| Some(it) != losing);
        taken_back.chain(losing).collect()
    }
}

/// After how many moves the game first came to the position.
pub(super) fn moment_of(game: &Game, position: &Position) -> Option<usize> {
    let mut at = *game.start();
    if at == *position {
        return Some(0);
    }
    let reaches = |&played| at.play(played).is_ok() && at == *position;
    game.moves().iter().position(reaches).map(|index| index + 1)
}
