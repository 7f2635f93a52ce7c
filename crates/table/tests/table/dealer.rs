use freecell_engine::Variant;
use freecell_table::dealer::{answer, plan};
use freecell_table::{
    Event, Name, Placing, Plan, RaceDriver, Request, Run, SeededRequest, Strength, Table,
};
use rand::SeedableRng;
use rand_pcg::{Pcg32, Pcg64};

/// Races the three bots. With `restart_at`, a new driver takes over a stored table at that time.
fn race(seed: u64, cells: u8, restart_at: Option<u64>) -> Vec<Placing> {
    let mut table = Table::new("t", 0);
    let host = table.join("key", Some("Ann"), false, 0).unwrap();
    for strength in Strength::ALL {
        table.handle(host, Request::AddBot { strength }, 0);
    }
    table.handle(
        host,
        Request::Start { game: Variant::FreeCell, is_linear: seed % 2 == 1, cells },
        0,
    );
    let (mut driver, mut restart_at, mut results) = (RaceDriver::default(), restart_at, Vec::new());
    while table.race().is_some() {
        if let Some(request) = driver.request(&table) {
            driver.accept(plan(request, &mut Pcg32::new(seed, 0)));
        }
        let now = driver.next_wake(&table);
        driver.advance(&mut table, now);
        if restart_at.is_some_and(|at| now >= at) {
            restart_at = None;
            driver = RaceDriver::default();
        }
        for (_, event) in table.take_events().1 {
            match event {
                Event::Refused { cause, .. } => panic!("{cause}"),
                Event::View(view) => results = view.results,
                _ => {}
            }
        }
    }
    results
}

#[test]
fn bots_win_at_a_human_pace_and_the_weaker_take_longer_ways() {
    let mut totals = [0; 3];
    for seed in 0..10 {
        let results = race(seed, 4, None);
        let order = [Strength::Sharp, Strength::Steady, Strength::Gentle];
        let names = Vec::from_iter(results.iter().map(|placing| placing.name.clone()));
        assert_eq!(names, order.map(|strength| Name::Bot { strength, number: 1 }), "seed {seed}");
        assert!(matches!(results[0].run, Run::Won(60_000..240_000)), "{results:?}");
        for (total, placing) in totals.iter_mut().zip(&results) {
            *total += placing.total;
        }
    }
    assert!(totals.is_sorted_by(|stronger, weaker| stronger + 50 < *weaker), "{totals:?}");
}

#[test]
fn every_number_of_cells_gets_a_deal_that_is_won() {
    for cells in 0..4 {
        assert_eq!(race(1, cells, None)[0].home, 52);
    }
}

#[test]
fn a_new_driver_carries_on_a_race_as_the_old_one_would_have() {
    assert_eq!(race(3, 4, Some(60_000)), race(3, 4, None));
}

#[test]
fn the_workers_answer_is_the_plan_that_the_server_would_make() {
    let mut table = Table::new("t", 0);
    let ann = table.join("Ann", Some("Ann"), true, 0).unwrap();
    table.handle(ann, Request::AddBot { strength: Strength::Gentle }, 0);
    table.handle(ann, Request::Start { game: Variant::FreeCell, is_linear: false, cells: 4 }, 0);
    let request = RaceDriver::default().request(&table).unwrap();
    let text = serde_json::to_string(&SeededRequest { seed: 7, request: request.clone() }).unwrap();
    let answered: Plan = serde_json::from_str(&answer(&text).unwrap()).unwrap();
    assert!(answered.deal.is_some() && !answered.scripts[0].1.is_empty());
    assert_eq!(answered, plan(request, &mut Pcg64::seed_from_u64(7)));
    assert_eq!([answer(""), answer(&text[..text.len() - 1])], [None, None]);
}
