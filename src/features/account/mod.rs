//! The optional account. docs/accounts.md is the manual.

mod bring_data;
mod causes;
mod entry;
mod form;
mod home;
mod left_games;
mod recovery;
mod secrets;
mod sync_sign;
pub mod words;

use freecell_app::Host;
use freecell_app::account::AccountCommand;
use leptos::prelude::*;

use crate::state::{Account, AppState};
use crate::text::t;
use crate::ui::{Feedback, lazy_view};
use entry::{Entry, Session};
use form::Tasks;
use home::Home;
use left_games::LeftGames;
use recovery::RecoveryCode;
use sync_sign::SyncSign;

lazy_view! {
    #[chunk(online, sheets = ["account"])]
    pub fn dialog() { view! { <AccountDialog /> } }

    #[chunk(online, sheets = ["account"])]
    pub fn sync_sign() { view! { <SyncSign /> } }
}

#[derive(Clone, PartialEq)]
enum Page {
    Unavailable,
    NeedsHttps,
    Entry(Session),
    RecoveryCode(String),
    Home,
}

#[component]
fn AccountDialog() -> impl IntoView {
    let is_static_host = AppState::get().select_app(|app| app.host() == Some(&Host::Static));
    let needs_https = form::needs_https();
    let account = Account::get();
    // Their message outlives the form that started them, as when an account is deleted.
    Tasks::provide();
    let page = Memo::new(move |_| {
        let client = account.read();
        let page = match client.recovery_code() {
            Some(code) => Page::RecoveryCode(code.to_owned()),
            None if needs_https.get() && (!client.has_account() || client.has_session_ended()) => {
                Page::NeedsHttps
            }
            None if client.is_account_gone() => Page::Entry(Session::AccountGone),
            None if client.has_session_ended() => Page::Entry(Session::Ended),
            None if client.has_account() => Page::Home,
            None if is_static_host.get() => Page::Unavailable,
            None => Page::Entry(Session::None),
        };
        // Another account gets fresh forms.
        (page, client.owner().clone())
    });
    Effect::new(move || {
        page.track();
        let has_accounts = !is_static_host.get() && !needs_https.get();
        account.run(AccountCommand::LookForLeftGames { has_accounts });
    });
    let contents = move || match page.get().0 {
        Page::Unavailable => view! {
            <div class="form">
                <p class="advice">
                    {t!(no_accounts)}
                </p>
                <Feedback message=Tasks::get().message />
                <LeftGames />
            </div>
        }
        .into_any(),
        Page::NeedsHttps => view! { <p class="advice">{t!(refused_needs_https)}</p> }.into_any(),
        Page::Entry(session) => view! { <Entry session /> }.into_any(),
        Page::RecoveryCode(code) => view! { <RecoveryCode code /> }.into_any(),
        Page::Home => view! { <Home /> }.into_any(),
    };
    view! { <div class="account">{contents}</div> }
}
