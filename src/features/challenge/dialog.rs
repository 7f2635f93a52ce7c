use freecell_app::Command;
use freecell_engine::Challenge;
use leptos::prelude::*;

use super::words;
use crate::platform::page;
use crate::state::AppState;
use crate::text::{errors, t};
use crate::ui::ShareButtons;

/// Makes a link of the win on the board.
#[component]
pub fn ChallengeDialog() -> impl IntoView {
    let state = AppState::get();
    let name = RwSignal::new(state.read().nickname().to_owned());
    let save = state.read().own().save().clone();
    let challenge = Memo::new(move |_| save.game.to_challenge(&name.read(), save.clock_ms));
    let link = Signal::derive(move || {
        challenge
            .get()
            .map(|sent| format!("{}#{}", page::address(), sent.to_link()))
            .unwrap_or_default()
    });
    let about = move || match challenge.get() {
        Ok(sent) => {
            t!(about_challenge, score = words::score(sent.score()), help = words::help(&sent))
        }
        Err(cause) => errors::challenge(&cause),
    };
    let keep_name = move |typed: &String, _: Option<&String>, _| {
        if !typed.trim().is_empty() && challenge.read_untracked().is_ok() {
            state.run(Command::SetNickname(typed.trim().to_owned()));
        }
    };
    Effect::watch(move || name.get(), keep_name, false);
    view! {
        <div class="form share challenge">
            <p class="advice">{about}</p>
            <div class="field">
                <label for="your-name">{t!(your_name)}</label>
                <input
                    id="your-name"
                    autocomplete="nickname"
                    placeholder=t!(optional)
                    maxlength=Challenge::NAME_CHARS
                    bind:value=name
                />
            </div>
            <div class="field">
                <label for="challenge-link">{t!(challenge_link)}</label>
                <textarea id="challenge-link" readonly rows="2" prop:value=link />
            </div>
            <ShareButtons text=link is_link=true />
        </div>
    }
}
