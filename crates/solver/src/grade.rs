use freecell_engine::{Deal, DealKind, Position, Rules, RunLimit, Variant};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

use crate::{Mode, Search, Verdict};

/// Written by `freecell grade 1-50000 --pack`.
const NUMBERED: &[u8] = include_bytes!("../data/grades.bin");
const GRADES_PER_BYTE: usize = 3;

/// How hard a deal is, by the fewest free cells with which the solver wins it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    Serialize,
    Display,
    EnumString,
    IntoStaticStr,
)]
pub enum Grade {
    /// No cell or one.
    Easy,
    /// Two.
    Medium,
    /// Three.
    Hard,
    /// All four.
    Expert,
    /// Proven lost even with four.
    Unwinnable,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: [Grade; 5] =
        [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Unwinnable];

    /// The budget, for each number of cells, behind the stored grades.
    pub const BUDGET: usize = 500_000;

    /// Grades the cards of a position, whatever its own rules. `None` means that four cells were
    /// neither won nor proven lost within the budget, or that the game is not FreeCell.
    pub fn measure(position: &Position, budget: usize) -> Option<Grade> {
        Grading::new(position, budget).run(usize::MAX).flatten()
    }

    /// Whether deals of this game have grades. Only FreeCell's do.
    pub fn applies_to(variant: Variant) -> bool {
        variant == Variant::FreeCell
    }

    /// The number of free cells with which every deal of this grade has been won.
    pub fn cells(self) -> Option<u8> {
        (self != Grade::Unwinnable).then_some(self as u8 + 1)
    }

    /// The stored grade of a numbered deal. Other kinds have none.
    pub fn stored(deal: Deal) -> Option<Grade> {
        Grade::of_number(deal.number().filter(|_| deal.kind() == DealKind::Numbered)?)
    }

    /// [`Grade::stored`] by number, for use while compiling, which keeps the table out of a program.
    pub const fn of_number(number: u64) -> Option<Grade> {
        if number >= 1 && number <= Deal::LAST_NUMBERED {
            let index = number as usize - 1;
            let digit = 5_u8.pow((index % GRADES_PER_BYTE) as u32);
            Some(Grade::ALL[(NUMBERED[index / GRADES_PER_BYTE] / digit % 5) as usize])
        } else {
            None
        }
    }

    /// The stored form: three grades to a byte, as digits in base five with the first lowest.
    pub fn pack(grades: &[Grade]) -> Vec<u8> {
        let byte =
            |three: &[Grade]| three.iter().rev().fold(0, |byte, &grade| byte * 5 + grade as u8);
        grades.chunks(GRADES_PER_BYTE).map(byte).collect()
    }

    /// `Easy`, `Medium`, `Hard`, `Expert` or `Unwinnable`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// [`Grade::measure`] in slices.
pub struct Grading {
    board: String,
    budget: usize,
    cells: u8,
    search: Option<Search>,
}

impl Grading {
    /// A grading that stores at most `budget` positions for each number of cells.
    pub fn new(position: &Position, budget: usize) -> Grading {
        // Past the last number of cells, it is over at once.
        let cells = if Grade::applies_to(position.rules().variant()) { 0 } else { u8::MAX };
        Grading { board: position.to_string(), budget, cells, search: None }
    }

    /// Searches about `slice` positions further for each number of cells, and gives the result if
    /// it has come.
    pub fn run(&mut self, slice: usize) -> Option<Option<Grade>> {
        const BY_CELLS: [Grade; 5] =
            [Grade::Easy, Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];
        while let Ok(rules) = Rules::new(RunLimit::Doubling, self.cells) {
            if self.search.is_none() {
                // A position may already fill more cells than these.
                let position = Position::parse(&self.board, rules).ok();
                self.search =
                    position.map(|position| Search::new(&position, Mode::Fast, self.budget));
            }
            if let Some(search) = &mut self.search {
                match search.run(slice)?.verdict {
                    Verdict::Winnable(_) => return Some(Some(BY_CELLS[usize::from(self.cells)])),
                    Verdict::Unwinnable if self.cells == Rules::MAX_CELLS => {
                        return Some(Some(Grade::Unwinnable));
                    }
                    _ => self.search = None,
                }
            }
            self.cells += 1;
        }
        Some(None)
    }
}
