use std::collections::HashSet;

use freecell_engine::{Deal, DealError, DealKind, Pile, Rules};
use sha2::{Digest, Sha256};

use crate::support::{opening, rng};

#[test]
fn numbered_layouts_are_pinned_and_all_different() {
    let layouts: Vec<String> = (1..=50_000)
        .map(|number| Deal::numbered(number).unwrap().position(Rules::default()).to_string())
        .collect();
    assert_eq!(layouts.iter().collect::<HashSet<_>>().len(), 50_000);
    let digest = format!("{:x}", Sha256::digest(layouts.concat()));
    assert_eq!(digest, include_str!("../fixtures/numbered-deals.sha256").trim());
}

#[test]
fn numbered_deals_put_every_card_everywhere_about_equally_often() {
    let mut seen = [[0_u32; 52]; 52];
    for number in 1..=50_000 {
        let position = Deal::numbered(number).unwrap().position(Rules::default());
        let cards = (0..8).flat_map(|column| position.cards(Pile::Column(column)));
        for (place, card) in cards.enumerate() {
            seen[place][card.index()] += 1;
        }
    }
    let expected = 50_000.0 / 52.0;
    let chi_square: f64 =
        seen.as_flattened().iter().map(|&n| (f64::from(n) - expected).powi(2) / expected).sum();
    // A fair shuffle gives about 2,650 with a standard deviation of 74.
    assert!((2_350.0..2_950.0).contains(&chi_square), "{chi_square}");
}

/// The fixture is the output of `make-microsoft-freecell-board -t`.
#[test]
fn microsoft_deals_match_at_each_range_boundary() {
    let deals: Vec<_> = include_str!("../fixtures/microsoft-deals.txt").split("\n\n").collect();
    assert_eq!(deals.len(), 11);
    for deal in deals {
        let (name, board) = deal.split_once('\n').unwrap();
        assert_eq!(opening(name).to_string().trim(), board.trim(), "{name}");
    }
}

#[test]
fn names_are_read_as_people_type_them() {
    for (typed, name) in [
        ("617", "617"),
        ("#617", "617"),
        (" 617 ", "617"),
        ("00617", "617"),
        ("12,345", "12345"),
        ("12 345", "12345"),
        ("12.345", "12345"),
        ("12’345", "12345"),
        ("spiel Nr. 617", "617"),
        ("12\u{202f}345", "12345"),
        ("６１７", "617"),
        ("＃１２，３４５", "12345"),
        ("50000", "50000"),
        ("MS 617", "ms617"),
        ("ms #617", "ms617"),
        ("#ms617", "ms617"),
        ("ms8,589,934,591", "ms8589934591"),
    ] {
        assert_eq!(typed.parse::<Deal>().unwrap().to_string(), name, "{typed}");
    }
    assert_eq!(Deal::parse_as("617", DealKind::Microsoft), Deal::microsoft(617));
}

#[test]
fn other_names_are_refused_with_the_range() {
    for typed in [
        "", "0", "50001", "-1", "+1", "1.5", "1,2", "1e3", "six", ",617", "1234,567", "12.34",
        "1,0.000", "Spiel",
    ] {
        let message = typed.parse::<Deal>().unwrap_err().to_string();
        assert!(message.contains("1 to 50,000"), "{typed}: {message}");
    }
    for typed in ["ms", "ms0", "ms8589934592", "ms99999999999999999999999", "ms1.234,567"] {
        let message = typed.parse::<Deal>().unwrap_err().to_string();
        assert!(message.contains("1 to 8,589,934,591"), "{typed}: {message}");
    }
}

#[test]
fn a_shuffle_is_found_again_by_its_name() {
    for seed in 0..500 {
        let deal = Deal::random(DealKind::Shuffle, &mut rng(seed));
        assert_eq!(deal.to_string().len(), 39);
        assert_eq!(deal.to_string().parse(), Ok(deal));
    }
}

#[test]
fn the_cards_of_a_shuffle_name_are_pinned() {
    let board = opening("smyAkp44tmsRgXWNG3H2VONbVWnuqa6Dc4LoH71").to_string();
    assert_eq!(board.lines().next(), Some("AD 4H AS 5H 3C TD 9C"));
}

#[test]
fn a_damaged_shuffle_name_is_refused() {
    let name = Deal::random(DealKind::Shuffle, &mut rng(1)).to_string();
    for damaged in [&name[..38], &format!("{name}0"), &format!("s{}", "z".repeat(38))] {
        assert_eq!(damaged.parse::<Deal>(), Err(DealError::Shuffle));
    }
}

#[test]
fn random_deals_keep_their_kind_and_range() {
    for seed in 0..500 {
        for kind in [DealKind::Numbered, DealKind::Microsoft] {
            let deal = Deal::random(kind, &mut rng(seed));
            assert_eq!((deal.kind(), deal.to_string().parse()), (kind, Ok(deal)));
        }
    }
}

#[test]
fn numbers_follow_in_order_within_their_kind() {
    let next = |name: &str| name.parse::<Deal>().unwrap().next_in_order().unwrap().to_string();
    assert_eq!(["1", "ms11981", "50000", "ms8589934591"].map(next), ["2", "ms11982", "1", "ms1"]);
}

#[test]
fn a_date_keeps_its_deal() {
    let christmas_2026 = 20_812;
    assert_eq!([0, 1].map(|day| Deal::daily(christmas_2026 + day).to_string()), ["24476", "5377"]);
}
