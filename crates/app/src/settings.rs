//! The player's choices. Each has its own key, so tabs and versions never overwrite each other's.

use freecell_coach::{DealCriteria, Grade};
use freecell_engine::{DealKind, Rules, RunLimit, Variant};
use freecell_records::{Ledger, solved};
use strum::{EnumString, IntoStaticStr};

use crate::Storage;

/// The name at tables, which is free text.
pub(crate) const NICKNAME: &str = "name";
/// A language's tag. Only the page knows which there are.
pub(crate) const LANGUAGE: &str = "language";
pub(crate) const BEGINNER: &str = "beginner";
/// The number of the lesson that was finished last.
pub(crate) const LESSON: &str = "lesson";
/// The number of the puzzle that suits the player.
pub(crate) const NEXT_PUZZLE: &str = "next-puzzle";
const WINS_TO_STEP_UP: usize = 3;

/// When the light says whether the game can be won.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum LightMode {
    Always,
    #[strum(serialize = "request")]
    OnRequest,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// The background that the cards lie on.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Felt {
    Baize,
    Harbour,
    Claret,
    Walnut,
}

/// The speed of animation.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    Off,
    Fast,
    Normal,
    Slow,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum TimesOffered {
    Never,
    Once,
    Twice,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub light: LightMode,
    pub auto_safe: bool,
    pub one_tap: bool,
    pub mark_next: bool,
    pub hide_clock: bool,
    pub hide_moves: bool,
    pub show_par: bool,
    pub theme: Theme,
    pub felt: Felt,
    pub large_print: bool,
    pub four_colours: bool,
    pub left_handed: bool,
    pub pace: Pace,
    pub sound: bool,
    pub shortcuts: bool,
    pub variant: Variant,
    pub deal_kind: DealKind,
    pub run_limit: RunLimit,
    pub cells: u8,
    pub difficulty: Option<Grade>,
    pub winnable_only: bool,
    /// The same for the other games, where up to a quarter of the deals cannot be won.
    pub others_winnable_only: bool,
    pub speak_chat: bool,
    /// From a first visit until the player chooses a difficulty, random deals are Easy.
    pub is_beginner: bool,
    pub send_home_offered: TimesOffered,
    pub was_one_tap_offered: bool,
    /// Whose numbers the statistics show deal by deal, once the player has chosen.
    pub numbers_shown: Option<DealKind>,
    /// The hardest that a win has offered.
    pub difficulty_offered: Option<Grade>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            light: LightMode::Always,
            auto_safe: false,
            one_tap: false,
            mark_next: false,
            hide_clock: false,
            hide_moves: false,
            show_par: false,
            theme: Theme::System,
            felt: Felt::Baize,
            large_print: false,
            four_colours: false,
            left_handed: false,
            pace: Pace::Normal,
            sound: false,
            shortcuts: true,
            variant: Variant::FreeCell,
            deal_kind: DealKind::Numbered,
            run_limit: RunLimit::Doubling,
            cells: Rules::MAX_CELLS,
            difficulty: None,
            winnable_only: false,
            others_winnable_only: true,
            speak_chat: true,
            is_beginner: false,
            send_home_offered: TimesOffered::Never,
            was_one_tap_offered: false,
            numbers_shown: None,
            difficulty_offered: None,
        }
    }
}

impl Settings {
    pub fn rules(self) -> Rules {
        let rules = Rules::of(self.variant).with_run_limit(self.run_limit);
        rules.with_cells(self.cells).unwrap_or(rules)
    }

    pub fn has_grades(self) -> bool {
        Grade::applies_to(self.variant)
    }

    /// The switch for winnable deals in the chosen game.
    pub fn winnable_switch(&mut self) -> &mut bool {
        if self.has_grades() { &mut self.winnable_only } else { &mut self.others_winnable_only }
    }

    /// What a random deal should be like. A difficulty promises a win, also with fewer cells.
    pub fn criteria(mut self, seed: u64) -> DealCriteria {
        let grade = self.difficulty.filter(|_| self.has_grades());
        let needs_proof =
            *self.winnable_switch() || (grade.is_some() && self.cells < Rules::MAX_CELLS);
        let winnable_with = needs_proof.then_some(self.cells);
        DealCriteria { variant: self.variant, kind: self.deal_kind, grade, winnable_with, seed }
    }

    /// Whether a beginner's Easy deals stand in for a difficulty. They need a cell.
    pub fn is_on_easy(self) -> bool {
        self.is_beginner && self.has_grades() && self.difficulty.is_none() && self.cells > 0
    }

    /// The next difficulty, for a player who has outgrown theirs and has not been offered it yet.
    pub fn difficulty_to_offer(self, ledger: &Ledger) -> Option<Grade> {
        let mastered = ledger.grade_mastered(WINS_TO_STEP_UP).filter(|_| self.has_grades())?;
        let present =
            if self.is_on_easy() { Grade::Easy } else { self.difficulty.unwrap_or(mastered) };
        let next = Grade::ALL.into_iter().find(|&grade| grade > present)?;
        let is_playable = next.cells().is_some_and(|cells| cells <= self.cells);
        (mastered >= present && is_playable && Some(next) > self.difficulty_offered).then_some(next)
    }

    /// Each setting's key, and the word that its value is stored as.
    pub fn words(mut self) -> impl Iterator<Item = (&'static str, String)> {
        self.fields().map(|(key, field)| (key, field.word())).into_iter()
    }

    /// The keys that backups and accounts carry.
    pub fn keys() -> impl Iterator<Item = &'static str> {
        Settings::default().fields().map(|(key, _)| key).into_iter().chain([
            NICKNAME,
            LANGUAGE,
            LESSON,
            NEXT_PUZZLE,
            solved::KEYS[0],
            solved::KEYS[1],
        ])
    }

    /// The key and word of each choice that the player has made.
    pub fn stored(storage: &Storage) -> Vec<(String, String)> {
        Settings::keys().filter_map(|key| Some((key.to_owned(), storage.setting(key)?))).collect()
    }

    /// Takes up the stored choices. A word that this version does not know changes nothing.
    pub(crate) fn load(&mut self, storage: &Storage) {
        for (key, field) in self.fields() {
            if let Some(word) = storage.setting(key) {
                field.read(&word);
            }
        }
    }

    pub(crate) fn store_changes(self, earlier: Settings, storage: &Storage) {
        for ((key, word), _) in self.words().zip(earlier.words()).filter(|(new, old)| new != old) {
            storage.set_setting(key, &word);
        }
    }

    fn fields(&mut self) -> [(&'static str, &mut dyn Field); 28] {
        [
            ("light", &mut self.light),
            ("auto-safe", &mut self.auto_safe),
            ("one-tap", &mut self.one_tap),
            ("mark-next", &mut self.mark_next),
            ("hide-clock", &mut self.hide_clock),
            ("theme", &mut self.theme),
            ("four-colours", &mut self.four_colours),
            ("left-handed", &mut self.left_handed),
            ("pace", &mut self.pace),
            ("sound", &mut self.sound),
            ("shortcuts", &mut self.shortcuts),
            ("deal-kind", &mut self.deal_kind),
            ("rule", &mut self.run_limit),
            ("cells", &mut self.cells),
            ("difficulty", &mut self.difficulty),
            ("winnable-only", &mut self.winnable_only),
            ("game", &mut self.variant),
            ("others-winnable-only", &mut self.others_winnable_only),
            ("speak-chat", &mut self.speak_chat),
            ("hide-moves", &mut self.hide_moves),
            ("show-par", &mut self.show_par),
            ("felt", &mut self.felt),
            ("large-print", &mut self.large_print),
            (BEGINNER, &mut self.is_beginner),
            ("offered-send-home", &mut self.send_home_offered),
            ("offered-fewer-taps", &mut self.was_one_tap_offered),
            ("deal-by-deal", &mut self.numbers_shown),
            ("offered-difficulty", &mut self.difficulty_offered),
        ]
    }
}

/// A value that is stored as one of a few words.
trait Field {
    fn word(&self) -> String;
    fn read(&mut self, word: &str);
}

macro_rules! stored_by_name {
    ($($type:ty),+) => {$(
        impl Field for $type {
            fn word(&self) -> String {
                <&str>::from(*self).to_owned()
            }

            fn read(&mut self, word: &str) {
                *self = word.parse().unwrap_or(*self);
            }
        }
    )+};
}

stored_by_name!(LightMode, Theme, Felt, Pace, TimesOffered, Variant, RunLimit, DealKind);

impl Field for bool {
    fn word(&self) -> String {
        if *self { "on" } else { "off" }.to_owned()
    }

    fn read(&mut self, word: &str) {
        match word {
            "on" => *self = true,
            "off" => *self = false,
            _ => {}
        }
    }
}

/// The number of cells.
impl Field for u8 {
    fn word(&self) -> String {
        self.to_string()
    }

    fn read(&mut self, word: &str) {
        if let Ok(cells @ 0..=Rules::MAX_CELLS) = word.parse() {
            *self = cells;
        }
    }
}

impl Field for Option<DealKind> {
    fn word(&self) -> String {
        self.map_or("", <&str>::from).to_owned()
    }

    fn read(&mut self, word: &str) {
        *self = word.parse().ok().or(*self);
    }
}

/// The difficulty.
impl Field for Option<Grade> {
    fn word(&self) -> String {
        self.map_or("any", <&str>::from).to_ascii_lowercase()
    }

    fn read(&mut self, word: &str) {
        let choices =
            [None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard), Some(Grade::Expert)];
        *self = choices.into_iter().find(|choice| choice.word() == word).unwrap_or(*self);
    }
}
