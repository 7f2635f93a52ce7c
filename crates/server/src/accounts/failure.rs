//! A request that has not succeeded, and the reply that it gets.

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};
use freecell_account::{Cause, ExplainedRefusal};

pub enum Failure {
    Refused(StatusCode, Cause),
    /// For so many milliseconds.
    TooOften(u64),
    Fault(anyhow::Error),
}

impl Failure {
    pub fn invalid(cause: Cause) -> Failure {
        Failure::Refused(StatusCode::UNPROCESSABLE_ENTITY, cause)
    }

    pub fn forbidden(cause: Cause) -> Failure {
        Failure::Refused(StatusCode::FORBIDDEN, cause)
    }

    pub fn too_large(cause: Cause) -> Failure {
        Failure::Refused(StatusCode::PAYLOAD_TOO_LARGE, cause)
    }

    /// The page takes this status, and no other, to mean that its session has ended.
    pub fn signed_out() -> Failure {
        Failure::Refused(StatusCode::UNAUTHORIZED, Cause::SignedOut)
    }

    pub fn account_gone() -> Failure {
        Failure::Refused(StatusCode::UNAUTHORIZED, Cause::AccountGone)
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Failure {
        Failure::Fault(error)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let body = |cause| Json(ExplainedRefusal::from(cause));
        match self {
            Failure::Refused(status, cause) => (status, body(cause)).into_response(),
            Failure::TooOften(wait_ms) => {
                let seconds = wait_ms.div_ceil(1000);
                let headers = [(RETRY_AFTER, seconds.to_string())];
                (StatusCode::TOO_MANY_REQUESTS, headers, body(Cause::TooOften { seconds }))
                    .into_response()
            }
            Failure::Fault(error) => {
                tracing::error!(%error, "an account's request failed");
                (StatusCode::INTERNAL_SERVER_ERROR, body(Cause::ServerFault)).into_response()
            }
        }
    }
}
