//! Sending the game and the settings, and what is done with the reply.

use freecell_account::{Exchange, Marked, Marks, News, Settings, limits};
use freecell_engine::Save;
use freecell_play::{Play, SyncEvent};

use super::statistics::AccountLedger;
use super::tasks::Waiting;
use super::{AccountClient, Request};
use crate::context::Context;
use crate::games::{Upload, Version, stamp};
use crate::http::{self, Failure};
use crate::session::own_settings;
use crate::{Effect, Post, Reply, Trouble};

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
        let reply = http::read::<Marked<Exchange>>(reply);
        let ledger =
            (reply.as_ref().ok()).map(|news| AccountLedger::new(news.message.ledger, &news.marks));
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
        let message = Exchange {
            revision: agreed.revision,
            game: text(|upload| Some(&upload.game)),
            aside: text(|upload| upload.aside.as_ref()).filter(fits),
            given_up: text(|upload| upload.given_up.as_ref()).filter(fits),
            settings: session.record.changed_settings(&settings),
        };
        let mut marks = Marks::default();
        marks.checkpoints.clone_from(&agreed.marks);
        let sent = SentExchange { known: agreed.version(), upload, settings, waiting: None };
        (Post::new(&session.owner, &Marked { message, marks: Some(marks) }), sent)
    }

    fn receive_news(
        &mut self,
        sent: &SentExchange,
        Marked { message: news, marks }: Marked<News>,
        cx: &mut Context,
    ) -> Result<(), Failure> {
        let (record, games) = (&mut self.session.record, &mut self.session.games);
        let own = own_settings(cx.play());
        // A setting that was changed while the request was on its way goes with the next.
        let is_as_sent = |key: &&str| own.get(*key) == sent.settings.get(*key);
        // So does one that a restore has taken back.
        let is_current = |key: &&str| {
            (marks.as_ref())
                .is_none_or(|new| new.settings_at.get(*key) >= record.settings_at.get(*key))
        };
        for key in freecell_play::Settings::keys().filter(is_as_sent).filter(is_current) {
            if let Some(word) = news.settings.get(key).filter(|&word| own.get(key) != Some(word)) {
                cx.sync(SyncEvent::Setting { key: key.to_owned(), word: word.clone() });
            }
        }
        let marks = marks.unwrap_or_default();
        (record.settings, record.settings_at) = (Some(news.settings), marks.settings_at);
        (record.username, record.keeps_statistics) = (news.username, news.ledger.is_kept);

        let version = Version { revision: news.revision, marks: marks.checkpoints };
        let (agreed, upload) = (&mut record.checkpoint, sent.upload.as_ref());
        let read = games.receive(agreed, &sent.known, upload, version, &news.checkpoints);
        read.map_err(|cause| Failure::Passing(Trouble::UnreadableGame(cause)))
    }
}
