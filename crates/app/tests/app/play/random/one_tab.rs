//! Random keys, presses and reloads, after each of which the board shows what is stored.

use freecell_app::{Command, Dialog, Intent, OnLeaving, Spot, Store};
use freecell_engine::{Game, Save};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::pick;
use crate::support::{Browser, Tab};

const KEYS: &str = "1 2 3 4 5 6 7 8 1 2 3 4 5 6 7 8 a b c d h h m m m m r w s f u v x t t t t q \
    arrowup arrowdown arrowleft arrowright pageup pagedown home end tab shift+tab \
    escape escape escape ctrl+z ctrl+y";

fn random_spot(tab: &Tab, rng: &mut Pcg32) -> Spot {
    let position = tab.game().position();
    let pile = pick(rng, &position.piles().collect::<Vec<_>>()).unwrap();
    Spot { pile, index: rng.random_range(0..=position.cards(pile).len()).checked_sub(1) }
}

fn take_turn(tab: &mut Tab, keys: &[&str], rng: &mut Pcg32) {
    let scene = tab.scene();
    let press = |spot: Spot| Command::Board(spot.press(&scene.position, scene.hand));
    match rng.random_range(0..1_000) {
        0..200 if tab.dialog() == Some(&Dialog::NewGame) => {
            tab.send(Command::DealAtRandom(OnLeaving::Keep));
        }
        0..300 if tab.dialog().is_some() => tab.send(Command::CloseDialog),
        0..700 => tab.press(pick(rng, keys).unwrap()),
        700..750 => tab.send(press(scene.cursor.unwrap())),
        750..950 => tab.send(press(random_spot(tab, rng))),
        950..984 => tab.send(Command::Board(Intent::Point(random_spot(tab, rng)))),
        984..987 => tab.answer_coach(),
        987..990 => tab.press(pick(rng, &["n", "?"]).unwrap()),
        990..995 => tab.change_settings(|settings| {
            (settings.left_handed, settings.auto_safe) = rng.random();
            settings.cells = rng.random_range(2..=4);
        }),
        _ => {
            let game = tab.game().clone();
            tab.reload();
            assert_eq!(*tab.game(), game);
        }
    }
}

fn assert_consistent(browser: &Browser, tab: &Tab) {
    let keys = browser.local.keys(&format!("freecell:game:{}", tab.own().save().id));
    assert_eq!(keys.len(), 1);
    let stored = Save::from_json(&browser.local.get(&keys[0]).unwrap()).unwrap().game;
    let scene = tab.scene();
    assert_eq!(stored, *tab.game());
    assert_eq!(scene.position, *Game::from_link(&stored.to_link()).unwrap().position());

    let cursor = scene.cursor.unwrap();
    assert!(scene.position.piles().any(|pile| pile == cursor.pile));
    assert_eq!(cursor.card(&scene.position).is_some(), cursor.index.is_some());
    if let Some(hand) = scene.hand {
        let lead = scene.position.cards(hand.from()).len() - hand.count();
        assert_eq!(scene.position.pick_up(hand.from(), lead), Some(hand));
    }
}

#[test]
fn the_board_shows_the_stored_game_through_10_000_random_steps() {
    let keys: Vec<&str> = KEYS.split(' ').collect();
    for seed in 1..=4 {
        let (browser, mut rng) = (Browser::default(), Pcg32::new(seed, 3));
        let mut tab = browser.open();
        tab.deal(&seed.to_string());
        for _ in 0..2_500 {
            take_turn(&mut tab, &keys, &mut rng);
            assert_consistent(&browser, &tab);
        }
        let moves: u32 = tab.own().played().iter().map(|save| save.game.total()).sum();
        assert!(moves > 50, "seed {seed} made only {moves} moves");
    }
}
