//! What stays in view at a table: each player's progress, and the state of the race.

use freecell_app::tables::{Progress, TableClient, TableCommand};
use freecell_app::{Board, Now};
use freecell_table::{MemberId, MemberView};
use leptos::prelude::*;

use super::controls::ConfirmButton;
use super::words;
use crate::platform::time;
use crate::state::{AppState, Tables};
use crate::text::{self, t};
use crate::ui::{Button, Icon, IconButton, Notice, When};

#[component]
pub fn Strip() -> impl IntoView {
    let tables = Tables::get();
    let seated = tables.select(|client| {
        let is_shown =
            |member: &&MemberView| member.is_seated && (!client.is_local() || member.name.is_bot());
        let seated = client.members().iter().filter(is_shown);
        seated.map(|member| member.id).collect::<Vec<_>>()
    });
    let status = timed(TableClient::status);
    let is_racing = tables.select(TableClient::is_racing);
    let is_local = tables.select(TableClient::is_local);
    view! {
        <section class="strip" aria-label=t!(players)>
            <div class="players">
                <For each=move || seated.get() key=|id| *id let:id>
                    <Player id />
                </For>
            </div>
            <p class="state">{move || status.get().map(words::status)}</p>
            <When is=is_local>
                <div class:unseen=tables.select(TableClient::is_local_race_over)>
                    <ConfirmButton class="pill" label=t!(leave) question=t!(really_leave) asks_first=is_racing command=TableCommand::Leave />
                </div>
            </When>
            <When is=move || !is_local.get()>
                <TableButtons />
            </When>
        </section>
    }
}

#[component]
fn TableButtons() -> impl IntoView {
    let tables = Tables::get();
    let is_racing = tables.select(TableClient::is_racing);
    let is_open = tables.select(TableClient::is_panel_open);
    let unread = tables.select(TableClient::unread);
    let offers_end = tables.select(|client| client.controls().end_race && !client.is_panel_open());
    let offers_results =
        tables.select(|client| !client.results().is_empty() && !client.is_panel_open());

    view! {
        <When is=is_racing>
            <ConfirmButton
                class="pill finish-race"
                label=t!(resign)
                question=t!(really_resign)
                asks_first=true
                command=TableCommand::Resign
            />
        </When>
        <When is=offers_end>
            <Button
                class="pill primary finish-race"
                label=t!(end_race)
                on_press=move || tables.run(TableCommand::EndRace)
            />
        </When>
        <button
            type="button"
            class="pill"
            aria-expanded=move || is_open.get().to_string()
            on:click=move |_| tables.run(TableCommand::ShowPanel(!is_open.get()))
        >
            <Icon shape="icon-friends" />
            <span class:label=move || !offers_results.get()>
                {move || if offers_results.get() { t!(results) } else { t!(table) }}
            </span>
            <b class="badge" hidden=move || unread.get() == 0>{unread}</b>
        </button>
    }
}

/// In place of the strip, until the table has answered.
#[component]
pub fn Returning() -> impl IntoView {
    view! {
        <div class="strip returning" role="alert">
            <p>{t!(returning)}</p>
            <ConfirmButton
                class="pill"
                label=t!(leave)
                question=t!(really_leave)
                asks_first=AppState::get().select(|play| matches!(play.board(), Board::Race(_)))
                command=TableCommand::Leave
            />
        </div>
    }
}

/// A refusal, while the panel is not there to show it.
#[component]
pub fn Refusal() -> impl IntoView {
    let tables = Tables::get();
    let text = tables
        .select(|client| client.error().filter(|_| !client.is_panel_open()).map(words::error));
    let notice = move |text: String| {
        view! {
            <Notice text>
                <IconButton
                    icon="icon-close"
                    label=t!(dismiss)
                    on_press=move || tables.run(TableCommand::DismissError)
                />
            </Notice>
        }
    };
    move || text.get().map(notice)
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
    let is_hidden = move || {
        tables
            .read()
            .table()
            .is_some_and(|table| table.is_racing() && table.me != id || tables.read().is_local())
    };
    view! {
        <button
            type="button"
            class="player"
            aria-pressed=move || (tables.read().shown_member() == Some(id)).to_string()
            aria-disabled=move || is_hidden().to_string()
            style=("--home", move || member.get().map_or(0, |member| member.home).to_string())
            on:click=move |_| {
                if !is_hidden() {
                    tables.run(TableCommand::LookAt(id));
                }
            }
        >
            <bdi>{move || member.get().map(|member| text::player(&member.name))}</bdi>
            <small>{move || member.get().map(|member| words::progress(Progress::of(&member)))}</small>
        </button>
    }
}

/// A part of the state that also changes as time passes.
fn timed<T: PartialEq + Send + Sync + 'static>(part: fn(&TableClient, Now) -> T) -> Memo<T> {
    let tables = Tables::get();
    let tick = Trigger::new();
    time::every(100, move || tick.notify());
    Memo::new(move |_| {
        tick.track();
        part(&tables.read(), time::now())
    })
}
