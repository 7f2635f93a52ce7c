use freecell_engine::{Move, Pile};
use freecell_play::{self as play, Dialog, Exercise, Remark, Settings, Store};
use freecell_practice::{Command, Help, Progress, Status};
use freecell_puzzles::{Goal, Puzzle};
use freecell_solver::fewest_moves;

use crate::page::Page;

fn at(number: usize) -> (Page, Puzzle) {
    let mut page = Page::new();
    page.follow(&format!("puzzle={number}"));
    (page, Puzzle::numbered(number).unwrap())
}

fn solved(page: &Page) -> Vec<usize> {
    (1..=1000).filter(|&number| Progress::of(&page.tab).is_solved(number)).collect()
}

/// A first move after which the goal is out of reach.
fn spoiler(puzzle: &Puzzle) -> Move {
    let spoils = |&next: &Move| {
        let mut after = puzzle.position;
        after.play(next).unwrap();
        let rest = fewest_moves(&after, puzzle.goal, puzzle.solution.len() - 1, usize::MAX);
        rest.unwrap().line.is_none() && matches!(next.to(), Pile::Cell(_) | Pile::Column(_))
    };
    puzzle.position.legal_moves().into_iter().find(spoils).unwrap()
}

#[test]
fn a_puzzle_plays_nothing_by_itself_and_leaves_the_game_and_its_statistics_alone() {
    let mut page = Page::new();
    page.press(play::Command::ChangeSettings(Settings { auto_safe: true, ..page.tab.settings() }));
    let saves = |page: &Page| {
        let keys = page.browser.local.keys("freecell:game:");
        Vec::from_iter(keys.iter().map(|key| page.browser.local.get(key)))
    };
    let before = saves(&page);
    for number in [2, 500, 501, 1000] {
        page.run(Command::Puzzle(number));
        assert_eq!(page.address, format!("puzzle={number}"));
        for next in Puzzle::numbered(number).unwrap().solution {
            assert_eq!(page.status(), Status::Open);
            page.tab.now.steady_ms += 1000;
            page.play(next);
        }
        assert_eq!(page.status(), Status::Solved);
    }
    page.press(play::Command::NewGame);
    assert_eq!(page.tab.remark(), Some(&Remark::NotInPractice));
    page.run(Command::Leave);
    assert_eq!((solved(&page), &*page.address), (vec![2, 500, 501, 1000], ""));
    assert_eq!((saves(&page), page.ledger.as_str()), (before, ""));
    assert_eq!(page.tab.boards(), ["ms1 1a"]);
}

#[test]
fn any_line_of_the_right_length_solves_it() {
    let mut others = 0;
    for number in (100..1000).step_by(45) {
        let (mut page, puzzle) = at(number);
        for left in (0..puzzle.solution.len()).rev() {
            let position = page.position();
            let works = |&next: &Move| {
                let mut after = position;
                after.play(next).unwrap();
                fewest_moves(&after, puzzle.goal, left, usize::MAX).unwrap().line.is_some()
            };
            page.play(position.legal_moves().into_iter().rfind(works).unwrap());
        }
        assert_eq!((page.status(), solved(&page)), (Status::Solved, vec![number]));
        others += usize::from(page.tab.game().moves() != puzzle.solution);
    }
    assert!(others > 5, "{others}");
}

#[test]
fn a_failure_names_the_move_that_spoilt_it_and_can_be_tried_again() {
    let (mut page, puzzle) = at(100);
    page.play(spoiler(&puzzle));
    while page.status() == Status::Open {
        page.play(page.position().legal_moves()[0]);
    }
    assert_eq!((page.status(), solved(&page)), (Status::OutOfMoves { spoilt_by: 1 }, vec![]));
    page.press(play::Command::Restart);
    assert_eq!((page.position(), page.status()), (puzzle.position, Status::Open));
}

#[test]
fn an_undone_move_does_not_count_but_a_wasted_one_does() {
    let has_cell = |it: &Puzzle| matches!(it.solution[0].to(), Pile::Cell(0..3));
    let puzzles = (1..1000).map(|number| Puzzle::numbered(number).unwrap());
    let number = puzzles.filter(has_cell).find(|it| it.position.cards(Pile::Cell(3)).is_empty());
    let (mut page, puzzle) = at(number.unwrap().number);
    let first = puzzle.solution[0];
    page.play_words(&format!("{}d d{}", first.from(), first.to()));
    puzzle.solution[1..].iter().for_each(|&next| page.play(next));
    assert_eq!((page.status(), solved(&page)), (Status::ReachedLate, vec![]));
    (0..=puzzle.solution.len()).for_each(|_| page.press(play::Command::Undo));
    puzzle.solution.iter().for_each(|&next| page.play(next));
    assert_eq!(page.status(), Status::Solved);
}

#[test]
fn hints_go_back_to_where_there_was_a_way_and_then_solve_it() {
    let (mut page, puzzle) = at(600);
    page.play(spoiler(&puzzle));
    page.press(play::Command::Hint);
    assert_eq!(
        (page.position(), page.status()),
        (puzzle.position, Status::WentBack { spoilt_by: 1 })
    );
    assert_eq!(page.tab.scene().hint, Some(puzzle.solution[0]));
    (1..2 * puzzle.solution.len()).for_each(|_| page.press(play::Command::Hint));
    assert_eq!((page.status(), page.attempt().help), (Status::Solved, Help::Hint));
    assert_eq!((solved(&page), page.tab.own().save().game.aids().count()), (vec![600], 0));
}

#[test]
fn the_solution_is_shown_move_by_move_and_solves_nothing() {
    let (mut page, puzzle) = at(300);
    page.play(spoiler(&puzzle));
    page.run(Command::ShowSolution);
    page.press(play::Command::Hint);
    page.press(play::Command::Undo);
    for &next in &puzzle.solution {
        assert_eq!(page.tab.scene().hint, Some(next));
        page.press(play::Command::Hint);
    }
    assert_eq!((page.status(), solved(&page)), (Status::Shown, vec![]));
}

#[test]
fn auto_finish_counts_each_card_of_a_win() {
    let (mut page, puzzle) =
        at((1..).find(|&it| Puzzle::numbered(it).unwrap().goal == Goal::Win).unwrap());
    let mut solution = puzzle.solution.iter();
    while !page.position().can_auto_finish() {
        page.play(*solution.next().unwrap());
    }
    page.press(play::Command::AutoFinish);
    assert_eq!((page.status(), page.ledger.as_str()), (Status::Solved, ""));
}

#[test]
fn links_lead_in_and_out() {
    let (mut page, _) = at(12);
    page.follow("puzzle=13&utm_source=mail");
    assert_eq!(page.attempt().board.exercise, Exercise::Puzzle(13));
    page.follow("puzzle=1001");
    assert_eq!((page.tab.dialog(), page.client.has_bad_link()), (Some(&Dialog::Puzzles), true));
    page.press(play::Command::CloseDialog);
    assert_eq!((&*page.address, page.client.has_bad_link()), ("puzzle=13", false));
    page.follow("deal=617");
    assert_eq!((page.client.attempt().is_none(), &*page.address), (true, ""));
    assert_eq!(page.tab.boards(), ["617", "ms1 1a"]);
}

#[test]
fn progress_adds_up_with_a_backup_and_points_to_the_next() {
    let (mut page, puzzle) = at(7);
    puzzle.solution.iter().for_each(|&next| page.play(next));
    let settings = Settings::stored(page.tab.storage());
    let (mut other, puzzle) = at(8);
    puzzle.solution.iter().for_each(|&next| other.play(next));
    other.press(play::Command::Restore { saves: Vec::new(), settings });
    let progress = Progress::of(&other.tab);
    assert_eq!((solved(&other), progress.count(1..=7)), (vec![7, 8], 1));
    assert_eq!(
        [progress.next(), progress.next_after(6), progress.next_after(1000)],
        [9, 9, 1].map(Some)
    );
}
