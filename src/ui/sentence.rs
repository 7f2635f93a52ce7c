//! Icons, and sentences that have cards in them.

use freecell_engine::{Card, Suit};
use leptos::prelude::*;

use crate::text::speech;

/// A shape from one of the sprites in assets.
#[component]
pub fn Icon(shape: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="-12 -12 24 24" aria-hidden="true">
            <use href=format!("#{shape}") />
        </svg>
    }
}

/// Its cards are named for screen readers, and their suits drawn, since fonts turn the symbols into
/// emoji or boxes.
#[component]
pub fn Sentence(text: String) -> impl IntoView {
    let mut parts = Vec::new();
    for (words, card) in split_at_cards(&text) {
        parts.push(words.into_any());
        if let Some(card) = card {
            parts.push(view! { <CardName card /> }.into_any());
        }
    }
    parts
}

#[component]
fn CardName(card: Card) -> impl IntoView {
    let suit = card.suit();
    let rank = card.label().trim_end_matches(suit.symbol()).to_owned();
    let symbol = String::from(suit.symbol());
    view! {
        <span class=format!("chip {}", suit.name()) role="img" aria-label=speech::card_name(card)>
            {rank}
            <span class="spoken">{symbol}</span>
            <Icon shape=suit.name() />
        </span>
    }
}

/// Word of a success or a failure, which screen readers speak as it changes.
#[component]
pub fn Feedback(#[prop(into)] message: Signal<Option<Result<String, String>>>) -> impl IntoView {
    let shown = move || {
        let (class, text) = match message.get()? {
            Ok(text) => ("", text),
            Err(text) => ("error", text),
        };
        Some(view! {
            <span class=class>
                <Sentence text />
            </span>
        })
    };
    view! {
        <div class="message" aria-live="polite">
            {shown}
        </div>
    }
}

/// Each run of words, with the card that follows it.
fn split_at_cards(sentence: &str) -> Vec<(String, Option<Card>)> {
    let is_suit = |letter| Suit::ALL.into_iter().any(|suit| suit.symbol() == letter);
    let split = |part: &str| {
        // Some languages put no space before it.
        let words =
            part.trim_end_matches(is_suit).trim_end_matches(|it: char| it.is_ascii_alphanumeric());
        match part
            .strip_prefix(words)
            .filter(|label| label.ends_with(is_suit))
            .and_then(Card::parse)
        {
            Some(card) => (words.to_owned(), Some(card)),
            None => (part.to_owned(), None),
        }
    };
    sentence.split_inclusive(is_suit).map(split).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_rank_with_a_suit_symbol_is_a_card() {
        let expected = [("Put ", Card::parse("TD")), (" by ♠", None), (" or AS", None)];
        let expected = expected.map(|(words, card)| (words.to_owned(), card));
        assert_eq!(split_at_cards("Put 10♦ by ♠ or AS"), expected);
        assert_eq!(split_at_cards("将10♦"), [("将".to_owned(), Card::parse("TD"))]);
    }
}
