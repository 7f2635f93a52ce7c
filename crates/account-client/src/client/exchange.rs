//! Sending the game and the settings, and what is done with the reply.

use freecell_account::{Exchange, News, Settings, limits};
use freecell_engine::Save;
use freecell_play::{Play, SyncEvent};

use super::tasks::Waiting;
use super::{AccountClient, Request};
use crate::context::Context;
use crate::games::{Upload, stamp};
use crate::http::{self, Failure};
use crate::session::own_settings;
use crate::{Effect, Post, Reply, Trouble};

/// What a reply is to be read against.
pub struct SentExchange {
    revision: u64,
    upload: Option<Upload>,
    settings: Settings,
    /// A task that goes on once this exchange, and the merging of statistics after it, have ended.
    pub waiting: Option<Waiting>,
}

impl AccountClient {
    pub(super) fn start_exchange(&mut self, waiting: Option<Waiting>, cx: &mut Context) {
        let (post, sent) = self.prepare(cx.play());
        self.post(post, Request::Exchange(Box::new(SentExchange { waiting, ..sent })), cx);
    }

    pub(super) fn send_without_waiting(&mut self, cx: &mut Context) {
        let (post, _) = self.prepare(cx.play());
        cx.effects.push(Effect::Post(self.requests.issue(), post));
    }

    pub(super) fn end_exchange(
        &mut self,
        sent: SentExchange,
        reply: Option<Reply>,
        cx: &mut Context,
    ) {
        let reply = http::read::<Exchange>(reply);
        let ledger = reply.as_ref().ok().map(|news| news.ledger);
        let had_ended = self.session.has_ended();
        let failure = reply.and_then(|news| self.receive_news(&sent, news, cx)).err();
        let session = &mut self.session;
        match (failure, &sent.upload) {
            (Some(Failure::Invalid(trouble)), Some(upload)) => {
                (session.refused, session.trouble) = (Some((stamp(&upload.game), trouble)), None);
            }
            // Silence does not bring a session back.
            (Some(Failure::Passing(_)), _) if had_ended => {}
            (failure, _) => session.trouble = failure.map(Trouble::from),
        }
        if session.has_ended() != had_ended {
            cx.sync(SyncEvent::SessionEnded(!had_ended));
        }
        self.schedule.note_exchange(session.trouble.is_some(), cx.now.steady_ms);
        // A task that waits must find the game as the reply has left it.
        self.follow_account(cx);
        match ledger {
            Some(ledger) => self.merge_statistics(ledger, sent.waiting, cx),
            None => self.resume_tasks(sent.waiting, cx),
        }
    }

    fn prepare(&self, play: &Play) -> (Post, SentExchange) {
        let (session, settings) = (&self.session, own_settings(play));
        let agreed = &session.record.checkpoint;
        let upload = session.has_upload(play).then(|| Upload::new(agreed, play.own()));
        let text = |part: fn(&Upload) -> Option<&Save>| Some(part(upload.as_ref()?)?.to_json());
        let fits = |save: &String| save.len() <= limits::SAVE_BYTES;
        let request = Exchange {
            revision: agreed.revision,
            game: text(|upload| Some(&upload.game)),
            aside: text(|upload| upload.aside.as_ref()).filter(fits),
            given_up: text(|upload| upload.given_up.as_ref()).filter(fits),
            settings: session.record.changed_settings(&settings),
        };
        let sent = SentExchange { revision: agreed.revision, upload, settings, waiting: None };
        (Post::new(&session.owner, &request), sent)
    }

    fn receive_news(
        &mut self,
        sent: &SentExchange,
        news: News,
        cx: &mut Context,
    ) -> Result<(), Failure> {
        let own = own_settings(cx.play());
        // A setting that was changed while the request was on its way goes with the next.
        let is_as_sent = |key: &&str| own.get(*key) == sent.settings.get(*key);
        for key in freecell_play::Settings::keys().filter(is_as_sent) {
            if let Some(word) = news.settings.get(key).filter(|&word| own.get(key) != Some(word)) {
                cx.sync(SyncEvent::Setting { key: key.to_owned(), word: word.clone() });
            }
        }
        let (record, games) = (&mut self.session.record, &mut self.session.games);
        let read =
            games.receive(&mut record.checkpoint, sent.revision, sent.upload.as_ref(), &news);
        record.keeps_statistics = news.ledger.is_kept;
        (record.username, record.settings) = (news.username, Some(news.settings));
        read.map_err(|cause| Failure::Passing(Trouble::UnreadableGame(cause)))
    }
}
