//! Requests and replies as text.

use freecell_account::{Cause, ExplainedRefusal, Export, Marked, Marks, Refusal, Request};
use freecell_play::Owner;

use crate::Trouble;

const TIMEOUT_MS: u32 = 20_000;
const EXPORT_TIMEOUT_MS: u32 = 180_000;
/// Browsers allow 64 KB for all the requests that outlive their page.
const KEEPALIVE_BYTES: usize = 60_000;

/// A POST with the header `content-type: application/json`.
pub struct Post {
    /// Relative to the page.
    pub path: &'static str,
    /// The value of the header [`ACCOUNT_HEADER`](crate::ACCOUNT_HEADER). It may be empty.
    pub account: String,
    pub body: String,
    /// For `fetch`'s option of that name.
    pub keepalive: bool,
    /// When to give up on the reply, its body included.
    pub timeout_ms: u32,
}

impl Post {
    pub(crate) fn new<T: Request>(owner: &Owner, request: &T) -> Post {
        let body = serde_json::to_string(request).expect("every request serialises");
        Post {
            path: T::PATH,
            account: owner.account().unwrap_or_default().to_owned(),
            keepalive: body.len() < KEEPALIVE_BYTES,
            timeout_ms: if T::PATH == Export::PATH { EXPORT_TIMEOUT_MS } else { TIMEOUT_MS },
            body,
        }
    }
}

/// A request that asks for the account's marks.
pub fn marked<T>(message: T) -> Marked<T> {
    Marked { message, marks: Some(Marks::default()) }
}

/// A response of any status.
#[derive(Clone)]
pub struct Reply {
    pub status: u16,
    pub body: String,
}

pub enum Failure {
    /// It may pass: there is no connection, or the server is busy.
    Passing(Trouble),
    SignedOut(Trouble),
    /// The same request would be refused again.
    Invalid(Trouble),
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Trouble {
        match failure {
            Failure::Passing(trouble) | Failure::SignedOut(trouble) | Failure::Invalid(trouble) => {
                trouble
            }
        }
    }
}

/// Reads the reply to a request of type `T`.
pub fn read<T: Request>(reply: Option<Reply>) -> Result<T::Reply, Failure> {
    match reply {
        Some(Reply { status: 200, body }) => serde_json::from_str(&body).map_err(|_| UNREACHABLE),
        reply => Err(reply.and_then(|reply| refusal(&reply)).unwrap_or(UNREACHABLE)),
    }
}

const UNREACHABLE: Failure = Failure::Passing(Trouble::Unreachable);

/// `None` if it is not the server's own.
fn refusal(Reply { status, body }: &Reply) -> Option<Failure> {
    let Refusal { reason } = serde_json::from_str(body).ok()?;
    let cause = serde_json::from_str(body).ok().map(|refusal: ExplainedRefusal| refusal.cause);
    Some(match status {
        401 => {
            let cause = cause.filter(|cause| *cause == Cause::AccountGone);
            Failure::SignedOut(Trouble::Refused { cause: cause.or(Some(Cause::SignedOut)), reason })
        }
        413 | 422 => Failure::Invalid(Trouble::Refused { cause, reason }),
        _ => Failure::Passing(Trouble::Refused { cause, reason }),
    })
}
