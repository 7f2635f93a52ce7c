use std::collections::{BTreeSet, HashSet};
use std::iter::zip;

use freecell_engine::{Deal, DealKind, Game, Pile, Position, Rules, RunLimit, Variant};
use rand::Rng;
use rand_pcg::Pcg32;

use super::cards::{DECK, twins};
use super::{ANY_GAME, Autoplay, Lead, Scope};
use crate::line::play_in_engine;
use crate::{Mode, Verdict, solve};

type Layout = super::Layout<ANY_GAME>;
type Start = super::Start<ANY_GAME>;

/// The same text for any order of the columns and cells.
fn shape(position: &Position) -> Vec<String> {
    let describe = |pile| format!("{} {:?}", matches!(pile, Pile::Cell(_)), position.cards(pile));
    let in_play = position.piles().filter(|pile| !matches!(pile, Pile::Home(_)));
    let mut piles: Vec<String> = in_play.map(describe).collect();
    piles.sort();
    piles
}

/// Random walks that start from all stages of a game, under all rules of all games.
fn walk(mut check: impl FnMut(&Position, &Layout, &Start)) {
    for seed in 0..800 {
        let mut rng = Pcg32::new(seed, 3);
        let limit = [RunLimit::Doubling, RunLimit::Linear][seed as usize % 2];
        let variant = Variant::ALL[(seed as usize / 100).saturating_sub(3)];
        let rules = Rules::of(variant).with_run_limit(limit);
        let rules = rules.with_cells((seed % 5) as u8).unwrap_or(rules);
        let mut position = Deal::random(DealKind::Shuffle, &mut rng).position(rules);
        if let Verdict::Winnable(line) = solve(&position, Mode::Fast, 20_000).verdict {
            for &step in &line[..rng.next_u32() as usize % line.len()] {
                position.play(step).unwrap();
            }
        }
        let start = Start::new(&position);
        let mut layout = Layout::at_start(&start);
        let mut steps = Vec::new();
        for _ in 0..40 {
            check(&position, &layout, &start);
            layout.list_steps(&start, Scope::Complete, &mut steps);
            let Some(&step) = steps.get(rng.next_u32() as usize % steps.len().max(1)) else {
                break;
            };
            play_in_engine(&mut position, step);
            layout.make(step, &start);
        }
    }
}

#[test]
fn steps_reach_exactly_the_positions_that_the_engine_does_and_keys_tell_them_apart() {
    walk(|position, layout, start| {
        let mut by_engine = HashSet::new();
        for legal in position.legal_moves() {
            let mut next = *position;
            next.play(legal).unwrap();
            by_engine.insert(shape(&next));
        }
        by_engine.remove(&shape(position));

        let mut steps = Vec::new();
        let mut by_solver = HashSet::new();
        let mut keys = Vec::new();
        layout.list_steps(start, Scope::Complete, &mut steps);
        for step in steps {
            let mut next = *position;
            let mut packed = *layout;
            play_in_engine(&mut next, step);
            packed.make(step, start);
            assert_eq!(by_solver.insert(shape(&next)), !keys.contains(&packed.key));
            keys.push(packed.key);
        }
        assert_eq!(by_solver, by_engine, "{position:?}");
    });
}

#[test]
fn a_layout_kept_move_by_move_equals_one_unpacked_from_its_key() {
    walk(|position, layout, start| {
        assert_eq!(Layout::with_runs(layout.key, layout.runs, start), *layout, "{position:?}");
        let unpacked = Layout::unpack(layout.key, start);
        assert_eq!(Layout::with_runs(layout.key, unpacked.runs, start), unpacked, "{position:?}");
        let sorted = |runs: [u64; ANY_GAME]| runs.into_iter().collect::<BTreeSet<_>>();
        assert_eq!(sorted(unpacked.runs), sorted(layout.runs), "{position:?}");
    });
}

#[test]
fn every_step_of_the_narrower_scopes_is_legal() {
    walk(|position, layout, start| {
        for scope in
            [Scope::Digging, Scope::WideDigging, Scope::BySuit, Scope::Deferred, Scope::Shortest]
        {
            let mut root = *layout;
            let mut settled = *position;
            let mut steps = Vec::new();
            root.autoplay(start, scope.autoplay(), |step| {
                play_in_engine(&mut settled, step);
            });
            root.list_steps(start, scope, &mut steps);
            for step in steps {
                let mut played = settled;
                let next = root.after(step, start, scope.autoplay(), |single| {
                    play_in_engine(&mut played, single);
                });
                assert_eq!(next.key.home().count_ones() as usize, played.cards_home());
            }
        }
    });
}

#[test]
fn safe_autoplay_is_the_engines_send_home() {
    walk(|position, layout, start| {
        let mut game = Game::from_position(*position);
        game.send_home();
        let mut packed = *layout;
        let mut played = *position;
        packed.autoplay(start, Autoplay::Safe, |step| {
            play_in_engine(&mut played, step);
        });
        assert_eq!(&played, game.position());
    });
}

#[test]
fn twins_in_order_leave_the_same_columns_and_one_key_for_every_way_that_they_could_lie() {
    let mut rng = Pcg32::new(1, 6);
    let mut changed = 0;
    walk(|position, layout, start| {
        if start.by_suit() {
            return;
        }
        let with_twins = |cards| cards | twins(cards);
        let in_play = DECK & !with_twins(layout.key.home());
        let columns = |key| {
            let Layout { runs, leads, .. } = Layout::unpack(key, start);
            let mut columns = Vec::from_iter(zip(runs.map(with_twins), leads.map(Lead::anchor)));
            columns.sort_unstable();
            columns
        };
        let ordered = layout.key_with_twins_in_order(in_play);
        assert_eq!(columns(ordered), columns(layout.key), "{position:?}");
        changed += usize::from(ordered != layout.key);

        let free = in_play & !with_twins(layout.buried | layout.key.anchors());
        let swapped = layout.key.with_twins_swapped(with_twins(rng.next_u64()) & free);
        let again = Layout::unpack(swapped, start).key_with_twins_in_order(in_play);
        assert_eq!(again, ordered, "{position:?}");
    });
    assert!(changed > 1_000, "{changed}");
}
