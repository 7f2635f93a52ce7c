use axum::Json;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};
use freecell_account::Refusal;

pub enum Failure {
    Refused(StatusCode, String),
    /// For so many milliseconds.
    TooOften(u64),
    Fault(anyhow::Error),
}

impl Failure {
    pub fn new(status: StatusCode, reason: impl Into<String>) -> Failure {
        Failure::Refused(status, reason.into())
    }

    pub fn invalid(reason: impl Into<String>) -> Failure {
        Failure::new(StatusCode::UNPROCESSABLE_ENTITY, reason)
    }

    /// The page takes this status, and no other, to mean that its session has ended.
    pub fn signed_out() -> Failure {
        Failure::new(StatusCode::UNAUTHORIZED, "You are signed out. Sign in again.")
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Failure {
        Failure::Fault(error)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let say = |reason| Json(Refusal { reason });
        match self {
            Failure::Refused(status, reason) => (status, say(reason)).into_response(),
            Failure::TooOften(wait_ms) => {
                let seconds = wait_ms.div_ceil(1000);
                let unit = if seconds == 1 { "second" } else { "seconds" };
                let reason = format!("Too many attempts. Try again in {seconds} {unit}.");
                (StatusCode::TOO_MANY_REQUESTS, [(RETRY_AFTER, seconds.to_string())], say(reason))
                    .into_response()
            }
            Failure::Fault(error) => {
                tracing::error!(%error, "an account's request failed");
                let reason = "The server could not do that. Try again later.".to_owned();
                (StatusCode::INTERNAL_SERVER_ERROR, say(reason)).into_response()
            }
        }
    }
}
