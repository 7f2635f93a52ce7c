//! What the player's own board, a race and a watched board allow.

use freecell_app::tables::TableCommand;
use freecell_app::{
    Alert, Command, Dialog, Event, Intent, LightState, OnLeaving, PlaybackControl, Remark,
};
use freecell_table::limits;

use super::at_table;
use super::races::racing;
use crate::support::{Tab, save_of};

/// Ben, whose own game is "ms1", while he watches Ann play "617 8a".
fn watching() -> (Tab, Tab) {
    let (_, mut ann, mut ben) = at_table(false);
    ann.deal("617&moves=8a");
    ben.receive();
    (ann, ben)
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
    ]
}

fn assert_refused(tab: &mut Tab, command: Command, remark: Remark) {
    let (board, own_games) = (tab.board().clone(), tab.boards());
    assert!(!tab.can(&command), "{command:?}");
    assert_eq!(tab.effects_of(command.clone()), [], "{command:?}");
    assert_eq!((tab.remark(), tab.board(), tab.dialog()), (Some(&remark), &board, None));
    assert_eq!(tab.boards(), own_games, "{command:?}");
}

#[test]
fn a_race_refuses_the_coach_and_every_other_game() {
    let (_, mut ann, _) = racing();
    for command in commands_for_own_game() {
        assert_refused(&mut ann, command, Remark::NotInRace);
    }
}

#[test]
fn a_watched_board_refuses_moves_as_well() {
    let (_, mut ben) = watching();
    let position = *ben.game().position();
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
        assert_refused(&mut ben, command, Remark::OnlyWatching);
    }
}

#[test]
fn keys_read_a_watched_board_and_move_nothing() {
    let (_, mut ben) = watching();
    ben.press("8 b m u ctrl+z s t n w 7 d");
    assert_eq!((ben.summary().as_str(), ben.is_holding()), ("617 8a", false));
    assert_eq!(ben.scene().cursor.unwrap().pile.letter(), 'a');
}

#[test]
fn moves_in_a_race_are_not_saved_recorded_or_coached() {
    let (_, mut ann, _) = racing();
    let (clock, statistics) = (ann.own().save().clock_ms, ann.statistics());
    ann.play_any();
    ann.wait(5_000);
    assert!(ann.coach().is_none() && ann.light() == LightState::Off);
    ann.send(TableCommand::Leave);
    assert_eq!((ann.summary().as_str(), ann.clock_ms(ann.now())), ("ms1 1a", Some(clock)));
    assert_eq!(
        (ann.browser.open().boards(), ann.statistics()),
        (vec!["ms1 1a".into()], statistics)
    );
}

#[test]
fn a_watched_board_plays_out_the_moves_that_it_follows_but_not_an_undo() {
    let (mut ann, mut ben) = watching();
    ann.play("8b");
    ben.receive();
    assert_eq!(ben.scene().just_played.len(), 1);
    ann.send(Command::Undo);
    ben.receive();
    assert_eq!((ben.scene().position, ben.scene().just_played.len()), (*ann.game().position(), 0));
}

#[test]
fn the_end_of_a_race_puts_down_the_cards_in_hand() {
    let (_, mut ann, mut ben) = racing();
    ann.press("8");
    ben.play_any();
    ann.receive();
    assert!(ann.is_holding());
    ann.wait(limits::LONGEST_RACE);
    assert!(!ann.is_holding());
}

#[test]
fn a_race_closes_any_dialog_and_watching_only_those_about_the_own_game() {
    for (dialog, races, stays) in
        [(Dialog::Help, true, false), (Dialog::Help, false, true), (Dialog::Share, false, false)]
    {
        let (_, mut ann, ben) = at_table(true);
        ann.send(Command::OpenDialog(dialog));
        ann.send(if races { TableCommand::StartRace } else { TableCommand::LookAt(ben.me()) });
        ann.wait(limits::COUNTDOWN);
        assert_eq!(ann.dialog().is_some(), stays);
    }
}

#[test]
fn a_link_waits_for_the_player_to_leave_the_table() {
    for link in ["deal=2", "puzzle=1"] {
        let (_, mut ben) = watching();
        ben.follow(link);
        assert_eq!((ben.alerts(), ben.summary().as_str()), (&[Alert::LinkAtTable][..], "617 8a"));
        ben.send(TableCommand::Leave);
        ben.deal("2");
        assert_eq!((ben.alerts(), ben.summary().as_str()), (&[][..], "2"));
    }
}

#[test]
fn the_own_game_follows_another_tab_behind_a_race() {
    let (_, mut ann, _) = racing();
    ann.browser.open().play("2b");
    ann.send(Event::StorageChanged);
    assert_eq!(ann.title(), "race");
    ann.send(TableCommand::Leave);
    assert_eq!(ann.summary(), "ms1 1a 2b");
}

#[test]
fn no_dialog_stops_the_clock_of_a_race_but_resigning_does() {
    let (_, mut ann, _) = racing();
    ann.send(Command::OpenDialog(Dialog::Help));
    ann.wait(3_000);
    assert_eq!((ann.dialog(), ann.clock_ms(ann.now())), (Some(&Dialog::Help), Some(3_000)));
    ann.send(TableCommand::Resign);
    ann.wait(3_000);
    assert_eq!(ann.clock_ms(ann.now()), Some(3_000));
}
