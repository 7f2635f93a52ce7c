//! Starting, following and leaving exercises.

use freecell_engine::{Aid, Game, Position};
use freecell_records::Blunder;
use freecell_solver::puzzles::Puzzle;

use super::results::Results;
use super::review::{OpenReview, moment_of};
use super::{
    Attempt, GoalTask, Help, LESSONS, MoveTask, PracticeCommand, ReviewPlace, ReviewedGame, Task,
    is_link, linked_puzzle, links,
};
use crate::part::{Coaching, Context, Part};
use crate::{Board, Command, CostlyHelp, Dialog, Effect, Event, Exercise, Intent, Now, Play};

/// Long enough to see where the card went.
const MISTAKE_SHOWN_MS: u64 = 900;

#[derive(Default)]
pub struct Practice {
    attempt: Option<Attempt>,
    boards_made: u32,
    review: OpenReview,
    /// The mistakes that are to follow the open one.
    later_mistakes: Vec<Blunder>,
    results: Results,
    has_bad_link: bool,
    /// It waits for the player to accept what it costs their own game.
    awaiting_cost: Option<PracticeCommand>,

    /// When the wrong move on the board is taken back.
    correction_at: Option<u64>,

    /// Whether the present step of the browser's history was added for exercises.
    has_history_step: bool,
}

impl Part for Practice {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            _ if cx.play.board().at_table().is_some() => {}
            Event::Practice(command) => self.obey(command, cx),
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
            && let Some(command) = self.awaiting_cost.take()
            && cx.play.own().save().game.aids().any(|aid| aid == Aid::Hint)
        {
            self.obey(command, cx);
        }

        self.show_attempt(cx);
        self.review.uncover(cx.play);
        let dialog = cx.play.dialog();
        self.has_bad_link &= dialog == Some(&Dialog::Learn);
        if dialog == Some(&self.review.dialog()) {
            self.review.ask_for_reasons(cx.play);
        } else if self.attempt.is_none() && dialog != Some(&Dialog::ShortestWin) {
            self.review = OpenReview::default();
        }
    }

    fn due_at(&self, _: Now) -> Option<u64> {
        self.correction_at
    }

    fn link(&self) -> Option<String> {
        links::of_attempt(self.attempt()?)
    }

    fn coaching(&mut self) -> Option<Coaching<'_>> {
        let Some(attempt) = &mut self.attempt else { return self.review.coaching() };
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

    pub fn reviewed_game<'a>(&'a self, play: &'a Play) -> Option<ReviewedGame<'a>> {
        self.review.game(play)
    }

    /// Where the review was left for an exercise.
    pub fn review_place(&self) -> Option<ReviewPlace> {
        self.review.place
    }

    pub fn later_mistakes(&self) -> &[Blunder] {
        &self.later_mistakes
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

    /// The first exercise adds a step to the browser's history, so that its Back leaves them.
    fn obey(&mut self, command: PracticeCommand, cx: &mut Context) {
        let was_idle = self.attempt.is_none();
        self.run(command, cx);
        if was_idle && self.attempt.is_some() && !self.has_history_step {
            self.has_history_step = true;
            cx.effects.push(Effect::AddHistoryStep);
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
            PracticeCommand::Mistakes(ref blunders) => {
                if let Some((&first, later)) = blunders.split_first()
                    && self.is_cost_settled(&first.position, &command, cx)
                {
                    self.later_mistakes = later.to_vec();
                    self.start_move_task(Exercise::SaveThisGame, MoveTask::of_blunder(first), cx);
                }
            }
            PracticeCommand::Review(series, ref game) => {
                if cx.play.board().is_own() && self.is_cost_settled(game.start(), &command, cx) {
                    self.review = OpenReview::of_past_game(series, Game::clone(game));
                    cx.play.run(Command::OpenDialog(Dialog::PastReview));
                }
            }
            PracticeCommand::WrongTurnsRead(blunders) => self.review.recorded = blunders,
            PracticeCommand::FindBetterMove(place) => self.try_again_at(*place, cx),
            PracticeCommand::ShowBetterLine(place) => {
                self.try_again_at(*place, cx);
                self.run(PracticeCommand::ShowRest, cx);
            }
            PracticeCommand::ShowShortestWin => self.review.show_shortest_win(cx.play),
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
                    cx.play.run(Command::OpenDialog(self.review.dialog()));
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
            ("try", _) => match links::read_second_try(link) {
                Some((Exercise::BetterMove, task, help)) => {
                    self.start_move_task(Exercise::BetterMove, task, cx);
                    self.note_help(help);
                }
                Some((_, task, help)) => {
                    self.run(PracticeCommand::Mistakes(vec![task.blunder()]), cx);
                    self.note_help(help);
                }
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

    /// A position of the game under way is a hint in it. The command waits while that is asked about.
    fn is_cost_settled(
        &mut self,
        position: &Position,
        command: &PracticeCommand,
        cx: &mut Context,
    ) -> bool {
        let game = &cx.play.own().save().game;
        if !game.position().is_won() && moment_of(game, position).is_some() {
            cx.play.ask_for(CostlyHelp::SaveGame);
        }
        self.awaiting_cost = is_asking_cost(cx).then(|| command.clone());
        self.awaiting_cost.is_none()
    }

    fn try_again_at(&mut self, place: ReviewPlace, cx: &mut Context) {
        if let Some(task) = self.review.game(cx.play).and_then(|game| game.task(place)) {
            self.start_move_task(Exercise::BetterMove, task, cx);
            self.review.place = Some(place);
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
        self.review.interrupt();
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
        self.results.note(attempt, cx);
    }
}

fn is_asking_cost(cx: &Context) -> bool {
    cx.play.dialog() == Some(&Dialog::Cost(CostlyHelp::SaveGame))
}
