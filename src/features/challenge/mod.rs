//! Sending a win to a friend, and playing against theirs.

mod answered;
mod banner;
mod comparison;
mod dialog;
mod their_game;
mod words;

use leptos::prelude::*;

use crate::ui::lazy_view;
pub use answered::{of, results};
use banner::ChallengeBanner;
use comparison::Comparison;
pub use comparison::verdict;
use dialog::ChallengeDialog;
use their_game::TheirGame;

lazy_view! {
    #[chunk(dialogs, sheets = ["challenge"])]
    pub fn banner() { view! { <ChallengeBanner /> } }

    #[chunk(dialogs, sheets = ["challenge"])]
    pub fn comparison() { view! { <Comparison /> } }

    #[chunk(dialogs, sheets = ["share"])]
    pub fn dialog() { view! { <ChallengeDialog /> } }

    #[chunk(dialogs, sheets = ["review"])]
    pub fn replay_dialog() { view! { <TheirGame /> } }
}
