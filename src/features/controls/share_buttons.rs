use leptos::prelude::*;
use leptos::task::spawn_local;

use super::CopyButton;
use crate::components::{Button, Feedback};
use crate::platform::device;
use crate::wording::t;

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
            news.try_set(
                device::share(&text, is_link).await.err().map(|_| Err(t!(copy_refused).into())),
            );
        });
    };
    view! {
        <div class="actions">
            <Feedback news />
            {children.map(|children| children())}
            <Show when=device::can_share>
                <Button label=t!(share_more) on_press=share />
            </Show>
            <CopyButton class="button primary" text news refusal=t!(copy_refused) />
        </div>
    }
}
