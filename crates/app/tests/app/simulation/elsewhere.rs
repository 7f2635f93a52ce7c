//! What happens beside the player's own game: the coach, exercises, tables and the page's files.

use freecell_app::practice::{LESSONS, PracticeCommand};
use freecell_app::tables::TableCommand;
use freecell_app::{Board, Chunk, Command, Event, Intent, Load};
use freecell_engine::{Deal, Rules};
use freecell_records::Blunder;
use freecell_table::Strength;

use super::checks::board;
use super::world::{OpenTab, World};
use crate::support::{Network, Tab};

impl World {
    /// The worker does a few slices of its work, or fails. A reply may wait for a later turn.
    pub fn run_coach(&mut self, tab: usize) {
        let pick = self.below(20);
        let OpenTab { page, late_replies, .. } = &mut self.tabs[tab];
        let Some(worker) = &mut page.coach_worker else { return };
        if pick == 0 {
            self.note("coach failure");
            return self.with_page(tab, |page| page.send(Event::CoachFailed));
        }
        late_replies.extend((0..4).filter_map(|_| worker.work()));
        if pick < 15 {
            for reply in std::mem::take(late_replies) {
                self.note("coach reply");
                self.with_page(tab, |page| page.send(Event::CoachReplied(reply)));
            }
        }
    }

    /// A chunk that is on its way arrives or fails.
    pub fn move_chunk(&mut self, tab: usize) {
        let Some(chunk) = self.tabs[tab].page.chunks_on_way.pop() else { return };
        if self.below(4) > 0 {
            return self.with_page(tab, |page| page.load(chunk));
        }
        self.note("chunk failure");
        self.with_page(tab, |page| {
            page.send(Event::ChunkFailed(chunk));
            page.send(Event::BuildChecked { is_outdated: false });
        });
    }

    /// The player waits for it.
    pub fn need_chunk(&mut self, tab: usize, chunk: Chunk) {
        if self.tabs[tab].page.app.load(chunk) != Load::Ready {
            self.with_page(tab, |page| page.load(chunk));
        }
    }

    pub fn start_exercise(&mut self, tab: usize) {
        if self.below(4) > 0 {
            self.need_chunk(tab, Chunk::Dialogs);
        }
        let (pick, number) = (self.below(1000), self.new_number());
        let event = match self.below(4) {
            0 => PracticeCommand::Lesson(1 + pick % LESSONS.len()).into(),
            1 => PracticeCommand::Puzzle(1 + pick % 50).into(),
            2 => return self.with_page(tab, |page| page.follow(&format!("puzzle={}", pick % 50))),
            _ => {
                // Each has a deal of its own, so that its lines show whose they are.
                let position = Deal::microsoft(number as u64).unwrap().position(Rules::default());
                let blunder = Blunder { position, played: position.legal_moves()[0] };
                Event::Practice(PracticeCommand::Mistakes(vec![blunder]))
            }
        };
        self.with_page(tab, |page| page.send(event));
    }

    /// Nothing that is done on another board may change the player's own game.
    pub fn play_other_board(&mut self, tab: usize) {
        let (pick, action) = (self.below(1000), self.below(12));
        let page = &self.tabs[tab].page;
        let moves = page.game().position().legal_moves();
        self.note(match page.board() {
            Board::Practice(_) => "turn in an exercise",
            Board::Race(_) => "turn in a race",
            _ => "turn as a watcher",
        });
        let event = match action {
            0..3 => return self.with_page(tab, leave_other_board),
            3 => Event::HistoryStepped(self.tabs[tab].page.address.replace("puzzle=", "")),
            4..7 => Command::Hint.into(),
            7 => Command::Undo.into(),
            8 => Command::Restart.into(),
            _ if moves.is_empty() => return,
            _ => Command::Board(Intent::Play(Ok(moves[pick % moves.len()]))).into(),
        };
        self.with_page(tab, |page| {
            page.send(Event::StorageChanged);
            let own = board(page.own().save());
            page.send(event);
            assert!(page.board().is_own() || board(page.own().save()) == own);
        });
    }

    pub fn use_table(&mut self, tab: usize) {
        self.need_chunk(tab, Chunk::Online);
        let (pick, name) = (self.below(20), format!("name {}", self.new_number()));
        let others = self.tabs.iter().filter_map(|other| other.page.table_in_address());
        let invitation = others.max().map(str::to_owned);
        self.with_page(tab, |page| {
            page.send(Event::Shown);
            if page.dealer.is_some() {
                return page.answer_as_dealer();
            }
            let is_at_table = page.tables().table().is_some();
            match (is_at_table, pick, invitation) {
                (_, 0, _) => page.lose_network(),
                _ if page.network != Network::Up => {
                    page.network = Network::Up;
                    page.send(Event::Online);
                }
                (false, 1..4, _) => page.send(TableCommand::RaceComputer {
                    name: "You".into(),
                    strength: Strength::Gentle,
                }),
                (false, 4..16, Some(table)) => page.join(&table, &name, pick % 3 > 0),
                (false, ..) => page.start_table(&name),
                (true, 1..3, _) => page.send(TableCommand::Leave),
                (true, 3..6, _) => page.say(&name),
                (true, 6..8, _) => page.send(TableCommand::Sit),
                (true, 8, _) => page.send(TableCommand::Resign),
                (true, 9, _) => page.send(TableCommand::EndRace),
                (true, 10..12, _) => page.send(TableCommand::LookAt(page.tables().members()[0].id)),
                (true, ..) => page.send(TableCommand::StartRace),
            }
        });
    }

    /// Time passes for the tables and every page, which then hears what its table has to say.
    pub fn run_tables(&mut self) {
        self.server.tables.pass_time(3_000);
        for tab in 0..self.tabs.len() {
            self.with_page(tab, Tab::receive);
        }
    }
}

pub fn leave_other_board(page: &mut Tab) {
    if page.board().practice().is_some() {
        page.send(PracticeCommand::Leave);
    } else if page.board().at_table().is_some() {
        page.send(TableCommand::Leave);
    }
}
