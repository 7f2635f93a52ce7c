use freecell_engine::Suit;
use web_sys::Event;

use super::{Tag, tag};

pub fn group(class: &'static str) -> Tag {
    tag("div").class(class)
}

pub fn paragraph(class: &'static str, text: &str) -> Tag {
    tag("p").class(class).text(text)
}

/// A shape from assets/icons.svg or assets/cards.svg.
pub fn icon(shape: &'static str) -> Tag {
    tag("span").class("icon").attr("aria-hidden", "true").trusted_html(move || {
        format!(r##"<svg viewBox="-12 -12 24 24"><use href="#{shape}"/></svg>"##)
    })
}

pub fn pressable(class: &'static str, press: impl Fn() + 'static) -> Tag {
    tag("button").class(class).attr("type", "button").on("click", move |_: Event| press())
}

pub fn button(label: &str, press: impl Fn() + 'static) -> Tag {
    pressable("button", press).text(label)
}

pub fn primary_button(label: &str, press: impl Fn() + 'static) -> Tag {
    pressable("button primary", press).text(label)
}

/// A button that shows only its icon, with the label as its name and tooltip.
pub fn icon_button(shape: &'static str, label: &str, press: impl Fn() + 'static) -> Tag {
    pressable("icon-button", press)
        .attr("aria-label", label)
        .attr("title", label)
        .child(icon(shape))
}

/// A button with an icon and a label.
pub fn labelled_button(
    class: &'static str,
    shape: &'static str,
    label: &str,
    press: impl Fn() + 'static,
) -> Tag {
    pressable(class, press).child(icon(shape)).child(tag("span").text(label))
}

/// A row of radio buttons.
pub fn choice<T: Copy + PartialEq + Send>(
    legend: &'static str,
    options: &'static [(&'static str, T)],
    chosen: impl Fn() -> T + Copy + Send + 'static,
    choose: impl Fn(T) + Copy + 'static,
) -> Tag {
    let radios = options.iter().map(|&(label, value)| {
        let radio = tag("input")
            .checked(move || chosen() == value)
            .on("change", move |_: Event| choose(value));
        tag("label").child(radio.attr("type", "radio").attr("name", legend)).text(label)
    });
    tag("fieldset")
        .class("choice")
        .child(tag("legend").text(legend))
        .child(tag("div").children(radios))
}

/// A checkbox with its label and a line about it.
pub fn switch(
    label: &str,
    hint: &str,
    is_on: impl Fn() -> bool + Copy + Send + 'static,
    set: impl Fn(bool) + 'static,
) -> Tag {
    let input = tag("input").attr("type", "checkbox").checked(is_on);
    let words = tag("span").text(label).child(tag("small").class("hint").text(hint));
    tag("label")
        .class("switch")
        .child(words)
        .child(input.on("change", move |_: Event| set(!is_on())))
}

/// A sentence with its suit symbols drawn, since fonts turn them into emoji or boxes.
pub fn with_suits(sentence: &str) -> Tag {
    let suit_of = |letter| Suit::ALL.into_iter().find(|suit| suit.symbol() == letter);
    sentence.split_inclusive(|letter| suit_of(letter).is_some()).fold(tag("span"), |line, part| {
        let Some(suit) = part.chars().next_back().and_then(suit_of) else { return line.text(part) };
        let (words, symbol) = part.split_at(part.len() - suit.symbol().len_utf8());
        let drawn = tag("span").class(if suit.is_red() { "suit red" } else { "suit" });
        line.text(words)
            .child(drawn.child(tag("span").class("spoken").text(symbol)).child(icon(suit.name())))
    })
}
