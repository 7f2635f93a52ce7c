use freecell_table::Cause;
use freecell_table_client::{Command, News, Trouble};

use crate::at_table;
use crate::page::{Network, Page};

fn say(page: &mut Page, text: &str) {
    page.run(Command::Chat(text.into()));
}

fn shown(page: &Page) -> Vec<&str> {
    page.client.chat().map(|chat| chat.text.as_str()).collect()
}

fn spoken(page: &Page) -> Vec<&str> {
    let news = page.done.news.iter();
    news.filter_map(|news| if let News::Chat(chat) = news { Some(&*chat.text) } else { None })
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
    assert_eq!((ann.client.unread(), ben.client.trouble()), (1, None));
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
    assert_eq!(ben.client.trouble(), Some(&Trouble::Cause(Cause::BadChat)));
    say(&mut ben, "fine");
    assert_eq!(ben.client.trouble(), None);
    ben.run(Command::StartRace);
    assert_eq!(ben.client.trouble(), Some(&Trouble::Cause(Cause::NotHost)));
    assert_eq!(ben.done.returned_chat, ["\u{7} refused"]);
}

#[test]
fn a_message_that_finds_no_connection_is_handed_back() {
    let (_, _, mut ben) = at_table(false);
    ben.network = Network::Silent;
    say(&mut ben, "lost");
    ben.wait(18_000);
    say(&mut ben, "unsent");
    assert_eq!(ben.done.returned_chat, ["lost", "unsent"]);
    assert_eq!(ben.client.trouble(), Some(&Trouble::NoConnection));
}
