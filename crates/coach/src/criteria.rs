use freecell_engine::{DealKind, Variant};
use freecell_solver::Grade;
use serde::{Deserialize, Serialize};

/// What a random deal should be like.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct DealCriteria {
    /// The game in which it is to be played.
    pub variant: Variant,
    pub kind: DealKind,
    /// Only FreeCell has grades.
    pub grade: Option<Grade>,
    /// The number of cells with which it must be proven winnable. A game that fixes them has its own.
    pub winnable_with: Option<u8>,
    pub seed: u64,
}

impl DealCriteria {
    /// Whether any deal of its kind will do.
    pub fn accepts_any(self) -> bool {
        self.grade.is_none() && self.winnable_with.is_none()
    }

    /// The number of cells that its grade needs, if that is more than it may use.
    pub fn lacks_cells(self) -> Option<u8> {
        let needed = fewest_cells(self.grade?);
        (self.winnable_with? < needed).then_some(needed)
    }
}

/// The fewest cells that win any deal of a grade.
pub(crate) fn fewest_cells(grade: Grade) -> u8 {
    if grade == Grade::Easy { 0 } else { grade as u8 + 1 }
}
