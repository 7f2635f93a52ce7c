use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::components::Button;
use crate::platform::device;
use crate::wording::t;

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
            news.set(Some(copied.map(|()| t!(copied).into()).map_err(|_| refusal.into())));
        });
    };
    view! { <Button class label=t!(copy) on_press=copy /> }
}
