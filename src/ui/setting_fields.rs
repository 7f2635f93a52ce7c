//! Controls that change one of the player's settings at once.

use freecell_app::{Command, Settings};
use leptos::prelude::*;

use super::{Choice, Switch};
use crate::state::AppState;

type Field<T> = fn(&mut Settings) -> &mut T;

#[component]
pub fn SettingSwitch(
    label: &'static str,
    #[prop(optional)] hint: &'static str,
    field: Field<bool>,
) -> impl IntoView {
    let (is_on, on_change) = bind(field);
    view! { <Switch label hint is_on on_change /> }
}

#[component]
pub fn SettingChoice<T>(
    legend: &'static str,
    options: Vec<(T, &'static str)>,
    field: Field<T>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let (value, on_change) = bind(field);
    view! { <Choice legend options value on_change /> }
}

fn bind<T: Copy + Send + Sync + 'static>(field: Field<T>) -> (Signal<T>, Callback<(T,)>) {
    let state = AppState::get();
    let change = move |(value,)| {
        let mut settings = state.read().settings();
        *field(&mut settings) = value;
        state.run(Command::ChangeSettings(settings));
    };
    (Signal::derive(move || *field(&mut state.read().settings())), Callback::new(change))
}
