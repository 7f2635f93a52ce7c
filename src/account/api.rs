use freecell_account::{ACCOUNT_HEADER, Export, Refusal, Request};

use crate::platform::account::post;

#[derive(Clone, PartialEq)]
pub enum Trouble {
    /// It may pass: there is no connection, or the server is busy.
    Passing(String),
    SignedOut(String),
    /// The same request would be refused again.
    Refused(String),
}

impl Trouble {
    pub fn reason(&self) -> &str {
        let (Trouble::Passing(reason) | Trouble::SignedOut(reason) | Trouble::Refused(reason)) =
            self;
        reason
    }
}

impl From<Trouble> for String {
    fn from(trouble: Trouble) -> String {
        trouble.reason().to_owned()
    }
}

pub fn tag_of(account: &str) -> String {
    format!("@{account}")
}

/// Asks in the name of the account with that tag, which is empty for nobody.
pub async fn call<T: Request>(tag: &str, request: &T) -> Result<T::Reply, Trouble> {
    let unreachable = || Trouble::Passing("The server cannot be reached.".to_owned());
    let body = serde_json::to_string(request).expect("every request serialises");
    let seconds = if T::PATH == Export::PATH { 180 } else { 20 };
    let reply = post(T::PATH, ACCOUNT_HEADER, tag.trim_start_matches('@'), &body, seconds);
    let reply = reply.wait().await.map_err(|_| unreachable())?;
    let (status, text) = reply.split_once(' ').ok_or_else(unreachable)?;
    if status == "200" {
        return serde_json::from_str(text).map_err(|_| unreachable());
    }
    // Anything else is from a proxy, or from a network's own sign-in page.
    let Refusal { reason } = serde_json::from_str(text).map_err(|_| unreachable())?;
    Err(match status {
        "401" => Trouble::SignedOut(reason),
        "413" | "422" => Trouble::Refused(reason),
        _ => Trouble::Passing(reason),
    })
}
