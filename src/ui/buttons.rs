use freecell_app::Command;
use leptos::prelude::*;

use super::Icon;
use crate::state::AppState;

#[component]
pub fn Button(
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional_no_strip)] icon: Option<&'static str>,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            disabled=disabled
            autofocus=autofocus
            on:click=move |_| on_press.run(())
        >
            {icon.map(|shape| view! { <Icon shape /> })}
            <span>{label}</span>
        </button>
    }
}

/// A button that runs a command, and is disabled while that would do nothing.
#[component]
pub fn CommandButton(
    label: &'static str,
    command: Command,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let state = AppState::get();
    let command = StoredValue::new(command);
    let disabled = state.select(move |play| !play.can(&command.read_value()));
    view! {
        <Button
            label class icon disabled autofocus
            on_press=move || state.run(command.get_value())
        />
    }
}

/// A button that shows only its icon, with the label as its name and tooltip.
#[component]
pub fn IconButton(
    icon: &'static str,
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="icon-button"
            aria-label=label
            title=label
            disabled=disabled
            on:click=move |_| on_press.run(())
        >
            <Icon shape=icon />
        </button>
    }
}
