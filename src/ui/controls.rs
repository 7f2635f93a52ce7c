use std::rc::Rc;
use std::sync::Arc;

use freecell_engine::{Card, Suit};
use web_sys::Event;

use super::{Tag, tag};
use crate::platform::device;

pub fn group(class: &'static str) -> Tag {
    tag("div").class(class)
}

pub fn paragraph(class: &'static str, text: &str) -> Tag {
    tag("p").class(class).text(text)
}

/// Screen readers speak its whole text whenever that changes.
pub fn live_region() -> Tag {
    tag("p").attr("aria-live", "polite").attr("aria-atomic", "true")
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

/// A row of radio buttons, each known by its place in the row.
pub fn choice(
    legend: &'static str,
    labels: &[&str],
    chosen: impl Fn() -> usize + Send + Sync + 'static,
    choose: impl Fn(usize) + 'static,
) -> Tag {
    radios(legend, labels, Arc::new(chosen), Rc::new(choose))
}

fn radios(
    legend: &'static str,
    labels: &[&str],
    chosen: Arc<dyn Fn() -> usize + Send + Sync>,
    choose: Rc<dyn Fn(usize)>,
) -> Tag {
    let radios = labels.iter().enumerate().map(|(index, label)| {
        let (chosen, choose) = (chosen.clone(), choose.clone());
        let radio = tag("input")
            .checked(move || chosen() == index)
            .on("change", move |_: Event| choose(index));
        tag("label").child(radio.attr("type", "radio").attr("name", legend)).text(label)
    });
    tag("fieldset")
        .class("choice")
        .child(tag("legend").text(legend))
        .child(tag("div").children(radios))
}

/// A button that opens the system's file picker, and hands over the file's text.
pub fn file_button(
    label: &str,
    (max_bytes, too_large): (usize, String),
    take: impl Fn(Result<String, String>) + Copy + 'static,
) -> Tag {
    let read = move |event: Event| device::read_file(&event, max_bytes, &too_large).then(take);
    let input = tag("input").attr("type", "file").on("change", read);
    tag("label").class("button file").text(label).child(input)
}

/// A checkbox with its label and a line about it.
pub fn switch(
    label: &str,
    hint: &str,
    is_on: impl Fn() -> bool + Copy + Send + 'static,
    set: impl Fn(bool) + 'static,
) -> Tag {
    let input = tag("input").attr("type", "checkbox").checked(is_on);
    let hint = (!hint.is_empty()).then(|| tag("small").class("hint").text(hint));
    let words = tag("span").text(label).children(hint);
    tag("label")
        .class("switch")
        .child(words)
        .child(input.on("change", move |_: Event| set(!is_on())))
}

/// A sentence with its cards named for screen readers, and their suits drawn, since fonts turn the
/// symbols into emoji or boxes.
pub fn with_suits(sentence: &str) -> Tag {
    let is_suit = |letter| Suit::ALL.into_iter().any(|suit| suit.symbol() == letter);
    sentence.split_inclusive(is_suit).fold(tag("span"), |line, part| {
        let label = part.rsplit(' ').next().unwrap_or(part);
        let Some(card) = Card::parse(label).filter(|_| label.ends_with(is_suit)) else {
            return line.text(part);
        };
        let suit = card.suit();
        let (rank, symbol) = label.split_at(label.len() - suit.symbol().len_utf8());
        let drawn = tag("span").class(if suit.is_red() { "suit red" } else { "suit" });
        let drawn = drawn.child(tag("span").class("spoken").text(symbol)).child(icon(suit.name()));
        let named = tag("span").attr("role", "img").attr("aria-label", &card.name());
        line.text(&part[..part.len() - label.len()]).child(named.text(rank).child(drawn))
    })
}
