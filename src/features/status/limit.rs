//! How many cards can move at once.

use freecell_engine::Position;

use crate::text::t;

/// From a king down to an ace.
const LONGEST_RUN: usize = 13;

pub fn limit(position: &Position) -> String {
    let cards = position.run_limit().min(LONGEST_RUN);
    match position.run_limit_to_empty_column().filter(|&room| room < cards) {
        Some(room) => t!(limit_with_column, cards, room),
        None => t!(limit, cards),
    }
}

#[cfg(test)]
mod tests {
    use freecell_engine::Game;

    use super::*;

    #[test]
    fn the_limit_is_never_longer_than_a_run() {
        let shown = |columns: &str| {
            let link = format!("board=Founds:H-Q C-Q D-Q S-J%0A{}", columns.replace(',', "%0A"));
            limit(Game::from_link(&format!("{link}&cells=1")).unwrap().position())
        };
        assert_eq!(shown("KH,KC,KD,KS,QS"), "Move up to 13 cards at once, or 8 to an empty column");
        assert_eq!(shown("KH,KC,KD,KS QS"), "Move up to 13 cards at once");
    }
}
