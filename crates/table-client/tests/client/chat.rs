use freecell_table::{Refusal, limits};
use freecell_table_client::{Command, Event, Notice, SocketEvent, TableError};

use crate::at_table;
use crate::page::{Network, Page};
use crate::server::refusal;

fn say(page: &mut Page, text: &str) {
    page.run(Command::Chat(text.into()));
}

fn shown(page: &Page) -> Vec<&str> {
    page.client.chat().map(|chat| chat.text.as_str()).collect()
}

fn spoken(page: &Page) -> Vec<&str> {
    let notices = page.done.notices.iter();
    notices
        .filter_map(|notice| if let Notice::Chat(chat) = notice { Some(&*chat.text) } else { None })
        .collect()
}

#[test]
fn others_messages_are_spoken_unless_that_is_off_and_counted_while_the_panel_is_hidden() {
    let (_, mut ann, mut ben) = at_table(false);
    say(&mut ben, "one");
    say(&mut ann, "mine");
    let mut settings = ann.tab.settings();
    settings.speak_chat = false;
    ann.act(|tab| tab.run(freecell_play::Command::ChangeSettings(settings)));
    ann.run(Command::ShowPanel(false));
    say(&mut ben, "two");
    say(&mut ben, "  ");
    ann.receive();
    assert_eq!((shown(&ann), spoken(&ann)), (vec!["one", "mine", "two"], vec!["one"]));
    assert_eq!((ann.client.unread(), ben.client.error()), (1, None));
    ann.run(Command::ShowPanel(true));
    assert_eq!(ann.client.unread(), 0);
}

#[test]
fn a_muted_member_is_neither_shown_nor_spoken_nor_counted() {
    let (_, mut ann, mut ben) = at_table(false);
    ann.run(Command::ShowPanel(false));
    ann.run(Command::ToggleMute(ben.me()));
    say(&mut ben, "one");
    ann.receive();
    assert_eq!((shown(&ann).len(), spoken(&ann).len(), ann.client.unread()), (0, 0, 0));
    ann.run(Command::ToggleMute(ben.me()));
    assert_eq!(shown(&ann), ["one"]);
}

#[test]
fn a_refused_message_is_handed_back_and_one_that_arrived_is_not() {
    let (_, _, mut ben) = at_table(false);
    say(&mut ben, "\u{7} refused");
    assert_eq!(ben.client.error(), Some(&TableError::Refused(Refusal::BadChat)));
    say(&mut ben, "fine");
    assert_eq!(ben.client.error(), None);
    ben.run(Command::StartRace);
    assert_eq!(ben.client.error(), Some(&TableError::Refused(Refusal::NotHost)));
    assert_eq!(ben.done.returned_chat, ["\u{7} refused"]);
}

#[test]
fn a_message_too_long_for_the_server_to_read_is_handed_back_unsent() {
    let (_, _, mut ben) = at_table(false);
    let (long, sent) = ("x".repeat(limits::MESSAGE_BYTES), ben.done.sent.len());
    say(&mut ben, &long);
    assert_eq!(ben.client.error(), Some(&TableError::Refused(Refusal::BadChat)));
    assert_eq!((ben.done.sent.len(), ben.done.returned_chat), (sent, vec![long]));
}

#[test]
fn messages_on_a_hung_connection_arrive_once_and_in_order_also_through_a_reload() {
    let texts = ["one", "one", "three"];
    for network in [Network::Silent, Network::OneWay] {
        for reloads in [false, true] {
            let (_, mut ann, mut ben) = at_table(false);
            ben.network = network;
            for text in texts {
                say(&mut ben, text);
            }
            ben.wait(20_000);
            say(&mut ben, "four");
            assert!(ben.client.unsent_chat().eq(["one", "one", "three", "four"]));
            ben.network = Network::Up;
            if reloads {
                ben.reload();
            } else {
                ben.wait(20_000);
            }
            ann.receive();
            assert_eq!([shown(&ann), shown(&ben)], [["one", "one", "three", "four"]; 2]);
            assert_eq!((ben.client.unsent_chat().count(), ben.done.returned_chat.len()), (0, 0));
        }
    }
}

#[test]
fn a_message_is_not_repeated_after_another_tab_has_spoken_from_the_seat() {
    let (_, mut ann, mut ben) = at_table(false);
    ben.network = Network::OneWay;
    say(&mut ben, "one");
    let mut second = ben.other_tab();
    second.open_friends();
    second.run(Command::CarryOn);
    say(&mut second, "two");
    ben.reload();
    ann.receive();
    assert_eq!(shown(&ann), ["one", "two"]);
}

#[test]
fn a_refusal_that_names_no_message_sends_it_again_without_doubling_it() {
    // The server has dropped the message, or has taken it and its answer is still to come.
    for (network, then) in [(Network::Silent, Network::Up), (Network::OneWay, Network::OneWay)] {
        let (_, mut ann, mut ben) = at_table(false);
        ben.network = network;
        for text in ["one", "\u{7}", "three"] {
            say(&mut ben, text);
        }
        let too_fast = refusal(Refusal::TooFast);
        ben.step(Event::Socket(ben.done.sockets[0], SocketEvent::Message(too_fast)));
        ben.network = then;
        ben.wait(2_000);
        ben.network = Network::Up;
        ben.wait(4_000);
        ann.receive();
        assert_eq!(
            (shown(&ann), ben.done.returned_chat),
            (vec!["one", "three"], vec!["\u{7}".into()])
        );
    }
}

#[test]
fn one_who_loses_their_place_gets_every_unsent_message_back() {
    let (_, mut ann, mut ben) = at_table(false);
    ben.network = Network::Silent;
    for text in ["one", "two", "three"] {
        say(&mut ben, text);
    }
    ann.run(Command::Remove(ben.me()));
    ben.network = Network::Up;
    ben.receive();
    assert_eq!(ben.done.returned_chat, ["one", "two", "three"]);
}

#[test]
fn stored_messages_are_sent() {
    let (_, _, mut ben) = at_table(false);
    let stored = include_str!("../fixtures/chat-v1.json");
    ben.tab.storage().session.set("freecell:chat", stored).unwrap();
    ben.reload();
    assert_eq!(shown(&ben), ["Hello", "Anyone there?"]);
}
