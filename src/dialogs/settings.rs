use crate::play::Play;
use crate::settings::{LightMode, Setting, Settings, Theme};
use crate::ui::{self, Tag, choice, group};

const THEMES: &[(&str, Theme)] =
    &[("Match device", Theme::System), ("Light", Theme::Light), ("Dark", Theme::Dark)];
const LIGHTS: &[(&str, LightMode)] = &[
    ("Always", LightMode::Always),
    ("On request", LightMode::OnRequest),
    ("Never", LightMode::Never),
];

pub fn view(play: Play) -> Tag {
    group("form")
        .child(choice(
            "Say whether I can still win",
            LIGHTS,
            move || play.read().settings.light.get(),
            move |light| play.write().settings.light.set(light),
        ))
        .child(switch(
            play,
            "Automatic safe cards",
            "After each move, cards that you can never need again go home.",
            |settings| &mut settings.auto_safe,
        ))
        .child(switch(play, "Hide the clock", "It keeps counting out of sight.", |settings| {
            &mut settings.hide_clock
        }))
        .child(choice(
            "Theme",
            THEMES,
            move || play.read().settings.theme.get(),
            move |theme| play.write().settings.theme.set(theme),
        ))
}

fn switch(
    play: Play,
    label: &str,
    hint: &str,
    setting: fn(&mut Settings) -> &mut Setting<bool>,
) -> Tag {
    let is_on = move || {
        let mut settings = play.read().settings;
        setting(&mut settings).get()
    };
    ui::switch(label, hint, is_on, move |is_on| setting(&mut play.write().settings).set(is_on))
}
