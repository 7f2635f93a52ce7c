mod aims;
mod deals;
mod erring_player;
mod hints;
mod light;
mod reasons;
mod review;
mod shortest;

use freecell_coach::{Coach, Needs, Question, Reply, Request, Searcher};
use freecell_engine::Game;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The move `68` then loses, with many moves still left.
const BEFORE_A_BLUNDER: &str =
    "ms776850&moves=6c,3a,6d,7b,c5,12,74,78,71,87,4c,78,87,34,b3,32,8b,a8,82,81,4a,c4,83,84,8c,d8";
const LIGHT: Needs = Needs {
    deal: None,
    light: true,
    hint: None,
    par: false,
    review: false,
    grade: false,
    rating: None,
    shortest: false,
};

/// A game with both halves of its coach.
struct Table {
    game: Game,
    coach: Coach,
    searcher: Searcher,
    requests: Vec<Question>,
    slices: usize,
}

impl Table {
    /// Takes a link without its `#deal=`.
    fn new(link: &str) -> Table {
        Table::of(Game::from_link(&format!("deal={link}")).unwrap())
    }

    fn of(game: Game) -> Table {
        let coach = Coach::new(&game);
        Table { game, coach, searcher: Searcher::default(), requests: Vec::new(), slices: 0 }
    }

    fn act(&mut self, action: impl FnOnce(&mut Game) -> bool) {
        assert!(action(&mut self.game));
        self.coach.follow(&self.game, self.game.position().standing());
    }

    fn play(&mut self, word: &str) {
        self.act(|game| game.play(game.position().parse_move(word).unwrap(), false).is_ok());
    }

    fn ask(&mut self, needs: &Needs) {
        if let Some(question) = self.coach.next_question(&self.game, needs) {
            self.requests.push(question.clone());
            self.searcher.ask(through_json(&Request { id: self.requests.len() as u64, question }));
        }
    }

    fn work(&mut self) {
        self.slices += 1;
        if let Some(reply) = self.searcher.work() {
            self.receive(&reply);
        }
    }

    fn receive(&mut self, reply: &Reply) {
        if reply.id == self.requests.len() as u64 {
            self.coach.receive(&self.game, through_json(reply));
        }
    }

    /// Works until nothing is needed.
    fn settle(&mut self, needs: &Needs) {
        self.ask(needs);
        while self.searcher.is_busy() {
            self.work();
            self.ask(needs);
        }
    }
}

/// As the page and the worker pass it.
fn through_json<T: Serialize + DeserializeOwned>(message: &T) -> T {
    serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
}
