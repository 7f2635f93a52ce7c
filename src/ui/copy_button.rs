use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Button;
use crate::platform::device;
use crate::text::t;

/// Puts the text on the clipboard, and says in `message` how that went.
#[component]
pub fn CopyButton(
    #[prop(into)] text: Signal<String>,
    message: RwSignal<Option<Result<String, String>>>,
    /// What to say if the browser refuses.
    refusal: &'static str,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    let copy = move || {
        let text = text.get();
        message.set(None);
        spawn_local(async move {
            let copied = device::copy(&text).await;
            message.set(Some(copied.map(|()| t!(copied).into()).map_err(|_| refusal.into())));
        });
    };
    view! { <Button class label=t!(copy) on_press=copy /> }
}
