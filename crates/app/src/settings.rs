//! The player's choices. Each has its own key, so tabs and versions never overwrite each other's.

use freecell_coach::{Grade, Wish};
use freecell_engine::{DealKind, Rules, RunLimit, Variant};
use freecell_records::solved;

use crate::Storage;

/// The name at tables, which is free text.
pub(crate) const NICKNAME: &str = "name";
/// A language's tag. Only the page knows which there are.
pub(crate) const LANGUAGE: &str = "language";
pub(crate) const BEGINNER: &str = "beginner";

/// When the light says whether the game can be won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LightMode {
    Always,
    OnRequest,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// The table that the cards lie on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Felt {
    Baize,
    Harbour,
    Claret,
    Walnut,
}

/// The speed of animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    Off,
    Fast,
    Normal,
    Slow,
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
    /// Whether automatic safe cards and one-tap moves have been offered.
    pub was_offered_fewer_taps: bool,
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
            was_offered_fewer_taps: false,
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
    pub fn wish(mut self, seed: u64) -> Wish {
        let grade = self.difficulty.filter(|_| self.has_grades());
        let needs_proof =
            *self.winnable_switch() || (grade.is_some() && self.cells < Rules::MAX_CELLS);
        Wish { kind: self.deal_kind, grade, winnable_with: needs_proof.then_some(self.cells), seed }
    }

    /// Whether a beginner's Easy deals stand in for a difficulty. They need a cell.
    pub fn is_on_easy(self) -> bool {
        self.is_beginner && self.has_grades() && self.difficulty.is_none() && self.cells > 0
    }

    /// Each setting's key, and the word that its value is stored as.
    pub fn words(mut self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.fields().map(|(key, field)| (key, field.word())).into_iter()
    }

    /// The keys that backups and accounts carry.
    pub fn keys() -> impl Iterator<Item = &'static str> {
        Settings::default().words().map(|(key, _)| key).chain([
            NICKNAME,
            LANGUAGE,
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
            storage.set_setting(key, word);
        }
    }

    fn fields(&mut self) -> [(&'static str, &mut dyn Field); 25] {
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
            ("offered-fewer-taps", &mut self.was_offered_fewer_taps),
        ]
    }
}

/// A value that is stored as one of a few words.
trait Field {
    fn word(&self) -> &'static str;
    fn read(&mut self, word: &str);
}

impl Field for Variant {
    fn word(&self) -> &'static str {
        self.name()
    }

    fn read(&mut self, word: &str) {
        *self = word.parse().unwrap_or(*self);
    }
}

macro_rules! stored_as {
    ($type:ty: $($value:expr => $word:literal),+) => {
        impl Field for $type {
            fn word(&self) -> &'static str {
                $(if *self == $value { return $word; })+
                ""
            }

            fn read(&mut self, word: &str) {
                match word {
                    $($word => *self = $value,)+
                    _ => {}
                }
            }
        }
    };
}

stored_as!(bool: false => "off", true => "on");
stored_as!(u8: 0 => "0", 1 => "1", 2 => "2", 3 => "3", 4 => "4");
stored_as!(LightMode: Self::Always => "always", Self::OnRequest => "request", Self::Never => "never");
stored_as!(Theme: Self::System => "system", Self::Light => "light", Self::Dark => "dark");
stored_as!(Felt: Self::Baize => "baize", Self::Harbour => "harbour", Self::Claret => "claret", Self::Walnut => "walnut");
stored_as!(Pace: Self::Off => "off", Self::Fast => "fast", Self::Normal => "normal", Self::Slow => "slow");
stored_as!(RunLimit: Self::Doubling => "doubling", Self::Linear => "linear");
stored_as!(DealKind: Self::Numbered => "numbered", Self::Microsoft => "microsoft", Self::Shuffle => "shuffle");
stored_as!(Option<Grade>:
    None::<Grade> => "any",
    Some(Grade::Easy) => "easy",
    Some(Grade::Medium) => "medium",
    Some(Grade::Hard) => "hard",
    Some(Grade::Expert) => "expert"
);
