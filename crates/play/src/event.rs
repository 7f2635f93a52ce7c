//! What can happen to a [`Play`](crate::Play).

use freecell_engine::{Deal, Game, Id, Save};

use crate::board::Access;
use crate::{Alert, Board, Intent, Key, Remark, Settings};

/// The time of a step, in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Since 1970, by a clock that the player can change.
    pub wall_ms: u64,
    /// Since the page opened, by a clock that never goes back.
    pub steady_ms: u64,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "an event is handled at once, and never stored")]
pub enum Event {
    Command(Command),
    Key(Key),
    /// The part of an address after its `#`.
    Link(String),
    /// Another tab has stored something.
    StorageChanged,
    Shown,
    Hidden,
    /// Whether the host has accounts, each time that it answers.
    HostAnswered {
        has_accounts: bool,
    },
    /// This browser erases the data of a site that has not been visited for a while.
    StorageIsTemporary,
    CoachReplied(String),
    CoachFailed,
    /// A second has passed in which [`Play::awaits_coach`](crate::Play::awaits_coach).
    CoachSilent,
    /// The answer to [`Effect::SetTimer`](crate::Effect::SetTimer).
    Timer,
    /// Games of the statistics that the coach has yet to rate, with the links of their starts.
    UnratedGames(Vec<(Id, String)>),
    StatisticsErased,
    /// From the table client or the practice client: the board to show, or its latest state.
    Board(Board),
    /// From the practice client: it shows the player a position of their own game.
    OwnGamePractised,
    /// From the account client.
    Sync(SyncEvent),
}

/// What the player asks for.
#[derive(Clone, Debug)]
pub enum Command {
    Board(Intent),
    Undo,
    Redo,
    SendHome,
    AutoFinish,
    Restart,
    /// Asks first, if a game is under way.
    NewGame,
    /// At the end of a deal that was chosen by number, the next number. Otherwise as [`Command::NewGame`].
    NextDeal,
    DealAtRandom(OnLeaving),
    /// Whatever the settings. The open game is kept.
    DealEasy,
    /// Asks first, if that game is under way and could be resumed.
    Open(Box<Game>, OnLeaving),
    /// The named deal or a random one. The choices become the player's only if it starts.
    DealAsChosen(Settings, Option<Deal>),
    /// Resumes it, if it is under way.
    OpenDailyDeal {
        day: u32,
    },
    Resume(Box<Save>),
    /// Opens the game as a new attempt at the saved one.
    StartOver(Box<(Save, Game)>),
    Remove(Box<Save>),
    /// Takes back [`Command::Remove`].
    PutBack(Box<Save>),
    RemoveUnreadable {
        key: String,
    },
    TrimRecentGames,
    /// Settles the [`Conflict`](crate::Conflict).
    ChooseBoard {
        takes_other: bool,
    },
    /// Adds a backup's games, and the settings that the player has not chosen here.
    Restore {
        saves: Vec<Save>,
        settings: Vec<(String, String)>,
    },
    /// Shows a hint, or plays the one that is shown.
    Hint,
    /// Shows only the aim of a hint.
    Nudge,
    Rewind,
    /// Goes back to a moment of the review, and shows the better move if there was one.
    PlayFrom {
        moves: usize,
    },
    AskLight,
    RetryCoach,
    Playback(PlaybackControl),
    /// Goes on with the help that [`Dialog::Cost`] asks about.
    AcceptCost(CostlyHelp),
    OpenDialog(Dialog),
    CloseDialog,
    Dismiss(Alert),
    ChangeSettings(Settings),
    SetNickname(String),
    /// By its tag. An empty one follows the browser.
    SetLanguage(String),
    /// Answers the offer of automatic safe cards and one-tap moves.
    AnswerFewerTaps {
        accepts: bool,
    },
}

impl Command {
    pub(crate) fn access(&self) -> Access {
        match self {
            Command::OpenDialog(dialog) => dialog.access(),
            Command::Board(Intent::Point(_) | Intent::Hold(None))
            | Command::TrimRecentGames
            | Command::RetryCoach
            | Command::CloseDialog
            | Command::Dismiss(_)
            | Command::Restore { .. }
            | Command::ChangeSettings(_)
            | Command::AnswerFewerTaps { .. }
            | Command::SetLanguage(_)
            | Command::SetNickname(_) => Access::Look,
            Command::Board(_)
            | Command::Undo
            | Command::Redo
            | Command::SendHome
            | Command::AutoFinish => Access::Move,
            Command::Hint | Command::Restart => Access::Alone,
            _ => Access::OwnGame,
        }
    }
}

/// What becomes of the open game when another is dealt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OnLeaving {
    /// It waits in the recent games, whatever its state.
    Keep,
    /// It waits there too, but is a loss if it is at a dead end.
    LoseIfStuck,
    /// It is a loss, and goes.
    GiveUp,
}

/// Help that takes something from a win, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CostlyHelp {
    ShowMe,
    Review,
    /// Watching the game of a challenge.
    Replay,
}

/// The buttons of Show me.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaybackControl {
    Start,
    PauseOrResume,
    Step,
    ChangeSpeed,
    Stop,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Chooser,
    Recent,
    Review,
    Puzzles,
    Settings,
    Help,
    Keys,
    Statistics,
    Share,
    Open,
    Backup,
    Friends,
    Account,
    /// The calendar of daily deals, with today's result to share.
    Daily,
    /// Makes a link of the win.
    Challenge,
    /// The game of whoever sent the challenge.
    Replay,
    /// Asks what is to become of the game under way.
    NewGame,
    SaveOptions,
    /// Offers a saved game in place of the new one that was asked for.
    Resume(Box<(Save, Game)>),
    Cost(CostlyHelp),
}

impl Dialog {
    pub(crate) fn access(&self) -> Access {
        match self {
            Dialog::Menu | Dialog::Settings | Dialog::Help | Dialog::Keys | Dialog::Friends => {
                Access::Look
            }
            Dialog::Puzzles => Access::Alone,
            _ => Access::OwnGame,
        }
    }

    /// Whether it would be spoilt if another game took the open one's place.
    pub(crate) fn is_about_game(&self) -> bool {
        self.access() == Access::OwnGame
            && !matches!(self, Dialog::Account | Dialog::SaveOptions | Dialog::Statistics)
    }
}

/// What the account client asks of the player's own games.
#[derive(Clone, Debug)]
pub enum SyncEvent {
    /// Stores the open game's clock.
    Flush,
    /// Stores another device's copy behind the open game.
    Store(Box<Save>),
    Open(Box<Save>),
    Remove(Box<Save>),
    /// Stores a copy as a game of its own.
    SetAside(Box<Save>),
    /// Settles a fork of the open game for the board that is open.
    KeepOpenBoard,
    Offer(Option<Box<Offer>>),
    Setting {
        key: String,
        word: String,
    },
    SessionEnded(bool),
    StatisticsChanged,
    Remark(Remark),
}

/// The account's board, while the player is to choose between it and the open one.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub save: Save,
    pub device: String,
}
