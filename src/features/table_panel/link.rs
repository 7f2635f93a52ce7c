//! The link that invites others to the table.

use freecell_app::tables::{TableCommand, is_loopback};
use freecell_table::Mirror;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::features::tables::controls::ConfirmButton;
use crate::platform::{device, page};
use crate::state::{AppState, Tables};
use crate::text::t;
use crate::ui::{CopyButton, Feedback, IconButton, When};

#[component]
pub fn Link() -> impl IntoView {
    let tables = Tables::get();
    let link = AppState::get().select_app(|app| {
        let link = app.tables().and_then(|it| it.invitation_link(app.host(), &page::address()));
        link.unwrap_or_default()
    });
    let is_host = tables.select(|client| client.table().is_some_and(Mirror::is_host));
    let message = RwSignal::new(None);
    let can_renew = tables.select(|client| client.controls().renew_link);
    let fragment = tables.select(|client| client.table().map(|table| table.table.clone()));
    let tell_of_renewal = move |new: &Option<_>, old: Option<&Option<_>>, _| {
        if let (Some(_), Some(Some(_))) = (new, old) {
            message.set(Some(Ok(t!(link_renewed).to_owned())));
        }
    };
    Effect::watch(move || fragment.get(), tell_of_renewal, false);
    let share = move || {
        let link = link.get();
        spawn_local(async move {
            // The link is in its field, should this fail.
            let _ = device::share(&link, true).await;
        });
    };
    view! {
        <div class="field table-link">
            <label for="table-link">{t!(table_link)}</label>
            <When is=can_renew>
                <ConfirmButton
                    class="mark"
                    label=t!(renew_link)
                    question=t!(really_renew)
                    asks_first=true
                    command=TableCommand::RenewLink
                />
            </When>
            <div class="row">
                <input id="table-link" readonly prop:value=link />
                <CopyButton text=link message refusal=t!(copy_link_refused) />
                <When is=device::can_share>
                    <IconButton icon="icon-share" label=t!(share_link) on_press=share />
                </When>
            </div>
            <Feedback message />
            <When is=move || is_host.get() && is_loopback(&link.read())>
                <p class="hint">
                    {t!(link_is_local)}
                </p>
            </When>
        </div>
    }
}
