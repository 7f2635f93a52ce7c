//! The chooser's settings, and what a grade promises.

use freecell_app::{Command, Dialog, OnLeaving, Settings};
use freecell_coach::Grade;
use freecell_engine::Deal;

use crate::support::{Browser, Tab};

fn choose(tab: &mut Tab, cells: u8, difficulty: Option<Grade>, name: Option<&str>) {
    let chosen = Settings { cells, difficulty, ..tab.settings() };
    tab.send(Command::DealAsChosen(chosen, name.map(|name| name.parse::<Deal>().unwrap())));
}

#[test]
fn a_choice_holds_only_once_its_deal_has_started() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    tab.play("1a");
    choose(&mut tab, 2, None, None);
    assert_eq!(tab.dialog(), Some(&Dialog::NewGame));
    tab.send(Command::CloseDialog);
    tab.send(Command::DealAtRandom(OnLeaving::Keep));
    assert_eq!((tab.settings().cells, tab.game().start().rules().cells()), (4, 4));

    tab.play("1a");
    choose(&mut tab, 3, Some(Grade::Medium), None);
    tab.send(Command::DealAtRandom(OnLeaving::Keep));
    assert_eq!(tab.settings().cells, 4);
    tab.answer_coach();
    assert_eq!((tab.game().start().rules().cells(), tab.grade()), (3, Some(Grade::Medium)));
    assert_eq!(browser.open().settings().cells, 3);
}

#[test]
fn a_typed_deal_keeps_no_difficulty_that_cannot_be_had() {
    let mut tab = Browser::default().open();
    choose(&mut tab, 1, Some(Grade::Expert), Some("617"));
    assert_eq!((tab.settings().cells, tab.settings().difficulty), (1, None));
}

#[test]
fn a_difficulty_needs_its_cells() {
    let hard = |cells| Settings { cells, difficulty: Some(Grade::Hard), ..Settings::default() };
    assert_eq!([2, 3, 4].map(|cells| hard(cells).criteria(0).lacks_cells()), [Some(3), None, None]);

    let mut tab = Browser::default().open();
    for (link, grade) in [("ms617", Some(Grade::Expert)), ("ms617&cells=3", None)] {
        tab.deal(link);
        tab.answer_coach();
        assert_eq!(tab.grade(), grade);
    }
}

#[test]
fn a_choice_is_dropped_when_another_game_comes_in_place_of_its_deal() {
    let ways = [
        vec![Command::OpenDailyDeal { day: 20_000 }],
        vec![Command::DealAtRandom(OnLeaving::Keep), Command::Restart],
    ];
    for commands in ways {
        let mut tab = Browser::default().open_ms1();
        tab.play("1a");
        choose(&mut tab, 3, Some(Grade::Medium), None);
        commands.into_iter().for_each(|command| tab.send(command));
        tab.answer_coach();
        assert_eq!((tab.settings().cells, tab.game().start().rules().cells()), (4, 4));
    }
}

#[test]
fn a_game_is_given_up_whatever_is_done_in_it_while_a_deal_is_sought() {
    for command in [Command::Undo, Command::Hint] {
        let mut tab = Browser::default().open_ms1();
        tab.play("1a 2b");
        choose(&mut tab, 4, Some(Grade::Medium), None);
        tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
        tab.send(command);
        tab.answer_coach();
        assert_eq!((tab.grade(), tab.boards().len()), (Some(Grade::Medium), 1));
        assert!(tab.statistics().iter().any(|line| line.contains(" lost ")));
    }
}
