//! Playing the other games of the family.

use freecell_app::{Command, Effect, OnLeaving, Settings};
use freecell_coach::Light;
use freecell_engine::{Deal, Move, Variant};
use freecell_records::Ledger;

use crate::support::{Browser, Tab};

fn variant(tab: &Tab) -> Variant {
    tab.game().start().rules().variant()
}

fn choosing(variant: Variant, tab: &mut Tab) {
    tab.send(Command::DealAsChosen(Settings { variant, ..tab.settings() }, None));
    tab.answer_coach();
}

#[test]
fn random_deals_can_be_won_and_the_choice_of_game_outlasts_a_reload() {
    for chosen in Variant::ALL {
        let browser = Browser::default();
        let mut tab = browser.open();
        choosing(chosen, &mut tab);
        tab.reload();
        for _ in 0..20 {
            tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
            tab.answer_coach();
            assert_eq!((variant(&tab), tab.coach().unwrap().light()), (chosen, Light::Winnable));
        }
    }
}

#[test]
fn the_daily_deal_and_a_link_without_a_game_are_freecell_whatever_is_chosen() {
    let mut tab = Browser::default().open();
    choosing(Variant::Seahaven, &mut tab);
    tab.send(Command::OpenDailyDeal { day: 9 });
    assert_eq!((variant(&tab), tab.game().deal()), (Variant::FreeCell, Some(Deal::daily(9))));
    tab.deal("617");
    assert_eq!(variant(&tab), Variant::FreeCell);
}

#[test]
fn one_number_in_two_games_is_two_games() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    tab.play("1a");
    tab.follow("deal=ms1&game=seahaven");
    assert_eq!((tab.dialog(), tab.game().total()), (None, 0));
    tab.press("0 d");
    tab.reload();
    assert_eq!(tab.boards(), ["ms1 10d", "ms1 1a"]);
    tab.press("ctrl+z");
    assert_eq!((variant(&tab), tab.game().position()), (Variant::Seahaven, tab.game().start()));
}

#[test]
fn statistics_are_kept_apart_by_game() {
    let mut tab = Browser::default().open();
    for (number, game) in [(1, "eight-off"), (2, "bakers"), (2, "eight-off")] {
        tab.deal(&format!("ms{number}&game={game}"));
        tab.send(Command::Hint);
        tab.answer_coach();
        let line = tab.coach().unwrap().winning_line(tab.game()).flatten().unwrap();
        tab.play(&Move::list(&line));
    }
    let lines = tab.effects.iter().filter_map(|effect| match effect {
        Effect::Record { lines, .. } => Some(lines.as_str()),
        _ => None,
    });
    let text: String = lines.collect();
    let wins = Variant::ALL.map(|variant| {
        let ledger = Ledger::read(&text, variant);
        assert_eq!(ledger.unreadable, 0);
        ledger.records.iter().filter(|record| record.win.is_some()).count()
    });
    assert_eq!(wins, [0, 1, 2, 0, 0]);
    assert_eq!(Ledger::variants(&text), [Variant::Bakers, Variant::EightOff]);
}
