//! The player's choices. Each has its own key, so tabs and versions never overwrite each other's.

use freecell_coach::{Grade, Wish};
use freecell_engine::{DealKind, Rules, RunLimit};

use crate::platform::storage;

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Light,
    AutoSafe,
    OneTap,
    MarkNext,
    HideClock,
    Theme,
    FourColours,
    LeftHanded,
    Pace,
    Sound,
    Shortcuts,
    DealKind,
    RunLimit,
    Cells,
    Difficulty,
    WinnableOnly,
    SpeakChat,
}

struct Definition {
    key: &'static str,
    /// What each value is stored as.
    names: &'static [&'static str],
    labels: &'static [&'static str],
    /// It also stands in for a stored name that this version does not know.
    default: usize,
}

const fn switch(key: &'static str, is_on: bool) -> Definition {
    Definition { key, names: &["off", "on"], labels: &[], default: is_on as usize }
}

/// In the order of [`Setting`].
static DEFINITIONS: [Definition; 17] = [
    Definition {
        key: "light",
        names: &["always", "request", "never"],
        labels: &["Always", "On request", "Never"],
        default: 0,
    },
    switch("auto-safe", false),
    switch("one-tap", false),
    switch("mark-next", false),
    switch("hide-clock", false),
    Definition {
        key: "theme",
        names: &["system", "light", "dark"],
        labels: &["Match device", "Light", "Dark"],
        default: 0,
    },
    switch("four-colours", false),
    switch("left-handed", false),
    Definition {
        key: "pace",
        names: &["off", "fast", "normal", "slow"],
        labels: &["Off", "Fast", "Normal", "Slow"],
        default: 2,
    },
    switch("sound", false),
    switch("shortcuts", true),
    Definition {
        key: "deal-kind",
        names: &["numbered", "microsoft", "shuffle"],
        labels: &["Numbered", "Microsoft", "Fresh shuffle"],
        default: 0,
    },
    Definition {
        key: "rule",
        names: &["doubling", "linear"],
        labels: &["Doubling", "Linear"],
        default: 0,
    },
    Definition { key: "cells", names: CELLS, labels: CELLS, default: 4 },
    Definition {
        key: "difficulty",
        names: &["any", "easy", "medium", "hard", "expert"],
        labels: &["Any", "Easy", "Medium", "Hard", "Expert"],
        default: 0,
    },
    switch("winnable-only", false),
    switch("speak-chat", true),
];
/// The key of the player's name at tables, the one choice that is free text.
pub const NICKNAME: &str = "name";
const CELLS: &[&str] = &["0", "1", "2", "3", "4"];

impl Setting {
    /// Those that the style sheets read, as attributes of the root element.
    pub const OF_LOOK: [Setting; 5] = [
        Setting::Theme,
        Setting::FourColours,
        Setting::LeftHanded,
        Setting::MarkNext,
        Setting::Pace,
    ];

    pub fn key(self) -> &'static str {
        DEFINITIONS[self as usize].key
    }

    pub fn labels(self) -> &'static [&'static str] {
        DEFINITIONS[self as usize].labels
    }
}

impl Definition {
    fn value_named(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| *known == name)
    }
}

/// When the light says whether the game can be won.
#[derive(Clone, Copy, PartialEq)]
pub enum LightMode {
    Always,
    OnRequest,
    Never,
}

/// Each value goes by its place among its setting's labels.
#[derive(Clone, Copy)]
pub struct Settings([u8; DEFINITIONS.len()]);

impl Settings {
    pub fn load() -> Settings {
        let mut settings = Settings(DEFINITIONS.each_ref().map(|setting| setting.default as u8));
        settings.reload();
        settings
    }

    /// Takes up what another tab has changed.
    pub fn reload(&mut self) {
        for (setting, value) in DEFINITIONS.iter().zip(&mut self.0) {
            let name = storage::read_setting(setting.key);
            if let Some(stored) = name.and_then(|name| setting.value_named(&name)) {
                *value = stored as u8;
            }
        }
    }

    /// The key and name of each choice that the player has made.
    pub fn stored() -> Vec<(String, String)> {
        let stored = |key: &str| Some((key.to_owned(), storage::read_setting(key)?));
        Settings::keys().filter_map(stored).collect()
    }

    pub fn keys() -> impl Iterator<Item = &'static str> {
        DEFINITIONS.iter().map(|setting| setting.key).chain([NICKNAME])
    }

    /// Takes a choice from a backup, unless the player has made their own here.
    pub fn restore(&mut self, key: &str, name: &str) {
        if Settings::keys().any(|known| known == key) && storage::read_setting(key).is_none() {
            storage::write_setting(key, name);
            self.reload();
        }
    }

    pub fn get(self, setting: Setting) -> usize {
        self.0[setting as usize].into()
    }

    pub fn is_on(self, setting: Setting) -> bool {
        self.get(setting) == 1
    }

    pub fn name(self, setting: Setting) -> &'static str {
        DEFINITIONS[setting as usize].names[self.get(setting)]
    }

    /// Changes a value without storing it, as a form does until it is sent.
    pub fn draft(&mut self, setting: Setting, value: usize) {
        self.0[setting as usize] = value as u8;
    }

    pub fn set(&mut self, setting: Setting, value: usize) {
        self.draft(setting, value);
        storage::write_setting(setting.key(), self.name(setting));
    }

    pub fn light(self) -> LightMode {
        [LightMode::Always, LightMode::OnRequest, LightMode::Never][self.get(Setting::Light)]
    }

    /// The random deals that the player last chose, but for a seed.
    pub fn wish(self) -> Wish {
        let kinds = [DealKind::Numbered, DealKind::Microsoft, DealKind::Shuffle];
        Wish {
            kind: kinds[self.get(Setting::DealKind)],
            grade: self.get(Setting::Difficulty).checked_sub(1).map(|grade| Grade::ALL[grade]),
            winnable_with: self.is_on(Setting::WinnableOnly).then(|| self.rules().cells()),
            seed: 0,
        }
    }

    /// The rules that the player last chose.
    pub fn rules(self) -> Rules {
        let limit = [RunLimit::Doubling, RunLimit::Linear][self.get(Setting::RunLimit)];
        Rules::new(limit, self.get(Setting::Cells) as u8).unwrap_or_default()
    }
}
