//! Requests that the first servers do not know. A page sends them only after a welcome that has
//! [`Message::chat_ids`](crate::Message::chat_ids).

use freecell_engine::Variant;
use serde::{Deserialize, Serialize};

use crate::Request;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum AnyRequest {
    /// A chat message that may be sent again, since a repeat of its random id is ignored.
    Say { id: u32, text: String },
    /// From now on, only a link with this random code admits newcomers.
    RenewLink { code: String },
    /// [`Request::Start`] for any game of the family.
    StartGame { game: Variant, is_linear: bool, cells: u8 },
    #[serde(untagged)]
    Basic(Request),
}

impl From<Request> for AnyRequest {
    fn from(request: Request) -> AnyRequest {
        AnyRequest::Basic(request)
    }
}

/// What a page adds to the fields of its [`Greeting`](crate::Greeting). The first servers ignore it.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Abilities {
    /// Without it, the page is told to update where it would be sent a board of another game.
    pub has_family: bool,
}
