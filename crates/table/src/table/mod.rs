//! The table itself: what it holds, whom it tells, and what time does to it.

mod boards;
mod chat;
mod link;
mod members;
mod outage;
mod race;
mod text;

use serde::{Deserialize, Serialize};

pub use link::table_id;
use outage::LateWin;
pub use race::Race;

use crate::{
    AnyRequest, Board, Cause, Chat, Event, MemberId, MemberView, Message, Placing, Refusal,
    Request, Run, Strength, View, limits,
};

/// An event, and who gets it.
#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub to: Vec<MemberId>,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
struct Member {
    id: MemberId,
    name: String,
    /// Whatever the owner of the table makes of the member's secret. A bot has none.
    key: Option<String>,
    bot: Option<Strength>,
    is_seated: bool,
    away_since: Option<u64>,
    board: Option<Board>,
    /// Set for the racers, until the race ends.
    run: Option<Run>,
    /// Of their latest chat messages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    chat_ids: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    late_win: Option<LateWin>,
}

/// Its serialised form is stored, by servers and by tabs, so a new field must be optional.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Table {
    id: String,
    /// In the order of their arrival.
    members: Vec<Member>,
    host: MemberId,
    /// The last number given to a member or a board.
    last_number: u32,
    chat: Vec<Chat>,
    race: Option<Race>,
    results: Vec<Placing>,
    active_at: u64,
    /// What the link has after the id, once it has been renewed.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
    /// When a server last noted that it was running the race.
    #[serde(skip_serializing_if = "Option::is_none")]
    running_at: Option<u64>,
    /// The time that has been left out of the latest race.
    #[serde(skip_serializing_if = "Option::is_none")]
    outage_ms: Option<u64>,
    #[serde(skip)]
    outbox: Vec<(Vec<MemberId>, Message)>,
    #[serde(skip)]
    has_changed: bool,
}

impl Table {
    pub fn new(id: &str, now: u64) -> Table {
        Table {
            id: id.to_owned(),
            members: Vec::new(),
            host: 0,
            last_number: 0,
            chat: Vec::new(),
            race: None,
            results: Vec::new(),
            active_at: now,
            code: None,
            running_at: None,
            outage_ms: None,
            outbox: Vec::new(),
            has_changed: false,
        }
    }

    pub fn handle(&mut self, sender: MemberId, request: Request, now: u64) {
        self.handle_any(sender, request.into(), now);
    }

    pub fn handle_any(&mut self, sender: MemberId, request: AnyRequest, now: u64) {
        let had_changed = std::mem::take(&mut self.has_changed);
        let refusal = match request {
            AnyRequest::Basic(request) => self.grant(sender, request, now).err().map(Message::from),
            AnyRequest::Say { id, text } => (self.chat(sender, Some(id), &text).err())
                .map(|refusal| Message { chat_ids: Some(vec![id]), ..refusal.into() }),
            AnyRequest::StartGame { .. } if sender != self.host => Some(Refusal::NotHost.into()),
            AnyRequest::StartGame { game, is_linear, cells } => {
                let started = self.start_race(Some(game), is_linear, cells, now);
                started.map(|()| self.send_view(now)).err().map(Message::from)
            }
            AnyRequest::RenewLink { code } => {
                self.renew_link(sender, code, now).err().map(Message::refused)
            }
        };
        if let Some(refusal) = refusal {
            self.send(vec![sender], refusal);
        }
        if self.has_changed {
            self.active_at = self.active_at.max(now);
        }
        self.has_changed |= had_changed;
    }

    /// Does what has fallen due. Call it before the requests of that time.
    pub fn tick(&mut self, now: u64) {
        self.tick_race(now);
        self.tick_members(now);
    }

    /// When [`Table::tick`] next has something to do.
    pub fn next_tick(&self) -> u64 {
        let due = self.members_due().chain(self.race.and_then(Race::due));
        due.fold(self.active_at + limits::IDLE, u64::min)
    }

    /// Whether the table has changed since the last call, and its messages with their recipients.
    /// A change must be stored before the messages are sent, for they acknowledge it.
    pub fn take_messages(&mut self) -> (bool, Vec<(Vec<MemberId>, Message)>) {
        (std::mem::take(&mut self.has_changed), std::mem::take(&mut self.outbox))
    }

    /// [`Table::take_messages`] without the causes.
    pub fn take_letters(&mut self) -> (bool, Vec<Letter>) {
        let (has_changed, messages) = self.take_messages();
        let letters = messages.into_iter().map(|(to, Message { event, .. })| Letter { to, event });
        (has_changed, letters.collect())
    }

    /// Whether everyone has left, so that it need not be kept.
    pub fn is_deserted(&self) -> bool {
        self.members.iter().all(|member| member.bot.is_some())
    }

    pub fn active_at(&self) -> u64 {
        self.active_at
    }

    fn grant(&mut self, sender: MemberId, request: Request, now: u64) -> Result<(), Refusal> {
        self.member(sender)?;
        let is_for_host = matches!(
            request,
            Request::AddBot { .. }
                | Request::Remove { .. }
                | Request::Start { .. }
                | Request::EndRace
        );
        if is_for_host && sender != self.host {
            return Err(Refusal::NotHost);
        }
        match request {
            Request::Show { link, total } => return self.show(sender, &link, total),
            Request::Edit(edit) => return self.edit(sender, edit, now),
            Request::Chat { text } => return self.chat(sender, None, &text),
            Request::Ping => {
                self.send(vec![sender], Event::Pong);
                return Ok(());
            }
            Request::Sit => self.sit(sender)?,
            Request::Stand => self.stand(sender)?,
            Request::AddBot { strength } => self.add_bot(strength)?,
            Request::Remove { member } => {
                self.member(member).or(Err(Refusal::NoSuchMember))?;
                self.dismiss(member, Cause::Removed, now);
            }
            Request::Leave => self.dismiss(sender, Cause::Left, now),
            Request::Start { is_linear, cells } => self.start_race(None, is_linear, cells, now)?,
            Request::Resign => return self.finish(sender, Run::Resigned, now, now),
            Request::EndRace => return self.end_race_early(now),
        }
        self.send_view(now);
        Ok(())
    }

    fn member(&self, id: MemberId) -> Result<&Member, Refusal> {
        self.members.iter().find(|member| member.id == id).ok_or(Refusal::NoMember)
    }

    fn member_mut(&mut self, id: MemberId) -> Result<&mut Member, Refusal> {
        self.members.iter_mut().find(|member| member.id == id).ok_or(Refusal::NoMember)
    }

    fn next_number(&mut self) -> u32 {
        self.last_number = self.last_number.wrapping_add(1);
        self.last_number
    }

    fn present(&self, is_wanted: impl Fn(&Member) -> bool) -> Vec<MemberId> {
        let people = self.members.iter().filter(|member| member.is_present_person());
        people.filter(|member| is_wanted(member)).map(|member| member.id).collect()
    }

    fn send(&mut self, to: Vec<MemberId>, message: impl Into<Message>) {
        if !to.is_empty() {
            self.outbox.push((to, message.into()));
        }
    }

    fn send_view(&mut self, now: u64) {
        let view = View {
            now,
            host: self.host,
            members: self.members.iter().map(Member::view).collect(),
            phase: self.race.map(Race::phase).unwrap_or_default(),
            results: self.results.clone(),
        };
        self.has_changed = true;
        let message = Message { outage_ms: self.outage_ms, ..Event::View(view).into() };
        self.send(self.present(|_| true), message);
    }
}

impl Member {
    fn is_present_person(&self) -> bool {
        self.bot.is_none() && self.away_since.is_none()
    }

    fn is_racing(&self) -> bool {
        self.run == Some(Run::Racing)
    }

    fn is_racing_person(&self) -> bool {
        self.is_racing() && self.bot.is_none()
    }

    /// Cards home, and the move total.
    fn progress(&self) -> (usize, u32) {
        self.board.as_ref().map_or((0, 0), |board| (board.position().cards_home(), board.total))
    }

    fn view(&self) -> MemberView {
        let (home, total) = self.progress();
        MemberView {
            id: self.id,
            name: self.name.clone(),
            is_seated: self.is_seated,
            is_present: self.away_since.is_none(),
            bot: self.bot,
            run: self.run,
            home,
            total,
        }
    }
}
