use freecell_app::{Command, Dialog, Play, PlaybackControl, Speed};
use freecell_engine::Standing;
use leptos::prelude::*;

use crate::features::daily::TodayButton;
use crate::platform::time;
use crate::state::AppState;
use crate::text::t;
use crate::ui::{CommandButton, Icon, When, lazy_view};

lazy_view! {
    #[chunk(dialogs, sheets = ["coach_tools"])]
    pub fn tools() { view! { <CoachTools /> } }
}

/// Nudge, Show me and Review, or the controls of Show me while it runs.
#[component]
fn CoachTools() -> impl IntoView {
    let state = AppState::get();
    let is_playback = state.select(|play| play.playback().is_some());
    let offers_review = state.select(is_open_to_coach);
    // Before the first move there is nothing to review.
    let offers_daily =
        state.select(|play| play.game().total() == 0 && !play.game().is_daily(time::today()));
    let offers_playback = state.select(|play| is_open_to_coach(play) && !play.is_known_lost());
    view! {
        <div class="coach-tools">
            <When is=offers_playback>
                <CommandButton class="pill" icon="icon-nudge" label=t!(nudge) command=Command::Nudge />
                <CommandButton
                    class="pill"
                    icon="icon-play"
                    label=t!(show_me)
                    command=Command::Playback(PlaybackControl::Start)
                />
            </When>
            <When is=offers_review>
                <When is=offers_daily>
                    <TodayButton class="pill" />
                </When>
                <When is=move || !offers_daily.get()>
                    <CommandButton
                        class="pill"
                        icon="icon-review"
                        label=t!(review)
                        command=Command::OpenDialog(Dialog::Review)
                    />
                </When>
            </When>
            <When is=is_playback>
                <PlaybackControls />
            </When>
        </div>
    }
}

fn is_open_to_coach(play: &Play) -> bool {
    play.coach().is_some() && play.playback().is_none() && play.standing() != Standing::Won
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
