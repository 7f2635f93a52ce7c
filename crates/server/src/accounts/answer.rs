//! What a request gets, whether or not it has succeeded.

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{RETRY_AFTER, SET_COOKIE};
use axum::response::{IntoResponse, Response};
use cookie::Cookie;
use freecell_account::{Refusal, Reply};

pub type Answer = Result<Response, Failure>;

pub enum Failure {
    Refused(Refusal),
    Fault(anyhow::Error),
}

pub fn reply(reply: Reply) -> Answer {
    Ok(Json(reply).into_response())
}

pub fn reply_with_cookie(reply: Reply, cookie: &Cookie) -> Answer {
    Ok(([(SET_COOKIE, cookie.to_string())], Json(reply)).into_response())
}

impl From<Refusal> for Failure {
    fn from(cause: Refusal) -> Failure {
        Failure::Refused(cause)
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Failure {
        Failure::Fault(error)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let cause = match self {
            Failure::Refused(cause) => cause,
            Failure::Fault(error) => {
                tracing::error!(%error, "an account's request failed");
                Refusal::ServerFault
            }
        };
        let mut response = (status(cause), Json(Reply::Refused { cause })).into_response();
        if let Refusal::TooOften { seconds } = cause {
            response.headers_mut().insert(RETRY_AFTER, seconds.into());
        }
        response
    }
}

/// For proxies and their logs. The page goes by the cause.
fn status(cause: Refusal) -> StatusCode {
    use Refusal::*;
    match cause {
        MalformedRequest => StatusCode::BAD_REQUEST,
        SignedOut | AccountGone => StatusCode::UNAUTHORIZED,
        ForeignOrigin
        | NeedsHttps
        | NoNewAccounts
        | WrongUsernameOrPassword
        | WrongUsernameOrCode
        | WrongPassword => StatusCode::FORBIDDEN,
        RequestTooSlow => StatusCode::REQUEST_TIMEOUT,
        UsernameTaken => StatusCode::CONFLICT,
        RequestTooLarge | GameTooLarge { .. } | StatisticsFull => StatusCode::PAYLOAD_TOO_LARGE,
        UsernameLength { .. }
        | UsernameCharacters
        | PasswordLength { .. }
        | PasswordIsUsername
        | PasswordTooEasy
        | PasswordTooCommon
        | MalformedSettings
        | MalformedStatistics
        | NewerGame { .. }
        | DamagedGame => StatusCode::UNPROCESSABLE_ENTITY,
        TooOften { .. } => StatusCode::TOO_MANY_REQUESTS,
        ServerFault => StatusCode::INTERNAL_SERVER_ERROR,
        ServerBusy => StatusCode::SERVICE_UNAVAILABLE,
    }
}
