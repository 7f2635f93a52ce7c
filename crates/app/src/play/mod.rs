//! The core of the app: the board that is shown, the player's games, the coach and the dialogs.

mod board;
mod choices;
mod coach;
mod coach_worker;
mod command;
mod costly_help;
mod dialog;

mod games;
mod input;
mod keyboard;
mod message;
mod moves;
mod offers;
mod other_boards;
mod playback;
mod queries;
mod records;
mod sync;
mod temporary_storage;
mod wrong_turns;

use freecell_engine::{Card, Game, Hand, Id, Move, Pile, Position, Revision, Standing};
use rand::Rng;

use crate::settings::{BEGINNER, LANGUAGE, NICKNAME};
use crate::{Effect, Now, OpenGame, Settings, Storage};
pub use board::{Board, Exercise, PracticeBoard, RaceClock, Scene, TableBoard};
use coach::CoachState;
pub use coach::{CoachTask, LightState};
pub use command::{Command, OnLeaving, PlaybackControl};
use costly_help::HelpTaken;
pub use dialog::{CostlyHelp, Dialog};
pub use games::GAMES_KEPT_BY_TRIM;
use input::Prefix;
pub use input::{Intent, Key, Prompt, Spot};
pub use message::{Alert, Announcement, Remark};
pub use offers::Offer;
use offers::Offers;
pub use playback::{Playback, Speed};
use records::Records;
pub use sync::Conflict;
pub(crate) use sync::{AccountCopy, Report};
use wrong_turns::LosingMove;
pub(crate) use wrong_turns::losing_move;

/// A running clock is stored this often. With the second copy's delay, a kill loses five seconds at most.
const CLOCK_SAVED_EVERY_MS: u64 = 4000;

/// Tells one state of the shown game from the next.
#[derive(Clone, Copy, PartialEq)]
enum Version {
    Own(Id, Revision),
    Other((u32, u32), u32, usize),
}

/// The shown game as the player was last told of it, and what they are doing with it.
struct Shown {
    version: Version,
    position: Position,
    standing: Standing,
    hand: Option<Hand>,
    cursor: Spot,
    prefix: Prefix,
    /// The moves of the last action, for the board to play out in order.
    just_played: Vec<Move>,
    /// The card that is marked as the last to move, and until when.
    last_moved: Option<(Card, u64)>,
}

impl Shown {
    fn new(version: Version, game: &Game, cursor: Pile) -> Shown {
        let position = *game.position();
        Shown {
            version,
            position,
            standing: position.standing(),
            hand: None,
            cursor: Spot::top(&position, cursor),
            prefix: Prefix::None,
            just_played: Vec::new(),
            last_moved: None,
        }
    }
}

pub struct Play {
    storage: Storage,
    rng: Box<dyn Rng + Send + Sync>,
    settings: Settings,
    /// The chooser's settings, until its deal starts or is called off.
    chosen: Option<Settings>,
    nickname: String,
    language: String,
    own: OpenGame,
    /// The player's own game as the page found it, before any link.
    resumed: Version,
    account_copy: Option<AccountCopy>,
    /// What the account has yet to be told.
    reports: Vec<Report>,
    board: Board,
    shown: Shown,
    coach: CoachState,
    help_taken: HelpTaken,
    offers: Offers,
    records: Records,
    losing_move: Option<LosingMove>,
    remark: Option<Remark>,
    alerts: Vec<Alert>,
    dialog: Option<Dialog>,
    is_hidden: bool,

    has_keyboard: bool,
    has_offered_to_trim: bool,
    is_storage_temporary: bool,
    /// Whether an account has been found to lack statistics or games that the browser has.
    account_lacks_data: bool,
    is_first_step: bool,
    /// How many unfinished games the last backup added.
    restored_games: Option<usize>,
    /// The time of the last step, up to which the save has its clock.
    now: Now,
    /// When a running clock is next to be stored.
    clock_due_at: Option<u64>,
    /// What the step in hand will return. Only its last announcement is spoken.
    effects: Vec<Effect>,
    announcement: Option<Announcement>,
}

impl Play {
    /// Resumes the player's game, or deals a first one.
    pub(crate) fn new(storage: Storage, mut rng: Box<dyn Rng + Send + Sync>, now: Now) -> Play {
        let mut settings = Settings::default();
        settings.load(&storage);
        let mut remark = None;
        let own = OpenGame::start(&storage, now.wall_ms, &mut rng, &mut |rng| {
            remark = Some(Remark::Welcome);
            games::first_game(settings, rng)
        });
        let is_unset = settings == Settings::default();
        let is_first_visit = remark.is_some() && storage.owner.account().is_none() && is_unset;
        if is_first_visit {
            storage.set_setting(BEGINNER, "on");
            settings.is_beginner = true;
        }
        let version = own_version(&own);
        let mut play = Play {
            rng,
            settings,
            chosen: None,
            language: storage.setting(LANGUAGE).unwrap_or_default(),
            nickname: storage.setting(NICKNAME).unwrap_or_default(),
            resumed: version,
            account_copy: None,
            reports: Vec::new(),
            board: Board::Own,
            shown: Shown::new(version, &own.save().game, Pile::Column(0)),
            coach: CoachState::new(&own.save().game),
            own,
            help_taken: HelpTaken::new(&storage),
            offers: Offers::new(is_first_visit),
            records: Records::default(),
            losing_move: None,
            remark,
            alerts: Vec::new(),
            dialog: None,
            is_hidden: false,
            has_keyboard: false,
            has_offered_to_trim: false,
            is_storage_temporary: false,
            account_lacks_data: false,
            is_first_step: true,
            restored_games: None,
            storage,
            now,
            clock_due_at: None,
            effects: Vec::new(),
            announcement: None,
        };
        play.report_unreadable();
        play
    }

    /// Returns whether a change of account has put other cards on the board.
    pub(crate) fn begin_step(&mut self, now: Now) -> bool {
        self.own.begin_step(now.wall_ms, self.uncounted_ms(now));
        self.now = now;
        let position = self.shown.position;
        self.follow_owner();
        self.shown.position != position
    }

    /// Does all that follows from the step's event.
    pub(crate) fn settle(&mut self) {
        self.leave_removed_game();
        self.refresh();
        self.follow_losing_move();
        self.use_findings();
        self.drop_cancelled_choices();
    }

    /// It comes last in a step, since any part may have started or stopped the clock.
    pub(crate) fn schedule_clock(&mut self) {
        if self.is_clock_running() {
            self.clock_due_at.get_or_insert(self.now.steady_ms + CLOCK_SAVED_EVERY_MS);
        } else {
            self.clock_due_at = None;
        }
    }

    pub(crate) fn end_step(&mut self) -> Vec<Effect> {
        self.is_first_step = false;
        if let Some(announcement) = self.announcement.take() {
            self.effects.push(Effect::Announce(Box::new(announcement)));
        }
        std::mem::take(&mut self.effects)
    }

    /// When [`Play::wake`] next has something to do.
    pub(crate) fn due_at(&self) -> Option<u64> {
        let next_move = self.coach.playback.and_then(|playback| playback.due_at);
        let times = [next_move, self.mark_ends_at(), self.coach.worker.due_at(), self.clock_due_at];
        times.into_iter().flatten().min()
    }

    fn mark_ends_at(&self) -> Option<u64> {
        self.shown.last_moved.map(|(_, until)| until)
    }

    pub(crate) fn wake(&mut self) {
        if self.now.has_reached(self.clock_due_at) {
            self.clock_due_at = None;
            self.flush();
        }
        if self.now.has_reached(self.mark_ends_at()) {
            self.shown.last_moved = None;
        }
        self.play_due_move();
        if self.coach.worker.check_silence(self.now) {
            self.lose_coach();
        }
    }

    pub(crate) fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        self.flush();
    }

    /// Takes up what has been stored from elsewhere.
    pub(crate) fn read_storage(&mut self) {
        self.follow_owner();
        self.load_settings();
        self.own.catch_up();
        self.refresh();
    }

    /// Stores the open game's clock.
    pub(crate) fn flush(&mut self) {
        self.own.flush(&mut self.rng);
        self.refresh();
    }

    pub(crate) fn run(&mut self, command: Command) {
        if let Err(refusal) = self.board.check(command.access()) {
            self.remark = Some(refusal);
            return;
        }
        match command {
            Command::Board(Intent::Point(spot)) => self.shown.cursor = spot,
            Command::Board(Intent::Hold(hand)) => self.hold(hand),
            Command::Board(Intent::Play(Ok(chosen))) => self.play_by_hand(chosen),
            Command::Board(Intent::Play(refused)) => self.play(refused),
            Command::Board(Intent::PlayPart(chosen)) => self.play_part(chosen),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::SendHome => self.send_home(),
            Command::AutoFinish => self.auto_finish(),
            Command::Restart => self.restart(),
            Command::NewGame => self.new_game(),
            Command::NextDeal => self.next_deal(),
            Command::DealAtRandom(leaving) => self.deal_at_random(leaving),
            Command::DealEasy => self.deal_easy(),
            Command::Open(game, leaving) => self.open(*game, leaving),
            Command::DealAsChosen(chosen, named) => self.deal_as_chosen(chosen, named),
            Command::OpenDailyDeal { day } => self.open_daily_deal(day),
            Command::Resume(save) => self.resume(*save),
            Command::StartOver(games) => self.start_over(&games.0, games.1),
            Command::Remove(save) => self.own.remove(&[save.into()]),
            Command::PutBack(save) => self.own.put_back(*save, &mut self.rng),
            Command::RestoreUnreadable { name, text } => self.own.restore_unreadable(&name, &text),
            Command::RemoveUnreadable { key } => self.own.remove_unreadable(&key),
            Command::TrimRecentGames => self.trim_recent_games(),
            Command::ChooseBoard { takes_other } => self.choose_board(takes_other),
            Command::Restore { saves, settings } => self.restore(&saves, &settings),
            Command::Hint => self.press_hint(),

            Command::Rewind => self.start_task(CoachTask::Rewind),
            Command::PlayFrom { moves } => self.play_from(moves),
            Command::AskLight => self.ask_light(),
            Command::RetryCoach => self.retry_coach(),
            Command::Playback(PlaybackControl::Start) => self.ask_for(CostlyHelp::ShowMe),
            Command::Playback(control) => self.control_playback(control),
            Command::AcceptCost(help) => self.accept_cost(help),

            Command::OpenDialog(Dialog::Replay) => self.ask_for(CostlyHelp::Replay),
            Command::OpenDialog(dialog) => self.set_dialog(Some(dialog)),
            Command::CloseDialog => self.set_dialog(None),
            Command::Dismiss(alert) => self.dismiss(&alert),
            Command::ChangeSettings(settings) => self.change_settings(settings),
            Command::AnswerOffer { accepts } => self.answer_offer(accepts),
            Command::GiveUpAndWatch => self.give_up_and_watch(),
            Command::SetLanguage(tag) => {
                self.storage.set_setting(LANGUAGE, &tag);
                self.language = tag;
            }
            Command::SetNickname(name) => {
                self.storage.set_setting(NICKNAME, &name);
                self.nickname = name;
            }
        }
    }

    pub(crate) fn set_dialog(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
        self.restored_games = None;

        self.shown.hand = None;
        self.flush();
    }

    /// Shows an alert in place of any other of its kind.
    pub(crate) fn alert(&mut self, alert: Alert) {
        self.alerts.retain(|shown| std::mem::discriminant(shown) != std::mem::discriminant(&alert));
        self.alerts.push(alert);
    }

    pub(crate) fn tell(&mut self, remark: Remark) {
        self.remark = Some(remark);
    }

    pub(crate) fn rng(&mut self) -> &mut dyn Rng {
        &mut self.rng
    }

    fn close_dialog_if(&mut self, is_spoilt: impl FnOnce(&Dialog) -> bool) {
        if self.dialog.as_ref().is_some_and(is_spoilt) {
            self.dialog = None;
        }
    }

    fn announce(&mut self, announcement: Announcement) {
        self.announcement = Some(announcement);
    }

    pub(crate) fn change_settings(&mut self, settings: Settings) {
        settings.store_changes(self.settings, &self.storage);
        self.settings = settings;
    }

    fn load_settings(&mut self) {
        self.settings.load(&self.storage);
        self.help_taken.load(&self.storage);
        if let Some(name) = self.storage.setting(NICKNAME) {
            self.nickname = name;
        }
        if let Some(tag) = self.storage.setting(LANGUAGE) {
            self.language = tag;
        }
    }

    fn is_clock_running(&self) -> bool {
        self.board.is_own()
            && self.game().total() > 0
            && !self.is_paused()
            && !self.standing().is_over()
    }

    fn uncounted_ms(&self, now: Now) -> u64 {
        if self.is_clock_running() { now.steady_ms.saturating_sub(self.now.steady_ms) } else { 0 }
    }

    /// If the shown game has changed, drops all that was about its last position.
    fn refresh(&mut self) {
        let version = match self.board.other() {
            Some((id, game)) => Version::Other(id, game.total(), game.moves().len()),
            None => own_version(&self.own),
        };
        let (position, before) = (*self.game().position(), self.shown.position);
        if (version, position) == (self.shown.version, before) {
            return;
        }
        let is_same_game = match (version, self.shown.version) {
            (Version::Own(id, _), Version::Own(earlier, _)) => id == earlier,
            (Version::Other(id, ..), Version::Other(earlier, ..)) => id == earlier,
            _ => false,
        };
        self.shown = Shown::new(version, self.game(), self.shown.cursor.pile);
        // A newcomer who arrives by a link needs the welcome as much as any.
        if !(self.is_first_step && self.remark == Some(Remark::Welcome)) {
            self.remark = None;
        }
        if !is_same_game {
            self.coach.drop_task();
        }
        self.coach.dismiss();
        if self.board.is_own() {
            self.coach.follow(&self.own.save().game, self.shown.standing);
        }
        self.announce(if is_same_game {
            Announcement::Moved { before }
        } else {
            Announcement::Opened
        });
    }
}

fn own_version(own: &OpenGame) -> Version {
    Version::Own(own.save().id, own.save().lineage.revision())
}
