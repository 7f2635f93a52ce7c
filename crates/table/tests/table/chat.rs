use freecell_table::{AnyRequest, Request};

use crate::Party;

#[test]
fn chat_reaches_everyone_as_it_was_written_and_newcomers_get_the_latest() {
    let (mut party, [ann, ben]) = Party::of(["Ann", "Ben"], 1);
    let say = |text: String| Request::Chat { text };
    assert!(party.ask(ben, say("x".repeat(301))).unwrap_err().contains("300"));
    (0..60).for_each(|number| party.ask(ben, say(format!("<b>{number}"))).unwrap());
    let cy = party.join("Cy", false).unwrap();
    assert_eq!(party.mirrors[&cy].chat, party.mirrors[&ann].chat);
    assert_eq!(party.mirrors[&cy].chat[0].text, "<b>10");
}

#[test]
fn a_message_with_an_id_is_taken_once_from_each_member_and_named_in_their_welcome() {
    let (mut party, [ann, ben]) = Party::of(["Ann", "Ben"], 1);
    for (sender, id) in [(ann, 7), (ann, 7), (ann, 8), (ann, 7), (ben, 7)] {
        party.ask(sender, AnyRequest::Say { id, text: "Hello".into() }).unwrap();
    }
    let senders: Vec<_> = party.mirrors[&ben].chat.iter().map(|chat| chat.member).collect();
    assert_eq!(senders, [ann, ann, ben]);
    party.table.join("Ann", None, true, 0).unwrap();
    assert_eq!(party.table.take_messages().1[0].1.chat_ids, Some(vec![7, 8]));
}
