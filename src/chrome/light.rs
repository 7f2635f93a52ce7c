use freecell_coach::Light;

use crate::play::{Lamp, Play, State};
use crate::ui::{Tag, group, icon, keyed, labelled_button, tag, when};
use crate::wording;

const SHAPES: [&str; 5] =
    ["lamp-thinking", "lamp-winnable", "lamp-lost", "lamp-never", "lamp-unknown"];

/// Says whether the game can still be won.
pub fn light(play: Play) -> Tag {
    let lit = move || if let Lamp::Lit(light) = play.read().lamp() { Some(light) } else { None };
    // Every move changes the light twice, so its parts stay in the page.
    let shapes =
        SHAPES.map(|name| icon(name).flag("hidden", move || lit().map(shape) != Some(name)));
    let words = tag("span").flag("hidden", move || lit().is_none()).live_text(move || {
        let is_deal = play.read().game().deal().is_some();
        lit().map_or("", |light| wording::verdict(light, is_deal)).to_owned()
    });
    let offer = move || match play.read().lamp() {
        Lamp::Unasked => Some(("icon-help", "Can I still win?")),
        Lamp::Unavailable => Some(("icon-restart", "Coach unavailable")),
        Lamp::Off | Lamp::Lit(_) => None,
    };
    let ask = move |(shape, label)| {
        labelled_button("pill", shape, label, play.action(State::ask_for_light))
    };
    let lamp = group("lamp")
        .attr("data-testid", "verdict")
        .live_attr("data-verdict", move || hook(play.read().lamp()).to_owned())
        .children(shapes)
        .child(words)
        .child(keyed(offer, move || offer().map(ask).into_iter().collect()));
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

fn shape(light: Light) -> &'static str {
    SHAPES[match light {
        Light::Thinking => 0,
        Light::Winnable => 1,
        Light::NoLongerWinnable | Light::Unwinnable => 2,
        Light::NeverWinnable => 3,
        Light::Unknown => 4,
    }]
}
