//! Seeded, so that a failure repeats.

use std::collections::HashSet;

use freecell_engine::{
    Card, Deal, DealKind, Dialect, Game, Move, MoveList, Pasted, Pile, Position, Rules, RunLimit,
    Save, Standing, Variant,
};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::support::{ENDGAME, board, opening, rng};

#[derive(Clone, Debug)]
enum Action {
    Move { choice: Index, auto_safe: bool },
    SendHome,
    AutoFinish,
    Undo,
    Redo,
}

impl Action {
    fn apply(&self, game: &mut Game) -> bool {
        match self {
            Action::Move { choice, auto_safe } => {
                let moves = game.position().legal_moves();
                !moves.is_empty() && game.play(*choice.get(&moves), *auto_safe).is_ok()
            }
            Action::SendHome => game.send_home(),
            Action::AutoFinish => game.auto_finish(),
            Action::Undo => game.undo(),
            Action::Redo => game.redo(),
        }
    }
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![
        12 => any::<(Index, bool)>().prop_map(|(choice, auto_safe)| Action::Move { choice, auto_safe }),
        1 => Just(Action::SendHome),
        1 => Just(Action::AutoFinish),
        3 => Just(Action::Undo),
        1 => Just(Action::Redo),
    ];
    prop::collection::vec(action, 0..120)
}

/// Random play from a deal soon sticks, so half the games start late, with room for runs.
fn new_games() -> impl Strategy<Value = Game> {
    let limit = prop_oneof![Just(RunLimit::Doubling), Just(RunLimit::Linear)];
    let variant =
        prop_oneof![1 => Just(Variant::FreeCell), 2 => prop::sample::select(&Variant::ALL[1..])];
    let rules = (variant, limit, 0..=4_u8).prop_map(|(variant, limit, cells)| {
        let rules = Rules::of(variant).with_run_limit(limit);
        rules.with_cells(cells).unwrap_or(rules)
    });
    (any::<u64>(), rules, 0..6_usize).prop_map(|(seed, rules, start)| {
        let kinds = [DealKind::Numbered, DealKind::Microsoft, DealKind::Shuffle];
        let deal = Deal::random(kinds[start % 3], &mut rng(seed));
        if start < 3 {
            return Game::from_deal(deal, rules);
        }
        let home = (seed % 7) as u8 + 3;
        let dealt = deal.position(Rules::default());
        let mut text = format!("Founds: H-{home} C-{home} D-{home} S-{home}");
        for column in 0..8 {
            text += "\n:";
            let cards = dealt.cards(Pile::Column(column)).iter();
            text.extend(cards.filter(|card| card.rank() > home).map(|card| format!(" {card}")));
        }
        Game::from_position(Position::parse(&text, rules).unwrap())
    })
}

fn played_games() -> impl Strategy<Value = Game> {
    (new_games(), actions()).prop_map(|(mut game, actions)| {
        for action in actions {
            action.apply(&mut game);
        }
        game
    })
}

/// Valid text with a few pieces cut out, repeated or replaced, which gets deep into a parser.
fn mangled(text: String) -> impl Strategy<Value = String> {
    let piece = prop_oneof![".{0,3}", "[ \n:,&=%vh\"-]{1,2}", "[0-9]{1,21}", "[2-9AKT][CDHS] "];
    prop::collection::vec((any::<Index>(), 0..4_usize, piece), 1..4).prop_map(move |edits| {
        let mut letters: Vec<char> = text.chars().collect();
        for (at, cut, piece) in edits {
            let at = at.index(letters.len() + 1);
            letters.splice(at..(at + cut).min(letters.len()), piece.chars());
        }
        letters.into_iter().collect()
    })
}

fn has_each_card_once(position: &Position) -> bool {
    let mut cards: Vec<Card> =
        position.piles().flat_map(|pile| position.cards(pile).to_vec()).collect();
    cards.sort_by_key(|card| card.index());
    cards == Card::DECK
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(617);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(1_200))]

    #[test]
    fn all_52_cards_are_always_there(mut game in new_games(), actions in actions()) {
        for action in actions {
            action.apply(&mut game);
            prop_assert!(has_each_card_once(game.position()));
        }
    }

    #[test]
    fn generated_moves_agree_with_the_legality_check(game in played_games()) {
        let position = game.position();
        let rules = position.rules();
        let lacking = [Pile::Column(rules.variant().columns()), Pile::Cell(rules.cells())];
        let piles: Vec<Pile> = position.piles().chain(lacking).collect();
        let mut checked = HashSet::new();
        for &from in &piles {
            for &to in &piles {
                checked.extend((0..=20).filter_map(|count| position.check(from, to, count).ok()));
            }
        }
        let generated = position.legal_moves();
        prop_assert_eq!(generated.len(), checked.len());
        prop_assert_eq!(position.standing() == Standing::Lost, checked.is_empty());
        prop_assert_eq!(generated.into_iter().collect::<HashSet<_>>(), checked);
    }

    #[test]
    fn a_hand_reaches_every_legal_move(game in played_games()) {
        let position = game.position();
        for legal in position.legal_moves() {
            let index = position.cards(legal.from()).len() - legal.count();
            let hand = position.pick_up(legal.from(), index).unwrap();
            prop_assert_eq!(position.put(hand, legal.to()), Ok(legal));
        }
    }

    #[test]
    fn undo_and_redo_restore_exactly(mut game in new_games(), actions in actions()) {
        for action in actions {
            let before = game.clone();
            if !action.apply(&mut game) {
                prop_assert_eq!(&game, &before);
            } else if !matches!(action, Action::Undo) {
                let after = game.clone();
                prop_assert!(game.undo());
                prop_assert_eq!((game.position(), game.moves()), (before.position(), before.moves()));
                prop_assert!(game.redo());
                prop_assert_eq!((game.position(), game.moves()), (after.position(), after.moves()));
                prop_assert_eq!(game.total(), after.total() + 2);
            }
        }
    }

    #[test]
    fn saves_round_trip(game in played_games(), clock_ms: u64, seed: u64) {
        let mut save = Save::new(game, &mut rng(seed));
        save.clock_ms = clock_ms;
        prop_assert_eq!(Save::from_json(&save.to_json()), Ok(save));
    }

    #[test]
    fn notation_round_trips(game in played_games()) {
        for legal in game.position().legal_moves() {
            prop_assert_eq!(game.position().parse_move(&legal.to_string()), Ok(legal));
        }
        if !game.moves().is_empty() {
            let text = Move::list(game.moves());
            let list = MoveList::read(game.start(), &text, Some(Dialect::Explicit)).unwrap();
            prop_assert_eq!((list.moves.as_slice(), &list.end), (game.moves(), game.position()));
        }
    }

    #[test]
    fn board_text_round_trips(game in played_games()) {
        let position = *game.position();
        prop_assert_eq!(Position::parse(&position.to_string(), position.rules()), Ok(position));
    }

    #[test]
    fn what_is_shared_can_be_pasted_with_nothing_skipped(game in played_games()) {
        let board = game.position().to_string();
        let without_colons = board.replace("\n:", "\n");
        for text in [board, without_colons, game.to_solution(), format!("#{}", game.to_link())] {
            let read = Pasted::read(&text, None, game.start().rules(), Some(Dialect::Explicit));
            let read = read.map(|read| (*read.game.position(), read.skipped));
            prop_assert_eq!(read, Ok((*game.position(), None)), "{}", text);
        }
    }
}

fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![
        "(?s).{0,80}",
        mangled(ENDGAME.to_owned()),
        mangled(opening("1").to_string()),
        mangled("18v3 5h hs5\nba 6h".to_owned()),
        mangled("Game #7\nAC out\n5S to 6D\nMove a card from stack 4 to freecell 0".to_owned()),
        mangled(include_str!("../fixtures/pasted/ms7-labelled.board").to_owned()),
        mangled(include_str!("../fixtures/pasted/fc-solve-sam.txt")[..700].to_owned()),
        mangled("#deal=ms24&rule=linear&cells=3&moves=4h,7a,hsb".to_owned()),
        mangled("#deal=ms1&game=seahaven&moves=10a,9d".to_owned()),
        mangled(include_str!("../fixtures/save-v3.json").to_owned()),
        mangled("smyAkp44tmsRgXWNG3H2VONbVWnuqa6Dc4LoH71".to_owned()),
        mangled(include_str!("../fixtures/save-v1.json").to_owned()),
    ]
}

fn reads_only_whole_positions(text: &str) -> bool {
    let positions = [
        text.parse::<Deal>().ok().map(|deal| deal.position(Rules::default())),
        Position::parse(text, Rules::default()).ok(),
        MoveList::read(&board(ENDGAME), text, None).ok().map(|list| list.end),
        Pasted::read(text, None, Rules::default(), None).ok().map(|read| *read.game.position()),
        Game::from_link(text).ok().map(|game| *game.position()),
        Save::from_json(text).ok().map(|mut save| {
            while save.game.redo() {}
            while save.game.undo() {}
            *save.game.position()
        }),
    ];
    positions.iter().flatten().all(has_each_card_once)
}

proptest! {
    #![proptest_config(seeded(4_000))]

    #[test]
    fn no_text_panics_a_parser_or_gets_a_bad_position_through(text in any_text()) {
        prop_assert!(reads_only_whole_positions(&text));
    }
}

proptest! {
    #![proptest_config(seeded(30_000))]

    #[test]
    #[ignore = "slow: scripts/test --all"]
    fn nor_does_any_of_many_more_texts(text in any_text()) {
        prop_assert!(reads_only_whole_positions(&text));
    }
}
