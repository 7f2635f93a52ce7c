//! What the first move does not need: panels, dialogs, tables and accounts. Only
//! [`crate::chunks`] calls into it, which keeps all of it out of the first download.

mod account;
mod backup;
mod chooser;
mod cost;
mod help;
mod menu;
mod online;
mod open;
mod panels;
mod recent;
mod review;
mod saved_game;
mod settings;
mod share;
mod statistics;
mod tables;

use std::sync::Once;

use freecell_play::Dialog;
use leptos::prelude::*;

use crate::platform::page;
use backup::BackupDialog;
use chooser::Chooser;
use cost::Cost;
use help::{Help, Keys};
use menu::Menu;
pub use online::start_online;
use open::OpenOrPaste;
use panels::{Alerts, Circling, CoachTools, NotSaving, Outcome, SpokenVerdict, WinLight};
use recent::RecentGames;
use review::ReviewDialog;
use saved_game::{NewGame, Resume, SaveOptions};
use settings::SettingsDialog;
use share::Share;
use statistics::StatisticsDialog;

/// The places where the page shows something from a chunk.
#[derive(Clone)]
pub enum Part {
    Alerts,
    Outcome,
    Light,
    CoachTools,
    SyncSign,
    Table,
    Dialog(Dialog),
}

pub fn start_dialogs() -> fn(Part) -> AnyView {
    add_field_styles();
    for sheet in [
        include_str!("../../style/outcome.css"),
        include_str!("../../style/dialog-bodies.css"),
        include_str!("../../style/review.css"),
        include_str!("../../style/statistics.css"),
    ] {
        page::add_styles(sheet);
    }
    |part| match part {
        Part::Alerts => view! { <NotSaving /> <Alerts /> }.into_any(),
        Part::Outcome => view! { <Outcome /> }.into_any(),
        Part::Light => view! { <WinLight /> <SpokenVerdict /> }.into_any(),
        Part::CoachTools => view! { <CoachTools /> <Circling /> }.into_any(),
        Part::Dialog(dialog) => dialog_body(dialog),
        Part::SyncSign | Part::Table => unreachable!("the online chunk has these"),
    }
}

/// Both chunks have forms, and either may come first.
fn add_field_styles() {
    static ADDED: Once = Once::new();
    ADDED.call_once(|| page::add_styles(include_str!("../../style/fields.css")));
}

fn dialog_body(dialog: Dialog) -> AnyView {
    match dialog {
        Dialog::Menu => view! { <Menu /> }.into_any(),
        Dialog::Chooser => view! { <Chooser /> }.into_any(),
        Dialog::Recent => view! { <RecentGames /> }.into_any(),
        Dialog::Review => view! { <ReviewDialog /> }.into_any(),
        Dialog::Settings => view! { <SettingsDialog /> }.into_any(),
        Dialog::Help => view! { <Help /> }.into_any(),
        Dialog::Keys => view! { <Keys /> }.into_any(),
        Dialog::Statistics => view! { <StatisticsDialog /> }.into_any(),
        Dialog::Share => view! { <Share /> }.into_any(),
        Dialog::Open => view! { <OpenOrPaste /> }.into_any(),
        Dialog::Backup => view! { <BackupDialog /> }.into_any(),
        Dialog::NewGame => view! { <NewGame /> }.into_any(),
        Dialog::SaveOptions => view! { <SaveOptions /> }.into_any(),
        Dialog::Resume(games) => view! { <Resume games /> }.into_any(),
        Dialog::Cost(help) => view! { <Cost help /> }.into_any(),
        Dialog::Friends | Dialog::Account => unreachable!("the online chunk has these"),
    }
}
