use freecell_play::Event;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::ledger;
use crate::state::AppState;
use crate::text::t;
use crate::ui::{Button, Feedback, When};

#[component]
pub fn Reset() -> impl IntoView {
    let state = AppState::get();
    let is_asking = RwSignal::new(false);
    let message = RwSignal::new(None);
    let report = Callback::new(move |erased: Result<(), String>| {
        is_asking.set(erased.is_err());
        message.set(erased.err().map(|cause| Err(t!(not_erased, cause))));
    });
    let erase = move || match state.shared_eraser.get() {
        Some(eraser) => eraser.run(report),
        None => spawn_local(async move {
            report.try_run(erase_here(state).await);
        }),
    };
    let words = move || match *state.shared_eraser.read() {
        Some(_) => t!(ask_erase_everywhere),
        None => t!(ask_erase),
    };
    let question = NodeRef::<Div>::new();
    Effect::new(move || {
        if let Some(question) = question.get() {
            question.scroll_into_view();
        }
    });
    view! {
        <div class="form">
            <div class="actions">
                <Feedback message />
                <Button label=t!(reset_statistics) on_press=move || is_asking.set(true) />
            </div>
            <When is=is_asking>
                <div class="actions question" role="alert" node_ref=question>
                    <p class="advice">{words}</p>
                    <Button label=t!(keep_them) on_press=move || is_asking.set(false) />
                    <Button class="button danger" label=t!(erase_for_good) on_press=erase />
                </div>
            </When>
        </div>
    }
}

async fn erase_here(state: AppState) -> Result<(), String> {
    let ledgers = state.read().storage().owner.ledgers();
    for name in ledgers {
        ledger::clear(&name).await?;
    }
    state.send(Event::StatisticsErased);
    Ok(())
}
