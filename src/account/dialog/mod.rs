mod entry;
mod form;
mod home;
mod recovery;
mod secrets;

use super::Account;
use crate::dialogs::Dialog;
use crate::ui::{Message, Tag, group, keyed};

pub fn view(account: Account) -> Tag {
    // It outlives the form that set it, as when an account is deleted.
    let news = Message::new();
    let situation = move || {
        let link = account.read();
        (link.tag.clone(), link.has_lapsed(), link.recovery_code.clone())
    };
    group("account").child(keyed(situation, move || {
        vec![match situation() {
            (_, _, Some(code)) => recovery::view(account, code, news),
            (tag, false, None) if !tag.is_empty() => home::view(account, news),
            _ => entry::view(account, news),
        }]
    }))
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
