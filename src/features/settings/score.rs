//! Which figures the player sees. They are stored as what is hidden.

use freecell_app::{Command, Settings};
use leptos::prelude::*;

use crate::state::AppState;
use crate::text::t;
use crate::ui::{Choice, Switch};

#[derive(Clone, Copy, PartialEq)]
enum Counts {
    Nothing,
    Moves,
    MovesAndPar,
}

#[component]
pub fn ScoreFields() -> impl IntoView {
    let state = AppState::get();
    let settings = state.select(|play| play.settings());
    let change = move |settings| state.run(Command::ChangeSettings(settings));
    let counts = Signal::derive(move || match settings.get() {
        Settings { hide_moves: true, .. } => Counts::Nothing,
        Settings { show_par: true, .. } => Counts::MovesAndPar,
        _ => Counts::Moves,
    });
    let choose = move |counts: Counts| {
        let (hide_moves, show_par) = (counts == Counts::Nothing, counts == Counts::MovesAndPar);
        change(Settings { hide_moves, show_par, ..settings.get() });
    };
    let options = vec![
        (Counts::Nothing, t!(counts_nothing)),
        (Counts::Moves, t!(moves)),
        (Counts::MovesAndPar, t!(counts_par)),
    ];
    view! {
        <Switch
            label=t!(setting_clock)
            is_on=Signal::derive(move || !settings.get().hide_clock)
            on_change=move |is_on: bool| change(Settings { hide_clock: !is_on, ..settings.get() })
        />
        <div class="field">
            <Choice legend=t!(setting_counts) options value=counts on_change=choose />
            <p class="hint">{t!(about_par)}</p>
        </div>
    }
}
