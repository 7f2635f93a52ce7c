//! All that the views show.

use crate::{Host, Now, Play};
use freecell_table::{Chat, MemberId, MemberView, Mirror, Phase, Placing, Refusal, Run, limits};

use super::{Connection, Joined, Notice, SHORTEST_OUTAGE_MS, Spoken, TableClient, TableError};

const OUTAGE_SHOWN_FOR_MS: u64 = 8_000;

/// The state of the race, beside the players' names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Reconnecting,
    /// Why the clock has just gone back.
    OutageSkipped,
    /// Rounded up. Only the time after a first win is counted down.
    SecondsLeft(u64),
    /// The player's race has ended, and they could press a name to watch.
    CanWatch,
}

/// How a seated player stands, under their name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Won {
        ms: u64,
    },
    Resigned,
    Away,
    /// A bot that has yet to race.
    Ready,
    CardsHome(usize),
}

impl Progress {
    pub fn of(member: &MemberView) -> Progress {
        match member.run {
            Some(Run::Won(ms)) => Progress::Won { ms },
            Some(Run::Resigned(_)) => Progress::Resigned,
            _ if !member.is_present => Progress::Away,
            None if member.name.is_bot() && member.total == 0 => Progress::Ready,
            _ => Progress::CardsHome(member.home),
        }
    }
}

/// Which of the panel's controls apply now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    pub start_race: bool,
    /// Whether that race would follow another.
    pub is_rematch: bool,
    pub end_race: bool,
    pub add_bot: bool,
    pub remove: bool,
    pub renew_link: bool,
    pub sit: bool,
    pub stand: bool,
    pub show_own_game: bool,
    /// Whether a race could start, but only by someone else.
    pub waits_for_host: bool,
}

impl TableClient {
    /// The id of the table that [`TableCommand::Enter`](super::TableCommand::Enter) would join.
    pub fn invitation(&self) -> Option<&str> {
        self.invitation.as_deref()
    }

    /// Whether [`TableCommand::CarryOn`](super::TableCommand::CarryOn) has a seat to return to.
    pub fn can_carry_on(&self, play: &Play) -> bool {
        self.earlier_seat(play.storage()).is_some()
    }

    pub fn error(&self) -> Option<&TableError> {
        self.error.as_ref()
    }

    pub fn needs_reload(&self) -> bool {
        self.error == Some(TableError::Refused(Refusal::OtherVersion))
    }

    pub fn is_connecting(&self) -> bool {
        matches!(&self.connection, Connection::Remote(remote) if !remote.is_open())
    }

    /// Whether the tab has a place at a table that it has yet to see again.
    pub fn is_returning(&self) -> bool {
        match &self.connection {
            Connection::None => false,
            Connection::Remote(remote) => remote.has_seat() && self.joined.is_none(),
            Connection::Local(local) => local.is_catching_up(),
        }
    }

    /// Whether the table is in the page, and so has neither link nor chat.
    pub fn is_local(&self) -> bool {
        matches!(self.connection, Connection::Local(_))
    }

    /// The table that the player is at, with `me` and the `view` of its members and host.
    pub fn table(&self) -> Option<&Mirror> {
        self.joined.as_ref().map(|joined| &joined.mirror)
    }

    /// The link that invites others, given the page's own address without its fragment.
    pub fn invitation_link(&self, host: Option<&Host>, page_address: &str) -> Option<String> {
        let site = match host {
            Some(Host::Server { public_url: Some(url), .. }) => url,
            _ => page_address,
        };
        self.connection.link().map(|link| format!("{site}#table={link}"))
    }

    /// In the order of their arrival.
    pub fn members(&self) -> &[MemberView] {
        self.table().map_or(&[], |mirror| &mirror.view.members)
    }

    /// Whose board is shown. The player's own game counts as their board.
    pub fn shown_member(&self) -> Option<MemberId> {
        let joined = self.joined.as_ref()?;
        Some(joined.shown().map_or(joined.mirror.me, |(member, _)| member.id))
    }

    /// Whether the player is racing, and so can see no other board.
    pub fn is_racing(&self) -> bool {
        self.table().is_some_and(Mirror::is_racing)
    }

    /// Whether the table has a race, or its countdown.
    pub fn has_race(&self) -> bool {
        self.table().is_some_and(|mirror| mirror.view.phase != Phase::Open)
    }

    /// The seconds until the race starts. It stays at 1 while the deal is late.
    pub fn countdown(&self, now: Now) -> Option<u64> {
        let joined = self.joined.as_ref()?;
        let Phase::Countdown { starts_at } = joined.mirror.view.phase else { return None };
        Some(joined.ms_until(starts_at, now).div_ceil(1000).max(1))
    }

    pub fn status(&self, now: Now) -> Option<Status> {
        let joined = self.joined.as_ref()?;
        if self.is_connecting() {
            return Some(Status::Reconnecting);
        }
        let Phase::Racing { ends_at, .. } = joined.mirror.view.phase else { return None };
        let left = joined.ms_until(ends_at, now);
        let is_recent = |at| now.steady_ms < at + OUTAGE_SHOWN_FOR_MS;
        // The last minute matters more.
        if joined.outage_ended_at.is_some_and(is_recent) && left > 60_000 {
            return Some(Status::OutageSkipped);
        }
        if left <= limits::GRACE {
            return Some(Status::SecondsLeft(left.div_ceil(1000)));
        }
        let is_own_board = joined.shown().is_some_and(|(member, _)| member.id == joined.mirror.me);
        (is_own_board && !self.is_racing()).then_some(Status::CanWatch)
    }

    /// Of the last race, until the next begins.
    pub fn results(&self) -> &[Placing] {
        self.table().filter(|_| !self.has_race()).map_or(&[], |mirror| &mirror.view.results)
    }

    /// Whether a race against the computer has ended, or was called off.
    pub fn is_local_race_over(&self) -> bool {
        self.is_local() && self.table().is_some() && !self.has_race()
    }

    /// The time that those results leave out, since the server was down.
    pub fn outage_in_results(&self) -> Option<u64> {
        let joined = self.joined.as_ref().filter(|_| !self.results().is_empty())?;
        Some(joined.mirror.view.outage_ms).filter(|&ms| ms >= SHORTEST_OUTAGE_MS)
    }

    pub fn controls(&self) -> Controls {
        let Some(joined) = &self.joined else { return Controls::default() };
        let (mirror, members) = (&joined.mirror, self.members());
        let (is_host, is_open) = (mirror.is_host(), !self.has_race());
        let is_seated = mirror.view.is_seated(mirror.me);
        let has_room = members.iter().filter(|member| member.is_seated).count() < limits::SEATS;
        let mut racers = members.iter().filter(|member| member.run == Some(Run::Racing)).peekable();
        let is_unattended = racers.peek().is_some()
            && racers.all(|member| member.name.is_bot() || !member.is_present);
        Controls {
            start_race: is_host && is_open,
            is_rematch: !mirror.view.results.is_empty(),
            end_race: is_host && is_unattended,
            add_bot: is_host && is_open && has_room,
            remove: is_host,
            renew_link: is_host && !self.is_local(),
            sit: is_open && !is_seated && has_room,
            stand: is_open && is_seated,
            show_own_game: is_open && is_seated && joined.shown().is_some(),
            waits_for_host: is_open && !is_host,
        }
    }

    pub fn is_panel_open(&self) -> bool {
        self.joined.as_ref().is_some_and(|joined| joined.is_panel_open)
    }

    /// The latest notices of the table, chat aside.
    pub fn latest_notices(&self) -> &[Notice] {
        self.joined.as_ref().map_or(&[], |joined| &joined.latest_notices)
    }

    /// Without the messages of those who are muted.
    pub fn chat(&self) -> impl Iterator<Item = &Chat> {
        let all = self.table().into_iter().flat_map(|mirror| &mirror.chat);
        all.filter(|chat| !self.is_muted(chat.member))
    }

    /// What screen readers were last told.
    pub fn spoken(&self) -> &Spoken {
        &self.spoken
    }

    /// What is in the chat field.
    pub fn draft(&self) -> &str {
        &self.unsent_chat.draft
    }

    /// The player's messages that the table has yet to confirm.
    pub fn unsent_chat(&self) -> impl Iterator<Item = &str> {
        self.unsent_chat.texts()
    }

    /// How many chat messages have come since the panel was hidden.
    pub fn unread(&self) -> usize {
        self.joined.as_ref().map_or(0, |joined| joined.unread)
    }

    pub fn is_muted(&self, id: MemberId) -> bool {
        self.joined.as_ref().is_some_and(|joined| joined.muted.contains(&id))
    }
}

impl Joined {
    fn ms_until(&self, table_time: u64, now: Now) -> u64 {
        (table_time as i64 - self.clock_lead - now.steady_ms as i64).max(0) as u64
    }
}

/// Whether a link works only on this computer.
pub fn is_loopback(link: &str) -> bool {
    let host = link.split_once("//").map_or("", |(_, rest)| rest);
    ["localhost:", "localhost/", "127.", "[::1]"].iter().any(|local| host.starts_with(local))
}
