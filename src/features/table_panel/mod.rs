//! The table beside the board: its race, its link, its people and its chat.

mod chat;
mod link;
mod people;

use freecell_app::Board;
use freecell_app::tables::{TableClient, TableCommand};
use freecell_table::{Placing, Run, Strength};
use leptos::html::Div;
use leptos::prelude::*;

use crate::features::tables::controls::{ConfirmButton, StrengthChoice};
use crate::features::tables::words;
use crate::state::{AppState, Tables};
use crate::text::{self, t};
use crate::ui::{Button, Feedback, Icon, IconButton, SettingSwitch, When, lazy_view};
use chat::Chat;
use link::Link;
use people::People;

lazy_view! {
    #[chunk(online, sheets = ["tables", "table_panel"])]
    pub fn panel() { view! { <PanelAtTable /> } }
}

#[component]
fn PanelAtTable() -> impl IntoView {
    view! {
        <When is=Tables::get().select(|client| client.table().is_some() && !client.is_local())>
            <Panel />
        </When>
    }
}

#[component]
fn Panel() -> impl IntoView {
    let tables = Tables::get();

    let results = tables.select(|client| client.results().to_vec());
    let outage = tables.select(TableClient::outage_in_results);
    let body = NodeRef::<Div>::new();
    // The results and the next button to press are at the top, which a small panel may have scrolled past.
    let show_top = move || {
        if let Some(body) = body.get() {
            body.set_scroll_top(0);
        }
    };
    let is_away_from_own_game = tables.select(|client| client.controls().show_own_game);
    Effect::new(move || {
        if is_away_from_own_game.get() || !results.read().is_empty() {
            show_top();
        }
    });
    let is_enlarged = enlarged();
    view! {
        <section
            class="panel"
            class:enlarged=is_enlarged
            aria-label=t!(table)
            hidden=tables.select(|client| !client.is_panel_open())
        >
            <div class="panel-head">
                <h2>{t!(table)}</h2>
                <button
                    type="button"
                    class="icon-button enlarge"
                    aria-label=t!(enlarge_panel)
                    aria-pressed=move || is_enlarged.get().to_string()
                    on:click=move |_| is_enlarged.set(!is_enlarged.get())
                >
                    <Icon shape="icon-open" />
                </button>
                <IconButton
                    icon="icon-close"
                    label=t!(hide_table)
                    on_press=move || tables.run(TableCommand::ShowPanel(false))
                />
            </div>
            <Feedback message=tables.select(|client| client.error().map(words::error).map(Err)) />
            <div class="panel-body" node_ref=body>
                <ol class="results" aria-label=t!(results) hidden=move || results.read().is_empty()>
                    {move || {
                        let places = results.get().into_iter();
                        places.map(|placing| view! { <Place placing /> }).collect_view()
                    }}
                </ol>
                {move || outage.get().map(|ms| view! { <p class="hint">{words::outage(ms)}</p> })}
                <Actions />
                <Link />
                <AddBot on_added=show_top />
                <p class="hint">{tables.select(|client| words::notices(client.latest_notices()))}</p>
                <People />
                <p class="hint" hidden=tables.select(|client| !client.controls().renew_link)>
                    {t!(removed_can_return)}
                </p>
                <SettingSwitch
                        label=t!(speak_chat)
                        hint=t!(speak_chat_hint)
                        field=|all| &mut all.speak_chat
                    />
            </div>
            <Chat />
        </section>
    }
}

/// Whether an upright screen's panel lies over the board. It starts so where the results matter
/// more than the board, which is then the player's own from the race that has ended. A winner's ring
/// stays in view.
fn enlarged() -> RwSignal<bool> {
    let tables = Tables::get();
    let is_enlarged = RwSignal::new(false);
    let is_own_race_lost = AppState::get().select(|play| {
        let is_own = matches!(play.board(), Board::Watched(board) if board.player.is_none());
        is_own && !play.game().position().is_won()
    });
    let situation = tables.select(|client| (client.is_panel_open(), client.has_race()));
    Effect::new(move || {
        let (is_open, has_race) = situation.get();
        is_enlarged.set(is_open && !has_race && is_own_race_lost.get());
    });
    is_enlarged
}

#[component]
fn Place(placing: Placing) -> impl IntoView {
    let facts = words::placing(&placing);
    view! {
        <li class:won=matches!(placing.run, Run::Won(_))>
            <bdi>{text::player(&placing.name)}</bdi>
            <small class="hint">{facts}</small>
        </li>
    }
}

/// The buttons for seats and races.
#[component]
fn Actions() -> impl IntoView {
    let tables = Tables::get();
    let controls = tables.select(TableClient::controls);
    let offered = move || {
        let controls = controls.get();
        let start = if controls.is_rematch { t!(rematch) } else { t!(start_race) };
        let all = [
            (controls.start_race, "button primary", start, TableCommand::StartRace),
            (controls.end_race, "button primary", t!(end_race), TableCommand::EndRace),
            (controls.sit, "button", t!(sit_down), TableCommand::Sit),
            (controls.show_own_game, "button", t!(my_own_game), TableCommand::ShowOwnGame),
            (controls.stand, "button", t!(watch), TableCommand::Stand),
        ];
        all.into_iter().filter(|(is_offered, ..)| *is_offered)
    };
    let button = move |(_, class, label, command): (bool, _, _, TableCommand)| {
        view! { <Button class label on_press=move || tables.run(command.clone()) /> }
    };
    view! {
        <div class="actions">
            <For each=offered key=|(_, _, label, _)| *label children=button />
            <ConfirmButton
                class="button leave"
                label=t!(leave)
                question=t!(really_leave)
                asks_first=tables.select(TableClient::is_racing)
                command=TableCommand::Leave
            />
            <When is=move || controls.get().waits_for_host>
                <p class="hint">{t!(host_starts)}</p>
            </When>
        </div>
    }
}

#[component]
fn AddBot(#[prop(into)] on_added: Callback<()>) -> impl IntoView {
    let tables = Tables::get();
    let strength = RwSignal::new(Strength::Steady);
    let add = move || {
        tables.run(TableCommand::AddBot(strength.get()));
        on_added.run(());
    };
    view! {
        <div class="bots" hidden=tables.select(|client| !client.controls().add_bot)>
            <StrengthChoice legend=t!(bot_strength) strength />
            <Button label=t!(add_bot) on_press=add />
        </div>
    }
}
