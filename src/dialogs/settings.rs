use web_sys::Event;

use crate::play::Play;
use crate::settings::{Setting, Settings, Theme};
use crate::ui::{Tag, choice, group, tag};

const THEMES: &[(&str, Theme)] =
    &[("Match device", Theme::System), ("Light", Theme::Light), ("Dark", Theme::Dark)];

pub fn view(play: Play) -> Tag {
    group("form")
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
    let input =
        tag("input").attr("type", "checkbox").checked(is_on).on("change", move |_: Event| {
            let was_on = is_on();
            setting(&mut play.write().settings).set(!was_on);
        });
    let words = tag("span").text(label).child(tag("small").class("hint").text(hint));
    tag("label").class("switch").child(words).child(input)
}
