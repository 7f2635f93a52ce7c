//! What each lesson says.

pub struct LessonWords {
    pub title: &'static str,
    pub idea: &'static str,
    /// What to do, for each move.
    pub steps: &'static [&'static str],
    pub ending: &'static str,
}

pub static LESSON_WORDS: [LessonWords; 6] = [
    LessonWords {
        title: "Going home",
        idea: "You win by bringing every card home, each suit from its ace up to its king.",
        steps: &[
            "Only the hearts are left. Tap A♥, and then the empty place where the arrow ends.",
            "2♥ is next. Tap it, and then the ace at home. You can also drag it there.",
            "Now bring 3♥ home.",
        ],
        ending: "That is how every suit goes home. The hard part is reaching the cards.",
    },
    LessonWords {
        title: "Building down",
        idea: "A column takes a card that is one lower, and of the other colour.",
        steps: &[
            "The marked 6♠ is next for home, but covered. Put the red 9♥ on the black 10♠.",
            "Now the black 8♠ fits on a red nine. Move it there.",
            "6♠ is free. Bring it home.",
        ],
        ending: "That is how you clear cards out of the way.",
    },
    LessonWords {
        title: "The free cells",
        idea: "Each of the four free cells holds any one card, until you want it back.",
        steps: &[
            "K♠ covers the hearts that you need, and fits on no column. Put it in an empty cell.",
            "7♥ is in the way too. Put it in another cell.",
            "Bring 6♥ home.",
            "Now bring 7♥ home from its cell.",
        ],
        ending: "Cells are few, so empty them again when you can.",
    },
    LessonWords {
        title: "Moving a run",
        idea: "A run of cards that are built on each other moves as one, if there are cells to spare.",
        steps: &[
            "Three cards, like 9♥ 8♠ 7♥, need two empty cells. Free one: put J♥ on Q♠.",
            "Now three cards can move at once. Tap 9♥, and then 10♠.",
            "Bring 4♠ home.",
        ],
        ending: "Each empty cell lets you move one more card at once.",
    },
    LessonWords {
        title: "An empty column",
        idea: "An empty column takes any card or run, so it is worth even more than a cell.",
        steps: &[
            "The cells are full, and K♠ covers 4♠. Empty a column: put 8♥ on 9♠.",
            "Put K♠ in the empty column.",
            "Bring 4♠ home.",
        ],
        ending: "An empty column also lets longer runs move.",
    },
    LessonWords {
        title: "Planning ahead",
        idea: "Before you dig out an ace, find a place for each card on it. Here K♠ will need the cell.",
        steps: &[
            "6♥ needs a black seven, and 7♠ is covered. Uncover it: put 4♥ on a black five.",
            "Now 6♥ has a place. Move it there.",
            "You kept the cell for K♠. Use it.",
            "Only 9♠ still covers the ace. Find it a place.",
            "Bring A♥ home.",
        ],
        ending: "You know all the rules. In a real deal, start by finding the aces.",
    },
];

#[cfg(test)]
mod tests {
    use freecell_practice::{GoalTask, LESSONS};

    use super::*;

    #[test]
    fn each_step_names_the_card_that_moves() {
        for (lesson, words) in LESSONS.iter().zip(&LESSON_WORDS) {
            let (mut position, solution) =
                (lesson.position(), GoalTask::of_lesson(lesson).solution);
            assert_eq!(solution.len(), words.steps.len(), "{}", words.title);
            for (next, step) in solution.into_iter().zip(words.steps) {
                assert!(step.contains(&position.lead(next).unwrap().label()), "{step}");
                position.play(next).unwrap();
            }
        }
    }
}
