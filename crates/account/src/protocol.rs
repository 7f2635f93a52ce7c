//! What passes between a page and the server.

use serde::{Deserialize, Serialize};

use crate::{AccountState, Exchange, Facts, LedgerState, Refusal, ShareFacts};

/// From the site's address. It ends in the protocol's version, which any change that an older page
/// or server cannot ignore must raise.
pub const PATH: &str = "account/v2";

/// What a server of any version answers to a POST to another version's path.
pub const OTHER_VERSION_STATUS: u16 = 405;

/// Names the account that a page believes itself signed in to. The cookie is shared by every tab,
/// and another tab may have changed it. It is empty for the three requests that sign in.
pub const ACCOUNT_HEADER: &str = "freecell-account";

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Request {
    Create { username: String, password: String, keeps_statistics: bool },
    SignIn { username: String, password: String },
    Recover { username: String, code: String, new_password: String },
    ChangePassword { password: String, new_password: String },
    RenewCode { password: String },
    SignOut { everywhere: bool },
    Export,
    Delete { password: String },
    Sync(Exchange),
    ShareFacts(ShareFacts),
    KeepStatistics { keep: bool },
    EraseStatistics,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    /// To `Create`, `SignIn` and `Recover`.
    Welcome(Welcome),
    /// To `ChangePassword`, `SignOut` and `Delete`.
    Done,
    RecoveryCode {
        code: String,
    },
    Export {
        backup: String,
    },
    Synced(AccountState),
    Facts(Facts),
    /// To `KeepStatistics` and `EraseStatistics`.
    Ledger(LedgerState),
    Refused {
        cause: Refusal,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Welcome {
    /// 16 hexadecimal digits.
    pub account: String,
    pub username: String,
    pub recovery_code: Option<String>,
}
