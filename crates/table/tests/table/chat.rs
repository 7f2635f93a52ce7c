use freecell_table::{Event, Refusal, Request};

use crate::Party;

#[test]
fn chat_reaches_everyone_as_it_was_written_and_newcomers_get_the_latest() {
    let (mut party, [ann, ben]) = Party::of(["Ann", "Ben"], 1);
    let say = |id, text| Request::Chat { id, text };
    assert_eq!(party.ask(ben, say(0, "x".repeat(301))), Err(Refusal::BadChat));
    for number in 0..60 {
        party.ask(ben, say(number, format!("<b>{number}"))).unwrap();
    }
    let cy = party.join("Cy", false).unwrap();
    assert_eq!(party.mirrors[&cy].chat, party.mirrors[&ann].chat);
    assert_eq!(party.mirrors[&cy].chat[0].text, "<b>10");
}

#[test]
fn a_message_with_an_id_is_taken_once_from_each_member_and_named_in_their_welcome() {
    let (mut party, [ann, ben]) = Party::of(["Ann", "Ben"], 1);
    for (sender, id) in [(ann, 7), (ann, 7), (ann, 8), (ann, 7), (ben, 7)] {
        party.ask(sender, Request::Chat { id, text: "Hello".into() }).unwrap();
    }
    let senders: Vec<_> = party.mirrors[&ben].chat.iter().map(|chat| chat.member).collect();
    assert_eq!(senders, [ann, ann, ben]);
    party.table.join("Ann", None, true, 0).unwrap();
    let (_, welcome) = party.table.take_events().1.remove(0);
    assert!(matches!(welcome, Event::Welcome { chat_ids, .. } if chat_ids == [7, 8]));
}
