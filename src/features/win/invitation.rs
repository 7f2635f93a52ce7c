use std::sync::Arc;

use freecell_app::Command;
use freecell_records::{Ledger, Progress};
use leptos::prelude::*;

use crate::board::ByRing;
use crate::text::{self, t};
use crate::ui::CommandButton;

/// What a new day shows in place of an earlier day's win.
#[component]
pub fn Invitation(ledger: Arc<Ledger>, today: u32) -> impl IntoView {
    let about = match Progress::of(&ledger).streak_of_days(today) {
        0 => t!(about_daily).to_owned(),
        days => t!(win_for_streak, days = days + 1),
    };
    view! {
        <div class="outcome" tabindex="-1" data-testid="invitation">
            <div class="in-ring">
                <h2>{t!(new_day)}</h2>
                <p class="score">{text::day(today)}</p>
            </div>
            <ByRing>
                <p class="detail">{about}</p>
                <div class="actions">
                    <CommandButton
                    class="button primary"
                    label=t!(play_todays_deal)
                    command=Command::OpenDailyDeal { day: today }
                />
                <CommandButton label=t!(next_deal) command=Command::NextDeal />
                </div>
            </ByRing>
        </div>
    }
}
