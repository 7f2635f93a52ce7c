use freecell_engine::Variant::FreeCell;
use freecell_records::{Backup, BackupError, Ledger, Statistics, Tally};

const VERSION_1: &str = include_str!("../fixtures/backup-v1.txt");
const VERSION_2: &str = include_str!("../fixtures/backup-v2.txt");

#[test]
fn a_version_1_backup_opens_whole_and_is_written_again_with_only_its_versions_renewed() {
    let backup = Backup::read(VERSION_1).unwrap();
    assert_eq!(backup.settings, [("theme".to_owned(), "dark".to_owned())]);
    assert_eq!(backup.saves[0].game.total(), 7);
    let ledger = Ledger::read(&backup.facts, FreeCell);
    assert_eq!(ledger.unreadable, 0);
    assert_eq!(Statistics::of(&ledger).all, Tally { played: 3, won: 1, lost: 1 });
    let written = backup.write();
    assert_eq!(Backup::read(&written), Ok(backup));
    let changed = written.lines().zip(VERSION_1.lines()).filter(|(new, old)| new != old);
    assert_eq!(Vec::from_iter(changed.map(|(new, _)| &new[..4])), ["Free", "game", "end "]);
}

#[test]
fn line_endings_and_a_byte_order_mark_do_no_harm() {
    let mailed = format!("\u{feff}{}\r\n", VERSION_1.replace('\n', "\r\n"));
    assert_eq!(Backup::read(&mailed), Backup::read(VERSION_1));
}

#[test]
fn no_cut_and_no_changed_letter_goes_unnoticed() {
    for (index, letter) in VERSION_1.trim_end().char_indices() {
        assert!(Backup::read(&VERSION_1[..index]).is_err(), "cut at {index}");
        let other = if letter == '7' { "8" } else { "7" };
        let changed = [&VERSION_1[..index], other, &VERSION_1[index + 1..]].concat();
        assert!(Backup::read(&changed).is_err(), "changed at {index}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let error = |text: &str| Backup::read(text).unwrap_err();
    assert_eq!(error("{\"version\":1}"), BackupError::NoBackup);
    assert_eq!(error(&VERSION_1.replace("backup 1", "backup 3")), BackupError::Newer(3));
    assert_eq!(error(&VERSION_1[..200]), BackupError::CutShort);
    assert_eq!(error(&VERSION_1.replace("dark", "light")), BackupError::Changed);
    assert_eq!(error(&" ".repeat(Backup::MAX_BYTES + 1)), BackupError::TooLarge);
}

#[test]
fn a_blank_setting_is_left_out() {
    let mut backup = Backup::read(VERSION_1).unwrap();
    backup.settings.extend(["", " ", "\u{3000}"].map(|name| ("name".into(), name.into())));
    assert_eq!(backup.write(), Backup::read(VERSION_1).unwrap().write());
}

#[test]
fn a_version_2_backup_carries_a_save_that_could_not_be_opened() {
    let backup = Backup::read(VERSION_2).unwrap();
    assert_eq!(backup.unreadable, [("a1:b2".to_owned(), "{\"version\":9,\n".to_owned())]);
    assert_eq!(Backup::read(&backup.write()), Ok(backup));
}

#[test]
fn a_backup_that_is_too_large_for_one_file_is_written_whole_as_several() {
    let mut backup = Backup::read(VERSION_1).unwrap();
    backup.facts = (0..500).fold(String::new(), |facts, line| facts + &format!("{line} fact\n"));
    let files = backup.write_files(2000);
    assert!(files.len() > 1 && files.iter().all(|file| file.len() <= 2000));
    let parts = Vec::from_iter(files.iter().map(|file| Backup::read(file).unwrap()));
    let facts = parts.iter().map(|part| part.facts.as_str()).collect();
    assert_eq!(Backup { facts, ..parts[0].clone() }, backup);
}

#[test]
fn a_setting_without_a_name_is_refused() {
    // Its digest is right.
    let without_name = "FreeCell backup 2\nsetting  dark\nend e78e3751954588fb\n";
    assert_eq!(Backup::read(without_name), Err(BackupError::Changed));
}
