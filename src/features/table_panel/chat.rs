use freecell_app::tables::TableCommand;
use freecell_table::limits;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::state::Tables;
use crate::text::t;

#[component]
pub fn Chat() -> impl IntoView {
    let tables = Tables::get();
    let messages = tables.select(|client| client.chat().cloned().collect::<Vec<_>>());
    let message = |freecell_table::Chat { name, text, .. }| {
        view! {
            <p>
                <bdi class="who">{name}</bdi>
                " "
                <bdi>{text}</bdi>
            </p>
        }
    };
    let unsent =
        tables.select(|client| client.unsent_chat().map(str::to_owned).collect::<Vec<_>>());
    let unsent_message = |text: String| {
        view! {
            <p class="unsent">
                <span class="who">{t!(sending)}</span>
                " "
                <bdi>{text}</bdi>
            </p>
        }
    };
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        tables.run(TableCommand::SendChat);
    };
    view! {
        <div class="chat">
            // The table's own live region speaks new messages, and can be silenced.
            <div class="log" role="log" aria-label=t!(chat) aria-live="off" tabindex="0">
                <div>
                    {move || messages.get().into_iter().map(message).collect_view()}
                    {move || unsent.get().into_iter().map(unsent_message).collect_view()}
                </div>
            </div>
            <form class="row" on:submit=send>
                <input
                    aria-label=t!(message)
                    placeholder=t!(message)
                    autocomplete="off"
                    enterkeyhint="send"
                    maxlength=limits::CHAT_CHARS
                    prop:value=tables.select(|client| client.draft().to_owned())
                    on:input:target=move |event| tables.run(TableCommand::TypeChat(event.target().value()))
                />
                <button class="button">{t!(send)}</button>
            </form>
        </div>
    }
}
