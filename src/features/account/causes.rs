//! Why the server refuses a request.

use freecell_account::Cause;
use freecell_account::limits::ACCOUNT_BYTES;

use crate::text::{errors, t};

pub fn words(cause: &Cause) -> String {
    match cause {
        Cause::SignedOut => t!(refused_signed_out).into(),
        Cause::AccountGone => t!(refused_account_gone).into(),
        Cause::ForeignOrigin => t!(refused_foreign_origin).into(),
        Cause::ServerBusy => t!(refused_server_busy).into(),
        Cause::ServerFault => t!(refused_server_fault).into(),
        Cause::RequestTooLarge => t!(refused_request_too_large).into(),
        Cause::UsernameCharacters => t!(refused_username_characters).into(),
        Cause::UsernameTaken => t!(refused_username_taken).into(),
        Cause::NoNewAccounts => t!(refused_no_new_accounts).into(),
        Cause::PasswordIsUsername => t!(refused_password_is_username).into(),
        Cause::PasswordTooEasy => t!(refused_password_too_easy).into(),
        Cause::WrongUsernameOrPassword => t!(refused_wrong_username_or_password).into(),
        Cause::WrongUsernameOrCode => t!(refused_wrong_username_or_code).into(),
        Cause::WrongPassword => t!(refused_wrong_password).into(),
        Cause::MalformedSettings => t!(refused_malformed_settings).into(),
        Cause::MalformedStatistics => t!(refused_malformed_statistics).into(),
        Cause::PasswordTooCommon => t!(refused_password_too_common).into(),
        Cause::RequestTooSlow => t!(refused_request_too_slow).into(),
        Cause::TooOften { seconds } => t!(refused_too_often, seconds),
        Cause::MalformedRequest { detail } => t!(refused_malformed_request, detail),
        Cause::UsernameLength { least, most } => t!(refused_username_length, least, most),
        Cause::PasswordLength { least, most } => t!(refused_password_length, least, most),
        Cause::GameTooLarge { kilobytes } => t!(refused_game_too_large, kilobytes),
        Cause::NewerGame { format } => t!(refused_game, cause = t!(save_is_newer, format)),
        Cause::DamagedGame { detail } => t!(refused_game, cause = errors::damage(detail)),
        Cause::StatisticsFull => t!(refused_statistics_full, megabytes = ACCOUNT_BYTES / 1_000_000),
        _ => cause.to_string(),
    }
}
