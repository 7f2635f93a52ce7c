//! The buttons of Play it out, while it runs.

use freecell_app::{Command, PlaybackControl, Speed};
use leptos::prelude::*;

use crate::state::AppState;
use crate::text::t;
use crate::ui::{CommandButton, Icon, When, lazy_view};

lazy_view! {
    #[chunk(dialogs)]
    pub fn controls() { view! {
            <When is=AppState::get().select(|play| play.playback().is_some())>
                <PlaybackControls />
            </When>
        } }
}

#[component]
fn PlaybackControls() -> impl IntoView {
    let state = AppState::get();
    let press = move |control| move |_| state.run(Command::Playback(control));
    let is_playing = state.select(|play| play.playback().is_some_and(|shown| shown.is_playing));
    let pause_or_play = move || {
        let (shape, label) =
            if is_playing.get() { ("icon-pause", t!(pause)) } else { ("icon-play", t!(playback)) };
        view! {
            <Icon shape />
            <span>{label}</span>
        }
    };
    let speed = state.select(|play| {
        String::from(match play.playback().map(|playback| playback.speed) {
            Some(Speed::Half) => "½×",
            Some(Speed::Normal) | None => "1×",
            Some(Speed::Double) => "2×",
            Some(Speed::Quadruple) => "4×",
        })
    });
    view! {
        <button type="button" class="pill brief" on:click=press(PlaybackControl::PauseOrResume)>
            {pause_or_play}
        </button>
        <CommandButton
            class="pill brief repeats"
            icon="icon-step"
            label=t!(step)
            command=Command::Playback(PlaybackControl::Step)
        />
        <button type="button" class="pill speed repeats" on:click=press(PlaybackControl::ChangeSpeed)>
            <span class="spoken">{t!(speed)} " "</span>
            {speed}
        </button>
        <CommandButton
            class="pill primary"
            label=t!(take_over)
            command=Command::Playback(PlaybackControl::Stop)
        />
    }
}
