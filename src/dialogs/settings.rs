use leptos::prelude::*;

use crate::settings::{Setting, Settings, Theme};
use crate::widgets::{choice, group};

const THEMES: &[(&str, Theme)] =
    &[("Match device", Theme::System), ("Light", Theme::Light), ("Dark", Theme::Dark)];

pub fn view(settings: Settings) -> AnyView {
    let Settings { auto_safe, hide_clock, theme, .. } = settings;
    group(
        "form",
        [
            switch(
                "Automatic safe cards",
                "After each move, cards that you can never need again go home.",
                auto_safe,
            ),
            switch("Hide the clock", "It keeps counting out of sight.", hide_clock),
            choice("Theme", THEMES, move || theme.get(), move |chosen| theme.set(chosen)),
        ],
    )
}

fn switch(label: &'static str, hint: &'static str, setting: Setting<bool>) -> AnyView {
    view! {
        <label class="switch">
            <span>{label} " " <small class="hint">{hint}</small></span>
            <input
                type="checkbox"
                prop:checked=move || setting.get()
                on:change=move |_| setting.set(!setting.get())
            />
        </label>
    }
    .into_any()
}
