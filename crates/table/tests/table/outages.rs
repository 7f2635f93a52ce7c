use freecell_table::{MemberId, Phase, Run, Table, limits};

use crate::races::{race, results};
use crate::{Party, after};

/// Lets time pass on a running server, and returns the table as it was last stored.
fn run_for(party: &mut Party, ms: u64) -> Table {
    let end = party.now + ms;
    let mut stored = party.table.to_json();
    while party.now < end {
        party.now = party.table.next_note().clamp(party.now, end);
        party.table.note_running(party.now);
        party.table.tick(party.now);
        if party.table.clone().take_events().0 {
            stored = party.table.to_json();
        }
        party.deliver();
    }
    Table::from_json(&stored).unwrap()
}

/// Kills the server after `running`, starts it after `down`, and opens the table after `unvisited`.
fn outage(party: &mut Party, running: u64, down: u64, unvisited: u64) {
    party.table = run_for(party, running);
    party.now += down + unvisited;
    party.table.reopen(party.now - unvisited, party.now);
    party.table.take_events();
}

fn race_clock(party: &Party, viewer: MemberId) -> u64 {
    let Phase::Racing { started_at, .. } = party.mirrors[&viewer].view.phase else { panic!() };
    party.now - started_at
}

#[test]
fn wins_during_an_outage_tie_at_its_start_behind_those_before_it() {
    let (mut party, [ann, ben, cy, di]) = Party::of(["Ann", "Ben", "Cy", "Di"], 4);
    race(&mut party, ann);
    run_for(&mut party, 50_000);
    party.show(di, &after(93));
    // Longer than the five minutes that Di's win has left the others.
    outage(&mut party, 11_000, 10 * 60_000, 1_000);

    let mut longer = after(93);
    longer.raise_total(99);
    for (id, name, game) in [(ann, "Ann", longer), (ben, "Ben", after(93)), (cy, "Cy", after(92))] {
        run_for(&mut party, 2_000);
        party.join(name, true).unwrap();
        party.show(id, &game);
    }
    party.show(cy, &after(93));
    let expected = [
        ("Di", Run::Won(50_000), 52, 93),
        ("Ben", Run::Won(60_000), 52, 93),
        ("Ann", Run::Won(60_000), 52, 99),
        ("Cy", Run::Won(66_000), 52, 93),
    ];
    assert_eq!(results(&party, ann), expected);
}

#[test]
fn staying_away_from_a_running_server_gains_nothing() {
    let (mut party, [ann, ben]) = Party::of(["Ann", "Ben"], 2);
    race(&mut party, ann);
    for id in [ann, ben] {
        party.table.disconnect(id, party.now);
    }
    outage(&mut party, 60_000, 30_000, limits::RETURN + 100_000);
    party.join("Ann", true).unwrap();
    assert_eq!(race_clock(&party, ann), 160_000);
    party.show(ann, &after(93));
    assert_eq!(party.mirrors[&ann].member(ann).unwrap().run, Some(Run::Won(160_000)));
}

#[test]
fn a_race_that_was_about_to_end_waits_for_the_racers_to_return() {
    let (mut party, [ann, ben]) = Party::of(["Ann", "Ben"], 2);
    race(&mut party, ann);
    party.show(ann, &after(93));
    outage(&mut party, limits::GRACE - 2_000, 60_000, 0);
    run_for(&mut party, 10_000);
    party.join("Ben", true).unwrap();
    party.show(ben, &after(93));
    assert_eq!(results(&party, ben)[1].1, Run::Won(limits::GRACE - 2_000));
}

#[test]
fn a_server_that_was_suspended_or_lost_its_disk_has_had_an_outage_too() {
    let (mut party, [ann, _]) = Party::of(["Ann", "Ben"], 2);
    race(&mut party, ann);
    run_for(&mut party, 20_000);
    party.now += 2 * limits::LONGEST_RACE;
    party.table.note_running(party.now);
    party.deliver();
    assert_eq!(race_clock(&party, ann), 20_000);

    outage(&mut party, 10_000, 0, 0);
    party.now += 60_000;
    party.table.reopen(0, party.now);
    party.join("Ann", true).unwrap();
    assert_eq!(race_clock(&party, ann), 30_000);
}
