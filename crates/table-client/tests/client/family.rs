//! The other games of the family at a table.

use freecell_engine::Variant;
use freecell_play::{Command as PlayCommand, Settings};
use freecell_table::{Strength, limits};
use freecell_table_client::{Command, Progress};

use crate::at_table;
use crate::page::{Page, wait};
use crate::server::Server;

fn choose(variant: Variant, page: &mut Page) {
    page.act(|tab| tab.run(PlayCommand::ChangeSettings(Settings { variant, ..tab.settings() })));
}

fn shown(page: &Page) -> Variant {
    page.tab.game().start().rules().variant()
}

#[test]
fn a_race_is_of_the_hosts_game_and_can_be_won() {
    for variant in Variant::ALL {
        let (_, mut ann, mut ben) = at_table(true);
        choose(variant, &mut ann);
        ann.run(Command::StartRace);
        wait(limits::COUNTDOWN, &mut [&mut ann, &mut ben]);
        assert_eq!((shown(&ben), ben.game()), (variant, ann.game()));
        ben.win();
        ann.receive();
        assert!(matches!(Progress::of(ann.member("Ben")), Progress::Won { .. }), "{variant:?}");
    }
}

#[test]
fn bots_win_every_game() {
    for variant in Variant::ALL {
        let mut page = Page::new(&Server::default(), 1);
        choose(variant, &mut page);
        page.run(Command::RaceComputer(Strength::Gentle));
        page.answer_as_dealer();
        page.wait(limits::COUNTDOWN);
        assert_eq!(shown(&page), variant);
        let bot = page.names()[1].to_owned();
        let has_won = |page: &Page| matches!(Progress::of(page.member(&bot)), Progress::Won { .. });
        for _ in 0..1_800 {
            if has_won(&page) {
                break;
            }
            page.wait(1_000);
        }
        assert!(has_won(&page), "{variant:?}");
    }
}

#[test]
fn a_watcher_sees_the_players_game() {
    let (_, mut ann, mut ben) = at_table(false);
    ann.act(|tab| tab.deal("ms1&game=seahaven"));
    ann.play("10a");
    ben.receive();
    assert_eq!((shown(&ben), ben.game()), (Variant::Seahaven, "ms1 10a".into()));
}
