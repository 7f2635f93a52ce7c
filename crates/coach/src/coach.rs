//! The page's half: what has been found about the open game, and what to ask for next.

use freecell_engine::{Deal, Game, Move, Position, Standing, Variant};
use freecell_solver::{Grade, Reachable};

use crate::message::{Finding, Reply, Request, Topic};
use crate::moment_notes::MomentNotes;
use crate::rating::grade_named;
use crate::trail::Trail;
use crate::{Advice, Hint, Light, Outlook, Rating, Review, Turn, Wish};

/// What the page waits for, the most urgent first.
#[derive(Clone, Copy, Default)]
pub struct Needs<'a> {
    pub deal: Option<Wish>,
    /// The light and, in a lost game, its turn.
    pub light: bool,
    /// Advice for play with or without automatic safe cards.
    pub advice: Option<bool>,
    pub par: bool,
    pub review: bool,
    pub grade: bool,
    /// The link of a start, which need not be the open game's.
    pub rating: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Deal(Wish),
    /// On the position after this many moves.
    Verdict(usize),
    Line {
        auto_safe: bool,
    },
    Par,
    Review,
    Grade,
    Rating,
}

/// One way to win, kept for as long as the player stays on it.
struct WinningLine {
    auto_safe: bool,
    /// Where it was asked for. It has no steps if none was found.
    origin: Position,
    steps: Vec<Step>,
}

struct Step {
    position: Position,
    hint: Hint,
    advice: Advice,
}

/// In the results that come as `Option<Option<_>>`, the outer `None` means "not yet", and the inner
/// one that the solver could not tell.
pub struct Coach {
    start: Position,
    trail: Trail,
    line: Option<WinningLine>,
    par: Option<Option<usize>>,
    grade: Option<Option<Grade>>,
    review: Review,
    review_notes: Vec<MomentNotes>,
    /// The game in which a wished deal is to be played.
    dealt_game: Variant,
    found_deal: Option<(Wish, Option<Deal>)>,
    /// The start that was last sent for a rating, and its rating once that has come.
    rated: (String, Option<Rating>),
    /// The request that the desk is working on, and its question unless the game has moved on.
    in_hand: Option<Option<Question>>,
    last_id: u64,
}

impl Coach {
    pub fn new(game: &Game) -> Coach {
        let mut coach = Coach {
            start: *game.start(),
            trail: Trail::new(),
            line: None,
            par: None,
            grade: None,
            review: Review::default(),
            review_notes: Vec::new(),
            dealt_game: Variant::FreeCell,
            found_deal: None,
            rated: (String::new(), None),
            in_hand: None,
            last_id: 0,
        };
        coach.follow(game, game.position().standing());
        coach
    }

    /// Must be told of every change to the game. No answer to an earlier request counts after it.
    pub fn follow(&mut self, game: &Game, standing: Standing) {
        let is_other_game = *game.start() != self.start;
        if is_other_game {
            self.start = *game.start();
            self.trail = Trail::new();
            (self.line, self.par, self.grade) = (None, None, None);
        }
        if self.trail.follow(game) || is_other_game {
            self.review = Review::default();
        }
        self.in_hand = self.in_hand.map(|_| None);

        let is_on_line =
            self.line.as_ref().is_some_and(|line| !line.steps_from(game.position()).is_empty());
        if is_on_line || standing == Standing::Won {
            self.trail.learn(self.trail.present(), Finding::Winnable);
        } else if standing != Standing::Open {
            self.trail.learn(self.trail.present(), Finding::Unwinnable);
        }
    }

    pub fn light(&self) -> Light {
        self.trail.light()
    }

    /// Where a game that is no longer winnable went wrong, once that is found.
    pub fn turn(&self) -> Option<Turn> {
        self.trail.turn()
    }

    /// The next move of a winning line.
    pub fn hint(&self, game: &Game, auto_safe: bool) -> Option<Option<Hint>> {
        Some(self.next_step(game, auto_safe)?.map(|step| step.hint))
    }

    /// The same, in English.
    pub fn advice(&self, game: &Game, auto_safe: bool) -> Option<Option<&Advice>> {
        Some(self.next_step(game, auto_safe)?.map(|step| &step.advice))
    }

    /// The hints from here to the win, for play without automatic safe cards.
    pub fn winning_line(&self, game: &Game) -> Option<Option<Vec<Move>>> {
        let rest = self.next_step(game, false)?.and(self.line.as_ref()).map(|line| {
            line.steps_from(game.position()).iter().map(|step| step.hint.chosen).collect()
        });
        Some(rest)
    }

    /// The hint behind [`Review::better_move`].
    pub fn better_hint(&self, game: &Game, index: usize) -> Option<Hint> {
        self.review.better_move(index)?;
        Some(self.review_notes.get(index)?.hint(&game.position_after(index))?.0)
    }

    /// The win that starts with it.
    pub fn better_line(&self, game: &Game, index: usize) -> Option<Vec<Move>> {
        self.review.better_move(index)?;
        self.review_notes.get(index)?.line(&game.position_after(index))
    }

    /// All that was left after the move from this moment, if it [lost](Review::loses) and that
    /// was little enough to count.
    pub fn left_after_loss(&self, index: usize) -> Option<Reachable> {
        self.review_notes.get(index + 1).filter(|_| self.review.loses(index))?.reachable()
    }

    fn next_step(&self, game: &Game, auto_safe: bool) -> Option<Option<&Step>> {
        match self.light() {
            Light::Thinking => None,
            Light::Winnable => {
                let line = self.line.as_ref().filter(|line| line.auto_safe == auto_safe)?;
                let step = line.steps_from(game.position()).first();
                (step.is_some() || line.origin == *game.position()).then_some(step)
            }
            _ => Some(None),
        }
    }

    /// The length of the solver's short line from the start.
    pub fn par(&self) -> Option<Option<usize>> {
        self.par
    }

    pub fn grade(&self) -> Option<Grade> {
        self.grade.flatten()
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// From now on a [`Wish`] is for a deal of this game. Only FreeCell has grades to wish for.
    pub fn choose_deals_for(&mut self, variant: Variant) {
        self.dealt_game = variant;
    }

    pub fn deal_for(&self, wish: Wish) -> Option<Option<Deal>> {
        self.found_deal.filter(|&(granted, _)| granted == wish).map(|(_, deal)| deal)
    }

    pub fn rating(&self, start: &str) -> Option<Rating> {
        self.rated.1.filter(|_| self.rated.0 == start)
    }

    /// Whether a reply is due.
    pub fn is_waiting(&self) -> bool {
        self.in_hand.is_some()
    }

    /// Forgets the request in hand, when the desk that had it has gone.
    pub fn hang_up(&mut self) {
        self.in_hand = None;
    }

    /// The request to send, if the desk is not already at the most urgent work.
    pub fn next_request(&mut self, game: &Game, needs: &Needs) -> Option<String> {
        let question = self.most_urgent(game, needs);
        let start = needs.rating.unwrap_or_default();
        let has_new_subject = question == Some(Question::Rating) && self.rated.0 != start;
        if self.in_hand == question.map(Some) && !has_new_subject {
            return None;
        }
        self.in_hand = question.map(Some);
        self.last_id += 1;
        let (topic, subject) = match question {
            None => (Topic::Rest, String::new()),
            Some(Question::Deal(wish)) => (Topic::Deal, wish.write(self.dealt_game)),
            Some(Question::Verdict(moves)) => {
                (Topic::Verdict, Game::from_position(game.position_after(moves)).to_link())
            }
            Some(Question::Line { auto_safe: false }) => (Topic::Line, game.to_link()),
            Some(Question::Line { auto_safe: true }) => (Topic::SafeLine, game.to_link()),
            Some(Question::Par) => (Topic::Par, game.restarted().to_link()),
            Some(Question::Grade) => (Topic::Grade, game.restarted().to_link()),
            Some(Question::Rating) => {
                self.rated = (start.to_owned(), None);
                (Topic::Rating, start.to_owned())
            }
            Some(Question::Review) => {
                self.review = Review::default();
                (Topic::Review, game.to_link())
            }
        };
        Some(Request { id: self.last_id, topic, subject: &subject }.write())
    }

    /// Takes in a reply, unless it answers an earlier request or an earlier position.
    pub fn receive(&mut self, game: &Game, text: &str) {
        let reply = Reply::parse(text).filter(|reply| reply.id == self.last_id);
        let (Some(Reply { is_last, body, .. }), Some(Some(question))) = (reply, self.in_hand)
        else {
            return;
        };
        if is_last {
            self.in_hand = None;
        }
        match question {
            Question::Review => {
                self.review.extend(game, body, &mut self.review_notes);
                self.review.is_complete = is_last;
            }
            _ if !is_last => {}
            Question::Deal(wish) => self.found_deal = Some((wish, body.parse().ok())),
            Question::Verdict(moves) => self.trail.learn(moves, Finding::parse(body)),
            Question::Line { auto_safe } => {
                self.line = Some(WinningLine::read(body, game, auto_safe));
            }
            Question::Par => self.par = Some(body.parse::<u64>().ok().map(|moves| moves as usize)),
            Question::Grade => self.grade = Some(grade_named(body)),
            Question::Rating => {
                let unknown = Rating { grade: None, outlook: Outlook::Unknown };
                self.rated.1 = Rating::parse(body).or(Some(unknown));
            }
        }
    }

    fn most_urgent(&self, game: &Game, needs: &Needs) -> Option<Question> {
        let verdict = |index: Option<usize>| index.filter(|_| needs.light).map(Question::Verdict);
        let lacks_advice = |&auto_safe: &bool| self.hint(game, auto_safe).is_none();
        let questions = [
            needs.deal.filter(|&wish| self.deal_for(wish).is_none()).map(Question::Deal),
            verdict(self.trail.question_for_light()),
            needs.advice.filter(lacks_advice).map(|auto_safe| Question::Line { auto_safe }),
            verdict(self.trail.question_for_turn()),
            (needs.par && self.par.is_none()).then_some(Question::Par),
            (needs.review && !self.review.is_complete).then_some(Question::Review),
            (needs.grade && self.grade.is_none()).then_some(Question::Grade),
            needs.rating.filter(|start| self.rating(start).is_none()).map(|_| Question::Rating),
        ];
        questions.into_iter().flatten().next()
    }
}

impl WinningLine {
    /// Plays the desk's line through the engine, and keeps it only if it wins.
    fn read(text: &str, game: &Game, auto_safe: bool) -> WinningLine {
        let mut line = WinningLine { auto_safe, origin: *game.position(), steps: Vec::new() };
        let mut game = game.clone();
        for written in text.split_terminator('\n') {
            let position = *game.position();
            let Some((hint, advice)) = Hint::parse(written, &position) else { break };
            if game.play(hint.chosen, auto_safe).is_ok() {
                line.steps.push(Step { position, hint, advice });
            }
        }
        if !game.position().is_won() {
            line.steps.clear();
        }
        line
    }

    /// Should the line come to a position twice, its later visit skips the circle.
    fn steps_from(&self, position: &Position) -> &[Step] {
        let here = self.steps.iter().rposition(|step| step.position == *position);
        &self.steps[here.unwrap_or(self.steps.len())..]
    }
}
