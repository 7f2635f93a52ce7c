//! What the player asks for.

use freecell_engine::{Id, RunLimit};
use freecell_table::{Greeting, Request, Strength, VERSION};

use super::entrance::open_friends_dialog;
use super::last_unsent::LastUnsent;
use super::local::LocalTable;
use super::{Joined, TableClient, TableCommand};
use crate::Command;
use crate::part::Context;

impl TableClient {
    pub(super) fn run(&mut self, command: TableCommand, cx: &mut Context) {
        match command {
            TableCommand::Enter { name, sits } => self.enter(name, sits, cx),
            TableCommand::CarryOn => {
                if let Some(seat) = self.earlier_seat(cx.storage()) {
                    self.leave(cx);
                    seat.store(cx.storage());
                    LastUnsent::restore(&seat, cx.storage());
                    self.return_to(seat, cx);
                }
            }
            TableCommand::RaceComputer { name, strength } => {
                self.race_computer(&name, strength, cx);
            }
            TableCommand::Leave => {
                self.leave(cx);
                // It shows what the table never got.
                if !self.draft().trim().is_empty() {
                    open_friends_dialog(cx);
                }
            }
            TableCommand::Sit => self.ask(Request::Sit, cx),
            TableCommand::Stand => self.ask(Request::Stand, cx),
            TableCommand::AddBot(strength) => self.ask(Request::AddBot { strength }, cx),
            TableCommand::Remove(member) => self.ask(Request::Remove { member }, cx),
            TableCommand::RenewLink => {
                let code = Id::random(cx.play.rng()).to_string();
                self.ask(Request::RenewLink { code }, cx);
            }
            TableCommand::StartRace => self.start_race(cx),
            TableCommand::Resign => self.ask(Request::Resign, cx),
            TableCommand::EndRace => self.ask(Request::EndRace, cx),
            TableCommand::TypeChat(text) => self.unsent_chat.draft = text,
            TableCommand::SendChat => self.say(cx),
            TableCommand::ToggleMute(id) => self.if_joined(|joined| {
                if joined.muted.contains(&id) {
                    joined.muted.retain(|&muted| muted != id);
                } else {
                    joined.muted.push(id);
                }
            }),
            TableCommand::LookAt(id) => {
                self.if_joined(|joined| joined.looking_at = (id != joined.mirror.me).then_some(id));
            }
            TableCommand::ShowOwnGame => self.if_joined(|joined| joined.looking_at = None),
            TableCommand::ShowPanel(is_open) => self.if_joined(|joined| joined.show_panel(is_open)),
            TableCommand::DismissError => self.error = None,
        }
    }

    pub(super) fn if_joined(&mut self, change: impl FnOnce(&mut Joined)) {
        if let Some(joined) = &mut self.joined {
            change(joined);
        }
    }

    fn enter(&mut self, name: String, sits: bool, cx: &mut Context) {
        cx.play.run(Command::SetNickname(name.clone()));
        let secret = [(); 2].map(|()| Id::random(cx.play.rng()).to_string()).concat();
        let table = self.invitation.clone();
        self.leave(cx);
        self.connect(Greeting { version: VERSION, table, secret, name: Some(name), sits }, cx);
    }

    fn race_computer(&mut self, name: &str, strength: Strength, cx: &mut Context) {
        self.leave(cx);
        cx.play.run(Command::CloseDialog);
        self.open_local(LocalTable::new(name, cx.now), cx);
        self.ask(Request::AddBot { strength }, cx);
        self.start_race(cx);
    }

    fn start_race(&mut self, cx: &mut Context) {
        let rules = cx.play.settings().rules();
        let is_linear = rules.run_limit() == RunLimit::Linear;
        self.ask(Request::Start { game: rules.variant(), is_linear, cells: rules.cells() }, cx);
    }

    fn ask(&mut self, request: Request, cx: &mut Context) {
        self.error = None;
        self.send(request, cx);
    }
}
