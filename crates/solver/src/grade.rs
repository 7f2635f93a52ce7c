use std::fmt;

use freecell_engine::{Deal, DealKind, Position, Rules, RunLimit};

use crate::{Mode, Verdict, solve};

/// Written by `freecell grade 1-50000 --pack`.
const NUMBERED: &[u8] = include_bytes!("../data/grades.bin");
const GRADES_PER_BYTE: usize = 3;

/// How hard a deal is, by the fewest free cells with which the solver wins it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    /// neither won nor proven lost within the budget.
    pub fn measure(position: &Position, budget: usize) -> Option<Grade> {
        let board = position.to_string();
        let grades = [Grade::Easy, Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];
        for (cells, grade) in (0..).zip(grades) {
            let rules = Rules::new(RunLimit::Doubling, cells).ok()?;
            // A position may already fill more cells than these.
            let Ok(position) = Position::parse(&board, rules) else { continue };
            match solve(&position, Mode::Fast, budget).verdict {
                Verdict::Winnable(_) => return Some(grade),
                Verdict::Unwinnable if cells == Rules::MAX_CELLS => return Some(Grade::Unwinnable),
                _ => {}
            }
        }
        None
    }

    /// The stored grade of a numbered deal. Other kinds have none.
    pub fn stored(deal: Deal) -> Option<Grade> {
        let index = deal.number().filter(|_| deal.kind() == DealKind::Numbered)? as usize - 1;
        let byte = NUMBERED.get(index / GRADES_PER_BYTE)?;
        Some(Grade::ALL[usize::from(byte / 5_u8.pow((index % GRADES_PER_BYTE) as u32) % 5)])
    }

    /// The stored form: three grades to a byte, as digits in base five with the first lowest.
    pub fn pack(grades: &[Grade]) -> Vec<u8> {
        let byte =
            |three: &[Grade]| three.iter().rev().fold(0, |byte, &grade| byte * 5 + grade as u8);
        grades.chunks(GRADES_PER_BYTE).map(byte).collect()
    }

    /// `Easy`, `Medium`, `Hard`, `Expert` or `Unwinnable`.
    pub const fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Expert", "Unwinnable"][self as usize]
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
