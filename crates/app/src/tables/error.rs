use freecell_table::Refusal;

/// Why the last thing that the player asked for did not happen, or why they are no longer at a table.
#[derive(Clone, Debug, PartialEq)]
pub enum TableError {
    Refused(Refusal),
    /// The socket is down just now.
    NoConnection,
    /// No socket could be opened to join a table. The server may refuse this page's address.
    ServerUnreachable,
    /// The worker gave no deal or no moves for the bots, so the race is called off.
    DealerFailed,
}
