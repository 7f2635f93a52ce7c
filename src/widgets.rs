//! Small controls. Each has one concrete type, so that a further use adds little to the download.

use freecell_engine::Suit;
use leptos::prelude::*;

/// A shape from assets/icons.svg or assets/cards.svg.
pub fn icon(shape: &str) -> impl IntoView + use<> {
    let drawing = format!(r##"<svg viewBox="-12 -12 24 24"><use href="#{shape}"/></svg>"##);
    view! { <span class="icon" aria-hidden="true" inner_html=drawing /> }
}

pub struct Button {
    label: &'static str,
    class: &'static str,
    icon: Option<&'static str>,
    is_disabled: Option<Signal<bool>>,
    on_press: Box<dyn Fn()>,
}

pub fn button(label: &'static str, on_press: impl Fn() + 'static) -> Button {
    Button { label, class: "button", icon: None, is_disabled: None, on_press: Box::new(on_press) }
}

impl Button {
    pub fn class(self, class: &'static str) -> Button {
        Button { class, ..self }
    }

    pub fn primary(self) -> Button {
        self.class("button primary")
    }

    pub fn icon(self, shape: &'static str) -> Button {
        Button { icon: Some(shape), ..self }
    }

    /// Shows only the icon, with the label as its name and tooltip.
    pub fn icon_only(self, shape: &'static str) -> Button {
        self.icon(shape).class("icon-button")
    }

    pub fn disabled_when(self, is_disabled: Signal<bool>) -> Button {
        Button { is_disabled: Some(is_disabled), ..self }
    }

    pub fn view(self) -> AnyView {
        let Button { label, class, icon: shape, is_disabled, on_press } = self;
        view! {
            <button
                type="button"
                class=class
                title=class.contains("icon-button").then_some(label)
                disabled=move || is_disabled.is_some_and(|is_disabled| is_disabled.get())
                on:click=move |_| on_press()
            >
                {shape.map(icon)}
                <span class="label">{label}</span>
            </button>
        }
        .into_any()
    }
}

/// A row of radio buttons.
pub fn choice<T: Copy + PartialEq + Send + Sync>(
    legend: &'static str,
    options: &'static [(&'static str, T)],
    chosen: impl Fn() -> T + Copy + Send + Sync + 'static,
    choose: impl Fn(T) + Copy + 'static,
) -> AnyView {
    let radios = options.iter().map(|&(label, value)| {
        radio(legend, label, Signal::derive(move || chosen() == value), Box::new(move || choose(value)))
    });
    radio_group(legend, radios.collect())
}

fn radio_group(legend: &'static str, radios: Vec<AnyView>) -> AnyView {
    view! {
        <fieldset class="choice">
            <legend>{legend}</legend>
            <div>{radios}</div>
        </fieldset>
    }
    .into_any()
}

fn radio(
    group: &'static str,
    label: &'static str,
    is_chosen: Signal<bool>,
    choose: Box<dyn Fn()>,
) -> AnyView {
    view! {
        <label>
            <input type="radio" name=group prop:checked=move || is_chosen.get() on:change=move |_| choose() />
            {label}
        </label>
    }
    .into_any()
}

/// A sentence with its suit symbols drawn, since fonts turn them into emoji or boxes.
pub fn with_suits(sentence: &str) -> AnyView {
    let suit_of = |letter| Suit::ALL.into_iter().find(|suit| suit.symbol() == letter);
    let parts = sentence.split_inclusive(|letter| suit_of(letter).is_some()).map(|part| {
        let suit = part.chars().next_back().and_then(suit_of);
        let words = suit.and_then(|suit| part.strip_suffix(suit.symbol())).unwrap_or(part).to_owned();
        let symbol = suit.map(|suit| {
            view! {
                <span class=if suit.is_red() { "suit red" } else { "suit" }>
                    <span class="spoken">{suit.symbol().to_string()}</span>
                    {icon(suit.name())}
                </span>
            }
        });
        (words, symbol)
    });
    parts.collect_view().into_any()
}

/// A block of plain text.
pub fn text(class: &'static str, words: impl Into<String>) -> AnyView {
    fn block(class: &'static str, words: String) -> AnyView {
        view! { <p class=class>{words}</p> }.into_any()
    }
    block(class, words.into())
}

/// A box around other views.
pub fn group(class: &'static str, views: impl Into<Vec<AnyView>>) -> AnyView {
    fn block(class: &'static str, views: Vec<AnyView>) -> AnyView {
        view! { <div class=class>{views}</div> }.into_any()
    }
    block(class, views.into())
}

/// A part of the page that is built again whenever a signal that it reads changes.
pub fn live(build: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn block(build: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        (move || build()).into_any()
    }
    block(Box::new(build))
}

pub fn nothing() -> AnyView {
    ().into_any()
}
