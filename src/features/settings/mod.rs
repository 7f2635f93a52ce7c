mod language;
mod score;

use freecell_app::{Command, Dialog, Felt, LightMode, Pace, Play, Theme};
use leptos::prelude::*;

use crate::state::AppState;
use crate::text::t;
use crate::ui::{CommandButton, SettingChoice, SettingSwitch, When, lazy_view};
use language::LanguageField;
use score::ScoreFields;

lazy_view! {
    #[chunk(dialogs, sheets = ["settings"])]
    pub fn dialog() { view! { <SettingsDialog /> } }
}

fn light_modes() -> Vec<(LightMode, &'static str)> {
    vec![
        (LightMode::Always, t!(always)),
        (LightMode::OnRequest, t!(on_request)),
        (LightMode::Never, t!(never)),
    ]
}

fn themes() -> Vec<(Theme, &'static str)> {
    vec![
        (Theme::System, t!(theme_system)),
        (Theme::Light, t!(theme_light)),
        (Theme::Dark, t!(theme_dark)),
    ]
}

fn felts() -> Vec<(Felt, &'static str)> {
    vec![
        (Felt::Baize, t!(felt_baize)),
        (Felt::Harbour, t!(felt_harbour)),
        (Felt::Claret, t!(felt_claret)),
        (Felt::Walnut, t!(felt_walnut)),
    ]
}

fn paces() -> Vec<(Pace, &'static str)> {
    vec![
        (Pace::Off, t!(pace_off)),
        (Pace::Fast, t!(pace_fast)),
        (Pace::Normal, t!(pace_normal)),
        (Pace::Slow, t!(pace_slow)),
    ]
}

#[component]
fn SettingsDialog() -> impl IntoView {
    view! {
        <div class="settings">
            <div class="form language"><LanguageField /></div>
            <div class="form">
                <h3>{t!(settings_play)}</h3>
                <SettingChoice
                    legend=t!(setting_light)
                    options=light_modes()
                    field=|all| &mut all.light
                />
                <SettingSwitch
                    label=t!(setting_auto_safe)
                    hint=t!(setting_auto_safe_hint)
                    field=|all| &mut all.auto_safe
                />
                <SettingSwitch
                    label=t!(setting_one_tap)
                    hint=t!(setting_one_tap_hint)
                    field=|all| &mut all.one_tap
                />
                <SettingSwitch
                    label=t!(setting_mark_next)
                    field=|all| &mut all.mark_next
                />
                <ScoreFields />
                <When is=AppState::get().select(Play::has_keyboard)>
                    <SettingSwitch label=t!(setting_shortcuts) field=|all| &mut all.shortcuts />
                </When>
            </div>
            <div class="form">
                <h3>{t!(settings_look)}</h3>
                <SettingChoice legend=t!(setting_theme) options=themes() field=|all| &mut all.theme />
                <div class="felts">
                    <SettingChoice legend=t!(setting_felt) options=felts() field=|all| &mut all.felt />
                </div>
                <SettingChoice legend=t!(setting_pace) options=paces() field=|all| &mut all.pace />
                <SettingSwitch
                    label=t!(setting_four_colours)
                    hint=t!(setting_four_colours_hint)
                    field=|all| &mut all.four_colours
                />
                <SettingSwitch label=t!(setting_large_print) hint=t!(setting_large_print_hint) field=|all| &mut all.large_print />
                <SettingSwitch label=t!(setting_left_handed) field=|all| &mut all.left_handed />
                <SettingSwitch label=t!(setting_sound) field=|all| &mut all.sound />
                <CommandButton class="entry" icon="icon-saved-here" label=t!(backup) command=Command::OpenDialog(Dialog::Backup) />
            </div>
        </div>
    }
}
