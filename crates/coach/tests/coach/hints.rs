use freecell_coach::{Hint, Needs};
use freecell_engine::Pile;
use freecell_solver::{DEFAULT_BUDGET, Mode, Verdict, solve};
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::{BEFORE_A_BLUNDER, LIGHT, Table};

impl Table {
    fn hint(&mut self, auto_safe: bool) -> Option<Hint> {
        self.settle(&Needs { hint: Some(auto_safe), ..LIGHT });
        self.coach.hint(&self.game, auto_safe).expect("it has settled")
    }

    fn follow_hints(&mut self, auto_safe: bool) {
        let mut seen = Vec::new();
        self.requests.clear();
        while !self.game.position().is_won() {
            let (before, link) = (*self.game.position(), self.game.to_link());
            let hint = self.hint(auto_safe).unwrap_or_else(|| panic!("no hint for {link}"));

            assert!(!seen.contains(&before), "{link} circles");
            seen.push(before);
            self.act(|game| game.play(hint.chosen, auto_safe).is_ok());
        }
        assert!(self.requests.len() <= 2, "one verdict and one line: {:?}", self.requests);
    }
}

#[test]
fn hints_win_from_any_winnable_position() {
    let mut rng = Pcg32::new(2, 2);
    let mut won = 0;
    for number in 1..=120 {
        let (rule, auto_safe) = (["doubling", "linear"][number % 2], number % 4 < 2);
        let mut table = Table::new(&format!("{number}&rule={rule}&cells={}", 2 + number % 3));
        for _ in 0..rng.random_range(0..12) {
            let moves = table.game.position().legal_moves();
            if let Some(&chosen) = moves.get(rng.random_range(0..moves.len().max(1))) {
                table.act(|game| game.play(chosen, auto_safe).is_ok());
            }
        }
        if solve(table.game.position(), Mode::Fast, DEFAULT_BUDGET).verdict != Verdict::Unwinnable {
            table.follow_hints(auto_safe);
            won += 1;
        }
    }
    assert!(won > 50, "{won}");
}

#[test]
fn hints_win_the_deals_that_need_a_take_back_or_patience() {
    for link in
        ["ms4266168", "ms6332629", "ms575&cells=3", "ms2240&cells=3", "ms1941", "ms574328&cells=0"]
    {
        for auto_safe in [false, true] {
            Table::new(link).follow_hints(auto_safe);
        }
    }
}

#[test]
fn a_player_who_prefers_other_cells_is_led_no_further() {
    for number in 1..=4 {
        let mut table = Table::new(&number.to_string());
        while let Some(hint) = table.hint(false) {
            let position = *table.game.position();
            let last_cell = (0..4)
                .rev()
                .find_map(|cell| position.check(hint.chosen.from(), Pile::Cell(cell), 1).ok());
            let chosen = last_cell.filter(|_| matches!(hint.chosen.to(), Pile::Cell(_)));
            table.play(&chosen.unwrap_or(hint.chosen).to_string());
        }
        table.settle(&Needs { par: true, ..LIGHT });
        assert!(table.game.position().is_won());
        assert!(table.game.moves().len() <= table.coach.par().flatten().unwrap());
    }
}

#[test]
fn a_lost_position_gets_no_hint() {
    assert_eq!(Table::new(&format!("{BEFORE_A_BLUNDER},68")).hint(false), None);
}

#[test]
fn par_is_the_short_line_from_the_start_whatever_was_played() {
    let mut table = Table::new("617&rule=linear");
    let line = solve(table.game.start(), Mode::SHORT, DEFAULT_BUDGET).verdict;
    table.play("1a");
    table.follow_hints(true);
    table.settle(&Needs { par: true, ..LIGHT });
    assert!(matches!(line, Verdict::Winnable(line) if table.coach.par() == Some(Some(line.len()))));
}

#[test]
fn hints_win_the_other_games() {
    for game in ["bakers", "eight-off", "seahaven", "forecell"] {
        let mut won = 0;
        for number in 1..=10 {
            let mut table = Table::new(&format!("ms{number}&game={game}"));
            if matches!(
                solve(table.game.position(), Mode::Fast, 100_000).verdict,
                Verdict::Winnable(_)
            ) {
                table.follow_hints(number % 2 == 0);
                won += 1;
            }
        }
        assert!(won > 4, "{game}: {won}");
    }
}
