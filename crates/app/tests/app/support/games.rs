//! Games that the tests share.

use freecell_app::Store;
use freecell_engine::{Game, Save};
use rand_pcg::Pcg32;

use super::Browser;

pub const WIN_617: &str = "8a 8b 8h 8h 5c 5d 5h c4 a4 2c 2a 2h 7h c1 2c 2h 84 84 c1 3c 38 3h c2 3c \
    3h ah 54 5a 5h 4h 1h 65 6h 4h 4h 8h 54 42 68 16 15 81 14 18 1h dh 1d 1h ah 5h 3a 3h 21 25 2h \
    2h 8h d7 57 17 2d 23 2h d3 73 7h c8 48 4h 6h 4h 3h 6h 3h 6h 3h 4h 3h 8h 3h 7h 7h 3h 7h 4h 4h \
    8h 6h ah bh 8h 6h 8h";

/// The moves that leave deal 39 with no move at all.
pub const TO_A_DEAD_END: &str = "7a 1c cb 7c 7d 25";

/// After these 26 moves, `68` loses the game with many moves still left.
pub const BEFORE_A_BLUNDER: &str =
    "ms776850&moves=6c,3a,6d,7b,c5,12,74,78,71,87,4c,78,87,34,b3,32,8b,a8,82,81,4a,c4,83,84,8c,d8";

/// Column 1 ends in the run Q♥ J♠ 10♥, cell b is taken, and column 8 is empty.
pub const ENDGAME: &str = "board=Foundations: H-7 C-7 D-7 S-7\nFreecells: - 8D - -\n\
    8C KD QH JS TH\nKH 9S KS\n9H QD\nTC KC QS JD\nTD 9C 8H\nJC TS 9D 8S\nQC JH";

pub const READY_TO_FINISH: &str = "board=Foundations: H-8 C-8 D-8 S-8\n\
    KH QS JH TS 9H\nKS QH JS TH 9S\nKD QC JD TC 9D\nKC QD JC TD 9C";

/// Only the king of spades is left, in column 1.
pub const LAST_CARD: &str = "board=Founds:H-K C-K D-K S-Q%0AKS";

/// A save from elsewhere. Each number gives another id, and a higher one was played later.
pub fn save_of(link: &str, number: u64) -> Save {
    let mut save = Save::new(Game::from_link(link).unwrap(), &mut Pcg32::new(number, 7));
    save.played_at = number;
    save
}

pub fn game_keys(browser: &Browser) -> Vec<String> {
    browser.local.keys("freecell:game:")
}
