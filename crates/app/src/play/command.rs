//! What the player asks of the board, the games and the dialogs.

use freecell_engine::{Deal, Game, Save};

use super::board::Access;
use crate::{Alert, CostlyHelp, Dialog, Intent, Settings};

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
    /// At the end of a deal that was chosen by number, the next number. Otherwise as
    /// [`Command::NewGame`], in the game of the family that is on the board.
    NextDeal,
    DealAtRandom(OnLeaving),
    /// Counts a challenge as lost, and shows the game that was to beat.
    GiveUpAndWatch,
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
    /// A save of a backup that could not be opened when that was written.
    RestoreUnreadable {
        name: String,
        text: String,
    },
    /// Shows a hint, or plays the one that is shown.
    Hint,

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
    /// Answers the [`Offer`](crate::Offer) of a setting.
    AnswerOffer {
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
            | Command::RestoreUnreadable { .. }
            | Command::ChangeSettings(_)
            | Command::AnswerOffer { .. }
            | Command::SetLanguage(_)
            | Command::SetNickname(_) => Access::Look,
            Command::Board(_)
            | Command::Undo
            | Command::Redo
            | Command::SendHome
            | Command::AutoFinish => Access::Move,
            Command::Hint | Command::Restart | Command::AcceptCost(CostlyHelp::SaveGame) => {
                Access::Alone
            }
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

/// The buttons of Play it out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaybackControl {
    Start,
    PauseOrResume,
    Step,
    ChangeSpeed,
    Stop,
}
