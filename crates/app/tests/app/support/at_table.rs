//! What a player does and sees at a table.

use freecell_app::tables::{TableClient, TableCommand};
use freecell_app::{Board, Chunk, Command, Dialog, Effect, Ticket};
use freecell_solver::{Mode, Verdict, solve};
use freecell_table::{MemberId, MemberView, Name};

use super::Tab;

impl Tab {
    pub fn tables(&self) -> &TableClient {
        self.app.tables().expect("the online chunk has loaded")
    }

    pub fn other_tab(&self) -> Tab {
        self.browser.open().with(Chunk::Online)
    }

    pub fn open_friends(&mut self) {
        self.send(Command::OpenDialog(Dialog::Friends));
    }

    pub fn follow_invitation(&mut self, table: &str) {
        self.follow(&format!("table={table}"));
    }

    pub fn start_table(&mut self, name: &str) {
        self.open_friends();
        self.send(TableCommand::Enter { name: name.into(), sits: true });
    }

    pub fn join(&mut self, table: &str, name: &str, sits: bool) {
        self.follow_invitation(table);
        self.send(TableCommand::Enter { name: name.into(), sits });
    }

    pub fn say(&mut self, text: &str) {
        self.send(TableCommand::TypeChat(text.into()));
        self.send(TableCommand::SendChat);
    }

    /// Makes some move in whatever game is shown.
    pub fn play_any(&mut self) {
        self.play(&self.game().position().legal_moves()[0].to_string());
    }

    pub fn win(&mut self) {
        let verdict = solve(self.game().position(), Mode::Fast, 100_000).verdict;
        let Verdict::Winnable(line) = verdict else { panic!("the game cannot be won") };
        for played in line {
            self.play(&played.to_string());
        }
    }

    pub fn table_id(&self) -> String {
        self.tables().table().expect("the player is at a table").table.clone()
    }

    pub fn table_in_address(&self) -> Option<&str> {
        self.address.strip_prefix("table=")
    }

    pub fn me(&self) -> MemberId {
        self.tables().table().expect("the player is at a table").me
    }

    pub fn member(&self, name: &str) -> &MemberView {
        self.tables().members().iter().find(|member| text(&member.name) == name).expect(name)
    }

    pub fn names(&self) -> Vec<&str> {
        self.tables().members().iter().map(|member| text(&member.name)).collect()
    }

    pub fn ranking(&self) -> Vec<&str> {
        self.tables().results().iter().map(|placing| text(&placing.name)).collect()
    }

    pub fn is_in_friends_dialog(&self) -> bool {
        self.dialog() == Some(&Dialog::Friends)
    }

    pub fn title(&self) -> String {
        match self.board() {
            Board::Own => "own game".into(),
            Board::Practice(_) => "exercise".into(),
            Board::Race(_) => "race".into(),
            Board::Watched(board) => {
                format!("watching {}", board.player.as_ref().map_or("me", text))
            }
        }
    }

    /// Each that the page has opened.
    pub fn sockets(&self) -> Vec<Ticket> {
        let tickets = self.effects.iter().filter_map(|effect| match effect {
            Effect::OpenSocket(ticket) => Some(*ticket),
            _ => None,
        });
        tickets.collect()
    }

    /// All that it has sent on them.
    pub fn sent(&self) -> Vec<&str> {
        let texts = self.effects.iter().filter_map(|effect| match effect {
            Effect::Send(text) => Some(text.as_str()),
            _ => None,
        });
        texts.collect()
    }
}

/// Leaked, so that tests can compare it with plain literals.
fn text(name: &Name) -> &'static str {
    name.to_string().leak()
}
