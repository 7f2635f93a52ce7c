//! Starting, following and leaving exercises.

use freecell_engine::{Aid, Game, Position};
use freecell_records::{Blunder, solved};
use freecell_solver::puzzles::{NoSuchPuzzle, Puzzle};

use super::{
    Attempt, GoalTask, Help, LESSONS, MoveTask, PracticeCommand, Progress, Task, second_try,
};
use crate::part::{Coaching, Context, Part};
use crate::{Board, Command, CostlyHelp, Dialog, Effect, Event, Exercise, Intent, Now, Sound};

/// Long enough to see where the card went.
const MISTAKE_SHOWN_MS: u64 = 900;

#[derive(Default)]
pub struct Practice {
    attempt: Option<Attempt>,
    boards_made: u32,
    /// The moment of the review that the exercise came from, until that review closes.
    review_moment: Option<usize>,
    has_bad_link: bool,
    /// It waits for the player to accept what it costs their own game.
    awaiting_cost: Option<MoveTask>,

    /// When the wrong move on the board is taken back.
    correction_at: Option<u64>,
    /// Whether the present success has been sounded and recorded.
    is_success_noted: bool,
    /// Whether the present step of the browser's history was added for exercises.
    has_history_step: bool,
}

impl Part for Practice {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            _ if cx.play.board().at_table().is_some() => {}
            Event::Practice(command) => {
                if self.attempt.is_none() && !self.has_history_step {
                    self.has_history_step = true;
                    cx.effects.push(Effect::AddHistoryStep);
                }
                self.run(command, cx);
            }
            Event::Link(link) => self.open_link(&link, cx),
            // The browser's Back leaves an exercise, unless it goes to another's link.
            Event::HistoryStepped(link) => {
                self.has_history_step = false;
                if !is_link(&link) {
                    self.run(PracticeCommand::Leave, cx);
                }
            }
            Event::Timer if cx.now.has_reached(self.correction_at) => {
                if let Some(attempt) = &mut self.attempt {
                    attempt.take_back_mistake();
                }
            }
            _ => {}
        }
        self.show_attempt(cx);
    }

    fn follow(&mut self, cx: &mut Context) {
        self.follow_board(cx);
        if !is_asking_cost(cx)
            && let Some(task) = self.awaiting_cost.take()
            && cx.play.own().save().game.aids().any(|aid| aid == Aid::Hint)
        {
            self.start_move_task(Exercise::SaveThisGame, task, cx);
        }

        self.show_attempt(cx);
        let dialog = cx.play.dialog();
        self.has_bad_link &= dialog == Some(&Dialog::Learn);
        if self.attempt.is_none() && dialog != Some(&Dialog::Review) {
            self.review_moment = None;
        }
    }

    fn due_at(&self, _: Now) -> Option<u64> {
        self.correction_at
    }

    fn link(&self) -> Option<String> {
        let attempt = self.attempt()?;
        match (attempt.board.exercise, &attempt.task) {
            (Exercise::Puzzle(number), _) => Some(format!("puzzle={number}")),
            (Exercise::Lesson(number), _) => Some(format!("lesson={number}")),
            (_, Task::Move(task)) => Some(second_try::link(task, attempt.help)),
            (_, Task::Goal(_)) => None,
        }
    }

    fn coaching(&mut self) -> Option<Coaching<'_>> {
        let attempt = self.attempt.as_mut()?;
        let wants_line = attempt.wants_line();
        let (Task::Move(task), game) = (&mut attempt.task, &attempt.board.game) else {
            return None;
        };
        Some(Coaching { needs: task.needs(game, wants_line), coach: &mut task.coach, game })
    }
}

impl Practice {
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    pub fn review_moment(&self) -> Option<usize> {
        self.review_moment
    }

    /// Whether the open dialog is there because a link named no puzzle.
    pub fn has_bad_link(&self) -> bool {
        self.has_bad_link
    }

    fn follow_board(&mut self, cx: &Context) {
        match (&mut self.attempt, cx.play.board().practice()) {
            (Some(attempt), Some(shown)) if shown.game == attempt.board.game => {}
            (Some(attempt), Some(shown)) => attempt.follow(&shown.game),
            // A link or a race may have taken the board.
            _ => self.attempt = None,
        }
    }

    fn run(&mut self, command: PracticeCommand, cx: &mut Context) {
        match command {
            PracticeCommand::Lesson(number) => {
                if let Some(lesson) = LESSONS.get(number.wrapping_sub(1)) {
                    let task = Task::Goal(GoalTask::of_lesson(lesson));
                    self.start(
                        Exercise::Lesson(number),
                        task,
                        Game::from_position(lesson.position()),
                    );
                }
            }
            PracticeCommand::Puzzle(number) => self.start_puzzle(Puzzle::numbered(number).ok(), cx),
            PracticeCommand::SaveGame(blunder) => {
                self.save_game(MoveTask::of_blunder(*blunder), Help::None, cx);
            }
            PracticeCommand::FindBetterMove(moment) | PracticeCommand::ShowBetterLine(moment) => {
                let review = cx.play.coach();
                let task = review.and_then(|it| MoveTask::of_review(it, cx.play.game(), moment));
                let Some(task) = task else { return };
                self.start_move_task(Exercise::BetterMove, task, cx);
                self.review_moment = Some(moment);
                if matches!(command, PracticeCommand::ShowBetterLine(_)) {
                    self.run(PracticeCommand::ShowRest, cx);
                }
            }
            PracticeCommand::Hint => {
                cx.play.retry_coach();
                if let Some(shown) = self.attempt.as_mut().and_then(Attempt::press_hint) {
                    cx.play.run(Command::Board(Intent::Play(Ok(shown))));
                    self.follow_board(cx);
                }
            }
            PracticeCommand::Restart => {
                cx.play.retry_coach();
                self.restart();
            }
            PracticeCommand::ShowSolution => {
                self.restart();
                self.run(PracticeCommand::ShowRest, cx);
            }
            PracticeCommand::ShowRest => {
                cx.play.retry_coach();
                if let Some(attempt) = &mut self.attempt {
                    attempt.show_each_move();
                }
            }
            PracticeCommand::Leave => {
                if self.leave(cx) == Some(Exercise::BetterMove) {
                    cx.play.run(Command::OpenDialog(Dialog::Review));
                }
            }
            PracticeCommand::LeaveForEasyDeal => {
                self.leave(cx);
                cx.play.run(Command::DealEasy);
            }
        }
    }

    fn open_link(&mut self, link: &str, cx: &mut Context) {
        match link.split_once('=').unwrap_or_default() {
            // Any other number starts from the first.
            ("lesson", number) => {
                let number = number.parse().ok().filter(|it| (1..=LESSONS.len()).contains(it));
                self.run(PracticeCommand::Lesson(number.unwrap_or(1)), cx);
            }
            ("try", _) => match second_try::read(link) {
                Some((task, help)) if task.is_of_review() => {
                    self.start_move_task(Exercise::BetterMove, task, cx);
                    self.note_help(help);
                }
                Some((task, help)) => self.save_game(task, help, cx),
                None => self.start_puzzle(None, cx),
            },
            (_, rest) => self.start_puzzle(linked_puzzle(rest).ok(), cx),
        }
    }

    fn start_puzzle(&mut self, puzzle: Option<Puzzle>, cx: &mut Context) {
        let Some(puzzle) = puzzle else {
            self.has_bad_link = true;
            return cx.play.run(Command::OpenDialog(Dialog::Learn));
        };
        let (exercise, game) =
            (Exercise::Puzzle(puzzle.number), Game::from_position(puzzle.position));
        self.start(exercise, Task::Goal(GoalTask::of_puzzle(puzzle)), game);
    }

    fn save_game(&mut self, task: MoveTask, help: Help, cx: &mut Context) {
        if is_still_to_win(&cx.play.own().save().game, &task.position) {
            cx.play.ask_for(CostlyHelp::SaveGame);
        }
        if is_asking_cost(cx) {
            self.awaiting_cost = Some(task);
        } else {
            self.start_move_task(Exercise::SaveThisGame, task, cx);
            self.note_help(help);
        }
    }

    fn note_help(&mut self, help: Help) {
        if let Some(attempt) = &mut self.attempt {
            attempt.help = help;
        }
    }

    fn start_move_task(&mut self, exercise: Exercise, task: MoveTask, cx: &mut Context) {
        cx.play.retry_coach();
        let game = Game::from_position(task.position);
        self.start(exercise, Task::Move(Box::new(task)), game);
    }

    fn start(&mut self, exercise: Exercise, task: Task, game: Game) {
        self.boards_made += 1;
        self.attempt = Some(Attempt::new(self.boards_made, exercise, task, game));
    }

    /// As in a game, what the player has been shown still counts as a hint.
    fn restart(&mut self) {
        if let Some(Attempt { task, board, help, .. }) = self.attempt.take() {
            self.start(board.exercise, task, board.game.restarted());
            self.note_help(help.min(Help::Hint));
        }
    }

    fn leave(&mut self, cx: &mut Context) -> Option<Exercise> {
        let left = self.attempt.take()?;
        cx.play.show_board(Board::Own);
        Some(left.board.exercise)
    }

    /// Judges the attempt, puts it on the board, and acts on a mistake or a success.
    fn show_attempt(&mut self, cx: &mut Context) {
        let Some(attempt) = &mut self.attempt else {
            self.correction_at = None;
            return;
        };
        attempt.settle();
        if cx.play.board().practice() != Some(&attempt.board) {
            cx.play.show_board(Board::Practice(attempt.board.clone()));
        }
        if attempt.awaits_correction() {
            self.correction_at.get_or_insert(cx.now.steady_ms + MISTAKE_SHOWN_MS);
        } else {
            self.correction_at = None;
        }
        if attempt.status.is_success() && !self.is_success_noted {
            cx.play.sound(Sound::Win);
            record_success(attempt, cx);
        }
        self.is_success_noted = attempt.status.is_success();
    }
}

/// A hint gives a lost game's whole answer away, so that one comes back.
fn record_success(attempt: &Attempt, cx: &mut Context) {
    match (attempt.board.exercise, &attempt.task) {
        (Exercise::Puzzle(number), _) if attempt.help < Help::Solution => {
            if let Some((key, word)) = solved::setting_for(number) {
                cx.play.adopt_setting(key, &word);
            }
        }
        (Exercise::Lesson(number), _) => Progress::note_lesson(cx.play, number),
        (Exercise::SaveThisGame, Task::Move(task)) if attempt.help == Help::None => {
            let blunder = Blunder { position: task.position, played: task.played };
            cx.play.record(blunder.saved(cx.now.wall_ms));
        }
        _ => {}
    }
}

fn is_asking_cost(cx: &Context) -> bool {
    cx.play.dialog() == Some(&Dialog::Cost(CostlyHelp::SaveGame))
}

/// Whether the game is not won, and has been through the position.
fn is_still_to_win(game: &Game, position: &Position) -> bool {
    let mut at = *game.start();
    let reaches = |&played| at.play(played).is_ok() && at == *position;
    !game.position().is_won() && (game.start() == position || game.moves().iter().any(reaches))
}

pub(crate) fn is_link(link: &str) -> bool {
    ["puzzle=", "lesson=", "try="].iter().any(|start| link.starts_with(start))
}

/// Reads what follows `puzzle=` in a link, up to the next field or the end of its sentence.
pub fn linked_puzzle(rest: &str) -> Result<Puzzle, NoSuchPuzzle> {
    let field = rest.split(['&', ' ', '\n']).next().unwrap_or_default();
    field.trim_end_matches(|letter: char| !letter.is_alphanumeric()).parse()
}
