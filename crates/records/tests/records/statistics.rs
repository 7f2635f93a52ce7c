use freecell_engine::Variant::{FreeCell, Seahaven};
use freecell_engine::{Aid, Game, Id, Save};
use freecell_records::fact::{self, Credit};
use freecell_records::{Bests, Ledger, Outcome, Statistics, Tally};
use freecell_solver::{Grade, Outlook, Rating};
use rand_pcg::Pcg32;

/// Each fact names its game by one letter, which becomes a whole id.
fn lines(facts: &[&str]) -> String {
    facts.iter().map(|fact| format!("{}{fact}\n", "0".repeat(15))).collect()
}

fn statistics(facts: &[&str]) -> Statistics {
    Statistics::of(&Ledger::read(&lines(facts), FreeCell))
}

const MIXED: &[&str] = &[
    "a begun 10 deal=1",
    "a rated Easy 80",
    "a won 11 90 60000 4 first",
    "b begun 20 deal=2",
    "b rated Easy 70",
    "b won 21 85 30000 4 aided",
    "c begun 30 deal=3",
    "c rated Hard 75",
    "c lost 31 12 5000 4",
    "d begun 40 deal=4&cells=2",
    "d won 41 120 200000 2 first",
    "e begun 50 deal=5",
];

#[test]
fn totals_follow_from_the_facts() {
    let tally = |played, won, lost| Tally { played, won, lost };
    let best = |clock_ms, moves| Some(Bests { clock_ms, moves });
    let expected = Statistics {
        all: tally(5, 3, 1),
        by_grade: [tally(2, 2, 0), tally(0, 0, 0), tally(1, 0, 1), tally(0, 0, 0)],
        unaided_wins: 2,
        streak: 1,
        best_streak: 2,
        median_clock_ms: Some(60_000),
        median_moves: Some(90),
        over_par: Some(13),
        bests: [None, None, best(200_000, 120), None, best(60_000, 90)],
    };
    assert_eq!(statistics(MIXED), expected);
    assert_eq!(expected.all.win_rate(), Some(75));
}

#[test]
fn neither_order_nor_repeats_nor_later_wins_change_anything() {
    let mut facts = [MIXED, MIXED, &["a begun 99 deal=1", "a won 99 80 100 4 first"]].concat();
    for turn in 0..facts.len() {
        facts.rotate_left(turn);
        facts.reverse();
        assert_eq!(statistics(&facts), statistics(MIXED));
    }
}

#[test]
fn a_game_won_after_its_loss_is_a_win_that_does_not_mend_the_streak() {
    let after = statistics(&[MIXED, &["c won 60 100 9000 4 unaided"]].concat());
    assert_eq!((after.all.won, after.all.lost, after.streak, after.best_streak), (4, 0, 1, 2));
    let given_up_once_won = statistics(&[MIXED, &["d lost 70 121 200000 2"]].concat());
    assert_eq!(given_up_once_won, statistics(MIXED));
}

#[test]
fn unwinnable_deals_uncounted_wins_and_games_without_a_move_decide_nothing() {
    let facts = [
        "a begun 1 deal=13791",
        "a lost 2 9 100 4",
        "a rated Unwinnable lost",
        "b begun 3 deal=2",
        "b won 4 80 100 4 uncounted",
        "c lost 5 1 0 4",
    ];
    let ledger = Ledger::read(&lines(&facts), FreeCell);
    let outcomes: Vec<Outcome> = ledger.records.iter().map(|record| record.outcome()).collect();
    assert_eq!(outcomes, [Outcome::Unwinnable, Outcome::Uncounted]);
    let won_before = ["d begun 0 deal=9", "d won 0 80 100 4 first"];
    let totals = statistics(&[&facts[..], &won_before].concat());
    assert_eq!((totals.all, totals.streak), (Tally { played: 3, won: 1, lost: 0 }, 1));
}

#[test]
fn a_replayed_deal_sets_no_best() {
    let replay = ["f begun 60 deal=3&rule=linear", "f won 61 76 1000 4 first"];
    let after = statistics(&[MIXED, &replay].concat());
    assert_eq!((after.bests, after.unaided_wins), (statistics(MIXED).bests, 3));
}

#[test]
fn lines_that_cannot_be_read_are_counted_and_skipped() {
    let ledger = Ledger::read(
        &(lines(MIXED) + &lines(&["a raced 5", "a won 1 2 3 9 first"]) + "?"),
        FreeCell,
    );
    assert_eq!((ledger.unreadable, Statistics::of(&ledger)), (3, statistics(MIXED)));
}

#[test]
fn a_rate_is_whole_only_when_it_is_exact() {
    let rate = |won, lost| Tally { played: 0, won, lost }.win_rate();
    let rates = [rate(0, 0), rate(999, 1), rate(1, 999), rate(2, 1), rate(5, 0), rate(0, 5)];
    assert_eq!(rates, [None, Some(99), Some(1), Some(67), Some(100), Some(0)]);
}

#[test]
fn a_save_earns_credit_by_its_start_its_aids_and_its_attempt() {
    let mut rng = Pcg32::new(1, 1);
    let mut credit = |link: &str, aid: Option<Aid>, is_restart: bool| {
        let mut save = Save::new(Game::from_link(link).unwrap(), &mut rng);
        if let Some(aid) = aid {
            save.game.note_aid(aid);
        }
        if is_restart {
            save.id = Id::random(&mut rng);
        }
        let ledger = Ledger::read(&(fact::begun(&save) + &fact::won(&save)), FreeCell);
        ledger.records[0].win.map(|(_, credit)| credit)
    };
    let pasted = Game::from_position(*Game::from_link("deal=1").unwrap().start()).to_link();
    assert_eq!(credit("deal=1", None, false), Some(Credit::First));
    assert_eq!(credit("deal=1", None, true), Some(Credit::Unaided));
    assert_eq!(credit("deal=1", Some(Aid::Warning), false), Some(Credit::Aided));
    assert_eq!(credit("deal=1", Some(Aid::Solver), false), None);
    assert_eq!(credit("deal=1&moves=1a", None, false), None);
    assert_eq!(credit(&pasted, None, false), None);
}

#[test]
fn totals_are_exact_at_20_000_games() {
    let game = |number: u64| {
        let result = if number.is_multiple_of(10) { "lost" } else { "won" };
        let id = format!("{:016x}", number.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        format!("{id} begun {number} deal={number}\n{id} {result} {number} 90 {number} 4 first\n")
    };
    let totals =
        Statistics::of(&Ledger::read(&(1..=20_000).map(game).collect::<String>(), FreeCell));
    assert_eq!(totals.all, Tally { played: 20_000, won: 18_000, lost: 2_000 });
    assert_eq!((totals.best_streak, totals.median_clock_ms), (9, Some(10_000)));
}

#[test]
fn what_cannot_be_a_win_is_no_loss_and_breaks_no_streak() {
    let totals = statistics(&[
        "a begun 10 deal=1",
        "a won 11 90 60000 4 first",
        "b begun 20 deal=2",
        "b lost 21 5 1000 4 uncounted",
        "c begun 30 board=KS",
        "c lost 31 5 1000 4",
    ]);
    assert_eq!((totals.all, totals.streak), (Tally { played: 3, won: 1, lost: 0 }, 1));
}

#[test]
fn a_win_after_the_solution_was_seen_is_aided() {
    let totals = statistics(&[
        "a begun 10 deal=1",
        "a won 11 90 60000 4 first",
        "b begun 20 deal=1",
        "b won 21 80 1000 4 uncounted",
        "c begun 30 deal=1",
        "d begun 40 deal=1&cells=3",
        "d won 41 80 1000 3 first",
    ]);
    assert_eq!((totals.all.won, totals.unaided_wins), (2, 1));
}

#[test]
fn par_is_set_against_the_winning_line_where_that_is_known() {
    let facts = |won| ["a begun 1 deal=1", "a rated Easy 77", won];
    let (new, old) =
        (statistics(&facts("a won 2 81 9 4 first 77")), statistics(&facts("a won 2 81 9 4 first")));
    assert_eq!((new.over_par, old.over_par), (Some(0), Some(4)));
    assert_eq!((new.median_moves, old.median_moves), (Some(77), Some(81)));
}

#[test]
fn another_game_is_kept_apart_in_either_spelling() {
    let save = Save::new(Game::from_link("deal=2&game=seahaven").unwrap(), &mut Pcg32::new(1, 1));
    assert!(fact::begun(&save).ends_with(" begun 0 deal=2&game=seahaven\n"));
    let stored =
        lines(&["a seahaven 1 deal=1&game=seahaven&rule=update-needed", "b begun 2 deal=1"]);
    let text = stored + &fact::begun(&save);
    assert_eq!(Ledger::variants(&text), [FreeCell, Seahaven]);
    assert_eq!([FreeCell, Seahaven].map(|game| Ledger::read(&text, game).records.len()), [1, 2]);
}

#[test]
fn a_rating_keeps_its_stored_words() {
    let id = Id::parse("000000000000000a").unwrap();
    for (grade, outlook, words) in [
        (Some(Grade::Easy), Outlook::WinsIn(77), "a rated Easy 77"),
        (Some(Grade::Unwinnable), Outlook::Lost, "a rated Unwinnable lost"),
        (None, Outlook::Unknown, "a rated - unknown"),
    ] {
        let rating = Rating { grade, outlook };
        assert_eq!(fact::rated(id, rating), lines(&[words]));
        let ledger = Ledger::read(&lines(&["a begun 1 deal=1", words]), FreeCell);
        assert_eq!(ledger.records[0].rating, Some(rating));
    }
}
