use freecell_engine::Variant;
use freecell_table::{Event, Name, Refusal, Request, Strength, limits};

use crate::Party;

#[test]
fn seats_watchers_and_names_have_limits() {
    let (mut party, [ann, ..]) = Party::of(["Ann", "Ben", "Cy"], 3);
    party.ask(ann, Request::AddBot { strength: Strength::Sharp }).unwrap();
    let di = party.join("Di", true).unwrap();
    assert_eq!(party.ask(di, Request::Sit).unwrap_err(), Refusal::NoSeat);
    for name in ["", " \u{200b} ", "a\u{7}", &"é".repeat(25)] {
        assert_eq!(party.join(name, false), Err(Refusal::BadName), "{name:?}");
    }
    for name in [" aNN", "A\u{202e}nn", "Ann \u{200e}", "sharp  bot"] {
        assert_eq!(party.join(name, false), Err(Refusal::NameTaken));
    }
    for number in 1..limits::WATCHERS {
        party.join(&number.to_string(), false).unwrap();
    }
    assert_eq!(party.join("Ed", false), Err(Refusal::NoRoom));
}

#[test]
fn only_the_host_removes_and_the_removed_cannot_resume() {
    let (mut party, [ann, ben]) = Party::of(["Ann", "Ben"], 2);
    let hosts_own = [
        Request::Remove { member: ann },
        Request::AddBot { strength: Strength::Gentle },
        Request::Start { game: Variant::FreeCell, is_linear: false, cells: 4 },
        Request::EndRace,
    ];
    for request in hosts_own {
        assert_eq!(party.ask(ben, request).unwrap_err(), Refusal::NotHost);
    }
    party.ask(ann, Request::Remove { member: ben }).unwrap();
    assert!(matches!(party.received[&ben][..], [Event::Farewell(_)]));
    assert!(party.table.join("Ben", None, true, 0).is_err());
    assert!(party.ask(ben, Request::Sit).is_err());
}

#[test]
fn the_role_of_host_passes_on_at_once_on_leaving_and_after_a_minute_away() {
    let (mut party, [ann, ben, cy]) = Party::of(["Ann", "Ben", "Cy"], 1);
    party.ask(cy, Request::Sit).unwrap();
    party.ask(ann, Request::Leave).unwrap();
    assert_eq!(party.mirrors[&ben].view.host, cy);
    party.table.disconnect(cy, 0);
    party.wait(limits::HOST_ABSENCE - 1);
    assert_eq!(party.mirrors[&ben].view.host, cy);
    party.wait(1);
    assert_eq!(party.mirrors[&ben].view.host, ben);
    party.wait(limits::ABSENCE);
    assert_eq!(party.mirrors[&ben].view.members.len(), 1);
}

#[test]
fn an_idle_table_closes_and_pings_do_not_keep_it_open() {
    let (mut party, [ann]) = Party::of(["Ann"], 1);
    party.wait(limits::IDLE - 1);
    party.ask(ann, Request::Ping).unwrap();
    assert!(!party.table.is_deserted());
    party.wait(1);
    assert!(party.table.is_deserted());
}

#[test]
fn an_empty_table_waits_for_its_host() {
    let (mut party, [ann]) = Party::of(["Ann"], 1);
    party.table.disconnect(ann, 0);
    party.wait(limits::IDLE - 1);
    party.table.tick(party.now);
    assert_eq!(party.table.join("Ann", None, true, party.now), Ok(ann));
}

#[test]
fn bots_go_by_strength_and_number_and_a_person_with_such_a_name_stays_a_person() {
    let (mut party, [host]) = Party::of(["Sharp bot 2"], 1);
    let strength = Strength::Sharp;
    party.ask(host, Request::AddBot { strength }).unwrap();
    party.ask(host, Request::AddBot { strength }).unwrap();
    let names = party.mirrors[&host].view.members.iter().map(|member| member.name.clone());
    let [first, second] = [1, 3].map(|number| Name::Bot { strength, number });
    assert_eq!(Vec::from_iter(names), [Name::Person("Sharp bot 2".into()), first, second]);
}
