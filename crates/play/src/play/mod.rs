//! The state itself, and the step.

mod choices;
mod coach;
mod costs;
mod fewer_taps;
mod games;
mod keyboard;
mod moves;
mod other_boards;
mod playback;
mod practice;
mod records;
mod sync;
mod temporary_storage;

use freecell_engine::{Aid, Card, Game, Hand, Id, Move, Pile, Position, Revision, Standing};
use rand::Rng;

use crate::input::Prefix;
use crate::settings::{BEGINNER, LANGUAGE, NICKNAME};
use crate::{
    Alert, Announcement, Board, Command, CostlyHelp, Dialog, Effect, Event, Exercise, Intent, Now,
    Offer, OpenGame, PlaybackControl, PracticeRequest, Remark, Scene, Settings, Spot, Storage,
};
use coach::CoachState;
pub use coach::{CoachTask, LightState};
use costs::Costs;
use fewer_taps::FewerTaps;
pub use games::GAMES_KEPT_BY_TRIM;
pub use playback::{Playback, Speed};
use records::Records;
pub use sync::Conflict;

/// The host's last answer, for the visits on which it cannot be reached.
const HAS_ACCOUNTS_KEY: &str = "freecell:has-accounts";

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
    last_moved: Option<Card>,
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
            last_moved: game.last_moved(),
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
    offer: Option<Box<Offer>>,
    board: Board,
    shown: Shown,
    coach: CoachState,
    costs: Costs,
    fewer_taps: FewerTaps,
    records: Records,
    remark: Option<Remark>,
    alerts: Vec<Alert>,
    dialog: Option<Dialog>,
    is_hidden: bool,
    is_first_visit: bool,
    /// Whether any key has been pressed.
    has_keyboard: bool,
    has_offered_to_trim: bool,
    is_storage_temporary: bool,
    steps: u64,
    host_has_accounts: bool,
    /// How many unfinished games the last backup added.
    restored_games: usize,
    /// The time of the last step, up to which the save has its clock.
    now: Now,
    /// What the step in hand will return. Only its last announcement is spoken.
    effects: Vec<Effect>,
    announcement: Option<Announcement>,
}

impl Play {
    /// Resumes the player's game, or deals a first one. The coach starts with the first step.
    pub fn new(storage: Storage, mut rng: Box<dyn Rng + Send + Sync>, now: Now) -> Play {
        let mut settings = Settings::default();
        settings.load(&storage);
        let mut remark = None;
        let own = OpenGame::start(&storage, now.wall_ms, &mut rng, &mut |rng| {
            remark = Some(Remark::HowToMove);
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
            offer: None,
            board: Board::Own,
            shown: Shown::new(version, &own.save().game, Pile::Column(0)),
            coach: CoachState::new(&own.save().game),
            own,
            costs: Costs::new(&storage),
            fewer_taps: FewerTaps::default(),
            records: Records::default(),
            is_first_visit,
            remark,
            alerts: Vec::new(),
            dialog: None,
            is_hidden: false,
            has_keyboard: false,
            has_offered_to_trim: false,
            is_storage_temporary: false,
            steps: 0,
            host_has_accounts: storage.local.get(HAS_ACCOUNTS_KEY).is_some(),
            restored_games: 0,
            storage,
            now,
            effects: Vec::new(),
            announcement: None,
        };
        play.report_unreadable();
        play
    }

    pub fn step(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.own.begin_step(now.wall_ms, self.uncounted_ms(now));
        self.now = now;
        let position = self.shown.position;
        self.follow_owner();
        // A press on cards that a change of account has just taken away means nothing.
        if self.shown.position == position || !matches!(event, Event::Command(_) | Event::Key(_)) {
            self.handle(event);
        }
        self.leave_removed_game();
        self.refresh();
        self.consult_coach();
        self.drop_cancelled_choices();
        self.steps += 1;
        let announcement = self.announcement.take().map(Box::new);
        self.effects.extend(announcement.map(Effect::Announce));
        std::mem::take(&mut self.effects)
    }

    /// Whether a button for the command would do anything now.
    pub fn can(&self, command: &Command) -> bool {
        let game = self.game();
        self.board.check(command.access()).is_ok()
            && match command {
                Command::Undo => game.can_undo() || self.abandoned_attempt().is_some(),
                Command::Redo => game.can_redo(),
                Command::SendHome | Command::Hint | Command::Nudge => !game.position().is_won(),
                Command::AutoFinish => game.position().can_auto_finish(),
                Command::PlayFrom { moves } => game.can_rewind(*moves),
                Command::OpenDialog(Dialog::Review) => !game.moves().is_empty(),
                _ => true,
            }
    }

    /// How many steps it has taken.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn storage(&self) -> &Storage {
        &self.storage
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn nickname(&self) -> &str {
        &self.nickname
    }

    /// The tag of the chosen language, or nothing for the browser's.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// The player's own game, also while another board is shown.
    pub fn own(&self) -> &OpenGame {
        &self.own
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The game that is shown.
    pub fn game(&self) -> &Game {
        self.board.other().map_or(&self.own.save().game, |(_, game)| game)
    }

    pub fn standing(&self) -> Standing {
        self.shown.standing
    }

    pub fn is_holding(&self) -> bool {
        self.shown.hand.is_some()
    }

    pub fn scene(&self) -> Scene {
        let (hint, marked) = match self.board.practice() {
            Some(board) => (board.hint, board.marked),
            None => (
                self.hint().map(|hint| hint.chosen),
                self.aim().and_then(|aim| aim.card(&self.shown.position)),
            ),
        };
        let exercise = self.board.practice().map(|board| board.exercise);
        let is_lesson = matches!(exercise, Some(Exercise::Lesson(_)));
        Scene {
            position: self.shown.position,
            hand: self.shown.hand,
            hint,
            marked: marked.as_slice().to_vec(),
            just_played: self.shown.just_played.clone(),
            last_moved: self.shown.last_moved,
            is_untouched: self.game().total() == 0 && self.board.practice().is_none(),
            is_own: self.board.is_own(),
            cursor: Some(self.shown.cursor),
            is_large_print: self.settings.large_print,
            is_left_handed: self.settings.left_handed,
            // The lessons say where to tap.
            is_one_tap: self.settings.one_tap && !is_lesson,
        }
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    pub fn alerts(&self) -> &[Alert] {
        &self.alerts
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    /// The time of the shown game, if it has a clock.
    pub fn clock_ms(&self, now: Now) -> Option<u64> {
        match &self.board {
            Board::Own => Some(self.own.save().clock_ms.saturating_add(self.uncounted_ms(now))),
            other => Some(other.at_table()?.clock?.elapsed_ms(now)),
        }
    }

    /// How long until the shown clock reads another second, if it is running.
    pub fn ms_to_next_second(&self, now: Now) -> Option<u64> {
        let later = Now { steady_ms: now.steady_ms + 1, ..now };
        let clock = self.clock_ms(now)?;
        (self.clock_ms(later)? > clock).then_some(1000 - clock % 1000)
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    pub fn is_paused(&self) -> bool {
        self.is_hidden || self.dialog.is_some()
    }

    pub fn offers_account(&self) -> bool {
        self.host_has_accounts || self.storage.owner.account().is_some()
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Command(command) => self.run(command),
            Event::Key(key) => self.press_key(&key),
            Event::Link(fragment) => self.open_link(&fragment),
            Event::StorageChanged => {
                self.load_settings();
                self.own.catch_up();
            }
            Event::Shown | Event::Hidden => {
                self.is_hidden = matches!(event, Event::Hidden);
                self.own.flush(&mut self.rng);
            }
            Event::HostAnswered { has_accounts } => {
                self.host_has_accounts = has_accounts;
                if has_accounts {
                    let _ = self.storage.local.set(HAS_ACCOUNTS_KEY, "");
                } else {
                    self.storage.local.remove(HAS_ACCOUNTS_KEY);
                }
            }
            Event::StorageIsTemporary => self.note_temporary_storage(),
            Event::CoachReplied(reply) => self.coach.receive(&self.own.save().game, &reply),
            Event::CoachFailed => self.lose_coach(),
            Event::CoachSilent => self.count_silent_second(),
            Event::Timer => self.hear_timer(),
            Event::UnratedGames(games) => self.records.unrated = games,
            Event::StatisticsErased => self.records.forget(),
            Event::Board(board) => self.show_board(board),
            Event::OwnGamePractised => self.own.note_aid(Aid::Hint, &mut self.rng),
            Event::Sync(event) => self.sync(event),
        }
    }

    fn run(&mut self, command: Command) {
        if let Err(refusal) = self.board.check(command.access()) {
            self.remark = Some(refusal);
            return;
        }
        let is_practice = self.board.practice().is_some();
        match command {
            Command::Hint if is_practice => self.ask_practice(PracticeRequest::Hint),
            Command::Restart if is_practice => self.ask_practice(PracticeRequest::Restart),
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
            Command::RemoveUnreadable { key } => self.own.remove_unreadable(&key),
            Command::TrimRecentGames => self.trim_recent_games(),
            Command::ChooseBoard { takes_other } => self.choose_board(takes_other),
            Command::Restore { saves, settings } => self.restore(&saves, &settings),
            Command::Hint => self.press_hint(),
            Command::Nudge => self.press_nudge(),
            Command::Rewind => self.start_task(CoachTask::Rewind),
            Command::PlayFrom { moves } => self.play_from(moves),
            Command::AskLight => self.ask_light(),
            Command::RetryCoach => self.retry_coach(),
            Command::Playback(PlaybackControl::Start) => self.ask_for(CostlyHelp::ShowMe),
            Command::Playback(control) => self.control_playback(control),
            Command::AcceptCost(help) => self.accept_cost(help),
            Command::OpenDialog(Dialog::Review) => self.ask_for(CostlyHelp::Review),
            Command::OpenDialog(Dialog::Replay) => self.ask_for(CostlyHelp::Replay),
            Command::OpenDialog(dialog) => self.set_dialog(Some(dialog)),
            Command::CloseDialog => self.set_dialog(None),
            Command::Dismiss(alert) => self.dismiss(&alert),
            Command::ChangeSettings(settings) => self.change_settings(settings),
            Command::AnswerFewerTaps { accepts } => self.answer_fewer_taps(accepts),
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

    fn set_dialog(&mut self, dialog: Option<Dialog>) {
        (self.dialog, self.shown.hand) = (dialog, None);
        self.own.flush(&mut self.rng);
        self.refresh();
    }

    /// Shows an alert in place of any other of its kind.
    fn alert(&mut self, alert: Alert) {
        self.alerts.retain(|shown| std::mem::discriminant(shown) != std::mem::discriminant(&alert));
        self.alerts.push(alert);
    }

    fn announce(&mut self, announcement: Announcement) {
        self.announcement = Some(announcement);
    }

    fn change_settings(&mut self, settings: Settings) {
        settings.store_changes(self.settings, &self.storage);
        self.settings = settings;
    }

    fn load_settings(&mut self) {
        self.settings.load(&self.storage);
        self.costs.load(&self.storage);
        if let Some(name) = self.storage.setting(NICKNAME) {
            self.nickname = name;
        }
        if let Some(tag) = self.storage.setting(LANGUAGE) {
            self.language = tag;
        }
    }

    fn uncounted_ms(&self, now: Now) -> u64 {
        let is_running = self.board.is_own()
            && self.game().total() > 0
            && !self.is_paused()
            && !self.standing().is_over();
        if is_running { now.steady_ms.saturating_sub(self.now.steady_ms) } else { 0 }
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
        // A newcomer who arrives by a link needs the tip as much as any.
        self.remark.take_if(|remark| !(self.steps == 0 && *remark == Remark::HowToMove));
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
