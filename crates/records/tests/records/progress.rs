use freecell_engine::Deal;
use freecell_engine::Variant::FreeCell;
use freecell_records::{Ledger, Progress};

const WON: &str = "won 9 90 9 4 aided";

fn ledger(games: &[(&str, &str)]) -> Ledger {
    let lines = (1..).zip(games).map(|(id, (start, end)): (u64, _)| {
        format!("{id:016x} begun {id} deal={start}\n{id:016x} {end}\n")
    });
    Ledger::read(&lines.collect::<String>(), FreeCell)
}

#[test]
fn a_streak_counts_won_days_up_to_today_or_yesterday() {
    let [first, second, third, fifth] =
        [101, 102, 103, 105].map(|day| Deal::daily(day).to_string());
    let other_rules = format!("{}&cells=3", Deal::daily(104));
    let won = [&first, &second, &third, &other_rules, &fifth].map(|start| (start.as_str(), WON));
    let ledger = ledger(&[&[(&*second, "lost 9 9 9 4")], &won[..]].concat());
    let streaks =
        [102, 103, 104, 105, 106, 107].map(|today| Progress::of(&ledger).streak_of_days(today));
    assert_eq!(streaks, [3, 3, 3, 1, 1, 0]);
}

#[test]
fn play_in_order_goes_on_from_the_first_number_that_can_still_be_won() {
    let ledger = ledger(&[
        ("ms1", WON),
        ("ms2&cells=3", WON),
        ("ms2", "lost 9 9 9 4"),
        ("ms3", "rated Unwinnable lost"),
        ("ms4&cells=0", "rated Hard lost"),
        ("ms40", WON),
        ("ms5", WON),
        ("1", "won 9 90 9 4 uncounted"),
    ]);
    let next = |first: &str| Progress::of(&ledger).first_to_win(first.parse().unwrap()).to_string();
    assert_eq!(["ms1", "1"].map(next), ["ms4", "1"]);
}
