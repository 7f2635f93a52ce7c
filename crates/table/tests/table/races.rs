use freecell_engine::Variant;
use freecell_table::{Event, MemberId, Name, Phase, Refusal, Request, Run, limits};

use crate::{Party, after};

const START: Request = Request::Start { game: Variant::FreeCell, is_linear: false, cells: 4 };

pub fn race(party: &mut Party, host: MemberId) {
    party.ask(host, START).unwrap();
    party.wait(limits::COUNTDOWN);
    party.table.deal("617".parse().ok(), party.now);
    party.deliver();
}

pub fn results(party: &Party, viewer: MemberId) -> Vec<(&str, Run, usize, u32)> {
    let results = party.mirrors[&viewer].view.results.iter();
    results
        .map(|placing| match &placing.name {
            Name::Person(name) => (name.as_str(), placing.run, placing.home, placing.total),
            Name::Bot { .. } => panic!("no bot has raced"),
        })
        .collect()
}

#[test]
fn racers_learn_only_progress_until_they_finish() {
    let (mut party, [ann, ben, cy]) = Party::of(["Ann", "Ben", "Cy"], 2);
    race(&mut party, ann);
    party.show(ann, &after(4));
    assert_eq!(party.received[&ben], [Event::Progress { member: ann, home: 2, total: 4 }]);
    party.join("Ben", true).unwrap();
    assert_eq!((party.sees(ben, ann), party.sees(cy, ann)), (None, Some(after(4).to_link())));
    party.ask(ben, Request::Resign).unwrap();
    assert_eq!(party.sees(ben, ann), Some(after(4).to_link()));
}

#[test]
fn a_racer_cannot_swap_their_board_and_nobody_joins_in() {
    let (mut party, [ann, ben, cy]) = Party::of(["Ann", "Ben", "Cy"], 2);
    party.show(ann, &after(92));
    let late = party.mirrors.get_mut(&ann).unwrap().catch_up(&after(93)).unwrap();
    race(&mut party, ann);
    party.ask(ann, late).unwrap();
    party.ask(ann, Request::Show { link: after(93).to_link(), total: 93 }).unwrap();
    assert_eq!(party.sees(cy, ann), Some(after(0).to_link()));
    for (id, request) in [
        (cy, Request::Sit),
        (cy, Request::Resign),
        (ben, Request::Stand),
        (ann, START),
        (ann, Request::EndRace),
    ] {
        assert!(party.ask(id, request.clone()).is_err(), "{request:?}");
    }
    party.ask(ben, Request::Resign).unwrap();
    let edit = party.table.board(ben).unwrap().edit(0, after(93).moves(), 93);
    assert!(party.ask(ben, Request::Edit(edit)).is_err());
}

#[test]
fn five_minutes_after_the_first_win_the_rest_rank_by_cards_home() {
    let (mut party, [ann, ben, cy, di]) = Party::of(["Ann", "Ben", "Cy", "Di"], 4);
    race(&mut party, ann);
    party.show(ann, &after(3));
    party.show(ben, &after(4));
    party.show(cy, &after(7));
    party.wait(1000);
    party.ask(cy, Request::Leave).unwrap();
    party.show(di, &after(93));
    party.wait(limits::GRACE - 1);
    assert!(matches!(party.mirrors[&ann].view.phase, Phase::Racing { .. }));
    party.wait(1);
    let expected = [
        ("Di", Run::Won(1000), 52, 93),
        ("Ben", Run::Racing, 2, 4),
        ("Ann", Run::Racing, 1, 3),
        ("Cy", Run::Resigned(1000), 3, 7),
    ];
    assert_eq!(results(&party, ann), expected);
    race(&mut party, ann);
    assert_eq!((results(&party, ann), party.sees(di, di)), (Vec::new(), Some(after(0).to_link())));
}

#[test]
fn a_race_needs_a_rival_and_ends_with_its_last_racer_or_its_hour() {
    let (mut party, [ann, ben]) = Party::of(["Ann", "Ben"], 1);
    assert_eq!(party.ask(ann, START), Err(Refusal::NoRival));
    party.ask(ben, Request::Sit).unwrap();
    assert!(
        party
            .ask(ann, Request::Start { game: Variant::FreeCell, is_linear: true, cells: 5 })
            .is_err()
    );
    race(&mut party, ann);
    party.show(ben, &after(93));
    party.ask(ann, Request::Resign).unwrap();
    assert_eq!(results(&party, ann).len(), 2);
    race(&mut party, ann);
    party.wait(limits::LONGEST_RACE);
    assert_eq!(party.mirrors[&ann].view.phase, Phase::Open);
}
