//! Moving between games.

use freecell_coach::{Grade, first_deal};
use freecell_engine::{Deal, DealKind, Game, Origin, Save, Standing, Variant};
use freecell_records::fact::Credit;
use rand::Rng;

use super::{Board, CoachTask, Play, Report};
use crate::settings::BEGINNER;
use crate::{Alert, Command, Dialog, OnLeaving, Remark, Settings};

/// With more recent games than this, the page offers to drop some. It never does so unasked.
const MANY_GAMES: usize = 100;
pub const GAMES_KEPT_BY_TRIM: usize = 50;
/// The setting that is there once the player has turned that offer down.
const KEEPS_ALL: &str = "keeps-all";
/// The setting with the keys of the unreadable saves that the player has been told about.
const REPORTED: &str = "reported";

/// It needs no coach, and so is FreeCell, whose deals can nearly all be won.
pub(super) fn first_game(settings: Settings, rng: &mut dyn Rng) -> Game {
    let deal = match settings.deal_kind {
        DealKind::Numbered => first_deal(rng.next_u32()),
        kind => Deal::random(kind, rng),
    };
    Game::from_deal(deal, Settings { variant: Variant::FreeCell, ..settings }.rules())
}

impl Play {
    /// How many unfinished games a [`Command::Restore`] has added, while its dialog stays open.
    pub fn restored_games(&self) -> Option<usize> {
        self.restored_games
    }

    pub(super) fn abandoned_attempt(&self) -> Option<&Save> {
        self.own.abandoned().filter(|_| self.board.is_own())
    }

    pub(super) fn new_game(&mut self) {
        if self.game().total() > 0 && !self.standing().is_over() {
            self.set_dialog(Some(Dialog::NewGame));
        } else {
            self.deal_at_random(OnLeaving::LoseIfStuck);
        }
    }

    pub(super) fn next_deal(&mut self) {
        let game = self.game();
        let is_in_order = *game.origin() == Origin::Number && self.standing().is_over();
        match game.deal().filter(|_| is_in_order).and_then(Deal::next_in_order) {
            Some(next) => {
                self.open(Game::from_deal(next, game.start().rules()), OnLeaving::LoseIfStuck);
            }
            None => {
                self.chosen =
                    Some(Settings { variant: game.start().rules().variant(), ..self.settings });
                self.new_game();
            }
        }
    }

    pub(super) fn deal_at_random(&mut self, leaving: OnLeaving) {
        self.coach.drop_task();
        let mut settings = self.settings_for_next_deal();

        let is_on_easy = settings.is_on_easy();
        if is_on_easy {
            settings.difficulty = Some(Grade::Easy);
        }
        let criteria = settings.criteria(self.rng.next_u64());
        if is_on_easy && criteria.kind == DealKind::Numbered {
            let game = first_game(settings, &mut self.rng);
            self.deal(game, leaving);
        } else if criteria.accepts_any() {
            let deal = Deal::random(criteria.kind, &mut self.rng);
            self.deal(Game::from_deal(deal, settings.rules()), leaving);
        } else {
            self.set_dialog(None);
            self.coach.dismiss();
            self.start_task(CoachTask::Deal(criteria, leaving));
        }
    }

    pub(super) fn deal_easy(&mut self) {
        self.drop_choices();

        let game = first_game(Settings::default(), &mut self.rng);
        self.deal(game, OnLeaving::Keep);
    }

    /// A game whose win could not count is not resumed. It stays among the recent ones.
    pub(super) fn open_daily_deal(&mut self, day: u32) {
        self.drop_choices();

        let game = Game::daily(day);
        let mut saves = self.own.under_way(&game).into_iter();
        match saves.find(|save| Credit::of(save) != Credit::Uncounted) {
            Some(save) => self.resume(save),
            None => self.deal(game, OnLeaving::Keep),
        }
    }

    /// Opens a game that the player has named. One that is resumed in its place takes its origin.
    pub(super) fn open(&mut self, mut game: Game, leaving: OnLeaving) {
        if *game.origin() == Origin::Dealt && game.deal().and_then(Deal::number).is_some() {
            game.set_origin(Origin::Number);
        }
        match self.own.under_way(&game).into_iter().next() {
            Some(mut save) => {
                if *save.game.origin() == Origin::Dealt
                    || matches!(game.origin(), Origin::Challenge(_))
                {
                    save.game.set_origin(game.origin().clone());
                }
                self.set_dialog(Some(Dialog::Resume(Box::new((save, game)))));
            }
            None => self.deal(game, leaving),
        }
    }

    /// A link to a game or to the account. It ends any exercise.
    pub(crate) fn open_link(&mut self, link: &str) {
        if link == "account" {
            self.leave_practice();
            return self.run(Command::OpenDialog(Dialog::Account));
        }
        match Game::from_link(link) {
            Ok(_) if self.board.at_table().is_some() => self.alert(Alert::LinkAtTable),
            Ok(game) => {
                self.leave_practice();
                self.open(game, OnLeaving::Keep);
            }
            Err(cause) => self.alert(Alert::BadLink(cause)),
        }
    }

    fn leave_practice(&mut self) {
        if self.board.practice().is_some() {
            self.show_board(Board::Own);
        }
    }

    pub(super) fn deal(&mut self, game: Game, leaving: OnLeaving) {
        // A restart with no move after it has not left the dead end yet.
        let attempt = self.own.abandoned().unwrap_or(self.own.save());
        let is_stuck = leaving == OnLeaving::LoseIfStuck
            && attempt.game.position().standing() == Standing::Lost;
        // Another tab may have won it while the player was being asked.
        let is_given_up = leaving == OnLeaving::GiveUp && self.standing() != Standing::Won;
        if is_stuck || is_given_up {
            self.record_loss(attempt.clone());
            self.record_losing_move();
        }
        let left = self.own.save().clone();
        self.own.resume(Save::new(game, &mut self.rng), &mut self.rng);
        if is_given_up {
            self.own.give_up(left.clone());
            self.report(Report::GivenUp(Box::new(left)));
        }
        self.show_new_game();
    }

    pub(super) fn resume(&mut self, save: Save) {
        self.own.resume(save, &mut self.rng);
        self.show_new_game();
    }

    pub(super) fn restart(&mut self) {
        let earlier = self.own.save().clone();
        self.start_over(&earlier, earlier.game.restarted());
    }

    pub(super) fn start_over(&mut self, earlier: &Save, game: Game) {
        self.own.start_over(earlier, game, &mut self.rng);
        self.show_new_game();
        if self.own.abandoned().is_some() {
            self.remark = Some(Remark::Restarted);
        }
    }

    pub(crate) fn leave_removed_game(&mut self) {
        if !self.own.is_removed() {
            return;
        }
        let next = self
            .own
            .latest()
            .unwrap_or_else(|| Save::new(first_game(self.settings, &mut self.rng), &mut self.rng));
        self.own.resume(next, &mut self.rng);
        self.close_dialog_if(Dialog::is_about_game);
        self.refresh();
        if self.board.is_own() {
            self.remark = Some(Remark::RemovedElsewhere);
        }
    }

    pub(super) fn restore(&mut self, saves: &[Save], settings: &[(String, String)]) {
        // Whether the player is a beginner is for their backup to say.
        if self.settings.is_beginner
            && !settings.iter().any(|(key, word)| key == BEGINNER && word == "on")
        {
            self.change_settings(Settings { is_beginner: false, ..self.settings });
        }
        for (key, word) in settings {
            if Settings::keys().any(|known| known == key) {
                self.storage.adopt_setting(key, word, false);
            }
        }
        self.load_settings();
        self.restored_games = Some(self.own.restore(saves, &mut self.rng));
        self.note_statistics_changed();
    }

    pub(super) fn trim_recent_games(&mut self) {
        let recent = self.own.recent().saves;
        self.own.remove(recent.get(GAMES_KEPT_BY_TRIM..).unwrap_or_default());
        self.alerts.retain(|shown| !matches!(shown, Alert::ManyGames(_)));
    }

    pub(crate) fn dismiss(&mut self, alert: &Alert) {
        match alert {
            Alert::Unreadable { .. } => {
                let names = self.unreadable().into_iter().map(|(name, _)| name + " ");
                self.storage.set_setting(REPORTED, &names.collect::<String>());
            }
            Alert::ManyGames(_) => self.storage.set_setting(KEEPS_ALL, "yes"),
            _ => {}
        }
        self.alerts.retain(|shown| shown != alert);
    }

    pub(super) fn report_unreadable(&mut self) {
        let reported = self.storage.setting(REPORTED).unwrap_or_default();
        let mut saves = self.unreadable();
        saves.retain(|(name, _)| !reported.split(' ').any(|known| known == name));
        if let Some((_, first)) = saves.first() {
            self.alert(Alert::Unreadable { saves: saves.len(), first: first.clone() });
        }
    }

    /// Each goes by its key without the owner's tag, which stays the same if it changes owner.
    fn unreadable(&self) -> Vec<(String, freecell_engine::SaveError)> {
        let (own_start, saves) = (self.storage.owner.key(""), self.own.recent().unreadable);
        let name = |key: &str| ["freecell:", key.strip_prefix(&own_start).unwrap_or(key)].concat();
        saves.into_iter().map(|save| (name(&save.key), save.error)).collect()
    }

    pub(super) fn show_new_game(&mut self) {
        self.dialog = None;
        self.alerts.retain(|shown| !matches!(shown, Alert::BadLink(_) | Alert::LinkAtTable));
        // This game has come in place of the deal that the choices were for.
        if self.coach.is_seeking_deal() {
            self.coach.drop_task();
            self.drop_choices();
        }
        self.adopt_choices();

        self.refresh();
        self.warn_of_erasure();
        if !self.has_offered_to_trim && self.storage.setting(KEEPS_ALL).is_none() {
            let games = self.own.recent().saves.len();
            if games > MANY_GAMES {
                self.has_offered_to_trim = true;
                self.alert(Alert::ManyGames(games));
            }
        }
    }
}
