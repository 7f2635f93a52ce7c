//! Moving between games.

use freecell_coach::{Wish, daily_deal, first_deal};
use freecell_engine::{Deal, DealKind, Game, Rules, Save, Standing};
use rand::Rng;

use super::{Alert, Errand, Left, State};
use crate::dialogs::Dialog;
use crate::platform::storage::{self, Area};
use crate::saves::Tab;
use crate::settings::Settings;
use crate::{platform, wording};

/// With more recent games than this, the page offers to drop some. It never does so unasked.
const MANY_GAMES: usize = 100;
pub const GAMES_KEPT_BY_TRIM: usize = 50;
/// The keys of the unreadable saves that the player has been told about.
const REPORTED: &str = "reported";

pub fn first_game(settings: Settings) -> Game {
    let deal = match settings.wish().kind {
        DealKind::Numbered => first_deal(platform::rng().next_u32()),
        kind => Deal::random(kind, &mut platform::rng()),
    };
    Game::from_deal(deal, settings.rules())
}

/// What becomes of the open game when another is dealt.
#[derive(Clone, Copy, PartialEq)]
pub enum Parting {
    /// It waits in the recent games, whatever its state.
    Suspend,
    /// It waits there too, but is a loss if it is at a dead end.
    Leave,
    /// It is a loss, and goes.
    GiveUp,
}

impl State {
    pub fn new_game(&mut self) {
        if self.visit.is_some() || (self.game().total() > 0 && !self.standing.is_over()) {
            self.show(Some(Dialog::NewGame));
        } else {
            self.deal_at_random(Parting::Leave);
        }
    }

    pub fn deal_at_random(&mut self, parting: Parting) {
        let wish = Wish { seed: platform::rng().next_u64(), ..self.settings.wish() };
        if wish.is_open() {
            let deal = Deal::random(wish.kind, &mut platform::rng());
            self.deal(&Game::from_deal(deal, self.settings.rules()), parting);
        } else {
            self.close_dialog();
            self.coaching.dismiss();
            self.send_for(Errand::Deal(wish, parting));
        }
    }

    /// It has the usual rules, so that everyone plays the same game.
    pub fn play_daily_deal(&mut self, day: u32) {
        self.request(&Game::from_deal(daily_deal(day), Rules::default()), Parting::Suspend);
    }

    pub fn restart(&mut self) {
        if !self.is_barred_by_visit() {
            self.switch(&mut Tab::restart);
        }
    }

    /// Opens `fresh` as a new attempt at a saved game.
    pub fn start_over(&mut self, save: &Save, fresh: &Game) {
        self.switch(&mut |tab| tab.start_over(save, fresh.clone()));
    }

    pub fn deal(&mut self, game: &Game, parting: Parting) {
        let is_dead_end = parting == Parting::Leave && self.standing == Standing::Lost;
        // Another tab may have won it while the player was being asked.
        let is_given_up = parting == Parting::GiveUp && self.standing != Standing::Won;
        if is_dead_end || is_given_up {
            self.record_loss();
        }
        let given_up = is_given_up.then(|| self.tab.save().clone());
        self.switch(&mut |tab| {
            tab.deal(game.clone());
            given_up.iter().for_each(|save| tab.discard(save));
        });
        self.left = given_up.map(|save| Left::GivenUp(Box::new(save)));
    }

    pub fn resume(&mut self, save: &Save) {
        self.switch(&mut |tab| tab.resume(save.clone()));
    }

    /// Deals a game that was asked for by name, unless it is under way and could be resumed.
    pub fn request(&mut self, game: &Game, parting: Parting) {
        match self.tab.under_way(game) {
            Some(save) => self.show(Some(Dialog::Resume(Box::new((save, game.clone()))))),
            None => self.deal(game, parting),
        }
    }

    pub fn open_link(&mut self, fragment: &str) {
        if let Some(table) = fragment.strip_prefix("table=") {
            self.invitation = Some(table.to_owned());
            return self.show(Some(Dialog::Friends));
        }
        if fragment == "account" {
            return self.show(Some(Dialog::Account));
        }
        match Game::from_link(fragment) {
            Ok(_) if self.visit.is_some() => {
                self.alert(Alert::BadLink("Open it again once you have left this board.".into()));
            }
            Ok(game) => self.request(&game, Parting::Suspend),
            Err(cause) => self.alert(Alert::BadLink(cause.to_string())),
        }
    }

    pub fn discard(&mut self, save: &Save) {
        self.update(&mut |tab| tab.discard(save));
    }

    pub fn discard_unreadable(&mut self, key: &str) {
        self.update(&mut |tab| tab.discard_unreadable(key));
    }

    pub fn trim_recent_games(&mut self) {
        for save in self.tab.recent().saves.iter().skip(GAMES_KEPT_BY_TRIM) {
            self.discard(save);
        }
    }

    pub fn dismiss(&mut self, alert: &Alert) {
        if let Alert::Unreadable(_) = alert {
            let keys: String =
                self.tab.recent().unreadable.into_iter().map(|save| save.key + " ").collect();
            storage::write_setting(REPORTED, &keys);
        }
        self.alerts.retain(|shown| shown != alert);
    }

    pub(super) fn report_unreadable(&mut self) {
        let reported = storage::read_setting(REPORTED).unwrap_or_default();
        let mut unreadable = self.tab.recent().unreadable;
        unreadable.retain(|save| !reported.split(' ').any(|key| key == save.key));
        let message = match unreadable.as_slice() {
            [] => return,
            [only] => format!("A saved game could not be opened. {} It is kept aside.", only.error),
            [first, ..] => format!(
                "{} could not be opened, and are kept aside. The first: {}",
                wording::count(unreadable.len(), "saved game"),
                first.error
            ),
        };
        self.alert(Alert::Unreadable(message));
    }

    /// Shows an alert in place of any other of its kind.
    pub fn alert(&mut self, alert: Alert) {
        self.alerts.retain(|shown| std::mem::discriminant(shown) != std::mem::discriminant(&alert));
        self.alerts.push(alert);
    }

    pub(super) fn switch(&mut self, change: &mut dyn FnMut(&mut Tab<Area>)) {
        (self.dialog, self.records.summary) = (None, None);
        self.alerts.retain(|shown| !matches!(shown, Alert::BadLink(_)));
        self.update(change);
        if !self.has_offered_to_trim {
            let games = self.tab.recent().saves.len();
            if games > MANY_GAMES {
                self.has_offered_to_trim = true;
                self.alert(Alert::ManyGames(games));
            }
        }
    }
}
