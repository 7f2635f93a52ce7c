use freecell_play::{Felt, LightMode, Pace, Theme};
use leptos::prelude::*;

use crate::components::{SettingChoice, SettingSwitch};

const LIGHT_MODES: &[(LightMode, &str)] = &[
    (LightMode::Always, "Always"),
    (LightMode::OnRequest, "On request"),
    (LightMode::Never, "Never"),
];
const THEMES: &[(Theme, &str)] =
    &[(Theme::System, "Match device"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
const FELTS: &[(Felt, &str)] = &[
    (Felt::Baize, "Baize"),
    (Felt::Harbour, "Harbour"),
    (Felt::Claret, "Claret"),
    (Felt::Walnut, "Walnut"),
];
const PACES: &[(Pace, &str)] =
    &[(Pace::Off, "Off"), (Pace::Fast, "Fast"), (Pace::Normal, "Normal"), (Pace::Slow, "Slow")];

#[component]
pub fn SettingsDialog() -> impl IntoView {
    view! {
        <div class="settings">
            <div class="form">
                <h3>"Play"</h3>
                <SettingChoice
                    legend="Say whether I can still win"
                    options=LIGHT_MODES
                    field=|all| &mut all.light
                />
                <SettingSwitch
                    label="Automatic safe cards"
                    hint="Cards that you cannot need go home."
                    field=|all| &mut all.auto_safe
                />
                <SettingSwitch
                    label="One-tap moves"
                    hint="A tap moves a card. Drag it to aim."
                    field=|all| &mut all.one_tap
                />
                <SettingSwitch
                    label="Mark the next cards for home"
                    field=|all| &mut all.mark_next
                />
                <SettingSwitch label="Hide the clock" field=|all| &mut all.hide_clock />
                <SettingSwitch label="Hide moves and par" field=|all| &mut all.hide_moves />
                <SettingSwitch label="Show par during play" field=|all| &mut all.show_par />
                <SettingSwitch label="Single-key shortcuts" field=|all| &mut all.shortcuts />
            </div>
            <div class="form">
                <h3>"Look and sound"</h3>
                <SettingChoice legend="Theme" options=THEMES field=|all| &mut all.theme />
                <div class="felts">
                    <SettingChoice legend="Table" options=FELTS field=|all| &mut all.felt />
                </div>
                <SettingChoice legend="Animation" options=PACES field=|all| &mut all.pace />
                <SettingSwitch
                    label="Four-colour deck"
                    hint="Two warm suits and two cool ones."
                    field=|all| &mut all.four_colours
                />
                <SettingSwitch label="Large-print cards" hint="Small screens always have them." field=|all| &mut all.large_print />
                <SettingSwitch label="Left-handed layout" field=|all| &mut all.left_handed />
                <SettingSwitch label="Sounds" field=|all| &mut all.sound />
            </div>
        </div>
    }
}
