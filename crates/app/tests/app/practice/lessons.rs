use freecell_app::practice::{GoalTask, LESSONS, Mistake, PracticeCommand, Progress, Status};
use freecell_app::{Command, Settings};
use freecell_coach::{Cause, Grade};
use freecell_engine::{Card, Game, Move, Position};

use super::practising;

/// Which empty cell a card takes makes no difference.
fn is_same(position: &Position, first: Move, second: Move) -> bool {
    let target = |it: Move| (std::mem::discriminant(&it.to()), position.cards(it.to()).last());
    (position.lead(first), target(first)) == (position.lead(second), target(second))
}

#[test]
fn in_each_lesson_every_move_but_one_is_explained_and_taken_back() {
    let (mut tab, mut mistakes) = (practising(), 0);
    for (number, lesson) in (1..).zip(&LESSONS) {
        tab.send(PracticeCommand::Lesson(number));
        let solution = GoalTask::of_lesson(lesson).solution;
        assert_eq!(solution.len(), lesson.moves, "lesson {number}");
        for (step, right) in solution.into_iter().enumerate() {
            let position = tab.position();
            for wrong in position.legal_moves() {
                if is_same(&position, wrong, right) {
                    continue;
                }
                tab.play_move(wrong);
                assert!(
                    matches!(tab.attempt().status, Status::Wrong(_)),
                    "lesson {number}: {wrong}"
                );
                assert_ne!(tab.position(), position);
                let told = tab.attempt().status;
                tab.wait(1000);
                assert_eq!((tab.position(), tab.attempt().status), (position, told));
                assert_eq!((tab.attempt().step(), tab.scene().hint), (step, Some(right)));
                mistakes += 1;
            }
            tab.play_move(right);
        }
        assert_eq!(tab.attempt().status, Status::Solved, "lesson {number}");
    }
    assert!(mistakes > 100, "{mistakes}");
}

#[test]
fn a_mistake_is_named_for_what_it_does() {
    let card = |name| Card::parse(name).unwrap();
    for (lesson, moves, mistake) in [
        (3, "1a", Mistake::WastesCell(card("KH"))),
        (3, "3a ab", Mistake::ChangesNothing),
        (3, "hsa", Mistake::TakesBack(card("5S"))),
        (2, "68", Mistake::DoesNotHelp(card("JH"))),
        (5, "57 a5", Mistake::WastesColumn(card("KH"))),
        (6, "54", Mistake::Buries(card("AH"))),
    ] {
        let mut tab = practising();
        tab.send(PracticeCommand::Lesson(lesson));
        tab.play(moves);
        assert_eq!(tab.attempt().status, Status::Wrong(mistake));
    }
}

#[test]
fn moves_that_follow_a_wrong_one_go_back_with_it() {
    let mut tab = practising();
    tab.send(PracticeCommand::Lesson(3));
    tab.play("3a 1b 2c");
    tab.wait(1000);
    assert_eq!(Move::list(tab.game().moves()), "3a");
}

#[test]
fn they_end_in_an_easy_deal_and_keep_the_players_game() {
    let mut tab = practising();
    tab.send(PracticeCommand::Lesson(6));
    tab.send(PracticeCommand::LeaveForEasyDeal);
    assert!(tab.board().is_own() && tab.practice().attempt().is_none());
    assert_eq!(Grade::stored(tab.game().deal().unwrap()), Some(Grade::Easy));
    assert_eq!(tab.boards()[1], "ms1 1a");
}

#[test]
fn a_lesson_has_a_link_for_a_reload_and_takes_no_one_tap_moves() {
    let mut tab = practising();
    let settings = Settings { one_tap: true, ..tab.settings() };
    tab.send(Command::ChangeSettings(settings));
    for (link, opened) in [("lesson=3", "lesson=3"), ("lesson=10", "lesson=1")] {
        tab.follow(link);
        assert_eq!((&*tab.address, tab.scene().is_one_tap), (opened, false));
    }
    tab.play("4h");
    assert_eq!(tab.scene().hint, None);
    tab.send(Command::Undo);
    assert!(tab.scene().hint.is_some(), "its words speak of an arrow");
}

#[test]
fn the_lessons_go_on_after_the_last_one_finished() {
    let mut tab = practising();
    for (number, next) in [(2, 3), (LESSONS.len(), 1)] {
        tab.send(PracticeCommand::Lesson(number));
        for right in GoalTask::of_lesson(&LESSONS[number - 1]).solution {
            tab.play_move(right);
        }
        assert_eq!(Progress::next_lesson(&tab.browser.open()), next);
    }
}

#[test]
fn each_later_lesson_warns_of_a_move_that_loses_for_its_reason() {
    let card = |name| Card::parse(name).unwrap();
    for (number, tempting, cause) in [
        (7, "4d", Cause::LastCell),
        (8, "2d", Cause::LeftColumn(card("6S"))),
        (9, "18v1", Cause::EmptyColumn(card("3S"))),
    ] {
        let (mut tab, lesson) = (practising(), &LESSONS[number - 1]);
        tab.follow(&Game::from_position(lesson.position()).to_link());
        tab.play(tempting);
        tab.answer_coach();
        assert_eq!(tab.reason_for_loss().map(|reason| reason.cause), Some(cause), "{number}");
        tab.send(Command::Undo);
        GoalTask::of_lesson(lesson).solution.into_iter().for_each(|right| tab.play_move(right));
        tab.answer_coach();
        assert!(!tab.is_known_lost(), "{number}");
    }
}
