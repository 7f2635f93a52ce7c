//! The other games of the family at a table.

use freecell_app::tables::{Progress, TableCommand};
use freecell_app::{Command, Settings};
use freecell_engine::Variant;
use freecell_table::{Run, Strength, limits};

use super::at_table;
use super::visitor;
use crate::support::{Tab, TableServer, wait};

fn choose(variant: Variant, page: &mut Tab) {
    page.send(Command::ChangeSettings(Settings { variant, ..page.settings() }));
}

fn shown(page: &Tab) -> Variant {
    page.game().start().rules().variant()
}

#[test]
fn a_race_is_of_the_hosts_game_and_can_be_won() {
    for variant in Variant::ALL {
        let (_, mut ann, mut ben) = at_table(true);
        choose(variant, &mut ann);
        ann.send(TableCommand::StartRace);
        wait(limits::COUNTDOWN, &mut [&mut ann, &mut ben]);
        assert_eq!((shown(&ben), ben.summary()), (variant, ann.summary()));
        ben.win();
        ann.receive();
        assert!(matches!(Progress::of(ann.member("Ben")), Progress::Won { .. }), "{variant:?}");
    }
}

#[test]
fn bots_win_every_game() {
    for variant in Variant::ALL {
        let mut page = visitor(&TableServer::default(), 1);
        choose(variant, &mut page);
        page.send(TableCommand::RaceComputer { name: "You".into(), strength: Strength::Gentle });
        page.answer_as_dealer();
        page.wait(limits::COUNTDOWN);
        assert_eq!(shown(&page), variant);
        page.wait(1_800_000);
        let first = &page.tables().results()[0];
        assert!(first.name.is_bot() && matches!(first.run, Run::Won(_)), "{variant:?}");
    }
}

#[test]
fn a_watcher_sees_the_players_game() {
    let (_, mut ann, mut ben) = at_table(false);
    ann.deal("ms1&game=seahaven");
    ann.play("10a");
    ben.receive();
    assert_eq!((shown(&ben), ben.summary()), (Variant::Seahaven, "ms1 10a".into()));
}
