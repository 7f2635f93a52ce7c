//! The coach's findings in words.

use freecell_coach::{Aim, Grade, Hint, Light, Target};
use freecell_engine::{Move, Pile, Position};
use freecell_play::CoachTask;

use super::count;

pub fn verdict(light: Light, is_deal: bool) -> &'static str {
    match light {
        Light::Thinking => "Thinking…",
        Light::Winnable => "Still winnable",
        Light::NoLongerWinnable => "No longer winnable",
        Light::NeverWinnable if is_deal => "This deal cannot be won",
        Light::NeverWinnable => "This board cannot be won",
        Light::Unwinnable => "No win from here",
        Light::Unknown => "Could not tell",
    }
}

/// What follows a grade's name to explain it.
pub fn about_grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => ": one free cell is enough",
        Grade::Medium => ": needs two free cells",
        Grade::Hard => ": needs three free cells",
        Grade::Expert => ": needs all four free cells",
        Grade::Unwinnable => ": proven lost",
    }
}

/// "Hard: needs three free cells".
pub fn grade(grade: Grade) -> String {
    [grade.name(), about_grade(grade)].concat()
}

/// "7♦ onto 8♣", "A♠ home".
pub fn move_words(position: &Position, played: Move) -> String {
    let source = position.cards(played.from());
    let card = source[source.len() - played.count()].label();
    let cards = match played.from() {
        Pile::Home(_) => format!("{card} back"),
        _ if played.count() > 1 => format!("{card} and its run"),
        _ => card,
    };
    match played.to() {
        Pile::Home(_) => format!("{cards} home"),
        Pile::Cell(_) => format!("{cards} to a free cell"),
        column => match position.cards(column).last() {
            Some(top) => format!("{cards} onto {}", top.label()),
            None => format!("{cards} to an empty column"),
        },
    }
}

/// "7♦ to a free cell. Plan: free the ace of hearts in 3 moves".
pub fn hint(position: &Position, hint: Hint) -> String {
    format!("{}. {}", move_words(position, hint.chosen), plan(hint.aim))
}

pub fn plan(aim: Aim) -> String {
    let moves = count(aim.moves, "move");
    match aim.target {
        Target::Free(card) => format!("Plan: free the {} in {moves}", card.name()),
        Target::Empty(column) => format!("Plan: empty column {} in {moves}", Pile::Column(column)),
        Target::Win => format!("Plan: win in {moves}"),
    }
}

pub fn waiting_for(task: CoachTask) -> &'static str {
    match task {
        CoachTask::Hint => "Looking for a short way to win…",
        CoachTask::Rewind => "Looking for the move that lost…",
        CoachTask::Deal(..) => "Looking for such a deal…",
    }
}
