//! The link that invites others to the table.

use freecell_table::Mirror;
use freecell_table_client::{Command, is_loopback};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Tables;
use super::controls::ConfirmButton;
use crate::components::{Feedback, IconButton};
use crate::features::controls::CopyButton;
use crate::platform::{device, page};
use crate::wording::t;

#[component]
pub fn Link() -> impl IntoView {
    let tables = Tables::get();
    let link = tables.select(|client| client.link(&page::address()).unwrap_or_default());
    let is_host = tables.select(|client| client.table().is_some_and(Mirror::is_host));
    let news = RwSignal::new(None);
    let can_renew = tables.select(|client| client.controls().renew_link);
    let fragment = tables.select(|client| client.table().map(|table| table.table.clone()));
    let tell_of_renewal = move |new: &Option<_>, old: Option<&Option<_>>, _| {
        if let (Some(_), Some(Some(_))) = (new, old) {
            news.set(Some(Ok(t!(link_renewed).to_owned())));
        }
    };
    Effect::watch(move || fragment.get(), tell_of_renewal, false);
    let share = move || {
        let link = link.get();
        spawn_local(async move { _ = device::share(&link, true).await });
    };
    view! {
        <div class="field table-link">
            <label for="table-link">{t!(table_link)}</label>
            <Show when=move || can_renew.get()>
                <ConfirmButton
                    class="mark"
                    label=t!(renew_link)
                    question=t!(really_renew)
                    asks_first=true
                    command=Command::RenewLink
                />
            </Show>
            <div class="row">
                <input id="table-link" readonly prop:value=link />
                <CopyButton text=link news refusal=t!(copy_link_refused) />
                <Show when=device::can_share>
                    <IconButton icon="icon-share" label=t!(share_link) on_press=share />
                </Show>
            </div>
            <Feedback news />
            <Show when=move || is_host.get() && is_loopback(&link.read())>
                <p class="hint">
                    {t!(link_is_local)}
                </p>
            </Show>
        </div>
    }
}
