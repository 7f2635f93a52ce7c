mod aims;
mod deals;
mod hints;
mod light;

mod review;

use freecell_coach::{Coach, Desk, Needs};
use freecell_engine::Game;

/// The move `68` then loses, with many moves still left.
const BEFORE_A_BLUNDER: &str =
    "ms776850&moves=6c,3a,6d,7b,c5,12,74,78,71,87,4c,78,87,34,b3,32,8b,a8,82,81,4a,c4,83,84,8c,d8";
const LIGHT: Needs = Needs {
    deal: None,
    light: true,
    advice: None,
    par: false,
    review: false,
    grade: false,
    rating: None,
};

/// A game with both halves of its coach.
struct Table {
    game: Game,
    coach: Coach,
    desk: Desk,
    requests: Vec<String>,
    slices: usize,
}

impl Table {
    /// Takes a link without its `#deal=`.
    fn new(link: &str) -> Table {
        Table::of(Game::from_link(&format!("deal={link}")).unwrap())
    }

    fn of(game: Game) -> Table {
        let coach = Coach::new(&game);
        Table { game, coach, desk: Desk::default(), requests: Vec::new(), slices: 0 }
    }

    fn act(&mut self, action: impl FnOnce(&mut Game) -> bool) {
        assert!(action(&mut self.game));
        self.coach.follow(&self.game, self.game.position().standing());
    }

    fn play(&mut self, word: &str) {
        self.act(|game| game.play(game.position().parse_move(word).unwrap(), false).is_ok());
    }

    fn ask(&mut self, needs: &Needs) {
        if let Some(request) = self.coach.next_request(&self.game, needs) {
            self.desk.ask(&request);
            self.requests.push(request);
        }
    }

    fn work(&mut self) {
        self.slices += 1;
        if let Some(reply) = self.desk.work() {
            self.coach.receive(&self.game, &reply);
        }
    }

    /// Works until nothing is needed.
    fn settle(&mut self, needs: &Needs) {
        self.ask(needs);
        while self.desk.is_busy() {
            self.work();
            self.ask(needs);
        }
    }
}
