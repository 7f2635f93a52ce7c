use crate::play::Play;
use crate::ui::{Tag, group, keyed, tag};

const KEYS: &str =
    "Arrow keys move, and Enter lifts and places cards. Question mark lists all keys.";

/// What only screen readers are told. Each piece of news is a new element, so a repeat is spoken too.
pub fn announcer(play: Play) -> Tag {
    let news = move || play.read().voice().news.clone();
    let verdict = move || play.read().voice().verdict;
    let region = || tag("div").attr("aria-live", "polite");
    group("spoken")
        .child(tag("p").attr("id", "board-keys").attr("hidden", "").text(KEYS))
        .child(
            region()
                .attr("data-testid", "news")
                .child(keyed(news, move || vec![tag("p").text(&news().1)])),
        )
        .child(region().live_text(move || verdict().to_owned()))
}
