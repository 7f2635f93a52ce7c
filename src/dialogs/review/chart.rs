//! Moves-to-win over the course of a game, as SVG. It holds numbers only, and no player's text.

use freecell_coach::{Outlook, Review};

/// The drawing is stretched to its box, so strokes are styled not to scale.
const SIZE: usize = 1000;

pub fn draw(review: &Review, last: usize, cursor: usize) -> String {
    let wins: Vec<usize> = (review.moments.iter())
        .map_while(
            |moment| if let Outlook::WinsIn(moves) = moment.outlook { Some(moves) } else { None },
        )
        .collect();
    let most = wins.iter().copied().max().unwrap_or(0);
    // A scale from zero would flatten a game that is far from won.
    let least = wins.iter().copied().min().unwrap_or(0).saturating_sub(8);
    let x = |index: usize| index * SIZE / last.max(1);
    let y = |index: usize| SIZE - (wins[index] - least) * SIZE / (most - least).max(1);
    let mut shapes = String::new();
    let mut path = |class: &str, outline: String| {
        shapes += &format!(r#"<path class="{class}" d="M{outline}"/>"#);
    };

    if let Some(lost) = review.moments.iter().position(|moment| moment.outlook == Outlook::Lost) {
        path("lost-ground", format!("{} 0H{SIZE}V{SIZE}H{0}Z", x(lost.saturating_sub(1))));
    }
    if let Some(end) = wins.len().checked_sub(1) {
        let curve: String = (0..=end).map(|index| format!(" {} {}", x(index), y(index))).collect();
        path("ground", format!("0 {SIZE}{curve}V{SIZE}Z"));
        path("curve", curve);
    }
    path("cursor", format!("{} 0V{SIZE}", x(cursor)));
    for mark in review.marks() {
        let class = if review.loses(mark) { "dot lost" } else { "dot" };
        path(class, format!("{} {}h0", x(mark), y(mark)));
    }
    let clear_side = if wins.first() > wins.last() { "left" } else { "right" };
    format!(
        r#"<svg viewBox="0 0 {SIZE} {SIZE}" preserveAspectRatio="none" aria-hidden="true">{shapes}</svg><small class="{clear_side}">Moves to win</small>"#
    )
}
