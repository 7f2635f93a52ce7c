//! What the status line says beyond the remarks on a move.

use freecell_coach::Light;
use freecell_play::{CoachTask, Play, Prompt, Remark};
use leptos::prelude::*;

use crate::components::{News, Sentence};
use crate::features::words::{self, coach};
use crate::state::AppState;
use crate::wording::t;

/// A hint carries its move in notation, as a page hook.
#[component]
pub fn LaterNews() -> impl IntoView {
    let told = AppState::get().select(told);
    let shown = |(text, hinted): (String, Option<String>)| {
        let hook = hinted.is_some().then_some("hint");
        view! { <span data-testid=hook data-move=hinted><Sentence text /></span> }
    };
    move || told.get().map(shown)
}

#[component]
pub fn Waiting() -> impl IntoView {
    let words = AppState::get().select(|play| {
        play.coach_task().map(|task| match task {
            CoachTask::Hint => t!(awaiting_hint),
            CoachTask::Rewind => t!(awaiting_rewind),
            CoachTask::Deal(..) => t!(awaiting_deal),
        })
    });
    view! { <p class="waiting" hidden=move || words.read().is_none()>{words}</p> }
}

fn told(play: &Play) -> Option<(String, Option<String>)> {
    Some(match News::of(play)? {
        News::Hint(hint) => {
            (coach::hint(play.game().position(), hint), Some(hint.chosen.to_string()))
        }
        News::Plan(aim) => (coach::plan(aim), None),
        News::Circling => (t!(circling).to_owned(), None),
        News::Remark(told) => (remark(told)?, None),
    })
}

fn remark(remark: &Remark) -> Option<String> {
    let words = match remark {
        Remark::Refused(_) | Remark::MovedPart(_) | Remark::HowToMove | Remark::HowToLift => {
            return None;
        }
        Remark::NotSafeYet(it) => {
            return Some(t!(not_safe_yet, card = it.card(), needs = it.needs()));
        }
        Remark::RewoundTo(position, played) => {
            return Some(t!(rewound_to, played = coach::move_words(position, *played)));
        }
        Remark::CarriedOn { device } => {
            return Some(t!(carried_on, device = words::device(device)));
        }
        Remark::SignedIn { username } => return Some(t!(signed_in, username)),
        Remark::Prompt(asked) => prompt(*asked),
        Remark::Restarted => t!(restarted),
        Remark::RemovedElsewhere => t!(removed_elsewhere),
        Remark::NothingToSendHome => t!(nothing_to_send_home),
        Remark::CannotAutoFinish => t!(cannot_auto_finish),
        Remark::NotInRace => t!(not_in_race),
        Remark::NotInPractice => t!(not_in_practice),
        Remark::OnlyWatching => t!(only_watching),
        Remark::LightIsOff => t!(light_is_off),
        Remark::CoachUnavailable => t!(coach_is_unavailable),
        Remark::NoHint(Light::NoLongerWinnable) => t!(no_hint_rewind),
        Remark::NoHint(light) if light.is_lost() => t!(no_hint_lost),
        Remark::NoHint(_) => t!(no_hint_unknown),
        Remark::NothingToRewind => t!(nothing_to_rewind),
        Remark::RewoundToKnownWin => t!(rewound_to_known_win),
        Remark::TooFarToRewind => t!(too_far_to_rewind),
        Remark::NoSuchDeal => t!(no_such_deal),
        Remark::DealtWithoutCoach => t!(dealt_without_coach),
        Remark::FewerTapsAreOn => t!(fewer_taps_are_on),
        Remark::SignedOut => t!(signed_out),
        Remark::AccountDeleted => t!(account_deleted),
        Remark::AccountLeft => t!(account_left),
    };
    Some(words.to_owned())
}

fn prompt(prompt: Prompt) -> &'static str {
    match prompt {
        Prompt::PileToRead => t!(ask_pile),
        Prompt::RankToFind => t!(ask_rank),
        Prompt::SuitToFind => t!(ask_suit),
        Prompt::SuitToTakeBack => t!(ask_suit_to_take_back),
        Prompt::NoSuchKey => t!(no_such_key),
    }
}
