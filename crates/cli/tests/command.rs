//! The built command, as a user runs it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

struct Outcome {
    code: i32,
    out: String,
    err: String,
}

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_freecell"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run_with(arguments: &[&str], input: &[u8]) -> Outcome {
    let mut child = spawn(arguments);
    // The command may refuse its input before it has read it all.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(line: &str, input: &str) -> Outcome {
    run_with(&line.split(' ').collect::<Vec<_>>(), input.as_bytes())
}

fn json_lines(line: &str, input: &str) -> Vec<Value> {
    let outcome = run(line, input);
    assert_eq!((outcome.code, outcome.err.as_str()), (0, ""));
    outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn deal_prints_eight_lines_of_cards() {
    let board = run_with(&["deal", "MS 1"], b"").out;
    assert_eq!((board.lines().count(), board.lines().next()), (8, Some("JD KD 2S 4C 3S 6D 6S")));
    assert_eq!(json_lines("deal ms1 --json", "")[0]["board"], board);
}

#[test]
fn optimal_says_how_far_its_proof_got() {
    let length = |report: &Value| report["moves"].as_str().unwrap().split(' ').count();
    let proven = &json_lines("solve ms3 --optimal --json", "")[0];
    assert_eq!(proven["bound"], length(proven));
    let cut_short = &json_lines("solve ms1 --optimal --budget 5000 --json", "")[0];
    assert!(cut_short["bound"].as_u64().unwrap() < 81 && length(cut_short) >= 81);
    assert_eq!(json_lines("solve ms1 --short --json", "")[0].get("bound"), None);

    for (game, budget, words) in
        [("ms3", 1_000_000, "No win is shorter"), ("ms1", 5_000, "--budget")]
    {
        let solution = run(&format!("solve {game} --optimal --budget {budget}"), "").out;
        assert!(solution.contains(words), "{solution}");
        assert_eq!(run(&format!("check {game} -"), &solution).code, 0, "{solution}");
    }
}

#[test]
fn what_solve_prints_check_accepts() {
    for options in ["", " --rule linear --cells 3"] {
        let solution = run(&format!("solve 617 --short{options}"), "").out;
        assert!(solution.starts_with("617: winnable in "), "{solution}");
        let checked = run(&format!("check 617 -{options}"), &solution);
        assert_eq!(checked.code, 0, "{}", checked.out);
    }
}

#[test]
fn effort_bounds_the_work_of_shortening() {
    let positions = |options| {
        json_lines(&format!("solve 617 --json{options}"), "")[0]["positions"].as_u64().unwrap()
    };
    assert!((1..=3_000).contains(&(positions(" --short --effort 3,000") - positions(""))));
}

#[test]
fn a_range_gives_a_line_a_deal_in_order_on_any_number_of_threads() {
    let answers = json_lines("solve ms11950-12000 --json --threads 1", "");
    assert_eq!(answers, json_lines("solve ms11950-ms12000 --json --threads 3", ""));
    for (number, answer) in (11_950..).zip(&answers) {
        assert_eq!(answer["deal"], format!("ms{number}"));
        assert_eq!(answer["verdict"], if number == 11_982 { "unwinnable" } else { "winnable" });
    }
    assert_eq!(answers.len(), 51);
    assert_eq!(run("solve ms11981-11983", "").err, "2 winnable, 1 unwinnable\n");
}

#[test]
fn a_small_budget_gives_unknown_and_still_exits_0() {
    assert_eq!(
        run("solve ms11982 --budget 100 --json", "").out,
        "{\"deal\":\"ms11982\",\"verdict\":\"unknown\",\"moves\":\"\",\"positions\":100}\n"
    );
}

#[test]
fn a_board_is_read_from_a_file_or_standard_input_in_any_encoding() {
    let board = run("deal ms24", "").out;
    let moves = json_lines("solve ms24 --json", "")[0]["moves"].clone();
    assert_eq!(json_lines("solve - --json", &board)[0]["moves"], moves);

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("24-\"mid\".board");
    let utf_16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{board}").encode_utf16().flat_map(unit).collect()
    };
    let latin_1_title = [b"Caf\xe9 game\n", board.as_bytes()].concat();
    for bytes in [utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes), latin_1_title] {
        fs::write(&file, bytes).unwrap();
        let outcome = run_with(&["solve", file.to_str().unwrap(), "--json"], b"");
        assert_eq!(serde_json::from_str::<Value>(&outcome.out).unwrap()["moves"], moves);
    }
}

#[test]
fn check_names_the_dialect_and_why_moves_do_not_win() {
    for (options, moves, finding) in [
        ("", "4h 7a", "legal but do not win: 1 of 52 cards are home. (Read in the explicit"),
        ("", "7a hsb", "(Read in the catalogue dialect.)"),
        (" --dialect explicit", "7a hsb", "Move 2 (“hsb”) cannot be played. There is no card"),
    ] {
        let outcome = run(&format!("check ms24 -{options}"), moves);
        assert!(outcome.code == 1 && outcome.out.contains(finding), "{}", outcome.out);
    }
}

fn fixture(name: &str) -> String {
    format!("../engine/tests/fixtures/pasted/{name}")
}

#[test]
fn a_game_may_be_named_in_words_or_linked_or_in_any_form_of_board() {
    let moves = fixture("ms7-moves-by-card.txt");
    let boards = ["ms7-labelled.board", "ms7-one-line.board"].map(fixture);
    for game in ["Microsoft game #7", "https://a-b.org/#deal=ms7!", &boards[0], &boards[1]] {
        let Outcome { code, out, err } = run_with(&["check", game, &moves], b"");
        assert!(code == 0 && out.contains("total of 76") && err.is_empty(), "{game}: {out}{err}");
    }
    assert_eq!(run_with(&["deal", "Deal #617"], b"").out, run("deal 617", "").out);
}

#[test]
fn check_says_when_the_moves_are_for_another_game() {
    let moves = fixture("ms7-name-above-moves.txt");
    assert_eq!(run(&format!("check ms7 {moves}"), "").code, 0);
    let outcome = run(&format!("check 7 {moves}"), "");
    assert!(outcome.code == 1 && outcome.out.contains("another game: ms7."), "{}", outcome.out);
}

#[test]
fn what_is_left_out_gets_a_note() {
    let board = run("deal ms1", "").out;
    for (line, input, note) in [
        ("deal 1 --cells 2", String::new(), "no rules. Give --cells 2 --rule doubling"),
        ("solve -", format!("{board}the red six first"), "line 9 (“the red six first”)"),
        ("solve -", format!("{board}3a 32"), "taken after move 2"),
        ("check ms1 -", "3a 32\nand so on".to_owned(), "line 2 (“and so on”)"),
    ] {
        let outcome = run(line, &input);
        assert!(outcome.code < 2 && outcome.err.contains(note), "{line}: {}", outcome.err);
    }
}

#[test]
fn grade_packs_the_stored_asset() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("grades.bin");
    let outcome = run_with(&["grade", "1-30", "--pack", file.to_str().unwrap()], b"");
    assert_eq!(outcome.out.lines().count(), 30);
    assert_eq!(fs::read(file).unwrap(), include_bytes!("../../solver/data/grades.bin")[..10]);
    assert_eq!(run("grade ms11982", "").out, "ms11982: Unwinnable\n");
    assert_eq!(json_lines("grade ms11982 --budget 9 --json", "")[0]["grade"], "unknown");
}

#[test]
fn bad_input_exits_2_with_its_cause() {
    let huge = "AS ".repeat(1_000_000);
    for (line, input, cause) in [
        ("deal 50001", "", "1 to 50,000"),
        ("solve 146692", "", "1 to 50,000. Did you mean ms146692?"),
        ("solve #deal=1 --cells 2", "", "A link has its own rules"),
        ("solve - --game bakers", "Eight Off #1", "This game’s are --game eight-off."),
        ("solve -", "Baker's Dozen #1", "“Baker’s Dozen” is not a game"),
        ("solve -", "Founds: H-K C-K D-K S-K\nFC: - - - - -", "lists 5 free cells"),
        ("solve a.org/#lesson=2", "", "for the page to open"),
        ("solve a.org/#puzzle=0", "", "from 1 to 1,000"),
        ("solve -", "3a 32", "no deal, board or link"),
        ("check ms617 -", "617:4r462r2772424r4r", "in an unknown form"),
        ("solve -5", "", "1 to 50,000"),
        ("solve ms0", "", "1 to 8,589,934,591"),
        ("solve 1-50001", "", "1 to 50,000"),
        ("solve 9-3", "", "runs backwards"),
        ("solve 1-ms3", "", "one kind"),
        ("solve no-such.board", "", "cannot read no-such.board"),
        ("solve -", "AS KS\nAS", "standard input: Line 2: AS is already on line 1"),
        ("solve -", &huge, "over 1 MB"),
        ("solve 1 --cells 5", "", "0 to 4 free cells"),
        ("solve 1 --rule fast", "", "“fast” is not a rule"),
        ("solve 1 --budget 0", "", "whole number from 1"),
        ("solve 1-2 --threads 0", "", "--threads"),
        ("puzzle 0", "", "from 1 to 1,000"),
        ("puzzle 5-1001", "", "\"1001\": There is no such puzzle"),
        ("puzzle ms5", "", "from 1 to 1,000"),
        ("puzzle 9-2", "", "runs backwards"),
        ("puzzle 1 --cells 3", "", "four cells"),
        ("check 1-2 -", "1a", "not a range"),
        ("check - -", "", "Only one"),
        ("check 1 -", "no moves here", "has no moves"),
    ] {
        let outcome = run(line, input);
        assert_eq!((outcome.code, outcome.out.as_str()), (2, ""), "{line}");
        assert!(outcome.err.contains(cause), "{line}: {}", outcome.err);
    }
}

#[test]
fn a_puzzle_is_printed_with_a_board_that_solve_reads() {
    let puzzles = json_lines("puzzle 1-1,000 --json", "");
    assert_eq!((puzzles.len(), &puzzles[11]), (1000, &json_lines("puzzle #12 --json", "")[0]));
    for (number, puzzle) in (1..).zip(&puzzles) {
        let board = puzzle["board"].as_str().unwrap();
        assert_eq!(puzzle["puzzle"], number);
        assert!(board.starts_with("Foundations: ") && board.contains("\nFreecells: "), "{number}");
    }
    let board = puzzles[11]["board"].as_str().unwrap();
    assert_eq!(json_lines("solve - --json", board)[0]["verdict"], "winnable");
    let moves = puzzles[11]["moves"].as_str().unwrap();
    assert!(run("puzzle 12", "").out.ends_with(&format!("in 2 moves\n{board}Solution: {moves}\n")));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = spawn(&["solve", "ms1-8589934591"]);
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("ms1: winnable"));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn help_has_examples() {
    for line in
        ["--help", "deal --help", "solve --help", "check --help", "grade --help", "puzzle --help"]
    {
        assert!(run(line, "").out.contains("\n  freecell "), "{line}");
    }
}

#[test]
fn another_game_is_dealt_solved_and_checked_but_not_graded() {
    let board = run("deal ms1 --game seahaven", "").out;
    assert_eq!(board.lines().filter(|line| line.starts_with(':')).count(), 10);
    let answer = &json_lines("solve - --game seahaven --json", &board)[0];
    let moves = answer["moves"].as_str().unwrap();
    assert_eq!(run("check ms1 - --game seahaven", moves).code, 0);
    for (line, cause) in [
        ("grade 1 --game bakers", "Only FreeCell has grades."),
        ("solve 1 --game spider", "“spider” is not a game"),
        ("solve 1 --game forecell --cells 3", "ForeCell always has 4 free cells."),
    ] {
        let outcome = run(line, "");
        assert!(outcome.code == 2 && outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn a_game_that_the_text_shows_is_taken_with_a_note() {
    let board = |game| run(&format!("deal 1 --game {game}"), "").out;
    for (game, text, title) in [
        ("eight-off", board("eight-off"), "Eight Off"),
        ("seahaven", board("seahaven"), "Seahaven Towers"),
        ("bakers", format!("ベーカーズゲーム\n{}", board("bakers")), "Baker’s Game, 4 cells"),
    ] {
        let Outcome { out, err, .. } = run("solve - --json", &text);
        let named = run(&format!("solve 1 --json --game {game}"), "").out;
        assert_eq!(out.replace("\"-\"", "\"1\""), named);
        assert_eq!(err, format!("note: The game is read as {title}.\n"));
    }
}

#[test]
fn what_solve_prints_is_read_under_its_own_rules() {
    for options in ["--game seahaven", "--cells 3 --rule linear"] {
        let Outcome { out, err, .. } =
            run("solve -", &run(&format!("solve 617 {options}"), "").out);
        assert!(out.starts_with("-: already won.") && !err.contains("Not read"), "{out}{err}");
    }
}

#[test]
fn what_the_page_shows_names_a_deal_or_a_puzzle() {
    for (shown, line) in [
        ("Spiel 617", "deal 617"),
        ("12.345", "deal 12345"),
        ("MS n.º 7 · Seahaven Towers", "deal ms7 --game seahaven"),
    ] {
        assert_eq!(run_with(&["deal", shown], b"").out, run(line, "").out, "{shown}");
        let solve = line.replace("deal", "solve");
        assert_eq!(run_with(&["solve", shown], b"").out, run(&solve, "").out, "{shown}");
    }
    let puzzle = &json_lines("puzzle 12 --json", "")[0];
    assert_eq!(
        json_lines("solve a.org/#puzzle=12 --json", "")[0]["moves"],
        json_lines("solve - --json", puzzle["board"].as_str().unwrap())[0]["moves"]
    );
}
