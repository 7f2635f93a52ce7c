//! The table itself: what it holds, whom it tells, and what time does to it.

mod boards;
mod chat;
mod link;
mod members;
mod outage;
mod race;
mod stored;
mod text;

use serde::{Deserialize, Serialize};

pub use link::table_id;
use outage::LateWin;
pub use race::Race;

use crate::{
    Board, Chat, Event, MemberId, MemberView, Name, Placing, Refusal, Request, Run, View, limits,
};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
struct Member {
    id: MemberId,
    name: Name,
    /// Whatever the owner of the table makes of the member's secret. A bot has none.
    key: Option<String>,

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

/// Servers and tabs store it by [`Table::to_json`], so a new field must be optional.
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
    #[serde(default)]
    outage_ms: u64,
    #[serde(skip)]
    is_against_computer: bool,
    #[serde(skip)]
    outbox: Vec<(Vec<MemberId>, Event)>,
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
            outage_ms: 0,
            is_against_computer: false,
            outbox: Vec::new(),
            has_changed: false,
        }
    }

    pub fn handle(&mut self, sender: MemberId, request: Request, now: u64) {
        let had_changed = std::mem::take(&mut self.has_changed);
        let chat_id = match request {
            Request::Chat { id, .. } => Some(id),
            _ => None,
        };
        if let Err(cause) = self.grant(sender, request, now) {
            self.send(vec![sender], Event::Refused { cause, chat_id });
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

    /// Whether the table has changed since the last call, and its events with their recipients.
    /// A change must be stored before the events are sent, for they acknowledge it.
    pub fn take_events(&mut self) -> (bool, Vec<(Vec<MemberId>, Event)>) {
        (std::mem::take(&mut self.has_changed), std::mem::take(&mut self.outbox))
    }

    /// Whether everyone has left, so that it need not be kept.
    pub fn is_deserted(&self) -> bool {
        self.members.iter().all(|member| member.name.is_bot())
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
                | Request::RenewLink { .. }
                | Request::EndRace
        );
        if is_for_host && sender != self.host {
            return Err(Refusal::NotHost);
        }
        match request {
            Request::Show { link, total } => return self.show(sender, &link, total),
            Request::Edit(edit) => return self.edit(sender, edit, now),
            Request::Chat { id, text } => return self.chat(sender, id, &text),
            Request::RenewLink { code } => return self.renew_link(code, now),
            Request::Ping => {
                self.send(vec![sender], Event::Pong);
                return Ok(());
            }
            Request::Sit => self.sit(sender)?,
            Request::Stand => self.stand(sender)?,
            Request::AddBot { strength } => self.add_bot(strength)?,
            Request::Remove { member } => {
                self.member(member).or(Err(Refusal::NoSuchMember))?;
                self.dismiss(member, Refusal::Removed, now);
            }
            Request::Leave => self.dismiss(sender, Refusal::Left, now),
            Request::Start { game, is_linear, cells } => {
                self.start_race(game, is_linear, cells, now)?;
            }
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

    fn send(&mut self, to: Vec<MemberId>, event: Event) {
        if !to.is_empty() {
            self.outbox.push((to, event));
        }
    }

    fn send_view(&mut self, now: u64) {
        let view = View {
            now,
            host: self.host,
            members: self.members.iter().map(Member::view).collect(),
            phase: self.race.map(Race::phase).unwrap_or_default(),
            results: self.results.clone(),
            outage_ms: self.outage_ms,
        };
        self.has_changed = true;
        self.send(self.present(|_| true), Event::View(view));
    }
}

impl Member {
    fn is_present_person(&self) -> bool {
        !self.name.is_bot() && self.away_since.is_none()
    }

    fn is_racing(&self) -> bool {
        self.run == Some(Run::Racing)
    }

    fn is_racing_person(&self) -> bool {
        self.is_racing() && !self.name.is_bot()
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

            run: self.run,
            home,
            total,
        }
    }
}
