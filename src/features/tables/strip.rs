//! What stays in view at a table: each player's progress, and the state of the race.

use freecell_play::Now;
use freecell_table::MemberId;
use freecell_table_client::{Command, Progress, TableClient};
use leptos::prelude::*;

use super::controls::ConfirmButton;
use super::{Tables, words};
use crate::components::Icon;
use crate::platform::time;

#[component]
pub fn Strip() -> impl IntoView {
    let tables = Tables::get();
    let seated = tables.select(|client| {
        let seated = client.members().iter().filter(|member| member.is_seated);
        seated.map(|member| member.id).collect::<Vec<_>>()
    });
    let status = timed(TableClient::status);
    let is_racing = tables.select(TableClient::is_racing);
    let is_open = tables.select(TableClient::is_panel_open);
    let unread = tables.select(TableClient::unread);
    view! {
        <section class="strip" aria-label="Players">
            <div class="players">
                <For each=move || seated.get() key=|id| *id let:id>
                    <Player id />
                </For>
            </div>
            <p class="state">{move || status.get().map(words::status)}</p>
            <Show when=move || is_racing.get()>
                <ConfirmButton
                    class="pill resign"
                    label="Resign"
                    question="Really resign?"
                    asks_first=true
                    command=Command::Resign
                />
            </Show>
            <button
                type="button"
                class="pill"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| tables.run(Command::ShowPanel(!is_open.get()))
            >
                <Icon shape="icon-friends" />
                <span class="label">"Table"</span>
                <b class="badge" hidden=move || unread.get() == 0>{unread}</b>
            </button>
        </section>
    }
}

#[component]
pub fn Countdown() -> impl IntoView {
    let seconds = timed(TableClient::countdown);
    // Each number is a new element, whose animation starts afresh.
    view! {
        <For each=move || seconds.get() key=|seconds| *seconds let:seconds>
            <div class="countdown" role="timer">{seconds}</div>
        </For>
    }
}

/// Pressing a player shows their board. Pressing oneself outside a race shows one's own game.
#[component]
fn Player(id: MemberId) -> impl IntoView {
    let tables = Tables::get();
    let member = Memo::new(move |_| tables.read().table()?.member(id).cloned());
    let is_hidden =
        move || tables.read().table().is_some_and(|table| table.is_racing() && table.me != id);
    view! {
        <button
            type="button"
            class="player"
            aria-pressed=move || (tables.read().shown_member() == Some(id)).to_string()
            aria-disabled=move || is_hidden().to_string()
            style=("--home", move || member.get().map_or(0, |member| member.home).to_string())
            on:click=move |_| tables.run(Command::LookAt(id))
        >
            <bdi>{move || member.get().map(|member| member.name)}</bdi>
            <small>{move || member.get().map(|member| words::progress(Progress::of(&member)))}</small>
        </button>
    }
}

/// A part of the state that also changes as time passes.
fn timed<T: PartialEq + Send + Sync + 'static>(part: fn(&TableClient, Now) -> T) -> Memo<T> {
    let (tables, tick) = (Tables::get(), Trigger::new());
    time::every(100, move || tick.notify());
    Memo::new(move |_| {
        tick.track();
        part(&tables.read(), time::now())
    })
}
