//! Coming, going and seats.

use super::text::{comparable, one_line};
use super::{Member, Table};
use crate::{Event, Farewell, MemberId, Name, Refusal, Run, Strength, limits};

impl Table {
    /// Resumes the member with this key, or else adds one by this name. The first becomes the host,
    /// and one who cannot sit watches.
    pub fn join(
        &mut self,
        key: &str,
        name: Option<&str>,
        sits: bool,
        now: u64,
    ) -> Result<MemberId, Refusal> {
        let mut no_seat = None;
        let id = match self.members.iter_mut().find(|member| member.key.as_deref() == Some(key)) {
            Some(member) => {
                member.away_since = None;
                member.id
            }
            None => {
                let name = one_line(name.ok_or(Refusal::NoMember)?, limits::NAME_CHARS);
                let name = Name::Person(name.ok_or(Refusal::BadName)?);
                if sits {
                    no_seat = self.check_room(true).err();
                }
                self.add(name, Some(key), sits && no_seat.is_none())?
            }
        };
        self.active_at = now;
        self.pass_on_host(now);
        self.send_welcome(id);
        self.send_view(now);
        self.send_boards(vec![id]);
        if let Some(why) = no_seat {
            let cause = match why {
                Refusal::InRace => Refusal::WatchingDuringRace,
                _ => Refusal::WatchingWithoutSeat,
            };
            self.send(vec![id], cause.into());
        }
        Ok(id)
    }

    /// Their place is kept for a while.
    pub fn disconnect(&mut self, id: MemberId, now: u64) {
        if let Ok(member) = self.member_mut(id) {
            member.away_since.get_or_insert(now);
            self.send_view(now);
        }
    }

    /// For a table that comes from storage, whose connections are all gone.
    pub fn disconnect_all(&mut self, now: u64) {
        for member in self.members.iter_mut().filter(|member| !member.name.is_bot()) {
            member.away_since.get_or_insert(now);
        }
    }

    pub(super) fn sit(&mut self, id: MemberId) -> Result<(), Refusal> {
        if !self.member(id)?.is_seated {
            self.check_room(true)?;
            self.member_mut(id)?.is_seated = true;
        }
        Ok(())
    }

    pub(super) fn stand(&mut self, id: MemberId) -> Result<(), Refusal> {
        if self.member(id)?.is_seated {
            self.check_no_race()?;
            self.check_room(false)?;
            let member = self.member_mut(id)?;
            member.is_seated = false;
            member.board = None;
        }
        Ok(())
    }

    pub(super) fn add_bot(&mut self, strength: Strength) -> Result<(), Refusal> {
        self.check_no_race()?;
        let mut names = (1..).map(|number| Name::Bot { strength, number });
        let name = names.find(|name| !self.has_name(name)).expect("the numbers never end");
        self.add(name, None, true)?;
        Ok(())
    }

    /// A racer who goes has resigned, and keeps their line in the results.
    pub(super) fn dismiss(&mut self, id: MemberId, cause: Refusal, now: u64) {
        let _ = self.finish(id, Run::Resigned, now, now);
        let Some(place) = self.members.iter().position(|member| member.id == id) else { return };
        let member = self.members.remove(place);
        if let Some(placing) = member.placing() {
            self.results.push(placing);
        }
        self.send(vec![id], Event::Farewell(Farewell::Gone { cause }));
        self.pass_on_host(now);
    }

    pub(super) fn send_welcome(&mut self, you: MemberId) {
        let Ok(member) = self.member(you) else { return };
        let chat_ids = member.chat_ids.clone();
        let welcome = Event::Welcome { table: self.link(), you, chat: self.chat.clone(), chat_ids };
        self.send(vec![you], welcome);
    }

    pub(super) fn tick_members(&mut self, now: u64) {
        let is_idle = now >= self.active_at + limits::IDLE;
        let is_anyone_present = self.members.iter().any(Member::is_present_person);
        let is_overdue =
            |member: &Member| is_anyone_present && member.goes_at().is_some_and(|at| now >= at);
        let is_gone = |member: &&Member| is_idle || is_overdue(member);
        let gone: Vec<MemberId> =
            self.members.iter().filter(is_gone).map(|member| member.id).collect();
        let host = self.host;
        for &id in &gone {
            self.dismiss(id, Refusal::TableIdle, now);
        }
        self.pass_on_host(now);
        if !gone.is_empty() || self.host != host {
            self.send_view(now);
        }
    }

    /// Nobody loses a place or a role while no one else is there to want it.
    pub(super) fn members_due(&self) -> impl Iterator<Item = u64> {
        let is_anyone_present = self.members.iter().any(Member::is_present_person);
        let host_away = self.member(self.host).ok().and_then(|host| host.away_since);
        let passing = host_away.map(|since| since + limits::HOST_ABSENCE);
        self.members
            .iter()
            .filter_map(Member::goes_at)
            .chain(passing)
            .filter(move |_| is_anyone_present)
    }

    /// To whoever is here and came first, a seated player before a watcher.
    fn pass_on_host(&mut self, now: u64) {
        let stays = self.member(self.host).is_ok_and(|host| {
            host.away_since.is_none_or(|since| now < since + limits::HOST_ABSENCE)
        });
        let people = self.members.iter().filter(|member| member.is_present_person());
        if let Some(next) = people.min_by_key(|member| !member.is_seated).filter(|_| !stays) {
            self.host = next.id;
        }
    }

    fn add(&mut self, name: Name, key: Option<&str>, is_seated: bool) -> Result<MemberId, Refusal> {
        if self.has_name(&name) {
            return Err(Refusal::NameTaken);
        }
        self.check_room(is_seated)?;
        let id = self.next_number();
        self.members.push(Member {
            id,
            name,
            key: key.map(str::to_owned),
            is_seated,
            away_since: None,
            board: None,
            run: None,
            chat_ids: Vec::new(),
            late_win: None,
        });
        Ok(id)
    }

    fn has_name(&self, name: &Name) -> bool {
        let wanted = comparable(&name.to_string());
        self.members.iter().any(|member| comparable(&member.name.to_string()) == wanted)
    }

    fn check_room(&self, is_seat: bool) -> Result<(), Refusal> {
        let taken = self.members.iter().filter(|member| member.is_seated == is_seat).count();
        match is_seat {
            true if taken >= limits::SEATS => Err(Refusal::NoSeat),
            true if self.is_racing() => Err(Refusal::InRace),
            false if taken >= limits::WATCHERS => Err(Refusal::NoRoom),
            _ => Ok(()),
        }
    }
}

impl Member {
    fn goes_at(&self) -> Option<u64> {
        self.away_since.filter(|_| self.run.is_none()).map(|since| since + limits::ABSENCE)
    }
}
