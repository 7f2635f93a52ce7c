//! When the game and the settings are sent, and what is done with the reply.

use freecell_account::{Exchange, News, Settings, limits};
use freecell_engine::{Save, SaveError};

use super::Account;
use super::api::{Trouble, call};
use super::carrier::{Carrier, Parcel, Verdict, stamp};
use super::link::{Link, own_settings};
use crate::platform::{self, storage, time};
use crate::play::{Alert, Left, Offer};
use crate::settings;

const AFTER_PLAY_MS: u64 = 1_000;
/// A hidden tab may only be following another, which should go first.
const WHILE_HIDDEN_MS: u64 = 5_000;
const POLL_MS: u64 = 10_000;

/// One request, with what its reply is to be read against.
struct Errand {
    tag: String,
    request: Exchange,
    parcel: Option<Parcel>,
    settings: Settings,
}

impl Account {
    pub(super) fn keep_schedule(self, link: &mut Link) {
        let (state, now) = (self.play.read(), time::steady_clock());
        let is_hidden = state.is_hidden();
        let has_turned = std::mem::replace(&mut link.was_hidden, is_hidden) != is_hidden;
        let has_news = link.has_account() && link.has_news(&state);
        link.is_in_haste |= has_turned;
        if link.is_exchanging {
            if has_turned && is_hidden && has_news {
                // The page may close before its turn comes. If not, it then sends again.
                let Errand { tag, request, .. } = self.prepare(link);
                platform::spawn(async move { _ = call(&tag, &request).await });
            }
            return;
        }
        if has_news && link.trouble.is_none() {
            let delay = if is_hidden { WHILE_HIDDEN_MS } else { AFTER_PLAY_MS };
            link.due_at = link.due_at.min(now + delay);
        }
        if std::mem::take(&mut link.is_in_haste) || now >= link.due_at {
            link.due_at = now + POLL_MS;
            if link.has_account() && (has_news || !is_hidden) {
                let errand = self.prepare(link);
                platform::spawn(self.exchange(errand));
            } else if !link.has_account() {
                platform::spawn(super::owner::finish_leaving());
            }
        }
    }

    /// Sends what is unsent, if it can.
    pub(super) async fn flush(self) {
        let errand = self.change(|link| self.prepare(link));
        self.exchange(errand).await;
    }

    fn prepare(self, link: &mut Link) -> Errand {
        link.is_exchanging = true;
        let (state, agreed, settings) = (self.play.read(), &link.record.checkpoint, own_settings());
        let parcel = link.has_parcel(&state).then(|| Carrier::parcel(agreed, state.own_tab()));
        let fits = |save: &String| save.len() <= limits::SAVE_BYTES;
        let text = |part: fn(&Parcel) -> Option<&Save>| Some(part(parcel.as_ref()?)?.to_json());
        let request = Exchange {
            revision: agreed.revision,
            game: text(|parcel| Some(&parcel.game)),
            aside: text(|parcel| parcel.aside.as_ref()).filter(fits),
            given_up: text(|parcel| parcel.given_up.as_ref()).filter(fits),
            settings: link.record.changed_settings(&settings),
        };
        Errand { tag: link.tag.clone(), request, parcel, settings }
    }

    async fn exchange(self, errand: Errand) {
        let reply = call(&errand.tag, &errand.request).await;
        let ledger = reply.as_ref().ok().map(|news| news.ledger);
        self.change_if_open(&errand.tag, |link| {
            link.is_exchanging = false;
            let had_lapsed = link.has_lapsed();
            let trouble = reply.and_then(|news| self.hear(link, &errand, news)).err();
            match (trouble, &errand.parcel) {
                (Some(Trouble::Refused(reason)), Some(parcel)) => {
                    (link.refused, link.trouble) = (Some((stamp(&parcel.game), reason)), None);
                }
                // Silence does not bring a session back.
                (Some(Trouble::Passing(_)), _) if had_lapsed => {}
                (trouble, _) => link.trouble = trouble,
            }
            self.tell_of_lapse(had_lapsed, link.has_lapsed());
            link.failures = if link.trouble.is_some() { link.failures + 1 } else { 0 };
            let wait = if link.failures == 0 { POLL_MS } else { 500 << link.failures.min(5) };
            link.due_at = time::steady_clock() + wait.min(POLL_MS);
        });
        if let Some(ledger) = ledger {
            self.share_statistics(&errand.tag, ledger).await;
        }
    }

    fn tell_of_lapse(self, had_lapsed: bool, has_lapsed: bool) {
        match (had_lapsed, has_lapsed) {
            (false, true) => self.play.write().alert(Alert::SignedOut),
            (true, false) => self.play.write().dismiss(&Alert::SignedOut),
            _ => {}
        }
    }

    fn hear(self, link: &mut Link, errand: &Errand, news: News) -> Result<(), Trouble> {
        let own = own_settings();
        for key in
            settings::Settings::keys().filter(|&key| own.get(key) == errand.settings.get(key))
        {
            if let Some(value) = news.settings.get(key).filter(|&value| own.get(key) != Some(value))
            {
                storage::write_setting(key, value);
                self.play.write().settings.reload();
            }
        }
        link.record.username.clone_from(&news.username);
        link.record.settings = Some(news.settings.clone());
        link.record.keeps_statistics = news.ledger.is_kept;
        let (agreed, known) = (&mut link.record.checkpoint, errand.request.revision);
        let heard = link.carrier.hear(agreed, known, errand.parcel.as_ref(), &news);
        heard.map_err(|cause| {
            let advice =
                if matches!(cause, SaveError::Newer(_)) { " Reload to update." } else { "" };
            Trouble::Passing(format!("The account’s game cannot be opened. {cause}{advice}"))
        })
    }

    pub(super) fn note_left_game(self, link: &mut Link) {
        let has_news = self.play.read().left.is_some();
        match has_news.then(|| self.play.write().left.take()).flatten() {
            Some(Left::GivenUp(save)) => link.record.checkpoint.give_up(&save),
            Some(Left::SetAside(id)) => link.record.checkpoint.set_aside(id),
            None => {}
        }
    }

    /// Opens what has come from the account, or sets it aside, or has the player choose.
    pub(super) fn take_arrival(self, link: &mut Link) {
        let (play, Link { carrier, record, .. }) = (self.play, link);
        carrier.observe(&record.checkpoint, play.read().own_tab().save());
        let mut verdict = carrier.verdict(&record.checkpoint, play.read().own_tab());
        let choice = play.read().offer.as_ref().and_then(|offer| offer.is_taken);
        if let (Some(Verdict::Ask), Some(is_taken)) = (verdict, choice) {
            verdict = Some(if is_taken { Verdict::Take } else { Verdict::Keep });
        }
        let is_asked = verdict == Some(Verdict::Ask) && play.read().visit().is_none();
        let asked = carrier.arrival().filter(|_| is_asked);
        if asked.map(|asked| &asked.current) != play.read().offer.as_ref().map(|offer| &offer.save)
        {
            play.write().offer = asked.map(|asked| Offer {
                save: asked.current.clone(),
                origin: format!("From {}", asked.device),
                is_taken: None,
            });
        }
        let Some(arrival) = carrier.arrival().filter(|_| verdict != Some(Verdict::Ask)) else {
            return;
        };
        if !play.read().is_at_rest() {
            return;
        }
        let (takes, device) = (verdict == Some(Verdict::Take), arrival.device.clone());
        let mut state = play.write();
        let before = state.tab().save().clone();
        state.change_own_tab(&mut |tab| carrier.settle(&mut record.checkpoint, tab, takes));
        if takes && choice.is_none() && before.game != *state.game() {
            state.note(&format!("Carried on from {device}."));
        }
    }
}
