use freecell_app::{Command, Intent, Offer};
use freecell_engine::{Card, Move, Pile, Position, Standing};

use crate::support::{Browser, Tab, WIN_617};

/// Up to the move that frees its first ace.
fn opening_of_617(browser: &Browser) -> Tab {
    let mut tab = browser.open();
    tab.deal("617");
    tab.play("8a");
    assert_eq!(tab.offer(), None);
    tab.play("8b");
    tab
}

#[test]
fn before_the_first_move_a_newcomer_is_offered_lessons_and_anyone_else_todays_deal() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.deal("617");
    assert_eq!(tab.offer(), Some(Offer::Lessons));
    tab.play("8a");
    tab.deal("1");
    assert_eq!([tab.offer(), browser.open().offer()], [Some(Offer::TodaysDeal); 2]);
}

#[test]
fn each_setting_is_offered_by_itself_and_sending_home_once_more_after_the_first_win() {
    let browser = Browser::default();
    let mut tab = opening_of_617(&browser);
    let mut offers = vec![tab.offer()];
    for word in WIN_617.split(' ').skip(2) {
        tab.play(word);
        offers.push(tab.offer());
    }
    offers.dedup();
    assert_eq!(
        offers,
        [Some(Offer::SendHome), None, Some(Offer::OneTap), None, Some(Offer::SendHome)]
    );
    assert!(!tab.settings().auto_safe && !tab.settings().one_tap);

    let mut later = browser.open();
    later.deal("617");
    for word in WIN_617.split(' ') {
        later.play(word);
        assert_eq!(later.offer(), None);
    }
}

#[test]
fn no_other_message_wipes_the_offer_to_send_cards_home() {
    let mut tab = opening_of_617(&Browser::default());
    tab.press("1 a");
    assert!(tab.remark().is_some());
    assert_eq!(tab.offer(), Some(Offer::SendHome));
    tab.send(Command::Hint);
    tab.answer_coach();
    tab.send(Command::Hint);
    assert_eq!(tab.offer(), Some(Offer::SendHome));
}

#[test]
fn an_answer_ends_the_offer_and_changes_only_its_own_setting() {
    for accepts in [false, true] {
        let mut tab = opening_of_617(&Browser::default());
        tab.send(Command::AnswerOffer { accepts });
        assert_eq!(
            (tab.offer(), tab.settings().auto_safe, tab.settings().one_tap),
            (None, accepts, false)
        );
        assert_eq!(tab.game().position().cards_home() > 0, accepts);
    }
}

#[test]
fn the_card_last_moved_is_marked_only_for_a_moment() {
    let mut tab = Browser::default().open();
    tab.deal_and_play("617", "8a");
    tab.pass_time(800);
    assert_eq!(tab.scene().last_moved, Card::parse("7D"));
    tab.pass_time(100);
    assert_eq!(tab.scene().last_moved, None);
}

#[test]
fn the_card_last_moved_is_marked_until_another_is_held() {
    let mut tab = Browser::default().open();
    tab.deal("ms24");
    tab.change_settings(|settings| settings.auto_safe = true);
    tab.play("7a");
    assert_eq!(tab.scene().last_moved, Card::parse("JD"), "and not the aces that followed");
    tab.play("8b");
    let second = tab.game().position().cards(Pile::Cell(1)).last().copied();
    tab.send(Command::Undo);
    assert_eq!(tab.scene().last_moved, second);
    tab.press("1");
    assert_eq!(tab.scene().last_moved, None);
}

/// Any empty cell is as good as another, and so is any empty column.
fn is_one_tap(position: &Position, wanted: Move) -> bool {
    let lead = position.cards(wanted.from()).len() - wanted.count();
    let Intent::Play(Ok(tapped)) = Intent::put_by_one_tap(position, wanted.from(), lead) else {
        return false;
    };
    let place = |to: Pile| (std::mem::discriminant(&to), position.cards(to).last());
    place(tapped.to()) == place(wanted.to())
}

#[test]
fn a_short_line_takes_at_most_one_and_a_half_gestures_for_each_move_that_is_not_to_home() {
    let (mut sum, mut taps, mut drags, mut moves) = (0.0, 0, 0, 0);
    for number in 1..=100 {
        let mut tab = Browser::default().open();
        tab.change_settings(|settings| (settings.auto_safe, settings.one_tap) = (true, true));
        tab.deal(&number.to_string());
        let before = taps + drags;
        while tab.standing() != Standing::Won {
            tab.send(Command::Hint);
            tab.answer_coach();
            let is_tap = is_one_tap(tab.game().position(), tab.hint().unwrap().chosen);
            *if is_tap { &mut taps } else { &mut drags } += 1;
            tab.send(Command::Hint);
        }
        let decisions =
            tab.game().moves().iter().filter(|played| !matches!(played.to(), Pile::Home(_)));
        sum += f64::from(taps + drags - before) / decisions.count() as f64;
        moves += tab.game().moves().len();
    }
    println!("{:.2} gestures a move: {taps} taps and {drags} drags for {moves} moves", sum / 100.0);
    assert!(sum / 100.0 <= 1.5);
}
