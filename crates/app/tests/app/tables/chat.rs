use freecell_app::tables::{Notice, TableCommand, TableError};
use freecell_app::{Command, Event, SocketEvent};
use freecell_table::{Refusal, limits};

use super::at_table;
use crate::support::{Network, Tab, refusal};

fn shown(page: &Tab) -> Vec<&str> {
    page.tables().chat().map(|chat| chat.text.as_str()).collect()
}

fn spoken(page: &Tab) -> Vec<&str> {
    let notices = page.notices.iter();
    notices
        .filter_map(|notice| if let Notice::Chat(chat) = notice { Some(&*chat.text) } else { None })
        .collect()
}

#[test]
fn others_messages_are_spoken_unless_that_is_off_and_counted_while_the_panel_is_hidden() {
    let (_, mut ann, mut ben) = at_table(false);
    ben.say("one");
    ann.say("mine");
    let mut settings = ann.settings();
    settings.speak_chat = false;
    ann.send(Command::ChangeSettings(settings));
    ann.send(TableCommand::ShowPanel(false));
    ben.say("two");
    ben.say("  ");
    ann.receive();
    assert_eq!((shown(&ann), spoken(&ann)), (vec!["one", "mine", "two"], vec!["one"]));
    assert_eq!((ann.tables().unread(), ben.tables().error()), (1, None));
    ann.send(TableCommand::ShowPanel(true));
    assert_eq!(ann.tables().unread(), 0);
}

#[test]
fn a_muted_member_is_neither_shown_nor_spoken_nor_counted() {
    let (_, mut ann, mut ben) = at_table(false);
    ann.send(TableCommand::ShowPanel(false));
    ann.send(TableCommand::ToggleMute(ben.me()));
    ben.say("one");
    ann.receive();
    assert_eq!((shown(&ann).len(), spoken(&ann).len(), ann.tables().unread()), (0, 0, 0));
    ann.send(TableCommand::ToggleMute(ben.me()));
    assert_eq!(shown(&ann), ["one"]);
}

#[test]
fn a_refused_message_is_handed_back_and_one_that_arrived_is_not() {
    let (_, _, mut ben) = at_table(false);
    ben.say("\u{7} refused");
    assert_eq!(ben.tables().error(), Some(&TableError::Refused(Refusal::BadChat)));
    assert_eq!(ben.tables().draft(), "\u{7} refused");
    ben.say("fine");
    assert_eq!(ben.tables().error(), None);
    ben.send(TableCommand::StartRace);
    assert_eq!(ben.tables().error(), Some(&TableError::Refused(Refusal::NotHost)));
}

#[test]
fn a_message_too_long_for_the_server_to_read_is_handed_back_unsent() {
    let (_, _, mut ben) = at_table(false);
    let (long, sent) = ("x".repeat(limits::MESSAGE_BYTES), ben.sent().len());
    ben.say(&long);
    assert_eq!(ben.tables().error(), Some(&TableError::Refused(Refusal::BadChat)));
    assert_eq!((ben.sent().len(), ben.tables().draft()), (sent, long.as_str()));
}

#[test]
fn messages_on_a_hung_connection_arrive_once_and_in_order_also_through_a_reload() {
    let texts = ["one", "one", "three"];
    for network in [Network::Silent, Network::OneWay] {
        for reloads in [false, true] {
            let (_, mut ann, mut ben) = at_table(false);
            ben.network = network;
            for text in texts {
                ben.say(text);
            }
            ben.wait(20_000);
            ben.say("four");
            assert!(ben.tables().unsent_chat().eq(["one", "one", "three", "four"]));
            ben.network = Network::Up;
            if reloads {
                ben.reload();
            } else {
                ben.wait(20_000);
            }
            ann.receive();
            assert_eq!([shown(&ann), shown(&ben)], [["one", "one", "three", "four"]; 2]);
            assert_eq!((ben.tables().unsent_chat().count(), ben.tables().draft().len()), (0, 0));
        }
    }
}

#[test]
fn a_message_is_not_repeated_after_another_tab_has_spoken_from_the_seat() {
    let (_, mut ann, mut ben) = at_table(false);
    ben.network = Network::OneWay;
    ben.say("one");
    let mut second = ben.other_tab();
    second.open_friends();
    second.send(TableCommand::CarryOn);
    second.say("two");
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
            ben.say(text);
        }
        let too_fast = refusal(Refusal::TooFast);
        ben.send(Event::Socket(ben.sockets()[0], SocketEvent::Message(too_fast)));
        ben.network = then;
        ben.wait(2_000);
        ben.network = Network::Up;
        ben.wait(4_000);
        ann.receive();
        assert_eq!((shown(&ann), ben.tables().draft()), (vec!["one", "three"], "\u{7}"));
    }
}

#[test]
fn one_who_loses_their_place_gets_every_unsent_message_back() {
    let (_, mut ann, mut ben) = at_table(false);
    ben.network = Network::Silent;
    for text in ["one", "two", "three"] {
        ben.say(text);
    }
    ann.send(TableCommand::Remove(ben.me()));
    ben.network = Network::Up;
    ben.receive();
    assert_eq!(ben.tables().draft(), "one two three");
}

#[test]
fn stored_messages_are_sent() {
    let (_, _, mut ben) = at_table(false);
    let stored = include_str!("../../fixtures/chat-v1.json");
    ben.storage().session.set("freecell:chat", stored).unwrap();
    ben.reload();
    assert_eq!(shown(&ben), ["Hello", "Anyone there?"]);
}
