//! Gathers the facts of each game into one record.

use freecell_coach::{Outlook, Rating};
use freecell_engine::{Id, Variant};

use crate::fact::{Credit, Fact, Score};
use crate::{Blunder, EMPTY_DIGEST, digest, sorted};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won,
    Lost,
    /// Proven lost from its start.
    Unwinnable,
    /// Won, given up or left at a dead end, but with [`Credit::Uncounted`].
    Uncounted,
    Unfinished,
}

/// One game, with all its restarts.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub id: Id,
    /// The link that deals it again.
    pub start: String,
    pub begun_at: u64,
    pub rating: Option<Rating>,
    /// The first win that counts.
    pub win: Option<(Score, Credit)>,
    winning_line: Option<u64>,
    last_won_at: Option<u64>,
    loss: Option<Score>,
    has_uncounted_win: bool,
    has_uncounted_loss: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    /// In the order in which they began.
    pub records: Vec<Record>,
    /// The lines that this version cannot read. They stay where they are.
    pub unreadable: usize,
}

impl Record {
    pub fn outcome(&self) -> Outcome {
        if self.win.is_some() {
            Outcome::Won
        } else if self.rating.is_some_and(|rating| rating.outlook == Outlook::Lost) {
            Outcome::Unwinnable
        } else if self.loss.is_some() {
            Outcome::Lost
        } else if self.has_uncounted_win || self.has_uncounted_loss {
            Outcome::Uncounted
        } else {
            Outcome::Unfinished
        }
    }

    /// The totals of its win, or else of its loss.
    pub fn score(&self) -> Option<Score> {
        self.win.map(|(score, _)| score).or(self.loss)
    }

    /// The moves of its win that were not undone. An older record knows only their total.
    pub fn winning_line(&self) -> Option<u64> {
        self.winning_line.or(self.win.map(|(score, _)| score.moves))
    }

    /// When its cards last went home, whether or not that counted.
    pub fn last_won_at(&self) -> Option<u64> {
        self.last_won_at
    }

    pub fn par(&self) -> Option<u64> {
        if let Outlook::WinsIn(moves) = self.rating?.outlook { Some(moves as u64) } else { None }
    }

    /// When it was first won or lost, and whether that was a win.
    pub(crate) fn first_result(&self) -> Option<(u64, bool)> {
        let at = self.score()?.at;
        match (self.outcome(), self.loss) {
            (Outcome::Unwinnable, _) => None,
            (outcome, Some(loss)) if outcome == Outcome::Lost || loss.at < at => {
                Some((loss.at, false))
            }
            _ => Some((at, true)),
        }
    }

    /// The earliest fact of each kind stands, whatever the order of the lines.
    fn learn(&mut self, fact: Fact) {
        if let Fact::Won(score, ..) = fact {
            self.last_won_at = self.last_won_at.max(Some(score.at));
        }
        match fact {
            Fact::Begun { at, start, .. } if at <= self.begun_at => {
                (self.begun_at, self.start) = (at, start.to_owned());
            }
            Fact::Won(_, Credit::Uncounted, _) => self.has_uncounted_win = true,
            Fact::Left => self.has_uncounted_loss = true,
            Fact::Won(score, credit, line)
                if self
                    .win
                    .is_none_or(|known| ((score, credit), line) < (known, self.winning_line)) =>
            {
                (self.win, self.winning_line) = (Some((score, credit)), line);
            }
            Fact::Lost(score) if self.loss.is_none_or(|known| score < known) => {
                self.loss = Some(score);
            }
            Fact::Rated(rating)
                if self.rating.is_none_or(|known| known.outlook == Outlook::Unknown) =>
            {
                self.rating = Some(rating);
            }
            _ => {}
        }
    }
}

impl Ledger {
    /// FreeCell's games.
    pub fn read(text: &str) -> Ledger {
        Ledger::read_game(text, Variant::FreeCell)
    }

    /// The games of the family that have been played, in their usual order.
    pub fn variants(text: &str) -> Vec<Variant> {
        let mut is_played = [false; Variant::ALL.len()];
        for fact in text.split('\n').filter_map(|line| Fact::parse(line.split_once(' ')?.1)) {
            if let Fact::Begun { variant, .. } = fact {
                is_played[variant as usize] = true;
            }
        }
        Variant::ALL.into_iter().filter(|&variant| is_played[variant as usize]).collect()
    }

    /// Those of one game of the family, which no other's statistics count.
    pub fn read_game(text: &str, wanted: Variant) -> Ledger {
        let mut unreadable = 0;
        let (mut facts, mut by_game) = (Vec::new(), Vec::new());
        for line in text.split('\n').filter(|line| !line.is_empty()) {
            let fact = line.split_once(' ').and_then(|(id, rest)| {
                Some((digest(EMPTY_DIGEST, id), Id::parse(id)?, Fact::parse(rest)?))
            });
            if let Some((key, id, fact)) = fact {
                by_game.push((key, facts.len()));
                facts.push((id, fact));
            } else if !Blunder::is_about_one(line) {
                unreadable += 1;
            }
        }

        let mut games: Vec<Record> = Vec::new();
        for (_, index) in sorted(by_game) {
            let (id, fact) = facts[index];
            if games.last().is_none_or(|game| game.id != id) {
                games.push(Record {
                    id,
                    start: String::new(),
                    begun_at: u64::MAX,
                    rating: None,
                    win: None,
                    winning_line: None,
                    last_won_at: None,
                    loss: None,
                    has_uncounted_win: false,
                    has_uncounted_loss: false,
                });
            }
            if !matches!(fact, Fact::Begun { variant, .. } if variant != wanted) {
                games.last_mut().expect("one was pushed").learn(fact);
            }
        }

        // A game counts from its first move, so one that was only opened and left has no record.
        let begun = games.iter().enumerate().filter(|(_, game)| !game.start.is_empty());
        let in_order = sorted(begun.map(|(index, game)| (game.begun_at, index)).collect());
        let mut records: Vec<Record> =
            in_order.into_iter().map(|(_, index)| games[index].clone()).collect();
        // Earlier versions wrote a plain loss for a pasted position too.
        for record in records.iter_mut().filter(|record| record.start.starts_with("board=")) {
            record.has_uncounted_loss |= record.loss.take().is_some();
        }
        demote_replays(&mut records);
        Ledger { records, unreadable }
    }
}

/// A win is no first attempt if an earlier game had the same cards, under any rules. It is aided
/// if one of those was won by the solver's moves, or by someone else's.
fn demote_replays(records: &mut [Record]) {
    let cards =
        |record: &Record| digest(EMPTY_DIGEST, record.start.split('&').next().unwrap_or(""));
    let by_cards = sorted(records.iter().map(cards).zip(0..).collect());
    for same_cards in by_cards.chunk_by(|earlier, later| earlier.0 == later.0) {
        let mut highest = Credit::First;
        for &(_, index) in same_cards {
            let record = &mut records[index];
            if let Some((_, credit)) = &mut record.win
                && *credit > highest
            {
                *credit = highest;
            }
            let is_solution_known = record.has_uncounted_win || highest == Credit::Aided;
            highest = if is_solution_known { Credit::Aided } else { Credit::Unaided };
        }
    }
}
