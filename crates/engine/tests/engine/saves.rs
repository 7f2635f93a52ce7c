use freecell_engine::{Aid, Damage, Id, Lineage, Move, Pile, RunLimit, Save, SaveError};

use crate::support::{as_version_3, pile_text, play, rng, rules};

const VERSION_1: &str = include_str!("../fixtures/save-v1.json");
const VERSION_2: &str = include_str!("../fixtures/save-v2.json");

#[test]
fn version_1_opens_whole() {
    let save = Save::from_json(VERSION_1).unwrap();
    assert_eq!(save.id.to_string(), "35076b97b8041bf8");
    assert_eq!(save.lineage.to_string(), "3cbc3e2eba5df63b.0 26f904a69c4a301e.0");
    assert_eq!((save.clock_ms, save.played_at), (83_250, 1_798_168_000_000));
    assert_eq!(save.to_json(), as_version_3(VERSION_1));

    let mut game = save.game;
    assert_eq!(game.deal().unwrap().to_string(), "ms24");
    assert_eq!(game.position().rules(), rules(RunLimit::Linear, 4));
    assert_eq!((Move::list(game.moves()).as_str(), game.total()), ("4h 7a 7b 7h hsc", 7));
    assert!(game.can_redo());
    play(&mut game, "8d", true);
    assert_eq!(pile_text(game.position(), Pile::Cell(2)), "AS", "it was taken back");
}

#[test]
fn version_2_opens_whole() {
    let save = Save::from_json(VERSION_2).unwrap();
    assert_eq!(save.to_json(), as_version_3(VERSION_2));
    let aids: Vec<Aid> = save.game.aids().collect();
    assert_eq!(aids, [Aid::Imported, Aid::Hint, Aid::Warning, Aid::Rewind, Aid::Solver]);
}

#[test]
fn a_newer_save_is_told_from_a_damaged_one() {
    assert_eq!(Save::from_json(r#"{"version":9,"moves":[]}"#), Err(SaveError::Newer(9)));
}

#[test]
fn damage_is_named() {
    for (good, bad, cause) in [
        ("}", "", Damage::Text),
        ("\"version\":1", "\"version\":0", Damage::Text),
        ("\"id\":\"3", "\"id\":\"", Damage::Text),
        ("linear", "other", Damage::Rules),
        ("\"cells\":4", "\"cells\":260", Damage::Rules),
        ("4C 2C", "4C 4C", Damage::Cards),
        ("ms24", "ms25", Damage::Cards),
        ("4h 7a", "4h  7a", Damage::Moves),
        ("hsc", "hsa", Damage::Moves),
        ("\"cursor\":4", "\"cursor\":6", Damage::Moves),
        ("\"floor\":0", "\"floor\":5", Damage::Moves),
        ("\"total\":7", "\"total\":1", Damage::Moves),
        ("imported", "luck", Damage::Text),
    ] {
        assert_eq!(
            Save::from_json(&VERSION_1.replace(good, bad)),
            Err(SaveError::Damaged(cause)),
            "{bad}"
        );
    }
}

fn advanced(lineage: &Lineage, writer: Id) -> Lineage {
    let mut next = lineage.clone();
    next.advance(writer);
    next
}

#[test]
fn a_copy_includes_its_ancestors_and_not_its_forks() {
    let [first, second] = [1, 2].map(|seed| Id::random(&mut rng(seed)));
    let root = Lineage::new(first);
    let (left, right) = (advanced(&root, first), advanced(&root, second));
    assert!(left.includes(&root) && right.includes(&root) && root.includes(&root));
    assert!(!root.includes(&left) && !left.includes(&right) && !right.includes(&left));

    let mut merged = left.clone();
    merged.merge(&right, Id::random(&mut rng(3)));
    assert!(merged.includes(&left) && merged.includes(&right));
    assert!(!merged.includes(&advanced(&right, second)));
}

#[test]
fn ancestry_is_bounded_by_forgetting_the_oldest_writers() {
    let mut rng = rng(1);
    let mut copies = vec![Lineage::new(Id::random(&mut rng))];
    for index in 0..1_000 {
        copies.push(advanced(&copies[index], Id::random(&mut rng)));
    }
    assert!(copies[1_000].to_string().len() < 5_000);
    assert!(copies[1_000].includes(&copies[750]) && !copies[1_000].includes(&copies[0]));
}
