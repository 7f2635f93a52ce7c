use freecell_table::{MemberId, Strength};

/// What the player asks of a table.
#[derive(Clone, Debug)]
pub enum TableCommand {
    /// Joins the table of the invitation, or else starts one. The name is kept for the next time.
    Enter {
        name: String,
        sits: bool,
    },
    /// Returns to the last seat that this browser held.
    CarryOn,
    /// The name is what the page calls the player.
    RaceComputer {
        name: String,
        strength: Strength,
    },
    Leave,
    Sit,
    Stand,
    AddBot(Strength),
    Remove(MemberId),
    RenewLink,
    /// Under the rules that the player last chose for their own games.
    StartRace,
    Resign,
    EndRace,
    /// What is now in the chat field.
    TypeChat(String),
    SendChat,
    ToggleMute(MemberId),
    /// Shows a member's board. For the player themselves, it is [`TableCommand::ShowOwnGame`].
    LookAt(MemberId),
    ShowOwnGame,
    ShowPanel(bool),
    DismissError,
}
