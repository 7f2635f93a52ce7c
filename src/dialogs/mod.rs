//! One native dialog, and the pages that it shows.

mod chooser;
mod recent;
mod saved_game;
mod settings;

use freecell_engine::Save;
use leptos::html;
use leptos::prelude::*;

use crate::platform::element;
use crate::play::Play;
use crate::widgets::{Button, button, group, live, nothing};

#[derive(Clone)]
pub enum Dialog {
    Menu,
    Chooser,
    Recent,
    Settings,
    Help,
    SaveOptions,
    /// Offers this game in place of dealing its cards again.
    Resume(Box<Save>),
}

pub fn menu_buttons(play: Play) -> impl Iterator<Item = Button> {
    [
        ("Recent games", "icon-recent", Dialog::Recent),
        ("Settings", "icon-settings", Dialog::Settings),
        ("Help", "icon-help", Dialog::Help),
    ]
    .into_iter()
    .map(move |(label, icon, dialog)| button(label, move || play.show(Some(dialog.clone()))).icon(icon))
}

#[component]
pub fn Dialogs(play: Play) -> impl IntoView {
    live(move || {
        let Some(dialog) = play.dialog.get() else { return nothing() };
        let (title, body) = untrack(|| match dialog {
            Dialog::Menu => {
                let entries = menu_buttons(play).map(|entry| entry.class("menu-entry").view());
                ("Menu", group("menu", entries.collect::<Vec<_>>()))
            }
            Dialog::Chooser => ("Choose a deal", chooser::view(play)),
            Dialog::Recent => ("Recent games", recent::view(play)),
            Dialog::Settings => ("Settings", settings::view(play.settings)),
            Dialog::Help => {
                ("Help", view! { <div class="help" inner_html=include_str!("help.html") /> }.into_any())
            }
            Dialog::SaveOptions => ("Save options", saved_game::fork(play)),
            Dialog::Resume(save) => ("This deal is under way", saved_game::resume(play, *save)),
        });
        frame(play, title, body)
    })
}

fn frame(play: Play, title: &'static str, body: AnyView) -> AnyView {
    let dialog = NodeRef::<html::Dialog>::new();
    dialog.on_load(|dialog| element::open_modal(&dialog));
    // A drag that selects text and ends outside the dialog is not a click on its backdrop.
    let began_on_backdrop = StoredValue::new(false);
    view! {
        <dialog
            node_ref=dialog
            aria-labelledby="dialog-title"
            on:close=move |_| play.show(None)
            on:pointerdown=move |event| began_on_backdrop.set_value(element::is_on_listener(&event))
            on:click=move |event| {
                if element::is_on_listener(&event) && began_on_backdrop.get_value() {
                    play.show(None);
                }
            }
        >
            <header>
                <h2 id="dialog-title">{title}</h2>
                {button("Close", move || play.show(None)).icon_only("icon-close").view()}
            </header>
            <div class="dialog-body">{body}</div>
        </dialog>
    }
    .into_any()
}
