//! What the status line says.

use freecell_app::{Offer, Play, Prompt, Remark};
use freecell_coach::{Coach, Light};
use freecell_engine::Standing;
use leptos::prelude::*;

use crate::text::{self, coach, reasons, t};
use crate::ui::{Sentence, view_of};

/// Whether the run limit takes the place of any message but a remark or a hint.
pub fn tells_limit(play: &Play) -> bool {
    play.is_holding_run() && play.remark().is_none() && play.hint().is_none()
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
    let words = match (play.remark(), play.hint(), play.offer()) {
        // Any remark but the welcome takes a hint's place.
        (Some(told), ..) if *told != Remark::Welcome => remark(told),
        (_, Some(hint), _) => {
            return Some((
                coach::hint(play.game().position(), hint),
                Some(hint.chosen.to_string()),
            ));
        }
        _ if play.coach_task().is_some() || tells_limit(play) => return None,
        _ if play.is_lost() => loss(play),
        (.., Some(Offer::SendHome)) => t!(offer_send_home).to_owned(),
        (.., Some(Offer::OneTap)) => t!(offer_one_tap, by = text::pointer()),
        (welcome, ..) => remark(welcome?),
    };
    Some((words, None))
}

fn loss(play: &Play) -> String {
    let with_reason = |fact: &str| match play.reason_for_loss() {
        Some(reason) => text::sentences(fact, &reasons::short(reason)),
        None => fact.to_owned(),
    };
    match (play.standing(), play.coach().map(Coach::light)) {
        (Standing::Lost, None) => t!(no_moves_left).to_owned(),
        (Standing::Lost, _) => {
            let outcome =
                if play.would_count_loss() { t!(play_again_loses) } else { t!(play_again_deals) };
            // A table leaves no room for three sentences.
            if play.storage().holds_seat() {
                return text::sentences(t!(no_moves_left), outcome);
            }
            text::sentences(&with_reason(t!(no_moves_left)), outcome)
        }
        (Standing::Circling, _) => with_reason(t!(circling)),
        (_, Some(light @ (Light::NeverWinnable | Light::Unwinnable))) => {
            coach::verdict(light, play.game().deal().is_some()).to_owned()
        }
        _ => with_reason(t!(game_is_lost)),
    }
}

fn remark(remark: &Remark) -> String {
    match remark {
        Remark::Refused(cause) => text::refusal(cause),
        Remark::MovedPart(card) => t!(moved_part, card),
        Remark::Welcome => t!(welcome).into(),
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
        Remark::SendHomeIsOn => t!(send_home_is_on).into(),
        Remark::OneTapIsOn => t!(one_tap_is_on, by = text::pointer()),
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
