use crate::play::Play;
use crate::settings::Setting;
use crate::ui::{self, Tag, group, tag};

/// Each setting with its label and a line about it, under its heading.
type Section = (&'static str, &'static [(Setting, &'static str, &'static str)]);

const SECTIONS: [Section; 2] = [
    (
        "Play",
        &[
            (Setting::Light, "Say whether I can still win", ""),
            (Setting::AutoSafe, "Automatic safe cards", "Cards that you cannot need go home."),
            (Setting::OneTap, "One-tap moves", "A tap moves a card. Drag it to aim."),
            (Setting::MarkNext, "Mark the next cards for home", ""),
            (Setting::HideClock, "Hide the clock", ""),
            (Setting::Shortcuts, "Single-key shortcuts", ""),
        ],
    ),
    (
        "Look and sound",
        &[
            (Setting::Theme, "Theme", ""),
            (Setting::Pace, "Animation", ""),
            (Setting::FourColours, "Four-colour deck", "Two warm suits and two cool ones."),
            (Setting::LeftHanded, "Left-handed layout", ""),
            (Setting::Sound, "Sounds", ""),
        ],
    ),
];

pub fn view(play: Play) -> Tag {
    let control = |&(setting, label, hint): &(Setting, &'static str, &str)| {
        let get = move || play.read().settings.get(setting);
        let set = move |value| play.write().settings.set(setting, value);
        match setting.labels() {
            [] => ui::switch(label, hint, move || get() == 1, move |is_on| set(is_on.into())),
            labels => ui::choice(label, labels, get, set),
        }
    };
    group("settings").children(SECTIONS.iter().map(|(heading, settings)| {
        group("form").child(tag("h3").text(heading)).children(settings.iter().map(control))
    }))
}
