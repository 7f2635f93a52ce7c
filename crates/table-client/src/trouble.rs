use freecell_engine::Variant;
use freecell_table::Cause;

/// Why the last thing that the player asked for did not happen, or why they are no longer at a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Cause(Cause),
    /// In the server's own words, since it gave no cause that this page knows.
    Text(String),
    /// The socket is down just now.
    NoConnection,
    /// No socket could be opened to join a table. The server may refuse this page's address.
    ServerUnreachable,
    /// The server is from before the family.
    ServerLacksGame(Variant),
    /// The worker gave no deal or no moves for the bots, so the race is called off.
    DealerFailed,
}

impl Trouble {
    pub(crate) fn new(cause: Option<Cause>, reason: &str) -> Trouble {
        cause.map_or_else(|| Trouble::Text(reason.to_owned()), Trouble::Cause)
    }
}
