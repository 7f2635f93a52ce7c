//! The optional account. docs/accounts.md is the manual.

mod entry;
mod form;
mod home;
mod recovery;
mod secrets;
mod state;
mod sync_sign;
mod words;

use leptos::prelude::*;

use entry::Entry;
use form::Tasks;
use home::Home;
use recovery::RecoveryCode;
pub use state::Account;
pub use sync_sign::SyncSign;

#[derive(Clone, PartialEq)]
enum Page {
    Unavailable,
    Entry { has_session_ended: bool },
    RecoveryCode(String),
    Home,
}

#[component]
pub fn AccountDialog(is_static_host: Signal<bool>) -> impl IntoView {
    let account = Account::get();
    // Their news outlives the form that started them, as when an account is deleted.
    Tasks::provide();
    let page = Memo::new(move |_| {
        let client = account.read();
        let page = match client.recovery_code() {
            Some(code) => Page::RecoveryCode(code.to_owned()),
            None if client.has_session_ended() => Page::Entry { has_session_ended: true },
            None if client.has_account() => Page::Home,
            None if is_static_host.get() => Page::Unavailable,
            None => Page::Entry { has_session_ended: false },
        };
        // Another account gets fresh forms.
        (page, client.owner().clone())
    });
    let contents = move || {
        match page.get().0 {
        Page::Unavailable => view! {
            <p class="advice">
                "This site has no accounts. Your games are saved in this browser, and Backup moves them to another."
            </p>
        }
        .into_any(),
        Page::Entry { has_session_ended } => view! { <Entry has_session_ended /> }.into_any(),
        Page::RecoveryCode(code) => view! { <RecoveryCode code /> }.into_any(),
        Page::Home => view! { <Home /> }.into_any(),
    }
    };
    view! { <div class="account">{contents}</div> }
}
