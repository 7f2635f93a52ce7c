use freecell_coach::Grade;
use freecell_engine::{Card, Move, Position};
use freecell_play::Settings;
use freecell_practice::{Command, GoalTask, LESSONS, Mistake, Status};

use crate::page::Page;

/// Which empty cell a card takes makes no difference.
fn is_same(position: &Position, first: Move, second: Move) -> bool {
    let target = |it: Move| (std::mem::discriminant(&it.to()), position.cards(it.to()).last());
    (position.lead(first), target(first)) == (position.lead(second), target(second))
}

#[test]
fn in_each_lesson_every_move_but_one_is_explained_and_taken_back() {
    let (mut page, mut mistakes) = (Page::new(), 0);
    for (number, lesson) in (1..).zip(&LESSONS) {
        page.run(Command::Lesson(number));
        let solution = GoalTask::of_lesson(lesson).solution;
        assert_eq!(solution.len(), lesson.moves, "lesson {number}");
        for (step, right) in solution.into_iter().enumerate() {
            let position = page.position();
            for wrong in position.legal_moves() {
                if is_same(&position, wrong, right) {
                    continue;
                }
                page.play(wrong);
                assert!(matches!(page.status(), Status::Wrong(_)), "lesson {number}: {wrong}");
                assert_ne!(page.position(), position);
                let told = page.status();
                page.wait(1000);
                assert_eq!((page.position(), page.status()), (position, told));
                assert_eq!((page.attempt().step(), page.tab.scene().hint), (step, Some(right)));
                mistakes += 1;
            }
            page.play(right);
        }
        assert_eq!(page.status(), Status::Solved, "lesson {number}");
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
        let mut page = Page::new();
        page.run(Command::Lesson(lesson));
        page.play_words(moves);
        assert_eq!(page.status(), Status::Wrong(mistake));
    }
}

#[test]
fn moves_that_follow_a_wrong_one_go_back_with_it() {
    let mut page = Page::new();
    page.run(Command::Lesson(3));
    page.play_words("3a 1b 2c");
    page.wait(1000);
    assert_eq!(Move::list(page.tab.game().moves()), "3a");
}

#[test]
fn they_end_in_an_easy_deal_and_keep_the_players_game() {
    let mut page = Page::new();
    page.run(Command::Lesson(6));
    page.run(Command::LeaveForEasyDeal);
    assert!(page.tab.board().is_own() && page.client.attempt().is_none());
    assert_eq!(Grade::stored(page.tab.game().deal().unwrap()), Some(Grade::Easy));
    assert_eq!(page.tab.boards()[1], "ms1 1a");
}

#[test]
fn a_lesson_has_a_link_for_a_reload_and_takes_no_one_tap_moves() {
    let mut page = Page::new();
    let settings = Settings { one_tap: true, ..page.tab.settings() };
    page.press(freecell_play::Command::ChangeSettings(settings));
    for (link, opened) in [("lesson=3", "lesson=3"), ("lesson=7", "lesson=1")] {
        page.follow(link);
        assert_eq!((&*page.address, page.tab.scene().is_one_tap), (opened, false));
    }
    page.play_words("4h");
    assert_eq!(page.tab.scene().hint, None);
    page.press(freecell_play::Command::Undo);
    assert!(page.tab.scene().hint.is_some(), "its words speak of an arrow");
}
