use std::path::Path;

use freecell_message_compiler::{Messages, Project, Usage};

const ENGLISH: &str = "
undo = Undo
left = { $moves ->
    [one] { $name } has { $moves } move.
   *[other] { $name } has { $moves } moves.
}
step = Put <b>10♠</b> home.
suit = { $suit ->
    [clubs] clubs
   *[spades] spades
}
";

fn faults(from: &str, to: &str) -> Vec<String> {
    assert!(ENGLISH.contains(from));
    match Messages::parse(&ENGLISH.replace(from, to)) {
        Ok(changed) => changed.faults(&Messages::parse(ENGLISH).unwrap()),
        Err(fault) => vec![fault],
    }
}

#[test]
fn every_language_has_exactly_the_messages_that_the_page_uses() {
    if let Err(faults) = Project::read(Path::new("../..")) {
        panic!("\n{faults}");
    }
}

#[test]
fn each_kind_of_fault_is_named() {
    for (from, to, fault) in [
        ("undo = Undo", "", "undo: it is missing"),
        ("undo = Undo", "undo = Undo\nredo = Redo", "redo: English has no such message"),
        ("undo = Undo", "undo = Undo\nundo = Back", "undo: it stands twice"),
        ("$name", "$nom", "left: it is given no $nom"),
        ("{ $name }", "Ann", "left: it leaves out $name"),
        ("[one]", "[ein]", "left: it differs from English in [ein]"),
        ("[clubs] clubs", "", "suit: it differs from English in [clubs]"),
        ("10♠", "10♣", "step: it differs from English in “10♠”"),
        ("</b>", "", "step: it differs from English in “</b>”"),
        ("= Undo", "= { NUMBER($a) }", "undo: braces may hold only"),
        ("step =", "step", "line 7: "),
    ] {
        let found = faults(from, to);
        assert!(found.len() == 1 && found[0].starts_with(fault), "{fault}: {found:?}");
    }
}

#[test]
fn plurals_and_the_way_that_a_file_is_saved_are_no_fault() {
    assert_eq!(faults("[one]", "[0] None.\n    [few]"), [""; 0]);
    let english = Messages::parse(ENGLISH).unwrap();
    let saved = Messages::parse(&format!("\u{feff}{}", ENGLISH.replace('\n', "\r\n"))).unwrap();
    assert_eq!(saved.to_json(&english, 1), english.to_json(&english, 1));
}

#[test]
fn the_source_must_name_each_message_and_no_other() {
    let source = r#"t!(undo) format!(left) t!(
        step, card) <p data-message="redo"> t!(suit, suit = 1)"#;
    let mut usage = Usage::default();
    usage.scan(source);
    let faults = usage.faults(&Messages::parse(ENGLISH).unwrap());
    assert_eq!(faults, ["redo: it is missing", "left: nothing uses it"]);
}

#[test]
fn a_translation_is_numbered_as_english_is() {
    let english = Messages::parse("undo = Undo\nleft = { $moves } by { $name }").unwrap();
    let own = Messages::parse("left = { $name }: { $moves }\nundo = Zurück").unwrap();
    assert_eq!(own.to_json(&english, 1), [r#"["Zurück"]"#, r#"[[1,": ",0]]"#]);
}
