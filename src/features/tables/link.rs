//! The link that invites others to the table.

use freecell_table::Mirror;
use freecell_table_client::is_loopback;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Tables;
use crate::components::{CopyButton, Feedback, IconButton};
use crate::platform::{device, page};

#[component]
pub fn Link() -> impl IntoView {
    let tables = Tables::get();
    let link = tables.select(|client| client.link(&page::address()).unwrap_or_default());
    let is_host = tables.select(|client| client.table().is_some_and(Mirror::is_host));
    let news = RwSignal::new(None);
    let share = move || {
        let link = link.get();
        spawn_local(async move { _ = device::share(&link, true).await });
    };
    view! {
        <div class="field">
            <label for="table-link">"Table link"</label>
            <div class="row">
                <input id="table-link" readonly prop:value=link />
                <CopyButton text=link news refusal="Select the link, and copy it yourself." />
                <Show when=device::can_share>
                    <IconButton icon="icon-share" label="Share the link" on_press=share />
                </Show>
            </div>
            <Feedback news />
            <Show when=move || is_host.get() && is_loopback(&link.read())>
                <p class="hint">
                    "This link works only on this computer. To share it, start the server with --listen 0.0.0.0:8080 "
                    "and open it by this computer’s network address, or give --public-url."
                </p>
            </Show>
        </div>
    }
}
