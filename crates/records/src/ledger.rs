//! Gathers the facts of each game into one record.

use std::collections::{HashMap, HashSet};

use freecell_engine::{Id, Variant};
use freecell_solver::{Grade, Outlook, Rating};

use crate::fact::{Credit, Fact, Totals, parse_line};
use crate::{Blunder, Win};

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
    pub win: Option<(Totals, Credit)>,
    /// When it last ended, if the ledger has its [moves](crate::moves).
    pub moves_at: Option<u64>,
    winning_line: Option<u64>,
    shortest_win: Option<Win>,
    last_won_at: Option<u64>,
    loss: Option<Totals>,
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
    fn new(id: Id) -> Record {
        Record {
            id,
            start: String::new(),
            begun_at: u64::MAX,
            rating: None,
            win: None,
            moves_at: None,
            winning_line: None,
            shortest_win: None,
            last_won_at: None,
            loss: None,
            has_uncounted_win: false,
            has_uncounted_loss: false,
        }
    }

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
    pub fn totals(&self) -> Option<Totals> {
        self.win.map(|(score, _)| score).or(self.loss)
    }

    /// The one that the statistics count.
    pub fn first_win(&self) -> Option<Win> {
        self.win.map(|(totals, credit)| win_of(totals, credit, self.winning_line))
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
        let at = self.totals()?.at;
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
        if let Fact::Won(totals, credit, line) = fact {
            self.last_won_at = self.last_won_at.max(Some(totals.at));
            let win = win_of(totals, credit, line);
            let is_shorter = |known: Win| (win.length(), credit) < (known.length(), known.credit);
            if credit != Credit::Uncounted && self.shortest_win.is_none_or(is_shorter) {
                self.shortest_win = Some(win);
            }
        }
        match fact {
            Fact::Begun { at, start, .. } if at <= self.begun_at => {
                self.begun_at = at;
                self.start = start.to_owned();
            }
            Fact::Won(_, Credit::Uncounted, _) => self.has_uncounted_win = true,
            Fact::Moves { at, .. } => self.moves_at = self.moves_at.max(Some(at)),
            Fact::Left => self.has_uncounted_loss = true,
            Fact::Won(score, credit, line)
                if self
                    .win
                    .is_none_or(|known| ((score, credit), line) < (known, self.winning_line)) =>
            {
                self.win = Some((score, credit));
                self.winning_line = line;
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
    /// The records of one game of the family, which no other's statistics count.
    pub fn read(text: &str, wanted: Variant) -> Ledger {
        let mut unreadable = 0;
        let mut by_id: HashMap<Id, Record> = HashMap::new();
        for line in text.split('\n').filter(|line| !line.is_empty()) {
            match parse_line(line) {
                Some((_, Fact::Begun { variant, .. })) if variant != wanted => {}
                Some((id, fact)) => by_id.entry(id).or_insert_with(|| Record::new(id)).learn(fact),
                None if Blunder::is_about_one(line) => {}
                None => unreadable += 1,
            }
        }

        // A game counts from its first move, so one that was only opened and left has no record.
        let mut records: Vec<Record> =
            by_id.into_values().filter(|record| !record.start.is_empty()).collect();
        records.sort_by_key(|record| (record.begun_at, record.id));
        // Stored lines may have a plain loss for a pasted position.
        for record in &mut records {
            if record.start.starts_with("board=") && record.loss.is_some() {
                record.loss = None;
                record.has_uncounted_loss = true;
            }
        }
        demote_replays(&mut records);
        Ledger { records, unreadable }
    }

    /// Of all the wins from a start, restarts included.
    pub fn shortest_win(&self, start: &str) -> Option<Win> {
        let games = self.records.iter().filter(|record| record.start == start);
        games.filter_map(|record| record.shortest_win).min_by_key(|win| win.length())
    }

    /// The games that were won or lost, in the order in which they ended.
    pub fn decided(&self) -> Vec<&Record> {
        let is_decided =
            |record: &&Record| matches!(record.outcome(), Outcome::Won | Outcome::Lost);
        let mut games: Vec<&Record> = self.records.iter().filter(is_decided).collect();
        games.sort_by_key(|record| record.totals().map(|totals| totals.at));
        games
    }

    /// If the last so many games were all won without help, the easiest grade among them.
    pub fn grade_mastered(&self, games: usize) -> Option<Grade> {
        let decided = self.decided();
        let latest = decided.get(decided.len().checked_sub(games)?..)?;
        let is_unaided = |record: &&Record| {
            record.loss.is_none() && record.win.is_some_and(|(_, credit)| credit >= Credit::Unaided)
        };
        let grade = |record: &&Record| record.rating.and_then(|rating| rating.grade);
        let easiest = latest.iter().map(|record| grade(record).unwrap_or(Grade::Easy)).min();
        easiest.filter(|_| latest.iter().all(is_unaided))
    }

    /// The games of the family that have been played, in their usual order.
    pub fn variants(text: &str) -> Vec<Variant> {
        let mut played = HashSet::new();
        for line in text.split('\n') {
            if let Some((_, Fact::Begun { variant, .. })) = parse_line(line) {
                played.insert(variant);
            }
        }
        Variant::ALL.into_iter().filter(|variant| played.contains(variant)).collect()
    }
}

/// An older line has only the total of its moves.
fn win_of(totals: Totals, credit: Credit, line: Option<u64>) -> Win {
    Win { moves: line.unwrap_or(totals.moves), clock_ms: totals.clock_ms, credit }
}

/// A win is no first attempt if an earlier game had the same cards, under any rules. It is aided
/// if one of those was won by the solver's moves, or by someone else's: stored lines may lack the
/// aid that [`crate::seen`] gives such a game as it is played.
fn demote_replays(records: &mut [Record]) {
    let mut highest_by_cards: HashMap<&str, Credit> = HashMap::new();
    for record in records {
        let cards = record.start.split('&').next().unwrap_or_default();
        let highest = highest_by_cards.entry(cards).or_insert(Credit::First);
        if let Some((_, credit)) = &mut record.win {
            *credit = (*credit).min(*highest);
        }
        if let Some(win) = &mut record.shortest_win {
            win.credit = win.credit.min(*highest);
        }
        let is_solution_known = record.has_uncounted_win || *highest == Credit::Aided;
        *highest = if is_solution_known { Credit::Aided } else { Credit::Unaided };
    }
}
