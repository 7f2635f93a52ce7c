use strum::IntoEnumIterator;

use crate::{Aid, Card, Deal, Move, Origin, Pile, Position, Refusal, Rules, Score};

/// How many of the latest actions can be undone.
pub const UNDO_LIMIT: usize = 4096;

/// Cards that were taken back from home, and that the player has not moved or covered since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct TakenBack(u64);

impl TakenBack {
    fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 == 1
    }

    fn note(&mut self, before: &Position, played: Move) {
        let moved = before.cards(played.from()).iter().rev().take(played.count());
        for card in moved.chain(before.cards(played.to()).last()) {
            self.0 &= !(1 << card.index());
        }
        if let (Pile::Home(_), Some(card)) = (played.from(), before.top(played.from())) {
            self.0 |= 1 << card.index();
        }
    }
}

/// The state of the record after one action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Step {
    moves_end: usize,
    taken_back: TakenBack,
}

/// One attempt at a deal: its start, every move since, and how far they have been undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    deal: Option<Deal>,
    start: Position,
    position: Position,
    moves: Vec<Move>,
    /// Entry 0 stands for the start, so entry `cursor` is always the present.
    steps: Vec<Step>,
    cursor: usize,
    /// The earliest step that undo may return to.
    pub(crate) floor: usize,
    pub(crate) total: u32,
    pub(crate) undos: u32,
    /// One bit for each [`Aid`].
    aids: u8,
    origin: Origin,
}

impl Game {
    /// A game on a named deal.
    pub fn from_deal(deal: Deal, rules: Rules) -> Game {
        Game::new(Some(deal), deal.position(rules))
    }

    /// The [deal of a day](Deal::daily) under the usual rules, so that everyone plays the same game.
    pub fn daily(day: u32) -> Game {
        Game::from_deal(Deal::daily(day), Rules::default())
    }

    /// A game that starts from any position.
    pub fn from_position(start: Position) -> Game {
        Game::new(None, start)
    }

    pub(super) fn new(deal: Option<Deal>, start: Position) -> Game {
        Game {
            deal,
            start,
            position: start,
            moves: Vec::new(),
            steps: vec![Step::default()],
            cursor: 0,
            floor: 0,
            total: 0,
            undos: 0,
            aids: 0,
            origin: Origin::Dealt,
        }
    }

    /// A new attempt at the same cards. What the coach has shown still counts as an aid.
    pub fn restarted(&self) -> Game {
        let mut game = Game { origin: self.origin.clone(), ..self.unplayed() };
        for aid in self.aids().filter_map(Aid::after_restart) {
            game.note_aid(aid);
        }
        game
    }

    /// The deal, unless the game began from board text.
    pub fn deal(&self) -> Option<Deal> {
        self.deal
    }

    /// Whether it began as [the game of that day](Game::daily) does.
    pub fn is_daily(&self, day: u32) -> bool {
        self.deal == Some(Deal::daily(day)) && self.start.rules() == Rules::default()
    }

    /// How it came to be dealt.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Records how it came to be dealt. Restarts and saves keep that.
    pub fn set_origin(&mut self, origin: Origin) {
        self.origin = origin;
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// One for each card or run moved, and one for each undo or redo.
    pub fn total(&self) -> u32 {
        self.total
    }

    /// Its score after so long a time.
    pub fn score(&self, clock_ms: u64) -> Score {
        let seconds = (clock_ms / 1000).try_into().unwrap_or(u32::MAX);
        Score { moves: self.moves().len() as u32, seconds }
    }

    /// How many undos and rewinds there have been.
    pub fn undos(&self) -> u32 {
        self.undos
    }

    /// Counts actions that were made on another copy of this game. A total never goes down.
    pub fn raise_total(&mut self, total: u32) {
        self.total = self.total.max(total);
    }

    /// Every move from the start to the present position.
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.steps[self.cursor].moves_end]
    }

    /// The position after the first `count` of [`Game::moves`].
    pub fn position_after(&self, count: usize) -> Position {
        let mut position = self.position;
        for &undone in self.moves().iter().skip(count).rev() {
            position.revert(undone);
        }
        position
    }

    /// The first card of the last action that stands.
    pub fn last_moved(&self) -> Option<Card> {
        let first = self.steps[self.cursor.checked_sub(1)?].moves_end;
        self.position_after(first).lead(*self.moves.get(first)?)
    }

    /// The first card of the action that was last undone.
    pub fn last_undone(&self) -> Option<Card> {
        self.position.lead(*self.moves.get(self.moves().len())?)
    }

    /// The fewest free cells with which [`Game::moves`] could be played a card at a time.
    pub fn cells_used(&self) -> u8 {
        let mut position = self.start;
        let mut most = 0;
        for &played in self.moves() {
            most = most.max(position.cells_used_by(played));
            position.apply(played);
        }
        most as u8
    }

    /// The help that the player has had. No undo takes it away.
    pub fn aids(&self) -> impl Iterator<Item = Aid> + use<> {
        let aids = self.aids;
        Aid::iter().filter(move |&aid| aids >> aid as u8 & 1 == 1)
    }

    /// Records help that the player has had.
    pub fn note_aid(&mut self, aid: Aid) {
        self.aids |= 1 << aid as u8;
    }

    /// Plays a move as one undo step. With `auto_safe`, safe cards follow it home within that
    /// step, and the game plays itself out if it can. Neither takes a card that the player took back.
    pub fn play(&mut self, played: Move, auto_safe: bool) -> Result<(), Refusal> {
        if self.position.is_won() {
            return Err(Refusal::GameWon);
        }
        let checked = self.position.check(played.from(), played.to(), played.count())?;
        self.push(checked);
        if auto_safe {
            let taken_back = self.steps[self.cursor].taken_back;
            self.extend_step_home(&|position, card| {
                position.is_safe(card) && !taken_back.contains(card)
            });
            if taken_back == TakenBack::default() && self.position.can_auto_finish() {
                self.extend_step_home(&|_, _| true);
            }
        }
        Ok(())
    }

    /// Sends every safe card home as one undo step. Returns whether any moved.
    pub fn send_home(&mut self) -> bool {
        self.step_home(&Position::is_safe)
    }

    /// Plays the game out as one undo step, if [`Position::can_auto_finish`].
    pub fn auto_finish(&mut self) -> bool {
        self.position.can_auto_finish() && self.step_home(&|_, _| true)
    }

    /// Whether there is an action to undo.
    pub fn can_undo(&self) -> bool {
        self.cursor > self.floor
    }

    /// Whether there is an undone action to play again.
    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.steps.len()
    }

    /// Takes back the last action with all that followed from it. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let is_possible = self.can_undo();
        if is_possible {
            self.step_back();
            self.count_undo();
        }
        is_possible
    }

    /// Whether [`Game::rewind`] would go back, which it cannot beyond the undo limit.
    pub fn can_rewind(&self, count: usize) -> bool {
        (self.floor..self.cursor).contains(&self.step_with(count))
    }

    /// Undoes every action after the first `count` moves, which adds one to the total and is an
    /// [`Aid::Rewind`]. Redo plays them again one by one. Returns whether it went back.
    pub fn rewind(&mut self, count: usize) -> bool {
        let is_possible = self.can_rewind(count);
        if is_possible {
            for _ in self.step_with(count)..self.cursor {
                self.step_back();
            }
            self.count_undo();
            self.note_aid(Aid::Rewind);
        }
        is_possible
    }

    /// Plays the last undone action again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let is_possible = self.can_redo();
        if is_possible {
            self.cursor += 1;
            for index in self.step_range(self.cursor) {
                self.position.apply(self.moves[index]);
            }
            self.total = self.total.saturating_add(1);
        }
        is_possible
    }

    /// How many actions lie between the start and the present position.
    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    /// The moves of each action, undone ones included.
    pub(crate) fn actions(&self) -> impl ExactSizeIterator<Item = &[Move]> {
        (1..self.steps.len()).map(|step| &self.moves[self.step_range(step)])
    }

    pub(crate) fn step_back(&mut self) {
        for index in self.step_range(self.cursor).rev() {
            self.position.revert(self.moves[index]);
        }
        self.cursor -= 1;
    }

    /// Plays moves from elsewhere, checked against the present position, each as an undo step.
    pub(crate) fn import(&mut self, checked: &[Move]) {
        for &next in checked {
            self.push(next);
            self.note_aid(Aid::Imported);
        }
    }

    /// The same start, with nothing else of this game.
    pub(crate) fn unplayed(&self) -> Game {
        Game::new(self.deal, self.start)
    }

    /// Plays a move, checked against the present position, as an undo step of its own.
    pub(crate) fn push(&mut self, checked: Move) {
        self.begin_step();
        self.extend_step(checked);
    }

    /// Opens a new action, which replaces any that were undone.
    pub(crate) fn begin_step(&mut self) {
        let present = self.steps[self.cursor];
        self.moves.truncate(present.moves_end);
        self.cursor += 1;
        self.steps.truncate(self.cursor);
        self.steps.push(present);
        self.floor = self.floor.max(self.cursor.saturating_sub(UNDO_LIMIT));
    }

    /// Adds a move, checked against the present position, to the open action.
    pub(crate) fn extend_step(&mut self, checked: Move) {
        let step = &mut self.steps[self.cursor];
        step.taken_back.note(&self.position, checked);
        step.moves_end += 1;
        self.position.apply(checked);
        self.moves.push(checked);
        self.total = self.total.saturating_add(1);
    }

    fn count_undo(&mut self) {
        self.total = self.total.saturating_add(1);
        self.undos = self.undos.saturating_add(1);
    }

    fn step_home(&mut self, wanted: &dyn Fn(&Position, Card) -> bool) -> bool {
        let is_possible = self.next_move_home(wanted).is_some();
        if is_possible {
            self.begin_step();
            self.extend_step_home(wanted);
        }
        is_possible
    }

    fn extend_step_home(&mut self, wanted: &dyn Fn(&Position, Card) -> bool) {
        while let Some(home) = self.next_move_home(wanted) {
            self.extend_step(home);
        }
    }

    fn next_move_home(&self, wanted: &dyn Fn(&Position, Card) -> bool) -> Option<Move> {
        self.position.next_move_home(&|card| wanted(&self.position, card))
    }

    /// The first step that has at least `count` moves behind it.
    fn step_with(&self, count: usize) -> usize {
        self.steps.partition_point(|step| step.moves_end < count)
    }

    fn step_range(&self, step: usize) -> std::ops::Range<usize> {
        self.steps[step - 1].moves_end..self.steps[step].moves_end
    }
}
