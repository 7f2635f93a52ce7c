use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Button, CopyButton, Feedback, When};
use crate::platform::device;
use crate::text::t;

/// Copy and, where the device has it, Share, for a text that is shown above them. Its children are
/// further buttons.
#[component]
pub fn ShareButtons(
    #[prop(into)] text: Signal<String>,
    #[prop(into)] is_link: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let message = RwSignal::new(None);
    Effect::watch(move || text.track(), move |_, _, _| message.set(None), false);
    let share = move || {
        let (text, is_link) = (text.get(), is_link.get());
        message.set(None);
        spawn_local(async move {
            if device::share(&text, is_link).await.is_err() {
                message.try_set(Some(Err(t!(copy_refused).into())));
            }
        });
    };
    view! {
        <div class="actions">
            <Feedback message />
            {children.map(|children| children())}
            <When is=device::can_share>
                <Button label=t!(share_more) on_press=share />
            </When>
            <CopyButton class="button primary" text message refusal=t!(copy_refused) />
        </div>
    }
}
