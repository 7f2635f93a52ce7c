//! The dialog that starts or joins a table.

use freecell_app::Host;
use freecell_app::tables::{TableClient, TableCommand};
use freecell_table::limits;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::computer::RaceComputer;
use super::words;
use crate::platform::{files, focus, page};
use crate::state::{AppState, Tables};
use crate::text::t;
use crate::ui::{Button, Feedback, When};

#[component]
pub fn FriendsDialog() -> impl IntoView {
    let tables = Tables::get();
    let name = RwSignal::new(AppState::get().read().nickname().to_owned());
    let message = tables.select(|client| match client.error() {
        _ if client.is_connecting() => Some(Ok(t!(connecting).to_owned())),
        error => error.map(words::error).map(Err),
    });
    let needs_reload = tables.select(TableClient::needs_reload);
    let host = AppState::get().select_app(|app| app.host().cloned());
    let is_invited = tables.select(|client| client.invitation().is_some());
    let draft = tables.select(|client| client.draft().to_owned());
    let without_friends = |why| {
        view! {
            <p class="advice">{why}</p>
            <RaceComputer />
        }
        .into_any()
    };
    let contents = move || {
        match (host.get(), is_invited.get()) {
        (None, _) => view! { <p class="empty">{t!(loading)}</p> }.into_any(),
        (Some(Host::Server { .. }), is_invited) => view! { <EntryForm name is_invited /> }.into_any(),
        (Some(Host::Unreachable), is_invited) => view! {
            <CarryOn />
            {without_friends(if is_invited { t!(invitation_waits) } else { t!(friends_need_connection) })}
        }
        .into_any(),
        (Some(Host::Static), _) => without_friends(t!(friends_need_server)),
    }
    };
    view! {
        <div class="form entrance">
            <Feedback message />
            <When is=move || !draft.read().trim().is_empty()>
                <p class="advice unsent">{move || t!(message_may_be_lost, text = draft.get())}</p>
            </When>
            <When is=needs_reload>
                <Button class="button primary" label=t!(reload) on_press=files::reload_latest />
            </When>
            {contents}
        </div>
    }
}

#[component]
fn EntryForm(name: RwSignal<String>, is_invited: bool) -> impl IntoView {
    let tables = Tables::get();
    let enter = move |sits| tables.run(TableCommand::Enter { name: name.get(), sits });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        enter(true);
    };
    let (about, action) = match is_invited {
        true => (t!(about_invitation), t!(sit_down)),
        false => (t!(about_tables), t!(start_table)),
    };
    if page::has_fine_pointer() {
        Effect::new(|| focus::put_on("#your-name"));
    }
    view! {
        <form class="form" on:submit=submit>
            <CarryOn />
            <p class="advice">{about}</p>
            <When is=move || tables.read().table().is_some()>
                <p class="error">{t!(joining_leaves)}</p>
            </When>
            <div class="field">
                <label for="your-name">{t!(your_name)}</label>
                <input
                    id="your-name"
                    required
                    autofocus=page::has_fine_pointer()
                    autocomplete="nickname"
                    maxlength=limits::NAME_CHARS
                    bind:value=name
                />
            </div>
            <div class="actions">
                {is_invited.then(|| view! { <Button label=t!(watch) on_press=move || enter(false) /> })}
                <button class="button primary">{action}</button>
            </div>
        </form>
    }
}

#[component]
fn CarryOn() -> impl IntoView {
    let state = AppState::get();
    let tables = Tables::get();
    view! {
        <When is=move || tables.read().can_carry_on(&state.read())>
            <div class="actions">
                <p class="advice">{t!(has_place)}</p>
                <Button
                    class="button primary"
                    label=t!(carry_on)
                    on_press=move || tables.run(TableCommand::CarryOn)
                />
            </div>
        </When>
    }
}
