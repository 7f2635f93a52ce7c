//! Sending the game and the settings, and what is done with the reply.

use crate::{Effect, Play, Post, Response};
use freecell_account::{AccountState, Exchange, Request, Settings, limits};
use freecell_engine::Save;

use super::games::{Upload, Version, stamp};
use super::running::Waiting;
use super::session::own_settings;
use super::{AccountClient, AccountError, Purpose, http};
use crate::part::Context;

/// What a reply is to be read against.
pub struct SentExchange {
    known: Version,
    upload: Option<Upload>,
    settings: Settings,
    /// A task that goes on once this exchange, and the merging of statistics after it, have ended.
    pub waiting: Option<Waiting>,
}

impl AccountClient {
    pub(super) fn start_exchange(&mut self, waiting: Option<Waiting>, cx: &mut Context) {
        let (post, sent) = self.prepare(cx.play);
        // The game that is sent may replace that board everywhere, and the server may lose its copy.
        if sent.upload.as_ref().is_some_and(|upload| upload.aside.is_some()) {
            cx.effects.push(Effect::WriteSecondCopy);
        }
        self.post(post, Purpose::Exchange(Box::new(SentExchange { waiting, ..sent })), cx);
    }

    pub(super) fn send_without_waiting(&mut self, cx: &mut Context) {
        let (post, _) = self.prepare(cx.play);
        let ignored = cx.new_ticket();
        cx.effects.push(Effect::Post(ignored, post));
    }

    pub(super) fn end_exchange(
        &mut self,
        sent: SentExchange,
        response: Option<Response>,
        cx: &mut Context,
    ) {
        let state = http::read_state(response);
        let ledger = state.as_ref().ok().map(|state| state.ledger);
        let earlier_alert = self.session.alert();
        let had_ended = self.session.has_ended();
        let error = state.and_then(|state| self.receive_state(&sent, state, cx)).err();
        let session = &mut self.session;
        match (error, &sent.upload) {
            (Some(error), Some(upload)) if error.is_about_upload() => {
                session.refused = Some((stamp(&upload.game), error));
                session.error = None;
            }
            // Silence does not bring a session back.
            (Some(error), _) if had_ended && !error.is_signed_out() => {}
            (error, _) => session.error = error,
        }
        if session.alert() != earlier_alert {
            if let Some(alert) = earlier_alert {
                cx.play.dismiss(&alert);
            }
            if let Some(alert) = session.alert() {
                cx.play.alert(alert);
            }
        }
        self.schedule.note_exchange(session.error.is_some(), cx.now.steady_ms);
        // A task that waits must find the game as the reply has left it.
        self.follow_account(cx);
        match ledger {
            Some(ledger) => self.merge_statistics(ledger, sent.waiting, cx),
            None => self.resume_tasks(sent.waiting, cx),
        }
    }

    pub(super) fn prepare(&self, play: &Play) -> (Post, SentExchange) {
        let (session, settings) = (&self.session, own_settings(play));
        let agreed = &session.record.checkpoint;
        let upload = session.has_upload(play).then(|| Upload::new(agreed, play.own()));
        let text = |part: fn(&Upload) -> Option<&Save>| Some(part(upload.as_ref()?)?.to_json());
        let fits = |save: &String| save.len() <= limits::SAVE_BYTES;
        let exchange = Exchange {
            revision: agreed.revision,
            digests: agreed.digests.clone(),
            game: text(|upload| Some(&upload.game)),
            aside: text(|upload| upload.aside.as_ref()).filter(fits),
            given_up: text(|upload| upload.given_up.as_ref()).filter(fits),
            settings: session.record.changed_settings(&settings),
        };
        let sent = SentExchange { known: agreed.version(), upload, settings, waiting: None };
        (Post::new(&session.owner, &Request::Sync(exchange)), sent)
    }

    fn receive_state(
        &mut self,
        sent: &SentExchange,
        state: AccountState,
        cx: &mut Context,
    ) -> Result<(), AccountError> {
        let (record, games) = (&mut self.session.record, &mut self.session.games);
        let own = own_settings(cx.play);
        // A setting that was changed while the request was on its way goes with the next.
        let is_as_sent = |key: &&str| own.get(*key) == sent.settings.get(*key);
        // So does one that a restore has taken back.
        let is_current = |key: &&str| state.settings_at.get(*key) >= record.settings_at.get(*key);
        for key in crate::Settings::keys().filter(is_as_sent).filter(is_current) {
            if let Some(word) = state.settings.get(key).filter(|&word| own.get(key) != Some(word)) {
                cx.play.adopt_setting(key, word);
            }
        }

        record.settings = Some(state.settings);
        record.settings_at = state.settings_at;
        record.username = state.username;
        record.keeps_statistics = state.ledger.is_kept;

        let version = Version { revision: state.revision, digests: Some(state.digests) };
        let (agreed, upload) = (&mut record.checkpoint, sent.upload.as_ref());
        let read = games.receive(agreed, &sent.known, upload, version, &state.checkpoints);
        read.map_err(AccountError::UnreadableGame)
    }
}
