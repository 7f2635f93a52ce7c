use freecell_engine::{Deal, Id, Rules, Variant};
use freecell_records::{Blunder, BlunderKind, Ledger, Share, Trend};
use freecell_solver::Grade;

fn id(game: u64) -> Id {
    Id::parse(&format!("{game:016x}")).unwrap()
}

/// The ending is `lost`, or a win's credit.
fn game(number: u64, ending: &str) -> String {
    let (id, at) = (id(number), 10 * number);
    let result = match ending {
        "lost" => format!("lost {at} 9 9 4"),
        credit => format!("won {at} 90 9 4 {credit} 90"),
    };
    format!("{id} begun {at} deal={number}\n{id} {result}\n")
}

fn blunder(deal: u64, played: &str) -> Blunder {
    let position = Deal::microsoft(deal).unwrap().position(Rules::default());
    Blunder { position, played: position.parse_move(played).unwrap() }
}

fn trend(lines: &str) -> Trend {
    Trend::of(&Ledger::read(lines, Variant::FreeCell), lines)
}

#[test]
fn the_last_twenty_stand_against_the_twenty_before() {
    let ending = |number| if number <= 15 || number == 45 { "lost" } else { "first" };
    let mut lines: String = (1..=45).map(|number| game(number, ending(number))).collect();
    lines += &blunder(1, "1a").made(id(44), 1);
    lines += &format!("{} begun 999 deal=99\n", id(99));
    let Trend { latest, earlier, .. } = trend(&lines);
    assert_eq!([latest, earlier], [18, 10].map(|clean| Share { clean, games: 20 }));
}

#[test]
fn a_win_with_help_is_clean_only_if_its_wrong_turns_would_be_on_record() {
    let stored = game(1, "aided");
    assert_eq!(trend(&stored).latest, Share { clean: 0, games: 1 });
    let with_moves = format!("{stored}{} moves 10 0 1a\n", id(1));
    assert_eq!(trend(&with_moves).latest, Share { clean: 1, games: 1 });
}

#[test]
fn the_most_frequent_mistake_comes_with_its_positions() {
    let [saved, helped, due] = [1, 2, 3].map(|deal| blunder(deal, "1a"));
    let mut lines = game(1, "lost");
    for (at, made) in (1..).zip([due, helped, saved, blunder(24, "4h")]) {
        lines += &made.made(id(1), at);
    }
    lines += &(saved.saved(8) + &helped.helped(9));
    let habit = trend(&lines).habit(&Blunder::unsaved(&lines, 10)).unwrap();
    assert_eq!((habit.kind, habit.times, habit.of_all), (BlunderKind::Cell, 3, 4));
    assert_eq!(habit.exercises, [due, saved]);
    assert_eq!(trend(&game(1, "lost")).habit(&Default::default()), None);
}

#[test]
fn a_grade_is_mastered_by_wins_running_without_help() {
    let mastered = |endings: &[&str], grades: &str| {
        let games = (1..).zip(endings).map(|(number, ending)| game(number, ending));
        let ratings = (1..)
            .zip(grades.split(' '))
            .map(|(it, grade)| format!("{} rated {grade} 80\n", id(it)));
        Ledger::read(&games.chain(ratings).collect::<String>(), Variant::FreeCell).grade_mastered(3)
    };
    assert_eq!(
        mastered(&["lost", "first", "unaided", "first"], "Easy Hard Medium Hard"),
        Some(Grade::Medium)
    );
    for endings in
        [&["first", "first"][..], &["first", "aided", "first"], &["first", "lost", "first"]]
    {
        assert_eq!(mastered(endings, "Easy Easy Easy"), None, "{endings:?}");
    }
}
