use freecell_table::{Farewell, Greeting, MemberId, Refusal, Request, VERSION};

use crate::{Party, after};

const CODE: &str = "0123456789abcdef";

fn renew(code: &str) -> Request {
    Request::RenewLink { code: code.into() }
}

fn greet(
    party: &mut Party,
    link: &str,
    key: &str,
    name: Option<&str>,
) -> Result<MemberId, Farewell> {
    let (table, name) = (Some(link.into()), name.map(Into::into));
    let greeting = Greeting { version: VERSION, table, secret: String::new(), name, sits: false };
    let id = party.table.greet(&greeting, key, party.now);
    party.deliver();
    id
}

#[test]
fn an_old_link_admits_only_members_who_then_learn_the_new_one() {
    let (mut party, [ann, ben, cy]) = Party::of(["Ann", "Ben", "Cy"], 1);
    party.table.disconnect(ben, 0);
    party.deliver();
    party.ask(ann, Request::Remove { member: cy }).unwrap();
    party.ask(ann, renew(&"f".repeat(16))).unwrap();
    let between = party.mirrors[&ann].table.clone();
    party.ask(ann, renew(CODE)).unwrap();
    let link = format!("t-{CODE}");
    assert_eq!([&party.mirrors[&ann].table, &party.mirrors[&cy].table], [&link, "t"]);

    let cause = Refusal::OldLink;
    for old in ["t", "t-", &between] {
        let refused = [Some("Cy"), None].map(|name| greet(&mut party, old, "Cy", name));
        assert_eq!(refused, [Err(Farewell::Refused { cause }), Err(Farewell::Gone { cause })]);
    }
    assert_eq!(greet(&mut party, "t", "Ben", None), Ok(ben));
    assert_eq!(party.mirrors[&ben].table, link);
    assert!(greet(&mut party, &link, "Di", Some("Di")).is_ok());
}

#[test]
fn only_the_host_renews_and_only_with_a_long_code() {
    let (mut party, [ann, ben]) = Party::of(["Ann", "Ben"], 1);
    assert_eq!(party.ask(ben, renew(CODE)), Err(Refusal::NotHost));
    for code in ["", "abc", &"<".repeat(16), &"a".repeat(33)] {
        assert_eq!(party.ask(ann, renew(code)), Err(Refusal::BadLink));
    }
}

#[test]
fn a_move_that_crosses_a_renewal_is_played_once() {
    let (mut party, [ann, ben]) = Party::of(["Ann", "Ben"], 2);
    party.show(ben, &after(1));
    let crossing = party.mirrors.get_mut(&ben).unwrap().catch_up(&after(2)).unwrap();
    party.ask(ann, renew(CODE)).unwrap();
    let repeat = party.mirrors.get_mut(&ben).unwrap().catch_up(&after(3)).unwrap();
    party.ask(ben, crossing).unwrap();
    party.ask(ben, repeat).unwrap();
    party.show(ben, &after(3));
    assert_eq!(party.sees(ann, ben), Some(after(3).to_link()));
}
