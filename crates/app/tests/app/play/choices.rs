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
