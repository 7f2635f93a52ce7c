//! A tab with the practice client, and a desk for each of their coaches.

use freecell_coach::Desk;
use freecell_engine::{Move, Position};
use freecell_play::testing::{Browser, Tab};
use freecell_play::{self as play, Intent};
use freecell_practice::{Attempt, Command, Effect, Event, Practice, Status};

pub struct Page {
    pub browser: Browser,
    pub tab: Tab,
    pub client: Practice,
    pub ledger: String,
    pub address: String,
    /// `None` while it has no worker.
    pub desk: Option<Desk>,
    timer: Option<u64>,
}

impl Page {
    /// With a game of the player's own under way.
    pub fn new() -> Page {
        let browser = Browser::default();
        let mut tab = browser.open_ms1();
        tab.play("1a");
        tab.effects.clear();
        let (client, ledger) = (Practice::default(), String::new());
        Page { browser, tab, client, ledger, address: String::new(), desk: None, timer: None }
    }

    pub fn step(&mut self, event: Event) {
        for effect in self.client.step(event, &mut self.tab.play, self.tab.now) {
            match effect {
                Effect::Play(play::Effect::Record { lines, .. }) => self.ledger += &lines,
                Effect::Play(effect) => self.tab.effects.push(effect),
                Effect::PlayStepped => self.act(|_| {}),
                Effect::SetTimer { ms } => self.timer = Some(ms),
                Effect::AskCoach(request) => self.desk.get_or_insert_default().ask(&request),
                Effect::StopCoach => self.desk = None,
                Effect::ShowInAddress(link) => self.address = link,
            }
        }
    }

    pub fn act(&mut self, action: impl FnOnce(&mut Tab)) {
        action(&mut self.tab);
        let mut requests = Vec::new();
        self.tab.effects.retain(|effect| {
            match effect {
                play::Effect::Practice(request) => requests.push(request.clone()),
                play::Effect::Record { lines, .. } => self.ledger += lines,
                _ => return true,
            }
            false
        });
        self.step(Event::PlayStepped(requests));
    }

    pub fn run(&mut self, command: Command) {
        self.step(Event::Command(command));
    }

    pub fn press(&mut self, command: play::Command) {
        self.act(|tab| tab.run(command));
    }

    pub fn follow(&mut self, link: &str) {
        self.act(|tab| tab.send(play::Event::Link(link.to_owned())));
    }

    pub fn play(&mut self, chosen: Move) {
        self.press(play::Command::Board(Intent::Play(Ok(chosen))));
    }

    pub fn play_words(&mut self, moves: &str) {
        moves.split(' ').for_each(|word| self.play(self.position().parse_move(word).unwrap()));
    }

    pub fn answer_coach(&mut self) {
        while let Some(desk) = self.desk.as_mut().filter(|desk| desk.is_busy()) {
            if let Some(reply) = desk.work() {
                self.step(Event::CoachReplied(reply));
            }
        }
    }

    pub fn wait(&mut self, ms: u64) {
        if self.timer.take_if(|due| *due <= ms).is_some() {
            self.step(Event::Timer);
        }
    }

    pub fn attempt(&self) -> &Attempt {
        self.client.attempt().unwrap()
    }

    pub fn status(&self) -> Status {
        self.attempt().status
    }

    pub fn position(&self) -> Position {
        *self.tab.game().position()
    }
}
