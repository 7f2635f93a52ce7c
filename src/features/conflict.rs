//! The choice between two copies of one game that have gone different ways.

use freecell_app::{Command, Scene};
use freecell_engine::Save;
use leptos::prelude::*;

use crate::board::Preview;
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::{CommandButton, SaveFacts, lazy_view};

lazy_view! {
    #[chunk(dialogs, sheets = ["conflict"])]
    pub fn dialog() { view! { <SaveOptions /> } }
}

#[component]
fn SaveOptions() -> impl IntoView {
    let copies = AppState::get().select(|play| {
        let conflict = play.conflict()?;
        let (here, there) = match conflict.device {
            None => (t!(this_board), t!(other_copy).to_owned()),
            Some(device) => (t!(this_device), t!(from_device, device = text::device(device))),
        };
        Some([(here.to_owned(), play.own().save().clone()), (there, conflict.other.clone())])
    });
    let choice = move || match copies.get() {
        None => view! { <p class="empty">{t!(settled_elsewhere)}</p> }.into_any(),
        Some([(here, own), (there, other)]) => view! {
            <p class="advice">
                {t!(choose_board)}
            </p>
            <div class="fork">
                <BoardOption place=here save=own label=t!(continue_this_board) takes_other=false />
                <BoardOption place=there save=other label=t!(take_other_board) takes_other=true />
            </div>
        }
        .into_any(),
    };
    view! { <div class="form">{choice}</div> }
}

#[component]
fn BoardOption(place: String, save: Save, label: &'static str, takes_other: bool) -> impl IntoView {
    view! {
        <div class="fork-option">
            <p class="place">{place}</p>
            <Preview scene=Scene::still(*save.game.position()) />
            <SaveFacts save compares=true />
            <CommandButton
                class="button primary" label
                command=Command::ChooseBoard { takes_other }
            />
        </div>
    }
}
