use freecell_engine::{Card, Deal, Game, Pile, Position, Rules, RunLimit};
use rand_pcg::Pcg32;

pub fn rng(seed: u64) -> Pcg32 {
    Pcg32::new(seed, 1)
}

pub fn rules(run_limit: RunLimit, cells: u8) -> Rules {
    Rules::new(run_limit, cells).unwrap()
}

pub fn card(text: &str) -> Card {
    Card::parse(text).unwrap()
}

pub fn opening(name: &str) -> Position {
    name.parse::<Deal>().unwrap().position(Rules::default())
}

pub fn board(text: &str) -> Position {
    Position::parse(text, Rules::default()).unwrap()
}

/// The game of a link without its `#deal=`, such as `39&moves=7a`.
pub fn linked(link: &str) -> Game {
    Game::from_link(&format!("#deal={link}")).unwrap()
}

pub fn play(game: &mut Game, moves: &str, auto_safe: bool) {
    for word in moves.split_whitespace() {
        let checked = game.position().parse_move(word).unwrap();
        game.play(checked, auto_safe).unwrap();
    }
}

pub fn pile_text(position: &Position, pile: Pile) -> String {
    position.cards(pile).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Sevens and below are home. Column 1 ends in the run Q♥ J♠ 10♥, and column 8 is empty.
pub const ENDGAME: &str = "\
Foundations: H-7 C-7 D-7 S-7
Freecells: - 8D - -
: 8C KD QH JS TH
: KH 9S KS
: 9H QD
: TC KC QS JD
: TD 9C 8H
: JC TS 9D 8S
: QC JH
:
";

/// A save of version 1 or 2, as it is written again.
pub fn as_version_3(save: &str) -> String {
    let (_, fields) = save.trim().trim_end_matches('}').split_once(',').unwrap();
    format!(r#"{{"version":3,{fields},"game":"freecell"}}"#)
}
