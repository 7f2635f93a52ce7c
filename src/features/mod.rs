//! What the first move does not need: panels, dialogs, practice, tables and accounts. Only
//! [`crate::chunks`] calls into it, which keeps all of it out of the first download.

mod account;
mod backup;
mod challenge;
mod chooser;
mod controls;
mod cost;
mod daily;
mod games;
mod help;
mod language;
mod menu;
mod online;
mod open;
mod panels;
mod practice;
mod recent;
mod records;
mod result;
mod review;
mod saved_game;
mod settings;
mod share;
mod statistics;
mod tables;
mod words;

use std::sync::Once;

use freecell_play::Dialog;
use leptos::prelude::*;

use crate::board::Arrow;
use crate::platform::page;
use backup::BackupDialog;
use challenge::{ChallengeBanner, ChallengeDialog, Replay};
use chooser::Chooser;
use cost::Cost;
use daily::DailyDialog;
use help::{Help, Keys};
use menu::Menu;
pub use online::start_online;
use open::OpenOrPaste;
use panels::{
    Alerts, CoachTools, DeadEnd, FewerTaps, LaterNews, NotSaving, SpokenVerdict, Waiting, Win,
    WinLight,
};
use practice::{ExerciseBanner, ExerciseTools, Exercises, LessonsOffer, PuzzlesDialog};
use recent::RecentGames;
use review::ReviewDialog;
use saved_game::{NewGame, Resume, SaveOptions};
use settings::SettingsDialog;
use share::Share;
use statistics::StatisticsDialog;

/// The places where the page shows something from a chunk.
#[derive(Clone)]
pub enum Part {
    Notices,
    OverBoard,
    Light,
    News,
    Waiting,
    CoachTools,
    SyncSign,
    Table,
    Dialog(Dialog),
}

pub fn start_dialogs() -> fn(Part) -> AnyView {
    add_shared_assets();
    for sheet in [
        include_str!("../../style/outcome.css"),
        include_str!("../../style/dialog-bodies.css"),
        include_str!("../../style/menu.css"),
        include_str!("../../style/help.css"),
        include_str!("../../style/chooser.css"),
        include_str!("../../style/panels.css"),
        include_str!("../../style/practice.css"),
        include_str!("../../style/review.css"),
        include_str!("../../style/statistics.css"),
    ] {
        page::add_styles(sheet);
    }
    language::follow_choice();
    Exercises::provide();
    |part| match part {
        Part::Notices => {
            view! { <NotSaving /> <Alerts /> <ChallengeBanner /> <DeadEnd /> <ExerciseBanner /> }
                .into_any()
        }
        Part::OverBoard => view! { <Arrow /> <Win /> <LessonsOffer /> }.into_any(),
        Part::Light => view! { <WinLight /> <SpokenVerdict /> }.into_any(),
        Part::News => view! { <LaterNews /> }.into_any(),
        Part::Waiting => view! { <Waiting /> }.into_any(),
        Part::CoachTools => view! { <CoachTools /> <FewerTaps /> <ExerciseTools /> }.into_any(),
        Part::Dialog(dialog) => dialog_body(dialog),
        Part::SyncSign | Part::Table => unreachable!("the online chunk has these"),
    }
}

/// What both chunks use. Either may come first.
fn add_shared_assets() {
    static ADDED: Once = Once::new();
    ADDED.call_once(|| {
        page::add_sprite(include_str!("../../assets/later-icons.svg"));
        page::add_styles(include_str!("../../style/fields.css"));
        page::add_styles(include_str!("../../style/pills.css"));
        page::add_styles(include_str!("../../style/forced-colours.css"));
    });
}

fn dialog_body(dialog: Dialog) -> AnyView {
    match dialog {
        Dialog::Menu => view! { <Menu /> }.into_any(),
        Dialog::Chooser => view! { <Chooser /> }.into_any(),
        Dialog::Recent => view! { <RecentGames /> }.into_any(),
        Dialog::Review => view! { <ReviewDialog /> }.into_any(),
        Dialog::Puzzles => view! { <PuzzlesDialog /> }.into_any(),
        Dialog::Settings => view! { <SettingsDialog /> }.into_any(),
        Dialog::Help => view! { <Help /> }.into_any(),
        Dialog::Keys => view! { <Keys /> }.into_any(),
        Dialog::Statistics => view! { <StatisticsDialog /> }.into_any(),
        Dialog::Share => view! { <Share /> }.into_any(),
        Dialog::Open => view! { <OpenOrPaste /> }.into_any(),
        Dialog::Backup => view! { <BackupDialog /> }.into_any(),
        Dialog::Daily => view! { <DailyDialog /> }.into_any(),
        Dialog::Challenge => view! { <ChallengeDialog /> }.into_any(),
        Dialog::Replay => view! { <Replay /> }.into_any(),
        Dialog::NewGame => view! { <NewGame /> }.into_any(),
        Dialog::SaveOptions => view! { <SaveOptions /> }.into_any(),
        Dialog::Resume(games) => view! { <Resume games /> }.into_any(),
        Dialog::Cost(help) => view! { <Cost help /> }.into_any(),
        Dialog::Friends | Dialog::Account => unreachable!("the online chunk has these"),
    }
}
