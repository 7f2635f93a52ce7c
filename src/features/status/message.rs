//! What the status line says.

use freecell_app::{Play, Prompt, Remark};
use freecell_coach::{Aim, Hint, Light};
use freecell_engine::Standing;
use leptos::prelude::*;

use crate::text::{self, coach, t};
use crate::ui::{Sentence, view_of};

/// The one thing that the status line has to tell.
pub enum Message<'a> {
    Remark(&'a Remark),
    Hint(Hint),
    Plan(Aim),
    Circling,
}

impl Message<'_> {
    pub fn of(play: &Play) -> Option<Message<'_>> {
        match (play.remark(), play.hint(), play.aim()) {
            // Any remark but the first tip takes a hint's place.
            (Some(remark), ..) if !matches!(remark, Remark::HowToMove) => {
                Some(Message::Remark(remark))
            }
            (_, Some(hint), _) => Some(Message::Hint(hint)),
            (.., Some(aim)) => Some(Message::Plan(aim)),
            _ if play.coach_task().is_some() || play.standing().is_over() => None,
            _ if play.standing() == Standing::Circling && !play.is_holding() => {
                Some(Message::Circling)
            }
            (tip, ..) => tip.map(Message::Remark),
        }
    }
}

/// A hint carries its move in notation, as a page hook.
#[component]
pub fn ShownMessage() -> impl IntoView {
    view_of(words_and_move, |shown| {
        let Some((text, hinted)) = shown else { return ().into_any() };
        let hook = hinted.as_ref().map(|_| "hint".to_owned());
        view! { <span data-testid=hook data-move=hinted><Sentence text /></span> }.into_any()
    })
}

fn words_and_move(play: &Play) -> Option<(String, Option<String>)> {
    Some(match Message::of(play)? {
        Message::Hint(hint) => {
            (coach::hint(play.game().position(), hint), Some(hint.chosen.to_string()))
        }
        Message::Plan(aim) => (coach::plan(aim), None),
        Message::Circling => (t!(circling).to_owned(), None),
        Message::Remark(told) => (remark(told), None),
    })
}

fn remark(remark: &Remark) -> String {
    match remark {
        Remark::Refused(cause) => text::refusal(cause),
        Remark::MovedPart(card) => t!(moved_part, card),
        Remark::HowToMove => t!(how_to_move).into(),
        Remark::HowToLift => t!(how_to_lift).into(),
        Remark::NotSafeYet(it) => t!(not_safe_yet, card = it.card(), needs = it.needs()),
        Remark::RewoundTo(position, played) => {
            t!(rewound_to, played = coach::move_words(position, *played))
        }
        Remark::CarriedOn { device } => t!(carried_on, device = text::device(device)),
        Remark::SignedIn { username } => t!(signed_in, username),
        Remark::Prompt(asked) => prompt(*asked).into(),
        Remark::Restarted => t!(restarted).into(),
        Remark::RemovedElsewhere => t!(removed_elsewhere).into(),
        Remark::NothingToSendHome => t!(nothing_to_send_home).into(),
        Remark::CannotAutoFinish => t!(cannot_auto_finish).into(),
        Remark::NotInRace => t!(not_in_race).into(),
        Remark::NotInPractice => t!(not_in_practice).into(),
        Remark::OnlyWatching => t!(only_watching).into(),
        Remark::LightIsOff => t!(light_is_off).into(),
        Remark::CoachUnavailable => t!(coach_is_unavailable).into(),
        Remark::NoHint(Light::NoLongerWinnable) => t!(no_hint_rewind).into(),
        Remark::NoHint(light) if light.is_lost() => t!(no_hint_lost).into(),
        Remark::NoHint(_) => t!(no_hint_unknown).into(),
        Remark::NothingToRewind => t!(nothing_to_rewind).into(),
        Remark::RewoundToKnownWin => t!(rewound_to_known_win).into(),
        Remark::TooFarToRewind => t!(too_far_to_rewind).into(),
        Remark::NoSuchDeal => t!(no_such_deal).into(),
        Remark::DealtWithoutCoach => t!(dealt_without_coach).into(),
        Remark::FewerTapsAreOn => t!(fewer_taps_are_on).into(),
        Remark::SignedOut => t!(signed_out).into(),
        Remark::AccountDeleted => t!(account_deleted).into(),
        Remark::AccountLeft => t!(account_left).into(),
    }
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
