use freecell_play::Event;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::components::{Button, Feedback};
use crate::platform::ledger;
use crate::state::AppState;
use crate::wording::t;

#[component]
pub fn Reset() -> impl IntoView {
    let state = AppState::get();
    let (is_asking, news) = (RwSignal::new(false), RwSignal::new(None));
    let report = Callback::new(move |erased: Result<(), String>| {
        is_asking.set(erased.is_err());
        news.set(erased.err().map(|cause| Err(t!(not_erased, cause))));
    });
    let erase = move || match state.shared_eraser.get() {
        Some(eraser) => eraser.run(report),
        None => spawn_local(async move {
            report.try_run(erase_here(state).await);
        }),
    };
    let words = move || match *state.shared_eraser.read() {
        Some(_) => {
            t!(ask_erase_everywhere)
        }
        None => t!(ask_erase),
    };
    let question = NodeRef::<Div>::new();
    Effect::new(move |_| question.get().map(|question| question.scroll_into_view()));
    view! {
        <div class="form">
            <div class="actions">
                <Feedback news />
                <Button label=t!(reset_statistics) on_press=move || is_asking.set(true) />
            </div>
            <Show when=move || is_asking.get()>
                <div class="actions question" role="alert" node_ref=question>
                    <p class="advice">{words}</p>
                    <Button label=t!(keep_them) on_press=move || is_asking.set(false) />
                    <Button class="button danger" label=t!(erase_for_good) on_press=erase />
                </div>
            </Show>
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
