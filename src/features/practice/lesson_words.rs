//! What each lesson says.

use crate::text::{pointer, t};

pub struct LessonWords {
    pub title: &'static str,
    pub idea: &'static str,
    /// What to do, for each move.
    pub steps: Vec<String>,
    pub ending: &'static str,
}

impl LessonWords {
    pub fn of(number: usize) -> Option<LessonWords> {
        let by = pointer();
        Some(match number {
            1 => LessonWords {
                title: t!(lesson_1),
                idea: t!(lesson_1_idea),
                steps: vec![
                    t!(lesson_1_step_1, by),
                    t!(lesson_1_step_2, by),
                    t!(lesson_1_step_3).into(),
                ],
                ending: t!(lesson_1_ending),
            },
            2 => LessonWords {
                title: t!(lesson_2),
                idea: t!(lesson_2_idea),
                steps: vec![
                    t!(lesson_2_step_1).into(),
                    t!(lesson_2_step_2).into(),
                    t!(lesson_2_step_3).into(),
                ],
                ending: t!(lesson_2_ending),
            },
            3 => LessonWords {
                title: t!(lesson_3),
                idea: t!(lesson_3_idea),
                steps: vec![
                    t!(lesson_3_step_1).into(),
                    t!(lesson_3_step_2).into(),
                    t!(lesson_3_step_3).into(),
                    t!(lesson_3_step_4).into(),
                ],
                ending: t!(lesson_3_ending),
            },
            4 => LessonWords {
                title: t!(lesson_4),
                idea: t!(lesson_4_idea),
                steps: vec![
                    t!(lesson_4_step_1).into(),
                    t!(lesson_4_step_2, by),
                    t!(lesson_4_step_3).into(),
                ],
                ending: t!(lesson_4_ending),
            },
            5 => LessonWords {
                title: t!(lesson_5),
                idea: t!(lesson_5_idea),
                steps: vec![
                    t!(lesson_5_step_1).into(),
                    t!(lesson_5_step_2).into(),
                    t!(lesson_5_step_3).into(),
                ],
                ending: t!(lesson_5_ending),
            },
            6 => LessonWords {
                title: t!(lesson_6),
                idea: t!(lesson_6_idea),
                steps: vec![
                    t!(lesson_6_step_1).into(),
                    t!(lesson_6_step_2).into(),
                    t!(lesson_6_step_3).into(),
                    t!(lesson_6_step_4).into(),
                    t!(lesson_6_step_5).into(),
                ],
                ending: t!(lesson_6_ending),
            },
            7 => LessonWords {
                title: t!(lesson_7),
                idea: t!(lesson_7_idea),
                steps: vec![
                    t!(lesson_7_step_1).into(),
                    t!(lesson_7_step_2).into(),
                    t!(lesson_7_step_3).into(),
                    t!(lesson_6_step_5).into(),
                ],
                ending: t!(lesson_7_ending),
            },
            8 => LessonWords {
                title: t!(lesson_8),
                idea: t!(lesson_8_idea),
                steps: vec![
                    t!(lesson_8_step_1).into(),
                    t!(lesson_8_step_2).into(),
                    t!(lesson_8_step_3).into(),
                    t!(lesson_6_step_5).into(),
                ],
                ending: t!(lesson_8_ending),
            },
            9 => LessonWords {
                title: t!(lesson_9),
                idea: t!(lesson_9_idea),
                steps: vec![
                    t!(lesson_9_step_1).into(),
                    t!(lesson_9_step_2).into(),
                    t!(lesson_9_step_3).into(),
                    t!(lesson_6_step_5).into(),
                ],
                ending: t!(lesson_9_ending),
            },
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use freecell_app::practice::{GoalTask, LESSONS};

    use super::*;

    #[test]
    fn each_step_names_the_card_that_moves() {
        for (lesson, number) in LESSONS.iter().zip(1..) {
            let words = LessonWords::of(number).unwrap();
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
