//! The buttons of the status line. In ordinary play it has none.

use freecell_app::practice::PracticeCommand;
use freecell_app::{Command, Dialog, Offer, Play, PlaybackControl};
use freecell_engine::Standing;
use leptos::prelude::*;

use crate::features::daily;
use crate::state::AppState;
use crate::text::t;
use crate::ui::{Button, CommandButton, IconButton, Lazy, When, view_of};

#[derive(PartialEq)]
enum Occasion {
    Hint,
    Lost { is_dead_end: bool },
    Offer(Offer),
}

#[component]
pub fn Buttons() -> impl IntoView {
    view_of(occasion, |occasion| match occasion {
        None => ().into_any(),
        Some(Occasion::Hint) => {
            let command = Command::Playback(PlaybackControl::Start);
            view! { <CommandButton class="pill" icon="icon-play" label=t!(show_me) command /> }
                .into_any()
        }
        Some(Occasion::Lost { is_dead_end }) => view! { <WaysOut is_dead_end /> }.into_any(),
        Some(Occasion::Offer(Offer::Lessons)) => {
            let state = AppState::get();
            let on_press = move || state.send(PracticeCommand::Lesson(1).into());
            view! { <Button class="pill primary" label=t!(start_lessons) on_press /> }.into_any()
        }
        Some(Occasion::Offer(Offer::TodaysDeal)) => {
            view! { <Lazy view=daily::offer() /> }.into_any()
        }
        Some(Occasion::Offer(Offer::SendHome)) => {
            view! { <Answers yes=t!(setting_auto_safe) /> }.into_any()
        }
        Some(Occasion::Offer(Offer::OneTap)) => {
            view! { <Answers yes=t!(setting_one_tap) /> }.into_any()
        }
    })
}

fn occasion(play: &Play) -> Option<Occasion> {
    if !play.board().is_own() || play.playback().is_some() {
        None
    } else if play.hint().is_some() {
        Some(Occasion::Hint)
    } else if play.is_lost() {
        Some(Occasion::Lost { is_dead_end: play.standing() == Standing::Lost })
    } else {
        play.offer().map(Occasion::Offer)
    }
}

/// A game that could never be won has no move to blame.
#[component]
fn WaysOut(is_dead_end: bool) -> impl IntoView {
    let label = if is_dead_end { t!(play_again) } else { t!(new_deal) };
    view! {
        <When is=AppState::get().select(Play::offers_rewind)>
            <CommandButton class="pill primary" icon="icon-rewind" label=t!(rewind) command=Command::Rewind />
            <CommandButton class="pill" label=t!(why) command=Command::OpenDialog(Dialog::Review) />
        </When>
        <CommandButton class="pill" label command=Command::NextDeal />
    }
}

/// The first says what it does, since another message may take the question's place.
#[component]
fn Answers(yes: &'static str) -> impl IntoView {
    let state = AppState::get();
    view! {
        <CommandButton class="pill primary" label=yes command=Command::AnswerOffer { accepts: true } />
        <IconButton
            icon="icon-close"
            label=t!(no_thanks)
            on_press=move || state.run(Command::AnswerOffer { accepts: false })
        />
    }
}
