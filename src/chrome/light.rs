use freecell_coach::Light;

use crate::play::{Lamp, Play, State};
use crate::ui::{Tag, group, icon, keyed, labelled_button, tag, when};
use crate::wording;

/// Says whether the game can still be won.
pub fn light(play: Play) -> Tag {
    let shown = move || (play.read().lamp(), play.read().game().deal().is_some());
    let lamp = group("lamp")
        .attr("data-testid", "verdict")
        .live_attr("data-verdict", move || hook(play.read().lamp()).to_owned())
        .child(keyed(shown, move || face(play, shown())));
    let offers_rewind = move || play.read().offers_rewind();
    group("light").child(lamp).child(when(offers_rewind, move || {
        labelled_button("pill primary", "icon-rewind", "Rewind", play.action(State::rewind))
    }))
}

/// The solver's own words, where it has them.
fn hook(lamp: Lamp) -> &'static str {
    match lamp {
        Lamp::Off => "off",
        Lamp::Unasked => "unasked",
        Lamp::Unavailable => "unavailable",
        Lamp::Lit(Light::Thinking) => "thinking",
        Lamp::Lit(Light::Winnable) => "winnable",
        Lamp::Lit(Light::Unknown) => "unknown",
        Lamp::Lit(_) => "unwinnable",
    }
}

fn face(play: Play, (lamp, is_deal): (Lamp, bool)) -> Vec<Tag> {
    let asking = |shape, label| {
        vec![labelled_button("pill", shape, label, play.action(State::ask_for_light))]
    };
    let light = match lamp {
        Lamp::Off => return Vec::new(),
        Lamp::Unasked => return asking("icon-help", "Can I still win?"),
        Lamp::Unavailable => return asking("icon-restart", "Coach unavailable"),
        Lamp::Lit(light) => light,
    };
    let shape = match light {
        Light::Thinking => "lamp-thinking",
        Light::Winnable => "lamp-winnable",
        Light::NoLongerWinnable | Light::Unwinnable => "lamp-lost",
        Light::NeverWinnable => "lamp-never",
        Light::Unknown => "lamp-unknown",
    };
    vec![icon(shape), tag("span").text(wording::verdict(light, is_deal))]
}
