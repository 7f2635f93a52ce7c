//! What follows a game, and what a challenge does to one.

use freecell_app::{Alert, Command, CostlyHelp, Dialog, OnLeaving, Settings};
use freecell_coach::Grade;
use freecell_engine::{Aid, Deal, DealKind, Game, Origin, Variant};

use crate::support::{Browser, TO_A_DEAD_END, Tab, WIN_617};

fn is_easy(tab: &Tab) -> bool {
    Grade::stored(tab.game().deal().unwrap()) == Some(Grade::Easy)
}

fn deals_only_easy(tab: &mut Tab) -> bool {
    (0..30).all(|_| {
        tab.send(Command::NextDeal);
        is_easy(tab)
    })
}

fn challenge_to_617() -> String {
    let won = Game::from_link(&format!("deal=617&moves={WIN_617}")).unwrap();
    won.to_challenge("Ann", 94_000).unwrap().to_link()
}

#[test]
fn a_chosen_number_is_followed_by_the_next_also_after_a_reload_or_a_dead_end() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.deal("617");
    tab.play("1a");
    tab.send(Command::Restart);
    tab.play(WIN_617);
    tab.reload();
    tab.send(Command::NextDeal);
    assert_eq!(tab.game().to_link(), "deal=618");
    assert_eq!(tab.game().origin(), &Origin::Number);

    tab.deal("39&rule=linear");
    tab.play(TO_A_DEAD_END);
    tab.send(Command::NextDeal);
    assert_eq!(tab.game().to_link(), "deal=40&rule=linear");
}

#[test]
fn a_daily_deal_is_resumed_at_once_and_followed_by_no_number() {
    let mut tab = Browser::default().open();
    tab.send(Command::OpenDailyDeal { day: 9 });
    tab.play("1a");
    tab.deal("1");
    tab.send(Command::OpenDailyDeal { day: 9 });
    assert_eq!((tab.dialog(), tab.summary()), (None, format!("{} 1a", Deal::daily(9))));
    assert_eq!(tab.game().origin(), &Origin::Dealt);
}

#[test]
fn a_beginner_stays_on_easy_until_they_choose_otherwise() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.send(Command::OpenDailyDeal { day: 9 });
    tab.reload();
    assert!(deals_only_easy(&mut tab));

    let microsoft = Settings { deal_kind: DealKind::Microsoft, ..tab.settings() };
    tab.send(Command::DealAsChosen(microsoft, None));
    tab.answer_coach();
    assert_eq!(
        (tab.game().deal().unwrap().kind(), tab.grade()),
        (DealKind::Microsoft, Some(Grade::Easy))
    );

    tab.send(Command::DealAsChosen(Settings::default(), None));
    tab.reload();
    assert!(!deals_only_easy(&mut tab));
}

#[test]
fn whoever_restores_an_older_backup_is_no_beginner() {
    let mut tab = Browser::default().open();
    tab.restore(&[]);
    assert!(!deals_only_easy(&mut tab));
}

#[test]
fn a_challenge_starts_from_the_opening_and_survives_a_reload_and_a_restart() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    tab.play("1a");
    let link = challenge_to_617();
    tab.follow(&link[..link.len() - 3]);
    assert!(matches!(tab.alerts(), [Alert::BadLink(_)]));
    assert_eq!(tab.boards(), ["ms1 1a"]);

    tab.follow(&link);
    assert_eq!(tab.boards(), ["617", "ms1 1a"]);
    tab.reload();
    tab.play("8a");
    tab.send(Command::Restart);
    assert!(matches!(tab.game().origin(), Origin::Challenge(_)) && tab.counts());
}

#[test]
fn a_game_under_way_can_answer_a_challenge_to_its_deal() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.deal("617");
    tab.play("8a");
    tab.follow(&challenge_to_617());
    let Some(Dialog::Resume(games)) = tab.dialog() else { panic!("no question") };
    tab.send(Command::Resume(Box::new(games.0.clone())));
    let later = browser.open();
    assert_eq!(later.summary(), "617 8a");
    assert!(matches!(later.game().origin(), Origin::Challenge(_)));
}

#[test]
fn watching_the_other_game_is_a_hint_in_every_game_but_one_that_is_already_won() {
    let mut tab = Browser::default().open();
    tab.follow(&challenge_to_617());
    tab.play(WIN_617);
    tab.send(Command::OpenDialog(Dialog::Replay));
    assert_eq!((tab.dialog(), tab.aids()), (Some(&Dialog::Replay), vec![]));

    tab.send(Command::Restart);
    assert_eq!(tab.aids(), [Aid::Hint]);

    let mut tab = Browser::default().open();
    tab.follow(&challenge_to_617());
    tab.send(Command::OpenDialog(Dialog::Replay));
    assert_eq!(tab.dialog(), Some(&Dialog::Cost(CostlyHelp::Replay)));
    tab.send(Command::AcceptCost(CostlyHelp::Replay));
    assert_eq!(tab.aids(), [Aid::Hint]);
}

#[test]
fn next_deal_stays_in_the_game_just_played() {
    let mut tab = Browser::default().open();
    tab.follow("board=Founds:H-K C-K D-K S-Q%0AKS&game=bakers");
    tab.play("1h");
    tab.send(Command::NextDeal);
    tab.answer_coach();
    assert_eq!((tab.game().total(), tab.game().start().rules().variant()), (0, Variant::Bakers));
}

#[test]
fn a_friend_who_gives_up_can_watch() {
    let mut tab = Browser::default().open();
    tab.follow(&challenge_to_617());
    tab.play("8a");
    tab.send(Command::GiveUpAndWatch);
    assert_eq!((tab.dialog(), tab.aids()), (Some(&Dialog::Replay), vec![Aid::Hint]));
    assert!(tab.statistics().iter().any(|line| line.contains(" lost ")));
}

#[test]
fn giving_up_takes_the_earlier_attempts_along() {
    let mut tab = Browser::default().open_ms1();
    tab.play("1a");
    tab.deal("617");
    tab.play("8a");
    tab.send(Command::Restart);
    tab.play("7a");
    assert_eq!(tab.boards(), ["617 7a", "617 8a", "ms1 1a"]);
    tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
    assert_eq!(tab.boards()[1..], ["ms1 1a"]);
}
