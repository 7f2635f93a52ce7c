//! Real tables behind sockets in memory, and the clock that every page shares.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use freecell_app::SocketEvent;
use freecell_table::{
    Event, Farewell, Greeting, MemberId, RaceDriver, Refusal, Table, dealer, table_id,
};
use rand_pcg::Pcg32;

#[derive(Clone, Default)]
pub struct TableServer(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    now: u64,
    tables: BTreeMap<String, (Table, RaceDriver)>,
    sockets: Vec<Socket>,
    refusal: Option<String>,
    is_down: bool,
}

#[derive(Default)]
struct Socket {
    member: Option<(String, MemberId)>,
    is_closed: bool,
    unread: VecDeque<SocketEvent>,
}

fn json(event: &Event) -> String {
    serde_json::to_string(event).unwrap()
}

pub fn refusal(cause: Refusal) -> String {
    json(&cause.into())
}

pub fn farewell(farewell: Farewell) -> String {
    json(&Event::Farewell(farewell))
}

impl TableServer {
    pub fn now(&self) -> u64 {
        self.0.borrow().now
    }

    pub fn pass_time(&self, ms: u64) {
        let mut state = self.0.borrow_mut();
        let end = state.now + ms;
        while state.now < end {
            state.now = if state.tables.is_empty() { end } else { end.min(state.now + 5_000) };
            state.deliver();
        }
    }

    pub fn kill(&self) {
        let mut state = self.0.borrow_mut();
        state.is_down = true;
        for socket in &mut state.sockets {
            socket.close(None);
        }
    }

    pub fn start_again(&self) {
        let state = &mut *self.0.borrow_mut();
        state.is_down = false;
        for (table, _) in state.tables.values_mut() {
            table.reopen(state.now, state.now);
        }
        state.deliver();
    }

    /// From now on every greeting gets this last message, or with `None` is read.
    pub fn refuse(&self, farewell: Option<String>) {
        self.0.borrow_mut().refusal = farewell;
    }

    pub fn accept(&self) -> Option<usize> {
        let State { sockets, is_down: false, .. } = &mut *self.0.borrow_mut() else { return None };
        sockets.push(Socket { unread: [SocketEvent::Opened].into(), ..Socket::default() });
        Some(sockets.len() - 1)
    }

    pub fn next_event(&self, socket: usize) -> Option<SocketEvent> {
        self.0.borrow_mut().sockets[socket].unread.pop_front()
    }

    pub fn read(&self, socket: usize, text: &str) {
        let state = &mut *self.0.borrow_mut();
        match (&state.sockets[socket].member, state.refusal.clone()) {
            _ if state.sockets[socket].is_closed => {}
            (Some((id, member)), _) => {
                let (table, _) = state.tables.get_mut(id).unwrap();
                table.handle(*member, serde_json::from_str(text).unwrap(), state.now);
            }
            (None, Some(farewell)) => state.sockets[socket].close(Some(farewell)),
            (None, None) => {
                if let Err(why) = state.join(socket, serde_json::from_str(text).unwrap()) {
                    state.sockets[socket].close(Some(farewell(why)));
                }
            }
        }
        state.deliver();
    }

    pub fn close(&self, socket: usize) {
        let state = &mut *self.0.borrow_mut();
        if let Some((id, member)) = state.sockets[socket].member.take() {
            state.tables.get_mut(&id).unwrap().0.disconnect(member, state.now);
        }
        state.sockets[socket].close(None);
        state.deliver();
    }
}

impl State {
    fn join(&mut self, socket: usize, greeting: Greeting) -> Result<(), Farewell> {
        let id =
            greeting.table.as_deref().map(|link| table_id(link).to_owned()).unwrap_or_else(|| {
                let id = format!("table{}", self.tables.len());
                self.tables.insert(id.clone(), (Table::new(&id, self.now), RaceDriver::default()));
                id
            });
        let (table, _) =
            self.tables.get_mut(&id).ok_or(Farewell::Gone { cause: Refusal::NoSuchTable })?;
        let member = Some((id, table.greet(&greeting, &greeting.secret, self.now)?));
        for earlier in self.sockets.iter_mut().filter(|earlier| earlier.member == member) {
            earlier.close(Some(farewell(Farewell::Elsewhere)));
        }
        self.sockets[socket].member = member;
        Ok(())
    }

    fn deliver(&mut self) {
        for (id, (table, driver)) in self.tables.iter_mut().filter(|_| !self.is_down) {
            table.note_running(self.now);
            if let Some(request) = driver.request(table) {
                driver.accept(dealer::plan(request, &mut Pcg32::new(self.now, 1)));
            }
            driver.advance(table, self.now);
            for (to, event) in table.take_events().1 {
                let is_for = |(table, member): &(String, _)| table == id && to.contains(member);
                let sockets = self.sockets.iter_mut();
                for socket in sockets.filter(|socket| socket.member.as_ref().is_some_and(is_for)) {
                    match event {
                        Event::Farewell(_) => socket.close(Some(json(&event))),
                        _ => socket.unread.push_back(SocketEvent::Message(json(&event))),
                    }
                }
            }
        }
    }
}

impl Socket {
    fn close(&mut self, farewell: Option<String>) {
        if let Some(text) = farewell {
            self.unread.push_back(SocketEvent::Message(text));
        }
        self.unread.push_back(SocketEvent::Closed);
        self.member = None;
        self.is_closed = true;
    }
}
