use freecell_solver::Grade;

use crate::Outlook;

/// What the solver makes of a game's start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// A board has none, nor has a deal that could not be told.
    pub grade: Option<Grade>,
    /// Par, if the start can be won under its own rules.
    pub outlook: Outlook,
}

impl Rating {
    /// Two words, such as `Easy 77` or `- lost`. Statistics store them, so they never change.
    pub fn write(self) -> String {
        format!("{} {}", self.grade.map_or("-", Grade::name), self.outlook.write())
    }

    pub fn parse(text: &str) -> Option<Rating> {
        let (grade, outlook) = text.split_once(' ')?;
        Some(Rating { grade: grade_named(grade), outlook: Outlook::parse(outlook) })
    }
}

pub(crate) fn grade_named(name: &str) -> Option<Grade> {
    Grade::ALL.into_iter().find(|grade| grade.name() == name)
}
