//! How the page names games, rules and exercises in each of its languages. A test holds these
//! lists to the messages in `locales`. Case and punctuation do not count, and `{}` is a number.

use crate::{RunLimit, Variant};

/// Besides each game's own name and title.
pub const GAMES: [(&str, Variant); 10] = [
    ("フリーセル", Variant::FreeCell),
    ("ベーカーズゲーム", Variant::Bakers),
    ("エイトオフ", Variant::EightOff),
    ("シーヘブンタワー", Variant::Seahaven),
    ("フォアセル", Variant::ForeCell),
    ("空当接龙", Variant::FreeCell),
    ("贝克接龙", Variant::Bakers),
    ("八空当接龙", Variant::EightOff),
    ("海港塔接龙", Variant::Seahaven),
    ("预置空当接龙", Variant::ForeCell),
];

/// Games that other programs have, whose boards or names could be taken for ours.
pub const OTHER_GAMES: [&str; 16] = [
    "Baker’s Dozen",
    "Beleaguered Castle",
    "Citadel",
    "Double FreeCell",
    "Good Measure",
    "Kings Only Baker’s Game",
    "Klondike",
    "Penguin",
    "Relaxed FreeCell",
    "Relaxed Seahaven",
    "Scorpion",
    "Simple Simon",
    "Spider",
    "Stalactites",
    "Streets and Alleys",
    "Yukon",
];

pub const CELL_COUNTS: [&str; 12] = [
    "{} cell",
    "{} cells",
    "{} Zelle",
    "{} Zellen",
    "{} celda",
    "{} celdas",
    "{} cellule",
    "{} cellules",
    "{} célula",
    "{} células",
    "セル{}個",
    "{} 个空当",
];

pub const RUN_LIMITS: [(&str, RunLimit); 6] = [
    ("doubling", RunLimit::Doubling),
    ("linear", RunLimit::Linear),
    ("lineal", RunLimit::Linear),
    ("linéaire", RunLimit::Linear),
    ("加算式", RunLimit::Linear),
    ("线性", RunLimit::Linear),
];

pub const PUZZLES: [&str; 7] = [
    "Puzzle #{}",
    "Rätsel {}",
    "Puzle n.º {}",
    "Énigme n° {}",
    "Enigma nº {}",
    "パズル#{}",
    "谜题 #{}",
];

pub const LESSONS: [&str; 7] = [
    "Lesson {} of",
    "Lektion {} von",
    "Lección {} de",
    "Leçon {} sur",
    "Lição {} de",
    "レッスン{}/",
    "第 {}/",
];
