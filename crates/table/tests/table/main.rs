mod boards;
mod chat;
mod dealer;
mod links;
mod members;
mod outages;
mod races;
mod stored;

use std::collections::BTreeMap;

use freecell_engine::Game;
use freecell_table::{Event, MemberId, Mirror, Refusal, Request, Table};

const WIN_617: &str = "8a 8b 8h 8h 5c 5d 5h c4 a4 2c 2a 2h 7h c1 2c 2h 84 84 c1 3c 38 3h c2 3c 3h ah \
    54 5a 5h 4h 1h 65 6h 4h 4h 8h 54 42 68 16 15 81 14 18 1h dh 1d 1h ah 5h 3a 3h 21 25 2h 2h 8h d7 57 \
    17 2d 23 2h d3 73 7h c8 48 4h 6h 4h 3h 6h 3h 6h 3h 4h 3h 8h 3h 7h 7h 3h 7h 4h 4h 8h 6h ah bh 8h 6h 8h";

/// A table, with what each member has received from it.
struct Party {
    table: Table,
    now: u64,
    mirrors: BTreeMap<MemberId, Mirror>,
    received: BTreeMap<MemberId, Vec<Event>>,
}

impl Party {
    /// The first `seated` sit down, and the rest watch. Each one's key is their name.
    fn of<const N: usize>(names: [&str; N], seated: usize) -> (Party, [MemberId; N]) {
        let mut party = Party {
            table: Table::new("t", 0),
            now: 0,
            mirrors: BTreeMap::new(),
            received: BTreeMap::new(),
        };
        let ids = std::array::from_fn(|place| party.join(names[place], place < seated).unwrap());
        (party, ids)
    }

    fn join(&mut self, name: &str, sits: bool) -> Result<MemberId, Refusal> {
        let id = self.table.join(name, Some(name), sits, self.now);
        self.deliver();
        id
    }

    /// Every event goes through JSON, as it does on the wire.
    fn deliver(&mut self) {
        for (to, sent) in self.table.take_events().1 {
            let event: Event =
                serde_json::from_str(&serde_json::to_string(&sent).unwrap()).unwrap();
            assert_eq!(event, sent);
            for id in to {
                self.mirrors.entry(id).or_default().receive(&event);
                self.received.entry(id).or_default().push(event.clone());
            }
        }
    }

    /// A refusal must change nothing, and reach its sender alone.
    fn ask(&mut self, id: MemberId, request: Request) -> Result<(), Refusal> {
        let before = self.table.clone();
        self.received.clear();
        self.table.handle(id, request, self.now);
        self.deliver();
        let Some([Event::Refused { cause, .. }]) = self.received.get(&id).map(Vec::as_slice) else {
            return Ok(());
        };
        assert_eq!((&self.table, self.received.len()), (&before, 1));
        Err(*cause)
    }

    /// Wakes the table only when it has asked to be woken.
    fn wait(&mut self, milliseconds: u64) {
        self.now += milliseconds;
        while !self.table.is_deserted() && self.table.next_tick() <= self.now {
            self.table.tick(self.table.next_tick());
            self.deliver();
        }
    }

    fn show(&mut self, id: MemberId, game: &Game) {
        while let Some(request) = self.mirrors.get_mut(&id).unwrap().catch_up(game) {
            self.ask(id, request).unwrap();
        }
    }

    fn sees(&self, viewer: MemberId, owner: MemberId) -> Option<String> {
        self.mirrors[&viewer].board(owner).map(|board| board.game().to_link())
    }
}

/// Deal 617, so many moves into a win.
fn after(moves: usize) -> Game {
    let moves: Vec<&str> = WIN_617.split(' ').take(moves).collect();
    Game::from_link(&format!("deal=617&moves={}", moves.join(","))).unwrap()
}
