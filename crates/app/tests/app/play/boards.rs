//! What the player's own board, a race and a watched board allow.

use freecell_engine::Game;
use freecell_app::{
    Alert, Board, Command, Dialog, Effect, Event, Intent, LightState, OnLeaving, PlaybackControl,
    RaceClock, Remark, TableBoard,
};

use crate::support::{Browser, Tab, save_of};

fn table_board(link: &str) -> TableBoard {
    let game = Game::from_link(&format!("deal={link}")).unwrap();
    TableBoard { id: (1, 1), player: None, clock: None, game }
}

fn race(link: &str) -> Event {
    Event::Board(Board::Race(table_board(link)))
}

fn watched(link: &str) -> Event {
    Event::Board(Board::Watched(table_board(link)))
}

/// A tab whose own game is "ms1 1a", after the event.
fn at_table(browser: &Browser, event: Event) -> Tab {
    let mut tab = browser.open();
    tab.deal("ms1&moves=1a");
    tab.send(event);
    tab.effects.clear();
    tab
}

fn commands_for_own_game() -> Vec<Command> {
    let save = Box::new(save_of("deal=2&moves=1a", 1));
    vec![
        Command::Restart,
        Command::NewGame,
        Command::DealAtRandom(OnLeaving::GiveUp),
        Command::Open(Box::new(save.game.clone()), OnLeaving::Keep),
        Command::OpenDailyDeal { day: 1 },
        Command::Resume(save.clone()),
        Command::Remove(save),
        Command::ChooseBoard { takes_other: true },
        Command::Hint,
        Command::Rewind,
        Command::PlayFrom { moves: 0 },
        Command::AskLight,
        Command::Playback(PlaybackControl::Start),
        Command::OpenDialog(Dialog::Review),
        Command::OpenDialog(Dialog::Share),
        Command::OpenDialog(Dialog::Account),
    ]
}

fn assert_refused(event: &Event, command: Command, remark: Remark) {
    let mut tab = at_table(&Browser::default(), event.clone());
    let board = tab.board().clone();
    assert!(!tab.can(&command), "{command:?}");
    assert_eq!(tab.effects_of(Event::Command(command.clone())), [], "{command:?}");
    assert_eq!((tab.remark(), tab.board(), tab.dialog()), (Some(&remark), &board, None));
    assert_eq!(tab.boards(), ["ms1 1a"], "{command:?}");
}

#[test]
fn a_race_refuses_the_coach_and_every_other_game() {
    for command in commands_for_own_game() {
        assert_refused(&race("617&moves=8a"), command, Remark::NotInRace);
    }
}

#[test]
fn a_watched_board_refuses_moves_as_well() {
    let position = *table_board("617&moves=8a").game.position();
    let chosen = position.parse_move("8b").unwrap();
    let moves = [
        Command::Board(Intent::Play(Ok(chosen))),
        Command::Board(Intent::Hold(position.pick_up(chosen.from(), 4))),
        Command::Undo,
        Command::Redo,
        Command::SendHome,
        Command::AutoFinish,
    ];
    for command in commands_for_own_game().into_iter().chain(moves) {
        assert_refused(&watched("617&moves=8a"), command, Remark::OnlyWatching);
    }
}

#[test]
fn keys_read_a_watched_board_and_move_nothing() {
    let mut tab = at_table(&Browser::default(), watched("617&moves=8a"));
    tab.press("8 b m u ctrl+z s t n w 7 d");
    assert_eq!((tab.summary().as_str(), tab.is_holding()), ("617 8a", false));
    assert_eq!(tab.scene().cursor.unwrap().pile.letter(), 'a');
}

#[test]
fn moves_in_a_race_are_not_saved_recorded_or_coached() {
    let browser = Browser::default();
    let mut tab = at_table(&browser, race("617"));
    tab.play("8a 8b");
    tab.send(Command::Undo);
    tab.pass_time(5_000);
    assert_eq!((tab.summary().as_str(), tab.light()), ("617 8a", LightState::Off));
    assert!(tab.coach().is_none());
    assert!(tab.effects.iter().all(|effect| matches!(effect, Effect::Announce(_))));

    tab.send(Event::Board(Board::Own));
    assert_eq!((tab.summary().as_str(), tab.clock_ms(tab.now())), ("ms1 1a", Some(0)));
    assert_eq!(browser.open().boards(), ["ms1 1a"]);
}

#[test]
fn a_racer_stays_ahead_of_the_table_unless_it_has_more_moves() {
    let mut tab = at_table(&Browser::default(), race("617"));
    tab.play("8a 8b");
    tab.send(race("617&moves=8a"));
    assert_eq!(tab.summary(), "617 8a 8b");
    tab.send(race("617&moves=8a,8b,8h"));
    assert_eq!((tab.summary().as_str(), tab.scene().just_played.len()), ("617 8a 8b 8h", 1));
}

#[test]
fn a_watched_board_follows_the_table_forward_and_back() {
    let mut tab = at_table(&Browser::default(), watched("617"));
    for (link, just_played) in [("617&moves=8a,8b", 2), ("617&moves=8a", 0)] {
        tab.send(watched(link));
        assert_eq!(tab.scene().position, *table_board(link).game.position());
        assert_eq!(tab.scene().just_played.len(), just_played);
    }
}

#[test]
fn the_end_of_a_race_puts_down_the_cards_in_hand() {
    let mut tab = at_table(&Browser::default(), race("617"));
    tab.press("8");
    tab.send(race("617"));
    assert!(tab.is_holding());
    tab.send(watched("617"));
    assert!(!tab.is_holding());
}

#[test]
fn a_race_closes_any_dialog_and_watching_only_those_about_the_own_game() {
    for (dialog, event, stays) in [
        (Dialog::Friends, race("617"), false),
        (Dialog::Friends, watched("617"), true),
        (Dialog::Review, watched("617"), false),
    ] {
        let mut tab = at_table(&Browser::default(), Event::Command(Command::OpenDialog(dialog)));
        tab.send(event);
        assert_eq!(tab.dialog().is_some(), stays);
    }
}

#[test]
fn a_link_waits_for_the_player_to_leave_the_table() {
    let mut tab = at_table(&Browser::default(), race("617"));
    tab.deal("2");
    assert_eq!((tab.alerts(), tab.summary().as_str()), (&[Alert::LinkAtTable][..], "617"));
    tab.send(Event::Board(Board::Own));
    tab.deal("2");
    assert_eq!((tab.alerts(), tab.summary().as_str()), (&[][..], "2"));
}

#[test]
fn the_own_game_follows_another_tab_behind_a_race() {
    let browser = Browser::default();
    let mut tab = at_table(&browser, race("617"));
    browser.open().play("2b");
    tab.send(Event::StorageChanged);
    assert_eq!(tab.summary(), "617");
    tab.send(Event::Board(Board::Own));
    assert_eq!(tab.summary(), "ms1 1a 2b");
}

#[test]
fn a_race_has_the_clock_of_its_table_which_no_dialog_stops() {
    for (clock, shown) in [
        (Some(RaceClock::Since(-2_000)), Some(5_000)),
        (Some(RaceClock::Stopped(700)), Some(700)),
        (None, None),
    ] {
        let board = Board::Race(TableBoard { clock, ..table_board("617") });
        let mut tab = at_table(&Browser::default(), Event::Board(board));
        tab.send(Command::OpenDialog(Dialog::Help));
        tab.pass_time(3_000);
        assert_eq!((tab.dialog(), tab.clock_ms(tab.now())), (Some(&Dialog::Help), shown));
    }
}
