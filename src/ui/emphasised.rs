use leptos::either::Either;
use leptos::prelude::*;

use super::Sentence;

/// A message with a part in `<b>`. It must hold no text that a user wrote.
#[component]
pub fn Emphasised(#[prop(into)] text: String) -> impl IntoView {
    let part = |(index, text): (usize, &str)| {
        let words = view! { <Sentence text=text.to_owned() /> };
        if index % 2 == 0 { Either::Left(words) } else { Either::Right(view! { <b>{words}</b> }) }
    };
    text.replace("</b>", "<b>").split("<b>").enumerate().map(part).collect::<Vec<_>>()
}
