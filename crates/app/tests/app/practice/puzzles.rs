use freecell_app::practice::{Help, PracticeCommand, Progress, Status};
use freecell_app::{Command, Dialog, Effect, Event, Exercise, Remark, Settings, Store};
use freecell_engine::{Move, Pile};
use freecell_solver::puzzles::Puzzle;
use freecell_solver::{Goal, fewest_moves};

use super::practising;
use crate::support::Tab;

fn at(number: usize) -> (Tab, Puzzle) {
    let mut tab = practising();
    tab.follow(&format!("puzzle={number}"));
    (tab, Puzzle::numbered(number).unwrap())
}

fn solved(tab: &Tab) -> Vec<usize> {
    (1..=1000).filter(|&number| Progress::of(tab).is_solved(number)).collect()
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
    let mut tab = practising();
    tab.send(Command::ChangeSettings(Settings { auto_safe: true, ..tab.settings() }));
    let saves = |tab: &Tab| {
        let keys = tab.browser.local.keys("freecell:game:");
        Vec::from_iter(keys.iter().map(|key| tab.browser.local.get(key)))
    };
    let before = saves(&tab);
    for number in [2, 500, 501, 1000] {
        tab.send(PracticeCommand::Puzzle(number));
        assert_eq!(tab.address, format!("puzzle={number}"));
        for next in Puzzle::numbered(number).unwrap().solution {
            assert_eq!(tab.attempt().status, Status::Open);
            tab.own_clock.steady_ms += 1000;
            tab.play_move(next);
        }
        assert_eq!(tab.attempt().status, Status::Solved);
    }
    tab.send(Command::NewGame);
    assert_eq!(tab.remark(), Some(&Remark::NotInPractice));
    tab.send(PracticeCommand::Leave);
    assert_eq!((solved(&tab), &*tab.address), (vec![2, 500, 501, 1000], ""));
    assert_eq!((saves(&tab), tab.ledger().as_str()), (before, ""));
    assert_eq!(tab.boards(), ["ms1 1a"]);
}

#[test]
fn any_line_of_the_right_length_solves_it() {
    let mut others = 0;
    for number in (100..1000).step_by(45) {
        let (mut tab, puzzle) = at(number);
        for left in (0..puzzle.solution.len()).rev() {
            let position = tab.position();
            let works = |&next: &Move| {
                let mut after = position;
                after.play(next).unwrap();
                fewest_moves(&after, puzzle.goal, left, usize::MAX).unwrap().line.is_some()
            };
            tab.play_move(position.legal_moves().into_iter().rfind(works).unwrap());
        }
        assert_eq!((tab.attempt().status, solved(&tab)), (Status::Solved, vec![number]));
        others += usize::from(tab.game().moves() != puzzle.solution);
    }
    assert!(others > 5, "{others}");
}

#[test]
fn a_failure_names_the_move_that_spoilt_it_and_can_be_tried_again() {
    let (mut tab, puzzle) = at(100);
    tab.play_move(spoiler(&puzzle));
    while tab.attempt().status == Status::Open {
        tab.play_move(tab.position().legal_moves()[0]);
    }
    assert_eq!((tab.attempt().status, solved(&tab)), (Status::OutOfMoves { spoilt_by: 1 }, vec![]));
    tab.send(Command::Restart);
    assert_eq!((tab.position(), tab.attempt().status), (puzzle.position, Status::Open));
}

#[test]
fn an_undone_move_does_not_count_but_a_wasted_one_does() {
    let has_cell = |it: &Puzzle| matches!(it.solution[0].to(), Pile::Cell(0..3));
    let puzzles = (1..1000).map(|number| Puzzle::numbered(number).unwrap());
    let number = puzzles.filter(has_cell).find(|it| it.position.cards(Pile::Cell(3)).is_empty());
    let (mut tab, puzzle) = at(number.unwrap().number);
    let first = puzzle.solution[0];
    tab.play(&format!("{}d d{}", first.from(), first.to()));
    puzzle.solution[1..].iter().for_each(|&next| tab.play_move(next));
    assert_eq!((tab.attempt().status, solved(&tab)), (Status::ReachedLate, vec![]));
    (0..=puzzle.solution.len()).for_each(|_| tab.send(Command::Undo));
    puzzle.solution.iter().for_each(|&next| tab.play_move(next));
    assert_eq!(tab.attempt().status, Status::Solved);
}

#[test]
fn hints_go_back_to_where_there_was_a_way_and_then_solve_it() {
    let (mut tab, puzzle) = at(600);
    tab.play_move(spoiler(&puzzle));
    tab.send(Command::Hint);
    assert_eq!(
        (tab.position(), tab.attempt().status),
        (puzzle.position, Status::WentBack { spoilt_by: 1 })
    );
    assert_eq!(tab.scene().hint, Some(puzzle.solution[0]));
    (1..2 * puzzle.solution.len()).for_each(|_| tab.send(Command::Hint));
    assert_eq!((tab.attempt().status, tab.attempt().help), (Status::Solved, Help::Hint));
    assert_eq!((solved(&tab), tab.own().save().game.aids().count()), (vec![600], 0));
}

#[test]
fn the_solution_is_shown_move_by_move_and_solves_nothing() {
    let (mut tab, puzzle) = at(300);
    tab.play_move(spoiler(&puzzle));
    tab.send(PracticeCommand::ShowSolution);
    tab.send(Command::Hint);
    tab.send(Command::Undo);
    for &next in &puzzle.solution {
        assert_eq!(tab.scene().hint, Some(next));
        tab.send(Command::Hint);
    }
    assert_eq!((tab.attempt().status, solved(&tab)), (Status::Shown, vec![]));
}

#[test]
fn auto_finish_counts_each_card_of_a_win() {
    let (mut tab, puzzle) =
        at((1..).find(|&it| Puzzle::numbered(it).unwrap().goal == Goal::Win).unwrap());
    let mut solution = puzzle.solution.iter();
    while !tab.position().can_auto_finish() {
        tab.play_move(*solution.next().unwrap());
    }
    tab.send(Command::AutoFinish);
    assert_eq!((tab.attempt().status, tab.ledger().as_str()), (Status::Solved, ""));
}

#[test]
fn links_lead_in_and_out() {
    let (mut tab, _) = at(12);
    tab.follow("puzzle=13&utm_source=mail");
    assert_eq!(tab.attempt().board.exercise, Exercise::Puzzle(13));
    tab.follow("puzzle=1001");
    assert_eq!((tab.dialog(), tab.practice().has_bad_link()), (Some(&Dialog::Learn), true));
    tab.send(Command::CloseDialog);
    assert_eq!((&*tab.address, tab.practice().has_bad_link()), ("puzzle=13", false));
    tab.follow("deal=617");
    assert_eq!((tab.practice().attempt().is_none(), &*tab.address), (true, ""));
    assert_eq!(tab.boards(), ["617", "ms1 1a"]);
}

#[test]
fn progress_adds_up_with_a_backup_and_points_to_the_next() {
    let (mut tab, puzzle) = at(7);
    puzzle.solution.iter().for_each(|&next| tab.play_move(next));
    let settings = Settings::stored(tab.storage());
    let (mut other, puzzle) = at(8);
    puzzle.solution.iter().for_each(|&next| other.play_move(next));
    other.send(Command::Restore { saves: Vec::new(), settings });
    let progress = Progress::of(&other);
    assert_eq!((solved(&other), progress.count(1..=7)), (vec![7, 8], 1));
    assert_eq!(
        [progress.next(None), progress.next_after(6), progress.next_after(1000)],
        [33, 9, 1].map(Some)
    );
}

#[test]
fn the_browsers_back_leaves_the_exercises_in_one_step() {
    let mut tab = practising();
    tab.send(PracticeCommand::Puzzle(1));
    tab.send(PracticeCommand::Puzzle(2));
    assert_eq!(tab.count(&Effect::AddHistoryStep), 1);
    tab.send(Event::HistoryStepped(String::new()));
    assert_eq!(tab.summary(), "ms1 1a");
}

#[test]
fn the_next_puzzle_is_harder_after_a_clean_solve_and_easier_after_a_failure() {
    let next = |tab: &Tab, open| Progress::of(tab).next(Some(open)).unwrap();
    let solve =
        |tab: &mut Tab, puzzle: &Puzzle| puzzle.solution.iter().for_each(|&it| tab.play_move(it));
    let (mut tab, puzzle) = at(300);
    assert_eq!(next(&tab, 300), 301, "it is only skipped");
    solve(&mut tab, &puzzle);
    assert_eq!(next(&tab, 300), 325);

    let (mut tab, _) = at(300);
    tab.send(Command::Hint);
    solve(&mut tab, &puzzle);
    assert_eq!(next(&tab, 300), 301);

    let (mut tab, _) = at(300);
    tab.send(PracticeCommand::ShowSolution);
    assert_eq!(next(&tab, 300), 275);
    tab.send(Command::Restart);
    solve(&mut tab, &puzzle);
    assert_eq!((solved(&tab), next(&tab, 300)), (vec![300], 275));

    let mut elsewhere = practising();
    elsewhere
        .send(Command::Restore { saves: Vec::new(), settings: Settings::stored(tab.storage()) });
    assert_eq!(Progress::of(&elsewhere).next(None), Some(275));
}
