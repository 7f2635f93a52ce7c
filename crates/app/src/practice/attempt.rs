//! One try at an exercise: its board, the help that it has had, and how it stands.

use crate::{Exercise, PracticeBoard};
use freecell_engine::{Game, Move};

use super::{GoalTask, MoveTask, Status};

pub enum Task {
    Goal(GoalTask),
    Move(Box<MoveTask>),
}

/// The most that an attempt has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    None,
    Hint,
    Solution,
}

pub struct Attempt {
    pub task: Task,
    pub board: PracticeBoard,
    pub status: Status,
    pub help: Help,
    /// Whether each next move is shown, and none is judged.
    pub is_showing: bool,
    /// How many moves the shown line has left.
    pub moves_left: usize,
    /// How many of the moves have been judged to stand.
    good_moves: usize,
    wants_hint: bool,
}

impl Attempt {
    pub(crate) fn new(id: u32, exercise: Exercise, mut task: Task, game: Game) -> Attempt {
        if let Task::Move(task) = &mut task {
            task.coach.follow(&game, game.position().standing());
        }
        Attempt {
            task,
            board: PracticeBoard { id, exercise, game, hint: None, marked: None },
            status: Status::Open,
            help: Help::None,
            is_showing: false,
            moves_left: 0,
            good_moves: 0,
            wants_hint: false,
        }
    }

    /// The moves that have been played, or during a mistake those that stand.
    pub fn step(&self) -> usize {
        if self.is_wrong() { self.good_moves } else { self.board.game.moves().len() }
    }

    /// Whether a wrong move is still on the board.
    pub(crate) fn awaits_correction(&self) -> bool {
        self.step() < self.board.game.moves().len()
    }

    /// Takes up the game as it now is on the board.
    pub(crate) fn follow(&mut self, game: &Game) {
        let (was_on_board, has_gone_on) =
            (self.awaits_correction(), game.moves().starts_with(self.board.game.moves()));
        self.board.game.clone_from(game);
        if let Task::Move(task) = &mut self.task {
            task.coach.follow(game, game.position().standing());
        }
        // The reason for a mistake stays in view once it is taken back, and so does a success.
        let stands = match self.status {
            Status::Wrong(_) => was_on_board && game.moves().len() >= self.good_moves,
            status => status.is_success() && has_gone_on,
        };
        let is_lesson = matches!(self.board.exercise, Exercise::Lesson(_));
        self.wants_hint = stands && is_lesson;
        self.board.hint = None;
        if !stands {
            self.status = Status::Thinking;
        }
    }

    pub(crate) fn take_back_mistake(&mut self) {
        self.follow(&self.game_after(self.step()));
    }

    /// Returns the move to play, if it is already shown.
    pub(crate) fn press_hint(&mut self) -> Option<Move> {
        // A move that waits for its verdict is not to be helped.
        let is_settled = self.status.is_success() || self.status == Status::Thinking;
        if self.board.hint.is_none() && !is_settled {
            if self.awaits_correction() {
                self.take_back_mistake();
            }
            self.go_back_to_goal();
            self.wants_hint = true;
            self.help = self.help.max(Help::Hint);
        }
        self.board.hint
    }

    /// After a success it goes on from there, whatever has been played since.
    pub(crate) fn show_each_move(&mut self) {
        if self.status.is_success() {
            self.follow(&self.game_after(self.good_moves));
        }
        self.is_showing = true;
        self.help = Help::Solution;
        self.status = Status::Thinking;
    }

    pub(crate) fn wants_line(&self) -> bool {
        // A newcomer does not know yet where home is.
        let is_first_step = self.board.exercise == Exercise::Lesson(1) && self.step() == 0;
        self.wants_hint || self.is_showing || is_first_step
    }

    /// Ends every step: judges what waits for that, and shows the move that is wanted.
    pub(crate) fn settle(&mut self) {
        let game = &self.board.game;
        if let Task::Goal(task) = &self.task {
            self.board.marked = task.card(game.position());
        }
        let rest = match &self.task {
            _ if !self.wants_line() || self.awaits_correction() => Some(None),
            Task::Goal(task) => Some(task.rest(game, game.moves().len())),
            Task::Move(_) if game.position().is_won() => Some(Some(Vec::new())),
            Task::Move(task) => task.rest(game),
        };
        if let Some(Some(rest)) = &rest {
            self.board.hint = rest.first().copied();
            self.moves_left = rest.len();
        }
        if self.status != Status::Thinking {
            return;
        }
        match (rest.filter(|_| self.is_showing), &self.task) {
            (Some(Some(rest)), _) => {
                self.good_moves = game.moves().len();
                self.status = if rest.is_empty() { Status::Shown } else { Status::Open };
            }
            (None, _) if self.is_showing => {}
            // The player has left the line, and is on their own again.
            (_, Task::Goal(task)) => {
                (self.status, self.good_moves) = task.judge(game);
                self.is_showing = false;
            }
            (_, Task::Move(task)) => {
                self.status = task.judge(game);
                self.is_showing = false;
                // Moves that came too fast to be judged go back with a wrong one.
                self.good_moves = match self.status {
                    Status::Undecided | Status::Solved | Status::Better { .. } => {
                        game.moves().len()
                    }
                    _ => self.good_moves.min(game.moves().len().saturating_sub(1)),
                };
            }
        }
    }

    fn is_wrong(&self) -> bool {
        matches!(self.status, Status::Wrong(_))
    }

    /// Undoes the moves that have put the goal out of reach.
    fn go_back_to_goal(&mut self) {
        let Task::Goal(task) = &self.task else { return };
        let good = task.good_moves(&self.board.game);
        if good < self.board.game.moves().len() {
            self.follow(&self.game_after(good));
            self.status = Status::WentBack { spoilt_by: good + 1 };
        }
    }

    /// Send home plays several moves in one undo step, so the game is played anew.
    fn game_after(&self, moves: usize) -> Game {
        let mut game = self.board.game.restarted();
        for &next in &self.board.game.moves()[..moves] {
            game.play(next, false).expect("it was played before");
        }
        game
    }
}
