//! Plays a finished game on a small board, or steps through it.

use freecell_app::Scene;
use freecell_engine::Game;
use leptos::prelude::*;

use crate::board::Preview;
use crate::platform::time;
use crate::text::{coach, t};
use crate::ui::{IconButton, Sentence};

const MS_PER_MOVE: u64 = 800;

/// The children say whose game it is.
#[component]
pub fn Replay(game: Game, children: Children) -> impl IntoView {
    let game = StoredValue::new(game);
    let last = game.read_value().moves().len();
    let moment = RwSignal::new(0);
    let is_playing = RwSignal::new(true);
    time::every(MS_PER_MOVE, move || {
        if is_playing.try_get() == Some(true) {
            moment.set(last.min(moment.get() + 1));
            is_playing.set(moment.get() < last);
        }
    });
    let go_to = move |wanted: usize| {
        is_playing.set(false);
        moment.set(wanted.min(last));
    };
    let pause_or_play = move |_| {
        moment.set(moment.get() % last);
        is_playing.set(!is_playing.get());
    };
    let scene =
        Signal::derive(move || Scene::still(game.read_value().position_after(moment.get())));
    let caption = move || {
        let (game, moment) = (game.read_value(), moment.get());
        let text = moment.checked_sub(1).map_or(t!(opening_deal).to_owned(), |before| {
            let played = coach::move_words(&game.position_after(before), game.moves()[before]);
            t!(replay_move, number = moment, moves = last, played)
        });
        view! { <Sentence text /> }
    };
    view! {
        <div class="review replay">
            <Preview scene />
            <div class="review-side">
                <p class="advice">{children()}</p>
                <div class="scrubber repeats">
                    <IconButton icon="icon-back" label=t!(previous_move) on_press=move || go_to(moment.get().saturating_sub(1)) />
                    <input
                        type="range"
                        aria-label=t!(moves_played)
                        max=last
                        prop:value=moment
                        on:input:target=move |event| go_to(event.target().value_as_number() as usize)
                    />
                    <IconButton icon="icon-forward" label=t!(next_move) on_press=move || go_to(moment.get() + 1) />
                </div>
                <p class="caption" aria-live=move || if is_playing.get() { "off" } else { "polite" }>{caption}</p>
                <div class="actions">
                    <button type="button" class="button primary" autofocus on:click=pause_or_play>
                        {move || if is_playing.get() { t!(pause) } else { t!(playback) }}
                    </button>
                </div>
            </div>
        </div>
    }
}
