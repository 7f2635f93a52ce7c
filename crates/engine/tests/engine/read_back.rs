//! Whatever is written or shown, in any game and language, is read back as the same thing.

use std::fs;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use freecell_engine::{
    Deal, DealKind, Game, PageLink, PasteError, Pasted, Position, Rules, RunLimit, Variant,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::support::{linked, rng};

const LOCALES: &str = "../../locales";

/// The page's words, from its own messages.
struct Language(FluentBundle<FluentResource>);

thread_local! {
    static LANGUAGES: Vec<Language> = {
        let list = fs::read_to_string(format!("{LOCALES}/languages.txt")).unwrap();
        list.lines().map(|line| Language::load(line.split(' ').next().unwrap())).collect()
    };
}

fn in_each_language(check: impl FnMut(&Language)) {
    LANGUAGES.with(|languages| languages.iter().for_each(check));
}

impl Language {
    fn load(tag: &str) -> Language {
        let source = fs::read_to_string(format!("{LOCALES}/{tag}.ftl")).unwrap();
        let mut bundle = FluentBundle::new(vec![tag.parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(source).unwrap()).unwrap();
        Language(bundle)
    }

    fn say(&self, id: &str, values: &[(&str, FluentValue)]) -> String {
        let pattern = self.0.get_message(id).expect(id).value().unwrap();
        let values = FluentArgs::from_iter(values.iter().cloned());
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        assert_eq!(errors, [], "{id}");
        text
    }

    fn deal(&self, deal: Deal) -> String {
        let id = if deal.kind() == DealKind::Microsoft { "microsoft_title" } else { "deal_title" };
        self.say(id, &[("number", deal.number().unwrap().to_string().into())])
    }

    fn game(&self, variant: Variant) -> String {
        self.say(&format!("game_{}", variant.name().replace('-', "_")), &[])
    }

    /// A title and the rules that are not the usual ones, as the page puts them in a line.
    fn with_rules(&self, title: String, rules: Rules) -> String {
        let mut facts = vec![title];
        if rules.variant() != Variant::FreeCell {
            facts.push(self.game(rules.variant()));
        }
        if rules.cells() != rules.variant().cells() {
            facts.push(self.say("cell_count", &[("cells", rules.cells().into())]));
        }
        if rules.run_limit() == RunLimit::Linear {
            facts.push(self.say("linear_rule", &[]));
        }
        facts.join(" · ")
    }
}

fn all_rules() -> Vec<Rules> {
    let mut all = Vec::new();
    for variant in Variant::ALL {
        for run_limit in [RunLimit::Doubling, RunLimit::Linear] {
            for cells in 0..=variant.cells() {
                if let Ok(rules) = Rules::of(variant).with_run_limit(run_limit).with_cells(cells)
                    && !all.contains(&rules)
                {
                    all.push(rules);
                }
            }
        }
    }
    all
}

/// Short numbers are also moves, and long ones have groups.
fn deals() -> impl Strategy<Value = Deal> {
    prop_oneof![
        (1..110_u64).prop_map(|number| Deal::numbered(number).unwrap()),
        (1..110_u64).prop_map(|number| Deal::microsoft(number).unwrap()),
        (1..=Deal::LAST_NUMBERED).prop_map(|number| Deal::numbered(number).unwrap()),
        (1..1_u64 << 33).prop_map(|number| Deal::microsoft(number).unwrap()),
    ]
}

fn played(deal: Deal, rules: Rules, choices: &[Index]) -> Game {
    let mut game = Game::from_deal(deal, rules);
    for choice in choices {
        let legal = game.position().legal_moves();
        if !legal.is_empty() {
            game.play(*choice.get(&legal), false).unwrap();
        }
    }
    game
}

/// Reads all of a text, while another game is open.
fn read(text: &str, chosen: Rules) -> Game {
    let pasted = Pasted::read(text, Some(&linked("40000&game=forecell")), chosen, None);
    let Pasted { game, skipped, .. } = pasted.unwrap_or_else(|cause| panic!("{text}: {cause}"));
    assert_eq!(skipped, None, "{text}");
    game
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(22),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_title_of_a_deal_names_it(deal in deals(), rules in select(all_rules())) {
        in_each_language(|language| {
            let title = language.deal(deal);
            for kind in [DealKind::Numbered, DealKind::Microsoft, DealKind::Shuffle] {
                assert_eq!(Deal::parse_as(&title, kind), Ok(deal), "{title}");
            }
            assert_eq!(read(&title, rules), Game::from_deal(deal, rules), "{title}");
            let line = language.with_rules(title, rules);
            assert_eq!(read(&line, Rules::default()), Game::from_deal(deal, rules), "{line}");
        });
    }

    #[test]
    fn a_title_above_a_board_gives_its_rules(
        deal in deals(),
        rules in select(all_rules()),
        chosen in select(Variant::ALL.map(Rules::of).to_vec()),
        choices in prop::collection::vec(any::<Index>(), 0..20),
    ) {
        let position = *played(deal, rules, &choices).position();
        in_each_language(|language| {
            let line = language.with_rules(language.say("custom_board", &[]), rules);
            let text = if rules == Rules::of(rules.variant()) {
                format!("{}\n{position}", language.game(rules.variant()))
            } else {
                format!("{line}\n{position}")
            };
            assert_eq!(read(&text, chosen).position(), &position, "{text}");
        });
    }

    #[test]
    fn what_is_shared_as_text_keeps_its_rules_whichever_are_chosen(
        deal in deals(),
        rules in select(all_rules()),
        chosen in select(all_rules()),
        choices in prop::collection::vec(any::<Index>(), 0..40),
    ) {
        let game = played(deal, rules, &choices);
        let custom = Game::from_position(*game.position());
        for whole in [&game, &custom] {
            assert_eq!(read(&whole.to_solution(), chosen).to_link(), whole.to_link());
        }
        // The usual rules have no title, so that other solvers read their boards.
        let chosen = if rules == Rules::default() { rules } else { chosen };
        for position in [game.start(), game.position()] {
            let text = position.to_titled_text();
            assert_eq!(read(&text, chosen).position(), position, "{text}");
            assert_eq!(Position::parse(&text, rules).as_ref(), Ok(position), "{text}");
        }
    }
}

#[test]
fn a_shuffle_is_found_beside_its_rules() {
    let deal = Deal::random(DealKind::Shuffle, &mut rng(1));
    in_each_language(|language| {
        for rules in all_rules() {
            let line = language.with_rules(deal.to_string(), rules);
            assert_eq!(read(&line, Rules::default()), Game::from_deal(deal, rules), "{line}");
        }
    });
}

#[test]
fn the_title_of_a_puzzle_or_a_lesson_is_not_taken_for_a_deals() {
    in_each_language(|language| {
        for (id, number, link) in [
            ("puzzle_title", "12", PageLink::Puzzle("12".into())),
            ("puzzle_title", "1.000", PageLink::Puzzle("1000".into())),
            ("puzzle_title", "1,000", PageLink::Puzzle("1000".into())),
            ("lesson_title", "2", PageLink::Lesson("2".into())),
            ("lesson_title", "9", PageLink::Lesson("9".into())),
        ] {
            let title = language.say(id, &[("number", number.into()), ("all", 9.into())]);
            let read = Pasted::read(&title, Some(&linked("2")), Rules::default(), None);
            assert_eq!(read, Err(PasteError::ForThePage(link)), "{title}");
        }
    });
    let in_french = Pasted::read("Énigme n° 1\u{202f}000", None, Rules::default(), None);
    assert_eq!(in_french, Err(PasteError::ForThePage(PageLink::Puzzle("1000".into()))));
}

#[test]
fn the_shared_result_of_a_day_opens_its_deal() {
    in_each_language(|language| {
        let heading = language.say("daily_heading", &[("date", "30.12.2026".into())]);
        let values = [("moves", 77.into()), ("par", 76.into()), ("time", "1:34".into())];
        for id in ["daily_result", "daily_result_with_par"] {
            let (result, help) = (language.say(id, &values), language.say("unaided", &[]));
            let streak = language.say("days_in_a_row", &[("days", 3.into())]);
            let text = format!(
                "{heading} 🥇\n{result} · {help}\n🥇🥈⬜✅🥉⬜⬜ {streak}\nhttps://example.org/#deal=617"
            );
            let read = Pasted::read(&text, None, Rules::of(Variant::Bakers), None);
            assert_eq!(read.map(|read| read.game), Ok(linked("617")), "{text}");
        }
    });
}

#[test]
fn moves_near_the_end_read_back_without_any_that_were_not_played() {
    let board = "board=Founds:H-T+C-K+D-K+S-J%0AFC:QH+-+-+-+-+QS+-+JH%0A:KH%0A:KS&game=eight-off";
    for moves in ["kh", "kh,ah", "kh,ah,fh,1h", "kh,ah,fh,1h,2h"] {
        let game = Game::from_link(&format!("{board}&moves={moves}")).unwrap();
        let text = game.to_solution();
        let read = Pasted::read(&text, None, Rules::default(), None).unwrap();
        assert_eq!(read.game.moves(), game.moves(), "{text}");
    }
}
