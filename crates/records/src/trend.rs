//! Whether the player is getting better, and what they most often do wrong.

use freecell_engine::Id;

use crate::fact::Credit;
use crate::{Blunder, BlunderKind, Ledger, Record, Unsaved};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    /// Those won with no wrong turn.
    pub clean: usize,
    pub games: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trend {
    /// Of the last games that were won or lost.
    pub latest: Share,
    /// Of those before them.
    pub earlier: Share,
    /// The wrong turns of both, the latest first.
    blunders: Vec<Blunder>,
}

/// The most frequent kind of wrong turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub kind: BlunderKind,
    pub times: usize,
    pub of_all: usize,
    /// The positions to practise: first those that are due, and none that is resting.
    pub exercises: Vec<Blunder>,
}

impl Trend {
    pub const GAMES: usize = 20;

    /// `ledger` is read from `lines`.
    pub fn of(ledger: &Ledger, lines: &str) -> Trend {
        let mut games = ledger.decided();
        games.drain(..games.len().saturating_sub(2 * Trend::GAMES));
        let ids: Vec<Id> = games.iter().map(|record| record.id).collect();
        let blunders = Blunder::of_games(lines, &ids);
        let is_clean = |record: &&&Record| {
            is_win_on_record(record) && blunders.iter().all(|&(series, _)| series != record.id)
        };
        let share = |games: &[&Record]| Share {
            clean: games.iter().filter(is_clean).count(),
            games: games.len(),
        };
        let (earlier, latest) = games.split_at(games.len().saturating_sub(Trend::GAMES));
        let (earlier, latest) = (share(earlier), share(latest));
        let blunders = blunders.into_iter().rev().map(|(_, blunder)| blunder).collect();
        Trend { latest, earlier, blunders }
    }

    /// Of two kinds that are as frequent, the one made last.
    pub fn habit(&self, unsaved: &Unsaved) -> Option<Habit> {
        let of_kind = |kind| self.blunders.iter().filter(move |each| each.kind() == kind);
        let kinds = self.blunders.iter().rev().map(Blunder::kind);
        let kind = kinds.max_by_key(|&kind| of_kind(kind).count())?;
        let is_among = |list: &[Blunder], blunder: &Blunder| {
            list.iter().any(|other| other.position == blunder.position)
        };
        let mut exercises: Vec<Blunder> = Vec::new();
        for blunder in of_kind(kind) {
            if !is_among(&unsaved.resting, blunder) && !is_among(&exercises, blunder) {
                exercises.push(*blunder);
            }
        }
        exercises.sort_by_key(|blunder| !is_among(&unsaved.due, blunder));
        Some(Habit { kind, times: of_kind(kind).count(), of_all: self.blunders.len(), exercises })
    }
}

/// A record without its moves may lack its wrong turns too, so there any help is taken for one.
fn is_win_on_record(record: &Record) -> bool {
    record.first_win().is_some_and(|win| record.moves_at.is_some() || win.credit >= Credit::Unaided)
}
