//! The player's choices. Each has its own key, so tabs and versions never overwrite each other's.

use freecell_coach::{Grade, Wish};
use freecell_engine::{DealKind, Rules, RunLimit};

use crate::platform::storage;

/// One choice among a few values, each with the name that it is stored under. The first is the
/// default, which also stands in for a stored name that this version does not know.
#[derive(Clone, Copy)]
pub struct Setting<T: 'static> {
    key: &'static str,
    values: &'static [(&'static str, T)],
    chosen: usize,
}

impl<T: Copy + PartialEq> Setting<T> {
    fn new(key: &'static str, values: &'static [(&'static str, T)]) -> Self {
        let mut setting = Setting { key, values, chosen: 0 };
        setting.reload();
        setting
    }

    pub fn get(self) -> T {
        self.values[self.chosen].1
    }

    pub fn name(self) -> &'static str {
        self.values[self.chosen].0
    }

    pub fn set(&mut self, value: T) {
        if let Some(index) = self.values.iter().position(|(_, known)| *known == value) {
            self.chosen = index;
            storage::write_setting(self.key, self.values[index].0);
        }
    }

    fn reload(&mut self) {
        let stored = storage::read_setting(self.key);
        if let Some(index) =
            self.values.iter().position(|(name, _)| Some(*name) == stored.as_deref())
        {
            self.chosen = index;
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// When the light says whether the game can be won.
#[derive(Clone, Copy, PartialEq)]
pub enum LightMode {
    Always,
    OnRequest,
    Never,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub light: Setting<LightMode>,
    pub auto_safe: Setting<bool>,
    pub hide_clock: Setting<bool>,
    pub theme: Setting<Theme>,
    pub deal_kind: Setting<DealKind>,
    pub run_limit: Setting<RunLimit>,
    pub cells: Setting<u8>,
    pub difficulty: Setting<Option<Grade>>,
    pub winnable_only: Setting<bool>,
}

impl Settings {
    pub fn load() -> Settings {
        const SWITCH: &[(&str, bool)] = &[("off", false), ("on", true)];
        const THEMES: &[(&str, Theme)] =
            &[("system", Theme::System), ("light", Theme::Light), ("dark", Theme::Dark)];
        const KINDS: &[(&str, DealKind)] = &[
            ("numbered", DealKind::Numbered),
            ("microsoft", DealKind::Microsoft),
            ("shuffle", DealKind::Shuffle),
        ];
        const LIMITS: &[(&str, RunLimit)] =
            &[("doubling", RunLimit::Doubling), ("linear", RunLimit::Linear)];
        const LIGHTS: &[(&str, LightMode)] = &[
            ("always", LightMode::Always),
            ("request", LightMode::OnRequest),
            ("never", LightMode::Never),
        ];
        const GRADES: &[(&str, Option<Grade>)] = &[
            ("any", None),
            ("easy", Some(Grade::Easy)),
            ("medium", Some(Grade::Medium)),
            ("hard", Some(Grade::Hard)),
            ("expert", Some(Grade::Expert)),
        ];
        Settings {
            light: Setting::new("light", LIGHTS),
            difficulty: Setting::new("difficulty", GRADES),
            winnable_only: Setting::new("winnable-only", SWITCH),
            auto_safe: Setting::new("auto-safe", SWITCH),
            hide_clock: Setting::new("hide-clock", SWITCH),
            theme: Setting::new("theme", THEMES),
            deal_kind: Setting::new("deal-kind", KINDS),
            run_limit: Setting::new("rule", LIMITS),
            cells: Setting::new("cells", &[("4", 4), ("3", 3), ("2", 2), ("1", 1), ("0", 0)]),
        }
    }

    /// Takes up what another tab has changed.
    pub fn reload(&mut self) {
        self.auto_safe.reload();
        self.hide_clock.reload();
        self.theme.reload();
        self.deal_kind.reload();
        self.run_limit.reload();
        self.cells.reload();
        self.light.reload();
        self.difficulty.reload();
        self.winnable_only.reload();
    }

    /// The random deals that the player last chose, but for a seed.
    pub fn wish(self) -> Wish {
        Wish {
            kind: self.deal_kind.get(),
            grade: self.difficulty.get(),
            winnable_with: self.winnable_only.get().then_some(self.cells.get()),
            seed: 0,
        }
    }

    /// The rules that the player last chose.
    pub fn rules(self) -> Rules {
        Rules::new(self.run_limit.get(), self.cells.get()).unwrap_or_default()
    }
}
