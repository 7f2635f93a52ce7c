//! Why the server refuses a request.

use freecell_account::Refusal;
use freecell_account::limits::ACCOUNT_BYTES;

use crate::text::t;

pub fn words(cause: &Refusal) -> String {
    match cause {
        Refusal::SignedOut => t!(refused_signed_out).into(),
        Refusal::AccountGone => t!(refused_account_gone).into(),
        Refusal::ForeignOrigin => t!(refused_foreign_origin).into(),
        Refusal::NeedsHttps => t!(refused_needs_https).into(),
        Refusal::ServerBusy => t!(refused_server_busy).into(),
        Refusal::ServerFault => t!(refused_server_fault).into(),
        Refusal::RequestTooLarge => t!(refused_request_too_large).into(),
        Refusal::UsernameCharacters => t!(refused_username_characters).into(),
        Refusal::UsernameTaken => t!(refused_username_taken).into(),
        Refusal::NoNewAccounts => t!(refused_no_new_accounts).into(),
        Refusal::PasswordIsUsername => t!(refused_password_is_username).into(),
        Refusal::PasswordTooEasy => t!(refused_password_too_easy).into(),
        Refusal::WrongUsernameOrPassword => t!(refused_wrong_username_or_password).into(),
        Refusal::WrongUsernameOrCode => t!(refused_wrong_username_or_code).into(),
        Refusal::WrongPassword => t!(refused_wrong_password).into(),
        Refusal::MalformedSettings => t!(refused_malformed_settings).into(),
        Refusal::MalformedStatistics => t!(refused_malformed_statistics).into(),
        Refusal::PasswordTooCommon => t!(refused_password_too_common).into(),
        Refusal::RequestTooSlow => t!(refused_request_too_slow).into(),
        Refusal::TooOften { seconds } => t!(refused_too_often, seconds),
        Refusal::MalformedRequest => t!(refused_malformed_request).into(),
        Refusal::UsernameLength { least, most } => t!(refused_username_length, least, most),
        Refusal::PasswordLength { least, most } => t!(refused_password_length, least, most),
        Refusal::GameTooLarge { kilobytes } => t!(refused_game_too_large, kilobytes),
        Refusal::NewerGame { format } => t!(refused_game, cause = t!(save_is_newer, format)),
        Refusal::DamagedGame => t!(refused_game, cause = t!(save_is_damaged)),
        Refusal::StatisticsFull => {
            t!(refused_statistics_full, megabytes = ACCOUNT_BYTES / 1_000_000)
        }
    }
}
