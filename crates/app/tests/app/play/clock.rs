use freecell_app::{Command, Dialog, Event};

use crate::support::{Browser, READY_TO_FINISH, TO_A_DEAD_END, Tab};

fn clock_after(tab: &mut Tab, ms: u64) -> u64 {
    tab.pass_time(ms);
    tab.clock_ms(tab.now()).unwrap()
}

#[test]
fn the_clock_runs_from_the_first_move_survives_a_reload_and_restarts() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    assert_eq!(clock_after(&mut tab, 10_000), 0);
    tab.play("1a");
    tab.pass_time(65_000);
    tab.reload();
    assert_eq!(clock_after(&mut tab, 2_000), 67_000);
    tab.send(Command::Restart);
    assert_eq!(clock_after(&mut tab, 5_000), 0);
    assert_eq!(tab.own().recent().saves[0].clock_ms, 67_000);
}

#[test]
fn the_clock_stops_and_no_card_moves_under_a_dialog_or_while_hidden() {
    let help = [Command::OpenDialog(Dialog::Help), Command::CloseDialog].map(Event::Command);
    for [pause, resume] in [help, [Event::Hidden, Event::Shown]] {
        let mut tab = Browser::default().open_ms1();
        tab.play("1a");
        tab.pass_time(1_000);
        tab.send(pause);
        tab.press("2 b");
        tab.send(Command::Undo);
        assert_eq!((clock_after(&mut tab, 30_000), tab.summary().as_str()), (1_000, "ms1 1a"));
        tab.send(resume);
        assert_eq!(clock_after(&mut tab, 3_000), 4_000);
    }
}

#[test]
fn the_clock_stops_at_a_win() {
    let mut tab = Browser::default().open();
    tab.follow(READY_TO_FINISH);
    tab.play("1h");
    tab.pass_time(4_000);
    tab.send(Command::AutoFinish);
    assert_eq!(clock_after(&mut tab, 60_000), 4_000);
}

#[test]
fn the_clock_stops_at_a_dead_end_until_an_undo() {
    let mut tab = Browser::default().open();
    tab.deal("39");
    tab.play(TO_A_DEAD_END);
    tab.pass_time(60_000);
    tab.send(Command::Undo);
    assert_eq!(clock_after(&mut tab, 2_000), 2_000);
}

#[test]
fn the_date_of_the_device_does_not_move_the_clock() {
    let mut tab = Browser::default().open_ms1();
    tab.play("1a");
    tab.own_clock.wall_ms += 3_600_000;
    tab.play("2b");
    assert_eq!(clock_after(&mut tab, 500), 500);
}

#[test]
fn only_a_running_clock_has_a_next_second() {
    let mut tab = Browser::default().open_ms1();
    assert_eq!(tab.ms_to_next_second(tab.now()), None);
    tab.play("1a");
    assert_eq!(tab.ms_to_next_second(tab.now()), Some(1_000));
    tab.pass_time(2_300);
    assert_eq!(tab.ms_to_next_second(tab.now()), Some(700));
    tab.send(Event::Hidden);
    assert_eq!(tab.ms_to_next_second(tab.now()), None);
}

#[test]
fn a_page_that_dies_during_a_long_think_has_stored_all_but_its_last_seconds() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    tab.play("1a");
    tab.wait(43_000);
    assert_eq!(browser.open().own().save().clock_ms, 40_000);
}
