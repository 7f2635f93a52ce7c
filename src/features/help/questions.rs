use leptos::prelude::*;

use crate::text::t;

/// The first two hold for the default game alone.
#[component]
pub fn Questions(is_taught: bool) -> impl IntoView {
    let all = [
        (t!(question_winnable), vec![t!(answer_winnable)]),
        (t!(question_send_home), vec![t!(answer_send_home)]),
        (t!(question_auto_finish), vec![t!(answer_auto_finish)]),
        (t!(question_windows), vec![t!(answer_windows)]),
        (t!(question_counting), vec![t!(answer_counting)]),
        (t!(question_kept), vec![t!(answer_kept), t!(answer_kept_in_safari)]),
        (t!(question_streak), vec![t!(answer_streak)]),
        (t!(question_challenge), vec![t!(answer_challenge)]),
        (t!(question_race), vec![t!(answer_race)]),
        (t!(question_devices), vec![t!(answer_devices)]),
    ];
    let entry = |(question, answer): (&'static str, Vec<&'static str>)| {
        let paragraphs = answer.into_iter().map(|text| view! { <p>{text}</p> });
        view! { <details><summary>{question}</summary>{paragraphs.collect_view()}</details> }
    };
    view! {
        <h3>{t!(questions)}</h3>
        {all.into_iter().skip(if is_taught { 0 } else { 2 }).map(entry).collect_view()}
    }
}
