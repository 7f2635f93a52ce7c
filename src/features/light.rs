use freecell_app::{Command, LightState, Play};
use freecell_coach::Light;
use freecell_engine::Standing;
use leptos::prelude::*;

use crate::platform::time;
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::{CommandButton, When};

const ANSWER_KEPT_MS: u64 = 200;

/// Says whether the game can still be won.
#[component]
pub fn WinLight() -> impl IntoView {
    let state = AppState::get();
    let light = steady_light();
    let is_deal = state.select(|play| play.game().deal().is_some());
    let is_unlit = Signal::derive(move || light.get().is_none());
    let shape = Signal::derive(move || light.get().map_or("", shape).to_owned());
    let words = Signal::derive(move || {
        light.get().map_or("", |light| text::coach::verdict(light, is_deal.get())).to_owned()
    });
    let is_unasked = state.select(|play| play.light() == LightState::Unasked);
    let is_unavailable = state.select(|play| play.light() == LightState::Unavailable);

    view! {
        <div class="light">
            <div class="lamp" data-testid="verdict" data-verdict=state.select(hook)>
                <svg
                    class="icon"
                    viewBox="-12 -12 24 24"
                    aria-hidden="true"
                    data-shape=shape
                    hidden=is_unlit
                >
                    <use href=shape />
                </svg>
                <span hidden=is_unlit>{words}</span>
                <When is=is_unasked>
                    <CommandButton
                        class="pill"
                        icon="icon-help"
                        label=t!(ask_light)
                        command=Command::AskLight
                    />
                </When>
                <When is=is_unavailable>
                    <CommandButton
                        class="pill"
                        icon="icon-restart"
                        label=t!(coach_unavailable)
                        command=Command::AskLight
                    />
                </When>
            </div>
        </div>
        <SpokenVerdict />
    }
}

/// Most answers take a frame or two and are the same as the last, so that stays meanwhile.
fn steady_light() -> RwSignal<Option<Light>> {
    let actual = AppState::get().select(lit);
    let (shown, timer) = (RwSignal::new(actual.get_untracked()), time::Timer::new());
    Effect::new(move || {
        timer.cancel();
        match (shown.get_untracked(), actual.get()) {
            (Some(Light::Winnable), Some(Light::Thinking)) => {
                timer.set(ANSWER_KEPT_MS, move || shown.set(actual.get_untracked()));
            }
            (before, now) if before != now => shown.set(now),
            _ => {}
        }
    });
    shown
}

#[component]
fn SpokenVerdict() -> impl IntoView {
    let state = AppState::get();
    // The last answer stays while the light thinks, so that only a change is spoken.
    let last = StoredValue::new("");
    let verdict = state.select(move |play| {
        if let Some(answer) = verdict(play) {
            last.set_value(answer);
        }
        last.get_value().to_owned()
    });
    view! {
        <p class="spoken" aria-live="polite" aria-atomic="true">
            {verdict}
        </p>
    }
}

fn verdict(play: &Play) -> Option<&'static str> {
    match play.light() {
        // The status line itself tells of a loss.
        _ if play.standing() == Standing::Won || play.is_lost() => Some(""),
        LightState::Lit(Light::Thinking) => None,
        LightState::Lit(light) => Some(text::coach::verdict(light, play.game().deal().is_some())),
        LightState::Unavailable => Some(t!(coach_is_unavailable)),
        LightState::Off | LightState::Unasked => Some(""),
    }
}

fn lit(play: &Play) -> Option<Light> {
    if let LightState::Lit(light) = play.light() { Some(light) } else { None }
}

/// The solver's own words, where it has them.
fn hook(play: &Play) -> String {
    String::from(match play.light() {
        LightState::Off => "off",
        LightState::Unasked => "unasked",
        LightState::Unavailable => "unavailable",
        LightState::Lit(Light::Thinking) => "thinking",
        LightState::Lit(Light::Winnable) => "winnable",
        LightState::Lit(Light::Unknown) => "unknown",
        LightState::Lit(_) => "unwinnable",
    })
}

fn shape(light: Light) -> &'static str {
    match light {
        Light::Thinking => "#lamp-thinking",
        Light::Winnable => "#lamp-winnable",
        Light::NoLongerWinnable | Light::Unwinnable => "#lamp-lost",
        Light::NeverWinnable => "#lamp-never",
        Light::Unknown => "#lamp-unknown",
    }
}
