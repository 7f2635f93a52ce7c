//! The dialogs, of which one is open at most.

use freecell_engine::{Game, Save};

use super::board::Access;

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Chooser,
    MyGames,
    Review,
    /// That of a game which only the statistics have.
    PastReview,
    /// Plays the shortest win of the game that is won, or under review.
    ShortestWin,
    Learn,
    Settings,
    Help,
    Keys,
    Statistics,
    Share,
    Open,
    Backup,
    Friends,
    /// Starts a race against the computer.
    Race,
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
            Dialog::Menu
            | Dialog::Settings
            | Dialog::Help
            | Dialog::Keys
            | Dialog::Friends
            | Dialog::Race
            | Dialog::Account => Access::Look,
            Dialog::Learn | Dialog::Cost(CostlyHelp::SaveGame) => Access::Alone,
            _ => Access::OwnGame,
        }
    }

    /// Whether it would be spoilt if another game took the open one's place.
    pub(crate) fn is_about_game(&self) -> bool {
        self.access() == Access::OwnGame
            && !matches!(self, Dialog::SaveOptions | Dialog::Statistics | Dialog::PastReview)
    }

    pub(crate) fn needs_server(&self) -> bool {
        matches!(self, Dialog::Friends | Dialog::Account)
    }

    pub(crate) fn needs_online_chunk(&self) -> bool {
        matches!(self, Dialog::Friends | Dialog::Race | Dialog::Account)
    }
}

/// Help that takes something from a win, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CostlyHelp {
    ShowMe,
    /// Watching the game of a challenge.
    Replay,
    /// An exercise or a review that shows moves for the game under way.
    SaveGame,
}
