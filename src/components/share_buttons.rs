use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Button, CopyButton, Feedback};
use crate::platform::device;

const REFUSED: &str = "The browser refused. Select the text above, and copy it yourself.";

/// Copy and, where the device has it, Share, for a text that is shown above them. Its children are
/// further buttons.
#[component]
pub fn ShareButtons(
    #[prop(into)] text: Signal<String>,
    #[prop(into)] is_link: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let news = RwSignal::new(None);
    Effect::watch(move || text.track(), move |_, _, _| news.set(None), false);
    let share = move || {
        let (text, is_link) = (text.get(), is_link.get());
        news.set(None);
        spawn_local(async move {
            news.try_set(device::share(&text, is_link).await.err().map(|_| Err(REFUSED.into())));
        });
    };
    view! {
        <div class="actions">
            <Feedback news />
            {children.map(|children| children())}
            <Show when=device::can_share>
                <Button label="Share…" on_press=share />
            </Show>
            <CopyButton class="button primary" text news refusal=REFUSED />
        </div>
    }
}
