//! What the player asks for.

use freecell_engine::{Id, RunLimit};
use freecell_table::{Greeting, Request, Strength, VERSION};

use super::{Joined, TableClient};
use crate::Command;
use crate::context::Context;
use crate::local::LocalTable;

impl TableClient {
    pub(super) fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Enter { name, sits } => self.enter(name, sits, cx),
            Command::CarryOn => {
                if let Some(seat) = self.earlier_seat(cx.storage()) {
                    self.leave(cx);
                    self.connect(seat.into_greeting(), cx);
                }
            }
            Command::RaceComputer(strength) => self.race_computer(strength, cx),
            Command::Leave => self.leave(cx),
            Command::Sit => self.ask(Request::Sit, cx),
            Command::Stand => self.ask(Request::Stand, cx),
            Command::AddBot(strength) => self.ask(Request::AddBot { strength }, cx),
            Command::Remove(member) => self.ask(Request::Remove { member }, cx),
            Command::RenewLink => {
                let code = Id::random(&mut self.rng).to_string();
                self.ask(Request::RenewLink { code }, cx);
            }
            Command::StartRace => self.start_race(cx),
            Command::Resign => self.ask(Request::Resign, cx),
            Command::EndRace => self.ask(Request::EndRace, cx),
            Command::Chat(text) => self.say(text, cx),
            Command::ToggleMute(id) => self.if_joined(|joined| {
                if joined.muted.contains(&id) {
                    joined.muted.retain(|&muted| muted != id);
                } else {
                    joined.muted.push(id);
                }
            }),
            Command::LookAt(id) => {
                self.if_joined(|joined| joined.looking_at = (id != joined.mirror.me).then_some(id));
            }
            Command::ShowOwnGame => self.if_joined(|joined| joined.looking_at = None),
            Command::ShowPanel(is_open) => self.if_joined(|joined| joined.show_panel(is_open)),
            Command::DismissError => self.error = None,
        }
    }

    pub(super) fn if_joined(&mut self, change: impl FnOnce(&mut Joined)) {
        if let Some(joined) = &mut self.joined {
            change(joined);
        }
    }

    fn enter(&mut self, name: String, sits: bool, cx: &mut Context) {
        cx.command_play(freecell_play::Command::SetNickname(name.clone()));
        let secret = [(); 2].map(|()| Id::random(&mut self.rng).to_string()).concat();
        let table = self.invitation.clone();
        self.leave(cx);
        self.connect(Greeting { version: VERSION, table, secret, name: Some(name), sits }, cx);
    }

    fn race_computer(&mut self, strength: Strength, cx: &mut Context) {
        self.leave(cx);
        self.invitation = None;
        self.open_local(LocalTable::new(cx.now), cx);
        self.ask(Request::AddBot { strength }, cx);
        self.start_race(cx);
    }

    fn start_race(&mut self, cx: &mut Context) {
        let rules = cx.play().settings().rules();
        let is_linear = rules.run_limit() == RunLimit::Linear;
        self.ask(Request::Start { game: rules.variant(), is_linear, cells: rules.cells() }, cx);
    }

    fn ask(&mut self, request: Request, cx: &mut Context) {
        self.error = None;
        self.send(request, cx);
    }
}
