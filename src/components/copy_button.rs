use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Button;
use crate::platform::device;

/// Puts the text on the clipboard, and says in `news` how that went.
#[component]
pub fn CopyButton(
    #[prop(into)] text: Signal<String>,
    news: RwSignal<Option<Result<String, String>>>,
    /// What to say if the browser refuses.
    refusal: &'static str,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    let copy = move || {
        let text = text.get();
        news.set(None);
        spawn_local(async move {
            let copied = device::copy(&text).await;
            news.set(Some(copied.map(|()| "Copied.".into()).map_err(|_| refusal.into())));
        });
    };
    view! { <Button class label="Copy" on_press=copy /> }
}
