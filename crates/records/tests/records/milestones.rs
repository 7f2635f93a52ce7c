use freecell_engine::Variant::FreeCell;
use freecell_engine::{Aid, Deal, Game, Rules, Save};
use freecell_records::Milestone::{
    self, BestTime, FewestMoves, FirstWin, ParBeaten, ParMatched, Wins,
};
use freecell_records::{Ledger, fact};
use rand_pcg::Pcg32;

const TODAY: u32 = 20_000;

/// A day's deal with so many moves, which a ledger takes for a win.
fn game(day: u32, moves: usize, seconds: u64) -> Save {
    let game = Game::from_deal(Deal::daily(day), Rules::default());
    let mut save = Save::new(game, &mut Pcg32::new(day.into(), 1));
    for word in ["1a", "ab", "bc", "cd"].into_iter().take(moves) {
        save.game.play(save.game.position().parse_move(word).unwrap(), false).unwrap();
    }
    (save.clock_ms, save.played_at) = (seconds * 1000, day.into());
    save
}

fn earned(earlier: &[Save], save: &Save, par: Option<usize>) -> Vec<Milestone> {
    let lines: String =
        earlier.iter().chain([save]).map(|won| fact::begun(won) + &fact::won(won)).collect();
    Milestone::of(save, par, &Ledger::read(&lines, FreeCell))
}

#[test]
fn a_win_earns_what_is_true_of_it() {
    let earlier = [game(TODAY - 2, 3, 60), game(TODAY - 1, 4, 50)];
    assert_eq!(earned(&[], &game(1, 3, 60), Some(3)), [FirstWin, ParMatched]);
    assert_eq!(earned(&earlier[..1], &game(TODAY + 5, 3, 60), Some(2)), []);
    assert_eq!(
        earned(&earlier, &game(TODAY, 2, 49), Some(3)),
        [ParBeaten, BestTime, FewestMoves, Wins(3)]
    );
}

#[test]
fn hints_earn_no_par_and_no_best() {
    let mut hinted = game(9, 2, 1);
    hinted.game.note_aid(Aid::Hint);
    assert_eq!(earned(&[game(1, 4, 60)], &hinted, Some(2)), []);
}

#[test]
fn a_second_win_of_one_game_earns_nothing() {
    let (first, mut again) = (game(1, 3, 60), game(1, 2, 30));
    again.played_at += 1;
    assert_eq!(earned(&[first], &again, Some(9)), []);
}
