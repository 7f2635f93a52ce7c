//! The state itself, and the step.

use freecell_engine::{Game, Position, Variant};
use freecell_play::{
    Board, Dialog, Exercise, Intent, Now, Play, PracticeRequest, Remark, Sound, SyncEvent,
};
use freecell_puzzles::{NoSuchPuzzle, Puzzle};
use freecell_records::{Blunder, solved};

use crate::{Attempt, Command, Effect, Event, GoalTask, Help, LESSONS, MoveTask, Status, Task};

/// Long enough to see where the card went.
const MISTAKE_SHOWN_MS: u64 = 900;
/// A worker that is killed says nothing. One that lives may first have to load.
const COACH_SILENCE_MS: u64 = 30_000;

#[derive(Default)]
pub struct Practice {
    attempt: Option<Attempt>,
    boards_made: u32,
    /// The moment of the review that the exercise came from, until that review closes.
    review_moment: Option<usize>,
    has_bad_link: bool,
    last_blunder: Option<Blunder>,
    is_coach_lost: bool,
}

/// What every part of one step works with.
struct Context<'a> {
    play: &'a mut Play,
    now: Now,
    effects: Vec<Effect>,
}

impl Context<'_> {
    fn send(&mut self, event: freecell_play::Event) {
        self.effects.extend(self.play.step(event, self.now).into_iter().map(Effect::Play));
    }

    fn run(&mut self, command: freecell_play::Command) {
        self.send(freecell_play::Event::Command(command));
    }

    fn record(&mut self, lines: String) {
        let ledgers = self.play.storage().owner.ledgers();
        self.effects.push(Effect::Play(freecell_play::Effect::Record { ledgers, lines }));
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

    pub fn step(&mut self, event: Event, play: &mut Play, now: Now) -> Vec<Effect> {
        let (steps, link, had_coach) = (play.steps(), self.link(), self.has_coach());
        let cx = &mut Context { play, now, effects: Vec::new() };
        let was = self.attempt().map(|attempt| (attempt.status, attempt.awaits_correction()));
        self.follow_play(cx);
        match event {
            Event::Command(command) => self.run(command, cx),
            Event::PlayStepped(requests) => {
                requests.into_iter().for_each(|request| self.answer(request, cx));
            }
            Event::Timer => self.hear_timer(cx),
            Event::CoachReplied(reply) => self.hear_coach(&reply, cx),
            Event::CoachFailed => self.lose_coach(cx),
        }
        self.settle(was, cx);
        if had_coach && !self.has_coach() {
            cx.effects.push(Effect::StopCoach);
        }
        cx.effects.extend((link != self.link()).then(|| Effect::ShowInAddress(self.link())));
        cx.effects.extend((cx.play.steps() > steps).then_some(Effect::PlayStepped));
        std::mem::take(&mut cx.effects)
    }

    /// That of the exercise, without the `#`. Only lessons and numbered puzzles have one.
    pub fn link(&self) -> String {
        match self.attempt().map(|attempt| attempt.board.exercise) {
            Some(Exercise::Puzzle(number)) => format!("puzzle={number}"),
            Some(Exercise::Lesson(number)) => format!("lesson={number}"),
            _ => String::new(),
        }
    }

    fn has_coach(&self) -> bool {
        self.attempt().is_some_and(|attempt| matches!(attempt.task, Task::Move(_)))
    }

    fn follow_play(&mut self, cx: &mut Context) {
        match (&mut self.attempt, cx.play.board().practice()) {
            (Some(attempt), Some(shown)) if shown.game == attempt.board.game => {}
            (Some(attempt), Some(shown)) => attempt.follow(&shown.game),
            // A link or a race may have taken the board.
            _ => self.attempt = None,
        }
        let dialog = cx.play.dialog();
        self.has_bad_link &= dialog == Some(&Dialog::Puzzles);
        self.review_moment.take_if(|_| self.attempt.is_none() && dialog != Some(&Dialog::Review));
        if let Some(blunder) = known_blunder(cx.play)
            && blunder.position.rules().variant() == Variant::FreeCell
            && self.last_blunder.replace(blunder) != Some(blunder)
        {
            cx.record(blunder.made(cx.play.own().save().id, cx.now.wall_ms));
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if cx.play.board().at_table().is_some() {
            return;
        }
        match command {
            Command::Lesson(number) => {
                if let Some(lesson) = LESSONS.get(number.wrapping_sub(1)) {
                    let task = Task::Goal(GoalTask::of_lesson(lesson));
                    self.start(
                        Exercise::Lesson(number),
                        task,
                        Game::from_position(lesson.position()),
                    );
                }
            }
            Command::Puzzle(number) => self.start_puzzle(Puzzle::numbered(number).ok(), cx),
            Command::SaveGame(blunder) => {
                if is_still_to_win(&cx.play.own().save().game, &blunder.position) {
                    cx.send(freecell_play::Event::OwnGamePractised);
                }
                self.start_move_task(Exercise::SaveThisGame, MoveTask::of_blunder(*blunder), cx);
            }
            Command::FindBetterMove(moment) | Command::ShowBetterLine(moment) => {
                let review = cx.play.coach();
                let task = review.and_then(|it| MoveTask::of_review(it, cx.play.game(), moment));
                let Some(task) = task else { return };
                self.start_move_task(Exercise::BetterMove, task, cx);
                self.review_moment = Some(moment);
                if matches!(command, Command::ShowBetterLine(_)) {
                    self.run(Command::ShowRest, cx);
                }
            }
            Command::ShowSolution => {
                self.restart();
                self.run(Command::ShowRest, cx);
            }
            Command::ShowRest => {
                self.is_coach_lost = false;
                self.attempt.iter_mut().for_each(Attempt::show_each_move);
            }
            Command::Leave => {
                if self.leave(cx) == Some(Exercise::BetterMove) {
                    cx.run(freecell_play::Command::OpenDialog(Dialog::Review));
                }
            }
            Command::LeaveForEasyDeal => {
                self.leave(cx);
                cx.run(freecell_play::Command::DealEasy);
            }
        }
    }

    fn answer(&mut self, request: PracticeRequest, cx: &mut Context) {
        match request {
            PracticeRequest::Link(_) if cx.play.board().at_table().is_some() => {}
            PracticeRequest::Link(link) => match link.split_once('=').unwrap_or_default() {
                // Any other number starts from the first.
                ("lesson", number) => {
                    let number = number.parse().ok().filter(|it| (1..=LESSONS.len()).contains(it));
                    self.run(Command::Lesson(number.unwrap_or(1)), cx);
                }
                (_, rest) => self.start_puzzle(linked_puzzle(rest).ok(), cx),
            },
            PracticeRequest::Restart => self.restart(),
            PracticeRequest::Hint => {
                self.is_coach_lost = false;
                if let Some(shown) = self.attempt.as_mut().and_then(Attempt::press_hint) {
                    cx.run(freecell_play::Command::Board(Intent::Play(Ok(shown))));
                    self.follow_play(cx);
                }
            }
        }
    }

    fn start_puzzle(&mut self, puzzle: Option<Puzzle>, cx: &mut Context) {
        let Some(puzzle) = puzzle else {
            self.has_bad_link = true;
            return cx.run(freecell_play::Command::OpenDialog(Dialog::Puzzles));
        };
        let (exercise, game) =
            (Exercise::Puzzle(puzzle.number), Game::from_position(puzzle.position));
        self.start(exercise, Task::Goal(GoalTask::of_puzzle(puzzle)), game);
    }

    /// A new coach counts its requests from the start, so no reply to the last one's may reach it.
    fn start_move_task(&mut self, exercise: Exercise, task: MoveTask, cx: &mut Context) {
        cx.effects.extend(self.has_coach().then_some(Effect::StopCoach));
        let game = Game::from_position(task.position);
        self.start(exercise, Task::Move(Box::new(task)), game);
    }

    fn start(&mut self, exercise: Exercise, task: Task, game: Game) {
        (self.boards_made, self.is_coach_lost) = (self.boards_made + 1, false);
        self.attempt = Some(Attempt::new(self.boards_made, exercise, task, game));
    }

    fn restart(&mut self) {
        if let Some(Attempt { task, board, .. }) = self.attempt.take() {
            self.start(board.exercise, task, board.game.restarted());
        }
    }

    fn leave(&mut self, cx: &mut Context) -> Option<Exercise> {
        let left = self.attempt.take()?;
        cx.send(freecell_play::Event::Board(Board::Own));
        Some(left.board.exercise)
    }

    fn hear_timer(&mut self, cx: &mut Context) {
        match &mut self.attempt {
            Some(attempt) if attempt.awaits_correction() => attempt.take_back_mistake(),
            Some(Attempt { task: Task::Move(task), .. }) if task.coach.is_waiting() => {
                self.lose_coach(cx);
            }
            _ => {}
        }
    }

    fn hear_coach(&mut self, reply: &str, cx: &mut Context) {
        let Some(attempt) = &mut self.attempt else { return };
        if !attempt.awaits_correction() {
            cx.effects.push(Effect::SetTimer { ms: COACH_SILENCE_MS });
        }
        if let Task::Move(task) = &mut attempt.task {
            task.coach.receive(&attempt.board.game, reply);
        }
    }

    fn lose_coach(&mut self, cx: &mut Context) {
        if let Some(Attempt { task: Task::Move(task), .. }) = &mut self.attempt {
            task.coach.hang_up();
            self.is_coach_lost = true;
            cx.effects.push(Effect::StopCoach);
        }
    }

    /// `was` is the status before this step, and whether a wrong move was on the board.
    fn settle(&mut self, was: Option<(Status, bool)>, cx: &mut Context) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.settle();
        let (wants_line, is_wrong) = (attempt.wants_line(), attempt.awaits_correction());
        if let Task::Move(task) = &mut attempt.task
            && !self.is_coach_lost
            && let Some(request) = task
                .coach
                .next_request(&attempt.board.game, &task.needs(&attempt.board.game, wants_line))
        {
            cx.effects.push(Effect::AskCoach(request));
            cx.effects.extend((!is_wrong).then_some(Effect::SetTimer { ms: COACH_SILENCE_MS }));
        }
        if is_wrong && !was.is_some_and(|(_, was_wrong)| was_wrong) {
            cx.effects.push(Effect::SetTimer { ms: MISTAKE_SHOWN_MS });
        }
        if cx.play.board().practice() != Some(&attempt.board) {
            cx.send(freecell_play::Event::Board(Board::Practice(attempt.board.clone())));
        }
        if attempt.status.is_success() && !was.is_some_and(|(was, _)| was.is_success()) {
            let sound = Effect::Play(freecell_play::Effect::Sound(Sound::Win));
            cx.effects.extend(cx.play.settings().sound.then_some(sound));
            record_success(attempt, cx);
        }
    }

    /// Whether the attempt waits for a coach that has failed. Hint or Restart tries again.
    pub fn lacks_coach(&self) -> bool {
        self.is_coach_lost && self.has_coach()
    }
}

/// A hint gives a lost game's whole answer away, so that one comes back.
fn record_success(attempt: &Attempt, cx: &mut Context) {
    match (attempt.board.exercise, &attempt.task) {
        (Exercise::Puzzle(number), _) if attempt.help < Help::Solution => {
            if let Some((key, word)) = solved::setting_for(number) {
                let solved = SyncEvent::Setting { key: key.to_owned(), word };
                cx.send(freecell_play::Event::Sync(solved));
            }
        }
        (Exercise::SaveThisGame, Task::Move(task)) if attempt.help == Help::None => {
            let blunder = Blunder { position: task.position, played: task.played };
            cx.record(blunder.saved(cx.now.wall_ms));
        }
        _ => {}
    }
}

/// The move that lost the player's game, once the light, Rewind or the review has found it.
fn known_blunder(play: &Play) -> Option<Blunder> {
    if let Some(Remark::RewoundTo(position, played)) = play.remark() {
        return Some(Blunder { position: **position, played: *played });
    }
    let (coach, game) = (play.coach()?, play.game());
    let review = coach.review();
    let turn = coach.turn().filter(|turn| turn.is_exact).map(|turn| turn.moves);
    let moves = turn.or_else(|| (0..review.moments.len()).find(|&index| review.loses(index)))?;
    Some(Blunder { position: game.position_after(moves), played: *game.moves().get(moves)? })
}

/// Whether the game is not won, and has been through the position.
fn is_still_to_win(game: &Game, position: &Position) -> bool {
    let mut at = *game.start();
    let reaches = |&played| at.play(played).is_ok() && at == *position;
    !game.position().is_won() && (game.start() == position || game.moves().iter().any(reaches))
}

/// Reads what follows `puzzle=` in a link, up to the next field or the end of its sentence.
pub fn linked_puzzle(rest: &str) -> Result<Puzzle, NoSuchPuzzle> {
    let field = rest.split(['&', ' ', '\n']).next().unwrap_or_default();
    field.trim_end_matches(|letter: char| !letter.is_alphanumeric()).parse()
}
