//! The coach's findings in words.

use freecell_coach::{Aim, Grade, Hint, Light, Target};
use freecell_engine::{Move, Pile, Position};

use super::message::t;

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => t!(grade_easy),
        Grade::Medium => t!(grade_medium),
        Grade::Hard => t!(grade_hard),
        Grade::Expert => t!(grade_expert),
        Grade::Unwinnable => t!(grade_unwinnable),
    }
}

pub fn about_grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => t!(about_easy),
        Grade::Medium => t!(about_medium),
        Grade::Hard => t!(about_hard),
        Grade::Expert => t!(about_expert),
        Grade::Unwinnable => t!(about_unwinnable),
    }
}

pub fn verdict(light: Light, is_deal: bool) -> &'static str {
    match light {
        Light::Thinking => t!(thinking),
        Light::Winnable => t!(light_winnable),
        Light::NoLongerWinnable => t!(light_no_longer),
        Light::NeverWinnable if is_deal => t!(light_lost_deal),
        Light::NeverWinnable => t!(light_lost_board),
        Light::Unwinnable => t!(light_lost),
        Light::Unknown => t!(light_unknown),
    }
}

/// "Hard: needs three free cells".
pub fn explained_grade(grade: Grade) -> String {
    t!(grade_explained, grade = self::grade(grade), reason = about_grade(grade))
}

/// "7♦ onto 8♣", "A♠ home".
pub fn move_words(position: &Position, played: Move) -> String {
    let source = position.cards(played.from());
    let card = source[source.len() - played.count()];
    let (is_back, is_run) = (matches!(played.from(), Pile::Home(_)), played.count() > 1);
    match (played.to(), position.cards(played.to()).last()) {
        (Pile::Home(_), _) => t!(move_home, card),
        (Pile::Cell(_), _) if is_back => t!(move_back_to_cell, card),
        (Pile::Cell(_), _) => t!(move_to_cell, card),
        (_, Some(onto)) if is_back => t!(move_back_onto, card, onto),
        (_, Some(onto)) if is_run => t!(move_run_onto, card, onto),
        (_, Some(onto)) => t!(move_onto, card, onto),
        (_, None) if is_back => t!(move_back_to_empty, card),
        (_, None) if is_run => t!(move_run_to_empty, card),
        (_, None) => t!(move_to_empty, card),
    }
}

/// "7♦ to a free cell. Plan: free A♥ in 3 moves".
pub fn hint(position: &Position, hint: Hint) -> String {
    t!(hint_with_plan, played = move_words(position, hint.chosen), plan = plan(hint.aim))
}

fn plan(Aim { target, moves }: Aim) -> String {
    match target {
        Target::Free(card) => t!(plan_free, card, moves),
        Target::Empty(index) => t!(plan_empty, column = index + 1, moves),
        Target::Win => t!(plan_win, moves),
    }
}
