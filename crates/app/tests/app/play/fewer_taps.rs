use freecell_app::{Command, Intent};
use freecell_engine::{Card, Move, Pile, Position, Standing};

use crate::support::{Browser, Tab, WIN_617};

/// Up to its fourth card home.
fn opening_of_617(browser: &Browser) -> Tab {
    let mut tab = browser.open();
    tab.deal("617");
    tab.play("8a 8b 8h 8h 5c 5d 5h c4 a4 2c 2a");
    assert!(!tab.offers_fewer_taps());
    tab.play("2h");
    tab
}

#[test]
fn the_offer_comes_once_after_four_cards_and_goes_by_itself() {
    let browser = Browser::default();
    let mut tab = opening_of_617(&browser);
    let mut offers = 0;
    for word in WIN_617.split(' ').skip(12).take(40) {
        offers += usize::from(tab.offers_fewer_taps());
        tab.play(word);
    }
    assert_eq!(offers, 12);
    assert!(!tab.settings().auto_safe && !tab.settings().one_tap);
    assert!(!opening_of_617(&browser).offers_fewer_taps());
}

#[test]
fn an_answer_ends_the_offer() {
    for accepts in [false, true] {
        let mut tab = opening_of_617(&Browser::default());
        tab.send(Command::AnswerFewerTaps { accepts });
        assert!(!tab.offers_fewer_taps());
        assert_eq!((tab.settings().auto_safe, tab.settings().one_tap), (accepts, accepts));
    }
}

#[test]
fn the_card_last_moved_stays_marked() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.deal("ms24");
    tab.change_settings(|settings| settings.auto_safe = true);
    assert_eq!(tab.scene().last_moved, None);
    tab.play("7a");
    tab.reload();
    assert_eq!(tab.scene().last_moved, Card::parse("JD"), "and not the aces that followed");
    tab.play("8b");
    let second = tab.game().position().cards(Pile::Cell(1)).last().copied();
    tab.send(Command::Undo);
    assert_eq!(tab.scene().last_moved, second);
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
