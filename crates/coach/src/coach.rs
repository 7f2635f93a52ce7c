//! The page's half: what has been found about the open game, and what to ask for next.

use freecell_engine::{Deal, Game, Move, Position, Standing};
use freecell_solver::{Grade, Outlook, Rating};

use crate::hint::HintedLine;
use crate::review::won_game;
use crate::verdicts::Verdicts;
use crate::{
    Answer, DealCriteria, Hint, LastWinnable, Light, Question, Reason, Reply, Review, Winnability,
};

/// What the page waits for, the most urgent first.
#[derive(Clone, Copy, Default)]
pub struct Needs<'a> {
    pub deal: Option<DealCriteria>,
    /// The light and, in a lost game, its last winnable position. Then any reasons.
    pub light: bool,
    /// A hint for play with or without automatic safe cards.
    pub hint: Option<bool>,
    pub par: bool,
    pub review: bool,
    pub grade: bool,
    /// The link of a start, which need not be the open game's.
    pub rating: Option<&'a str>,
    /// The shortest win, once the game is won.
    pub shortest: bool,
}

/// What a [`Question`] is about, in terms of the open game.
#[derive(Clone, PartialEq)]
enum Topic {
    Deal(DealCriteria),
    /// On the position after this many moves.
    Verdict(usize),
    Hints {
        auto_safe: bool,
    },
    Par,
    Review,
    Grade,
    /// Of the start with this link.
    Rating(String),
    /// By its place among the explanations.
    Reason(usize),
    Shortest,
}

struct Explanation {
    position: Position,
    played: Move,
    reason: Option<Option<Reason>>,
}

/// What the searcher is doing for this coach.
#[derive(PartialEq)]
enum Asked {
    Nothing,
    About(Topic),
    /// The game has changed since the question.
    Outdated,
}

/// In the results that come as `Option<Option<_>>`, the outer `None` means "not yet", and the inner
/// one that the solver could not tell.
pub struct Coach {
    start: Position,
    verdicts: Verdicts,
    line: Option<HintedLine>,
    par: Option<Option<usize>>,
    shortest: Option<Option<Game>>,
    grade: Option<Option<Grade>>,
    review: Review,
    found_deal: Option<(DealCriteria, Option<Deal>)>,
    /// The link of the start that was last rated, and its rating.
    rated: Option<(String, Rating)>,
    /// The losing moves that are to be explained, the most urgent last.
    reasons: Vec<Explanation>,
    asked: Asked,
}

impl Coach {
    pub fn new(game: &Game) -> Coach {
        let mut coach = Coach {
            start: *game.start(),
            verdicts: Verdicts::new(),
            line: None,
            par: None,
            shortest: None,
            grade: None,
            review: Review::default(),
            found_deal: None,
            rated: None,
            reasons: Vec::new(),
            asked: Asked::Nothing,
        };
        coach.follow(game, game.position().standing());
        coach
    }

    /// Must be told of every change to the game. After it, no answer to an earlier question counts
    /// but a rating, which names its own start.
    pub fn follow(&mut self, game: &Game, standing: Standing) {
        let is_other_game = *game.start() != self.start;
        if is_other_game {
            self.start = *game.start();
            self.verdicts = Verdicts::new();
            self.line = None;
            self.par = None;
            self.shortest = None;
            self.grade = None;
            self.reasons.clear();
        }
        let has_other_moves = self.verdicts.follow(game);
        if has_other_moves || is_other_game {
            self.review = Review::default();
        }
        if !matches!(self.asked, Asked::Nothing | Asked::About(Topic::Rating(_))) {
            self.asked = Asked::Outdated;
        }
        let is_on_line = self
            .line
            .as_ref()
            .is_some_and(|line| line.hints_from(game.position()).next().is_some());
        if is_on_line || standing == Standing::Won {
            self.verdicts.learn(self.verdicts.present(), Winnability::Winnable);
        } else if standing != Standing::Open {
            self.verdicts.learn(self.verdicts.present(), Winnability::Unwinnable);
        }
    }

    pub fn light(&self) -> Light {
        self.verdicts.light()
    }

    /// Where a game that is no longer winnable went wrong, once that is found.
    pub fn last_winnable(&self) -> Option<LastWinnable> {
        self.verdicts.last_winnable()
    }

    /// How many moves came before the one that is proven to have lost the game.
    pub fn losing_moment(&self) -> Option<usize> {
        let exact = self.last_winnable().filter(|turn| turn.is_exact).map(|turn| turn.moves);
        exact.or_else(|| (0..self.review.moments.len()).find(|&index| self.review.loses(index)))
    }

    /// The next move of a winning line.
    pub fn hint(&self, game: &Game, auto_safe: bool) -> Option<Option<Hint>> {
        match self.light() {
            Light::Thinking => None,
            Light::Winnable => {
                let line = self.line.as_ref().filter(|line| line.auto_safe == auto_safe)?;
                let hint = line.hints_from(game.position()).next();
                (hint.is_some() || line.origin == *game.position()).then_some(hint)
            }
            _ => Some(None),
        }
    }

    /// The hints from here to the win, for play without automatic safe cards.
    pub fn winning_line(&self, game: &Game) -> Option<Option<Vec<Move>>> {
        if self.hint(game, false)?.is_none() {
            return Some(None);
        }
        let hints = self.line.as_ref()?.hints_from(game.position());
        Some(Some(hints.map(|hint| hint.chosen).collect()))
    }

    /// The length of the solver's short line from the start.
    pub fn par(&self) -> Option<Option<usize>> {
        self.par
    }

    /// A win from the start that is proven shortest. Only a game that is won is told of it.
    pub fn shortest(&self, game: &Game) -> Option<&Game> {
        self.shortest.as_ref()?.as_ref().filter(|_| game.position().is_won())
    }

    pub fn grade(&self) -> Option<Grade> {
        self.grade.flatten()
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn deal_for(&self, criteria: DealCriteria) -> Option<Option<Deal>> {
        let (met, deal) = self.found_deal?;
        (met == criteria).then_some(deal)
    }

    pub fn rating(&self, start: &str) -> Option<Rating> {
        let (rated, rating) = self.rated.as_ref()?;
        (rated == start).then_some(*rating)
    }

    /// Has it find out why a move lost, in any game.
    pub fn explain(&mut self, position: &Position, played: Move) {
        if self.explanation(position, played).is_none() {
            self.reasons.push(Explanation { position: *position, played, reason: None });
        }
    }

    pub fn reason(&self, position: &Position, played: Move) -> Option<Option<Reason>> {
        self.explanation(position, played)?.reason
    }

    /// Whether a reply is due.
    pub fn is_waiting(&self) -> bool {
        self.asked != Asked::Nothing
    }

    /// For when the searcher has gone, or has been given other work.
    pub fn forget_question(&mut self) {
        self.asked = Asked::Nothing;
    }

    /// The question to send, if the searcher is not already at the most urgent work.
    pub fn next_question(&mut self, game: &Game, needs: &Needs) -> Option<Question> {
        let Some(topic) = self.most_urgent(game, needs) else {
            let was_waiting = self.is_waiting();
            self.forget_question();
            return was_waiting.then_some(Question::Rest);
        };
        if matches!(&self.asked, Asked::About(asked) if *asked == topic) {
            return None;
        }
        self.asked = Asked::About(topic.clone());
        Some(match topic {
            Topic::Deal(criteria) => Question::Deal(criteria),
            Topic::Verdict(moves) => Question::Verdict {
                link: Game::from_position(game.position_after(moves)).to_link(),
            },
            Topic::Hints { auto_safe } => Question::Hints { link: game.to_link(), auto_safe },
            Topic::Par => Question::Par { link: game.restarted().to_link() },
            Topic::Shortest => Question::Shortest { link: game.restarted().to_link() },
            Topic::Grade => Question::Grade { link: game.restarted().to_link() },
            Topic::Rating(link) => Question::Rating { link },
            Topic::Reason(index) => {
                let Explanation { position, played, .. } = self.reasons[index];
                let start = Game::from_position(position).to_link();
                Question::Reason { link: format!("{start}&moves={played}") }
            }
            Topic::Review => {
                self.review = Review::default();
                Question::Review { link: game.to_link() }
            }
        })
    }

    /// Takes in a reply, unless the game has moved on. The caller passes only those to the latest
    /// question.
    pub fn receive(&mut self, game: &Game, Reply { is_last, answer, .. }: Reply) {
        let Asked::About(topic) = &self.asked else { return };
        if is_last {
            self.conclude(game, topic.clone(), answer);
            self.asked = Asked::Nothing;
        } else if let (Topic::Review, Answer::Moments(moments)) = (topic, answer) {
            self.review.extend(game, moments);
        }
    }

    /// Any answer but the topic's own means that the searcher could not tell.
    fn conclude(&mut self, game: &Game, topic: Topic, answer: Answer) {
        match (topic, answer) {
            (Topic::Deal(criteria), Answer::Deal(deal)) => {
                self.found_deal = Some((criteria, Some(deal)));
            }
            (Topic::Deal(criteria), _) => self.found_deal = Some((criteria, None)),
            (Topic::Verdict(moves), Answer::Verdict(found)) => self.verdicts.learn(moves, found),
            (Topic::Verdict(moves), _) => self.verdicts.learn(moves, Winnability::Unknown),
            (Topic::Hints { auto_safe }, Answer::Hints(hints)) => {
                self.line = Some(HintedLine::check(&hints, game, auto_safe));
            }
            (Topic::Hints { auto_safe }, _) => {
                self.line = Some(HintedLine::check(&[], game, auto_safe));
            }
            (Topic::Par, Answer::Par(moves)) => self.par = Some(Some(moves)),
            (Topic::Par, _) => self.par = Some(None),
            (Topic::Shortest, Answer::Shortest(moves)) => {
                self.shortest = Some(won_game(self.start, &moves));
            }
            (Topic::Shortest, _) => self.shortest = Some(None),
            (Topic::Grade, Answer::Grade(grade)) => self.grade = Some(Some(grade)),
            (Topic::Grade, _) => self.grade = Some(None),
            (Topic::Rating(start), Answer::Rating(rating)) => self.rated = Some((start, rating)),
            (Topic::Rating(start), _) => {
                self.rated = Some((start, Rating { grade: None, outlook: Outlook::Unknown }));
            }
            (Topic::Reason(index), Answer::Reason(reason)) => {
                self.reasons[index].reason = Some(Some(reason));
            }
            (Topic::Reason(index), _) => self.reasons[index].reason = Some(None),
            (Topic::Review, answer) => {
                if let Answer::Moments(moments) = answer {
                    self.review.extend(game, moments);
                }
                self.review.is_complete = true;
            }
        }
    }

    fn explanation(&self, position: &Position, played: Move) -> Option<&Explanation> {
        self.reasons.iter().find(|each| each.played == played && each.position == *position)
    }

    fn most_urgent(&self, game: &Game, needs: &Needs) -> Option<Topic> {
        if let Some(criteria) = needs.deal
            && self.deal_for(criteria).is_none()
        {
            Some(Topic::Deal(criteria))
        } else if needs.light
            && let Some(moves) = self.verdicts.question_for_light()
        {
            Some(Topic::Verdict(moves))
        } else if let Some(auto_safe) = needs.hint
            && self.hint(game, auto_safe).is_none()
        {
            Some(Topic::Hints { auto_safe })
        } else if needs.light
            && let Some(moves) = self.verdicts.question_for_last_winnable()
        {
            Some(Topic::Verdict(moves))
        } else if needs.light
            && let Some(index) = self.reasons.iter().rposition(|each| each.reason.is_none())
        {
            Some(Topic::Reason(index))
        } else if needs.par && self.par.is_none() {
            Some(Topic::Par)
        } else if needs.review && !self.review.is_complete {
            Some(Topic::Review)
        } else if needs.grade && self.grade.is_none() {
            Some(Topic::Grade)
        } else if let Some(start) = needs.rating
            && self.rating(start).is_none()
        {
            Some(Topic::Rating(start.to_owned()))
        } else if needs.shortest && self.shortest.is_none() && game.position().is_won() {
            Some(Topic::Shortest)
        } else {
            None
        }
    }
}
