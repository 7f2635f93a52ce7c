//! Which deals have been won: day by day, and in the order of their numbers.

use std::collections::BTreeMap;

use freecell_engine::{Deal, Game};

use crate::{Ledger, Medal, Outcome, Record};

/// A ledger's records, by their start.
pub struct Progress<'a> {
    ledger: &'a Ledger,
    /// For each link of a start, its first win, or else its latest game.
    by_start: BTreeMap<&'a str, &'a Record>,
}

impl<'a> Progress<'a> {
    pub fn of(ledger: &'a Ledger) -> Progress<'a> {
        let mut by_start: BTreeMap<&str, &Record> = BTreeMap::new();
        for record in &ledger.records {
            let known = by_start.entry(&record.start).or_insert(record);
            if known.win.is_none() {
                *known = record;
            }
        }
        Progress { ledger, by_start }
    }

    /// The first win of a deal under any rules, or else a game of it.
    pub fn deal(&self, deal: Deal) -> Option<&'a Record> {
        let usual = format!("deal={deal}");
        // Its other rules follow it directly, since `&` sorts before every letter and digit.
        let from_usual = self.by_start.range(&*usual..).map(|(_, &record)| record);
        let games = from_usual.take_while(|game| game.start.split('&').next() == Some(&usual));
        games.min_by_key(|game| game.win.is_none())
    }

    /// The same of a day's game.
    pub fn day(&self, day: u32) -> Option<&'a Record> {
        self.by_start.get(&*Game::daily(day).to_link()).copied()
    }

    pub fn is_day_won(&self, day: u32) -> bool {
        self.day(day).is_some_and(|game| game.win.is_some())
    }

    /// That of the day's shortest win, once its par is known.
    pub fn medal(&self, day: u32) -> Option<Medal> {
        let game = self.day(day)?;
        Some(Medal::of(self.ledger.shortest_win(&game.start)?.moves, game.par()?))
    }

    /// The days in a row whose deals are won, on whatever date. Today's may still be to come.
    pub fn streak_of_days(&self, today: u32) -> usize {
        let is_won = |day: &u32| self.is_day_won(*day);
        // A traveller to the west may have won tomorrow's already.
        (0..today).rev().take_while(is_won).count() + (today..today + 2).take_while(is_won).count()
    }

    /// The first deal from this one on that is not won, and not proven impossible either.
    pub fn first_to_win(&self, first: Deal) -> Deal {
        let is_done = |deal: &Deal| {
            self.deal(*deal).is_some_and(|game| {
                let has_all_cells = !game.start.contains("&cells=");
                game.win.is_some() || (has_all_cells && game.outcome() == Outcome::Unwinnable)
            })
        };
        let in_order = std::iter::successors(Some(first), |deal| deal.next_in_order());
        in_order.take(self.by_start.len() + 1).find(|deal| !is_done(deal)).unwrap_or(first)
    }
}
