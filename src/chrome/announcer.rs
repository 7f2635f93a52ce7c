use crate::play::Play;
use crate::ui::{Tag, group, live_region, tag};

const KEYS: &str =
    "Arrow keys move, and Enter lifts and places cards. Question mark lists all keys.";

/// What only screen readers are told.
pub fn announcer(play: Play) -> Tag {
    group("spoken")
        .child(tag("p").attr("id", "board-keys").attr("hidden", "").text(KEYS))
        .child(
            live_region()
                .attr("data-testid", "news")
                .live_text(move || play.read().voice().news.clone()),
        )
        .child(live_region().live_text(move || play.read().voice().verdict.to_owned()))
}
