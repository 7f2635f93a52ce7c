//! Choosing a deal.

use freecell_engine::{Deal, DealKind, Game, Rules, Variant};
use freecell_solver::Grade;

/// The only numbered deal that cannot be won.
const LOST_DEAL: u64 = 13_791;
/// This shares no factor with the number of winnable deals, so each comes once in 136 years.
const DAILY_STRIDE: u64 = 30_901;

/// One bit for each of the first 4,096 numbered deals: whether it is Easy.
const EASY_DEALS: [u8; 512] = {
    let (mut bits, mut index) = ([0; 512], 0);
    while index < bits.len() * 8 {
        if matches!(Grade::of_number(index as u64 + 1), Some(Grade::Easy)) {
            bits[index / 8] |= 1 << (index % 8);
        }
        index += 1;
    }
    bits
};

/// An Easy deal, picked by a random number without the table of all grades.
pub fn first_deal(random: u32) -> Deal {
    let mut easy =
        (0..EASY_DEALS.len() * 8).filter(|index| EASY_DEALS[index / 8] >> (index % 8) & 1 == 1);
    let place = random as usize % easy.clone().count();
    numbered(easy.nth(place).expect("it is below their count") as u64 + 1)
}

/// The deal of a calendar date, counted in days from 1 January 1970. Four cells can win it.
pub fn daily_deal(day: u32) -> Deal {
    let number = u64::from(day) * DAILY_STRIDE % (Deal::LAST_NUMBERED - 1) + 1;
    numbered(number + u64::from(number >= LOST_DEAL))
}

/// Whether a game is FreeCell on that date's deal.
pub fn is_daily(game: &Game, day: u32) -> bool {
    game.deal() == Some(daily_deal(day)) && game.start().rules().variant() == Variant::FreeCell
}

fn numbered(number: u64) -> Deal {
    Deal::numbered(number).unwrap_or_else(|_| unreachable!("it is within the range"))
}

/// What a random deal should be like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wish {
    pub kind: DealKind,
    pub grade: Option<Grade>,
    /// The number of cells with which it must be proven winnable. A game that fixes them has its own.
    pub winnable_with: Option<u8>,
    pub seed: u64,
}

impl Wish {
    /// Whether any deal of its kind will do.
    pub fn is_open(self) -> bool {
        self.grade.is_none() && self.winnable_with.is_none()
    }

    /// The number of cells that its grade needs, if that is more than it may use.
    pub fn lacks_cells(self) -> Option<u8> {
        let needed = fewest_cells(self.grade?);
        (self.winnable_with? < needed).then_some(needed)
    }

    pub(crate) fn write(self, variant: Variant) -> String {
        const NONE: u8 = u8::MAX;
        let grade = self.grade.map_or(NONE, |grade| grade as u8);
        let cells = self.winnable_with.unwrap_or(NONE);
        format!("{} {grade} {cells} {} {}", self.kind as u8, self.seed, variant as u8)
    }

    pub(crate) fn parse(text: &str) -> Option<(Wish, Variant)> {
        let mut numbers = text.split(' ').map(str::parse::<u64>);
        let mut next = || numbers.next()?.ok();
        let kinds = [DealKind::Numbered, DealKind::Microsoft, DealKind::Shuffle];
        let wish = Wish {
            kind: *kinds.get(next()? as usize)?,
            grade: Grade::ALL.get(next()? as usize).copied(),
            winnable_with: Some(next()? as u8).filter(|&cells| cells <= Rules::MAX_CELLS),
            seed: next()?,
        };
        Some((wish, *Variant::ALL.get(next()? as usize)?))
    }
}

/// The fewest cells that win any deal of a grade.
pub(crate) fn fewest_cells(grade: Grade) -> u8 {
    if grade == Grade::Easy { 0 } else { grade as u8 + 1 }
}

/// Both run limits win the same deals.
pub(crate) fn with_cells(variant: Variant, cells: u8) -> Rules {
    Rules::of(variant).with_cells(cells).unwrap_or(Rules::of(variant))
}
