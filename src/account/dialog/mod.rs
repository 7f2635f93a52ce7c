mod entry;
mod form;
mod home;
mod recovery;
mod secrets;

use super::Account;
use crate::dialogs::Dialog;
use crate::ui::{Message, Tag, group, keyed, paragraph};

const NO_ACCOUNTS: &str = "This site has no accounts. Your games are saved in this browser, and \
    Backup moves them to another.";

#[derive(Clone, PartialEq)]
enum Page {
    Unavailable,
    Entry { has_lapsed: bool },
    RecoveryCode(String),
    Home,
}

pub fn view(
    account: Account,
    is_on_static_host: impl Fn() -> bool + Copy + Send + Sync + 'static,
) -> Tag {
    // It outlives the form that set it, as when an account is deleted.
    let news = Message::new();
    let page = move || {
        let link = account.read();
        match &link.recovery_code {
            Some(code) => Page::RecoveryCode(code.clone()),
            None if link.has_lapsed() => Page::Entry { has_lapsed: true },
            None if link.has_account() => Page::Home,
            None if is_on_static_host() => Page::Unavailable,
            None => Page::Entry { has_lapsed: false },
        }
    };
    group("account").child(keyed(
        move || (account.tag(), page()),
        move || {
            vec![match page() {
                Page::Unavailable => paragraph("advice", NO_ACCOUNTS),
                Page::Entry { has_lapsed } => entry::view(account, news, has_lapsed),
                Page::RecoveryCode(code) => recovery::view(account, code, news),
                Page::Home => home::view(account, news),
            }]
        },
    ))
}

impl Account {
    /// The player may have gone on to another dialog while the server was answering.
    fn close_dialog(self, farewell: &str) {
        let mut state = self.play.write();
        if state.dialog() == Some(&Dialog::Account) {
            state.close_dialog();
        }
        state.note(farewell);
    }
}
