use std::cmp::Reverse;

use freecell_engine::{Deal, Game, Rules, RunLimit, Variant};
use serde::{Deserialize, Serialize};

use super::{Member, Table};
use crate::{Board, MemberId, Name, Phase, Placing, Refusal, Run, Strength, limits};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Race {
    /// It tells this race from the others at its table.
    pub number: u32,
    pub starts_at: u64,
    is_linear: bool,
    cells: u8,
    #[serde(default)]
    game: Variant,
    /// Set once the cards are dealt.
    ends_at: Option<u64>,
}

impl Race {
    pub fn rules(self) -> Rules {
        let limit = if self.is_linear { RunLimit::Linear } else { RunLimit::Doubling };
        let rules = Rules::of(self.game).with_run_limit(limit);
        rules.with_cells(self.cells).unwrap_or(rules)
    }

    pub fn is_dealt(self) -> bool {
        self.ends_at.is_some()
    }

    pub(super) fn phase(self) -> Phase {
        match self.ends_at {
            None => Phase::Countdown { starts_at: self.starts_at },
            Some(ends_at) => Phase::Racing { started_at: self.starts_at, ends_at },
        }
    }

    pub(super) fn due(self) -> Option<u64> {
        self.ends_at
    }

    pub(super) fn postponed(self, by: u64, earliest_end: u64) -> Race {
        let ends_at = self.ends_at.map(|end| earliest_end.max(end + by));
        Race { starts_at: self.starts_at + by, ends_at, ..self }
    }
}

impl Table {
    /// From now on a race ends as soon as anyone wins or resigns, since a bot need not be waited for.
    pub fn set_against_computer(&mut self) {
        self.is_against_computer = true;
    }

    pub fn race(&self) -> Option<Race> {
        self.race
    }

    /// The bots that are in the race, or will be once it is dealt.
    pub fn bots(&self) -> impl Iterator<Item = (MemberId, Strength)> {
        let playing =
            self.members.iter().filter(|member| member.run.is_none_or(|run| run == Run::Racing));
        playing.filter_map(|member| match member.name {
            Name::Bot { strength, .. } => Some((member.id, strength)),
            Name::Person(_) => None,
        })
    }

    /// Ends the countdown. The table has no solver, so its owner brings a deal that can be won, and
    /// keeps it secret until now. Without one, the race is called off.
    pub fn deal(&mut self, deal: Option<Deal>, now: u64) {
        let Some(race) = self.race.filter(|race| !race.is_dealt()) else { return };
        self.race = None;
        if let Some(deal) = deal.filter(|_| self.members.iter().any(|member| member.is_seated)) {
            let game = Game::from_deal(deal, race.rules());
            let board = Board::new(self.next_number(), &game, 0).ok();
            for member in self.members.iter_mut().filter(|member| member.is_seated) {
                member.board.clone_from(&board);
                member.run = Some(Run::Racing);
            }
            self.race =
                Some(Race { starts_at: now, ends_at: Some(now + limits::LONGEST_RACE), ..race });
        }
        self.send_view(now);
        self.send_boards(self.present(|_| true));
    }

    /// Ends the race, dealt or not, without results.
    pub fn call_off_race(&mut self, now: u64) {
        if self.race.is_some() {
            self.results.clear();
            self.close_race(now);
        }
    }

    pub(super) fn is_racing(&self) -> bool {
        self.race.is_some_and(Race::is_dealt)
    }

    pub(super) fn check_no_race(&self) -> Result<(), Refusal> {
        if self.race.is_some() { Err(Refusal::InRace) } else { Ok(()) }
    }

    pub(super) fn start_race(
        &mut self,
        game: Variant,
        is_linear: bool,
        cells: u8,
        now: u64,
    ) -> Result<(), Refusal> {
        self.check_no_race().or(Err(Refusal::StillRacing))?;
        Rules::of(game).with_cells(cells).or(Err(Refusal::Illegal))?;
        if self.members.iter().filter(|member| member.is_seated).count() < 2 {
            return Err(Refusal::NoRival);
        }
        let (number, starts_at) = (self.next_number(), now + limits::COUNTDOWN);
        self.race = Some(Race { number, starts_at, is_linear, cells, game, ends_at: None });
        self.outage_ms = 0;
        self.results.clear();
        Ok(())
    }

    pub(super) fn finish(
        &mut self,
        id: MemberId,
        how: fn(u64) -> Run,
        at: u64,
        now: u64,
    ) -> Result<(), Refusal> {
        let mut race = self.race.ok_or(Refusal::NotRacing)?;
        let member = self.member_mut(id)?;
        if !member.is_racing() {
            return Err(Refusal::NotRacing);
        }
        let run = how(at.saturating_sub(race.starts_at));
        member.run = Some(run);
        if matches!(run, Run::Won(_)) {
            race.ends_at = race.ends_at.min(Some(now + limits::GRACE));
        }
        self.race = Some(race);
        if !self.is_against_computer && self.members.iter().any(Member::is_racing) {
            self.send_view(now);
            self.send_boards(vec![id]);
        } else {
            self.end_race(now);
        }
        Ok(())
    }

    pub(super) fn end_race_early(&mut self, now: u64) -> Result<(), Refusal> {
        let has_just_gone = |since| now < since + limits::HOST_ABSENCE;
        let is_waited_for = |member: &Member| {
            member.is_racing_person() && member.away_since.is_some_and(has_just_gone)
        };
        if !self.is_racing() {
            return Err(Refusal::NotRacing);
        } else if self.members.iter().any(|member| member.is_racing() && member.is_present_person())
        {
            return Err(Refusal::StillRacing);
        } else if self.members.iter().any(is_waited_for) {
            return Err(Refusal::RacerJustGone);
        }
        self.end_race(now);
        Ok(())
    }

    pub(super) fn tick_race(&mut self, now: u64) {
        if self.race.and_then(Race::due).is_some_and(|end| now >= end) {
            self.end_race(now);
        }
    }

    /// Winners rank by time. The rest rank by cards home, and those who resigned come last.
    fn end_race(&mut self, now: u64) {
        self.results.extend(self.members.iter().filter_map(Member::placing));
        self.results.sort_by_key(|placing| match placing.run {
            Run::Won(time) => (0, time, Reverse(0), placing.total),
            Run::Racing => (1, 0, Reverse(placing.home), placing.total),
            Run::Resigned(_) => (2, 0, Reverse(placing.home), placing.total),
        });
        self.close_race(now);
    }

    fn close_race(&mut self, now: u64) {
        for member in &mut self.members {
            member.run = None;
            member.late_win = None;
        }
        self.race = None;
        self.send_view(now);
        self.send_boards(self.present(|_| true));
    }
}

impl Member {
    pub(super) fn placing(&self) -> Option<Placing> {
        let (home, total) = self.progress();
        Some(Placing { name: self.name.clone(), run: self.run?, home, total })
    }
}
