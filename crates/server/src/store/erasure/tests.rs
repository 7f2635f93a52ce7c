use freecell_account::ShareFacts;
use freecell_account::store::{erase_statistics, facts_after, share_facts};
use tempfile::TempDir;

use super::*;
use crate::store::{accounts, connect, folder};

const NAMES: [&str; 4] = ["ann", "bob", "cat", "dot"];

struct Files {
    folder: TempDir,
    database: Connection,
    eraser: Eraser,
}

/// In a scattered order, so that SQLite moves them between pages.
fn lines_of(name: &str, round: u64) -> Vec<String> {
    let line = |number: u64| {
        let series = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        format!("{series:016x} line-of-{name} {}", "x".repeat(series as usize % 200))
    };
    (round * 25..(round + 1) * 25).map(line).collect()
}

impl Files {
    fn with_statistics(names: &[&str], rounds: u64) -> Files {
        let folder = TempDir::new().unwrap();
        let database = connect(folder.path()).unwrap();
        database.execute_batch("PRAGMA synchronous = OFF").unwrap();
        let eraser = Eraser::start(&database);
        let files = Files { folder, database, eraser };
        let statement = "INSERT INTO accounts (id, username, username_key, password_hash,
            recovery_hash, created_at, keeps_statistics) VALUES (?1, ?1, ?1, 'hash', '', 0, 1)";
        files.database.execute_batch("BEGIN").unwrap();
        for name in names {
            files.database.execute(statement, [name]).unwrap();
        }
        for round in 0..rounds {
            for name in names {
                files.share(name, 1, lines_of(name, round));
            }
        }
        files.database.execute_batch("COMMIT").unwrap();
        files
    }

    fn share(&self, name: &str, epoch: u64, lines: Vec<String>) {
        let share = ShareFacts { epoch, seen: 0, lines };
        share_facts(&self.database, name, &share).unwrap().unwrap().lines.unwrap();
    }

    fn lines(&self, name: &str) -> Vec<String> {
        facts_after(&self.database, name, 0).unwrap().1
    }

    fn reset(&mut self, name: &str) {
        erase_statistics(&self.database, name, 1).unwrap();
        request(&self.database).unwrap();
        self.eraser.look_for_work(&self.database);
    }

    fn finish(&mut self) {
        self.eraser.finish(&self.database);
    }

    fn has(&self, text: &str) -> bool {
        let file = |end| self.folder.path().join(format!("{}{end}", folder::DATABASE));
        let bytes = ["", "-wal"].map(|end| std::fs::read(file(end)).unwrap()).concat();
        String::from_utf8_lossy(&bytes).contains(text)
    }

    /// Since the last call.
    fn pages_written(&self) -> u32 {
        let pages = self.database.query_row("PRAGMA wal_checkpoint", [], |row| row.get(1));
        assert!(empty_log(&self.database).unwrap());
        pages.unwrap()
    }
}

/// Some versions of SQLite, such as 3.40, leave a copy in the page that a row has moved from.
#[test]
fn rows_that_have_moved_between_pages_leave_no_copy() {
    let names: Vec<_> = (0..20).flat_map(|n| [format!("{n}-gone"), format!("{n}-kept")]).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let mut files = Files::with_statistics(&names, 4);
    for name in names.iter().filter(|name| name.ends_with("gone")) {
        files.reset(name);
    }
    let kept = Vec::from_iter(names.iter().map(|name| files.lines(name)));
    assert!(files.has("-gone x"));
    files.finish();
    assert!(!files.has("-gone x"));
    assert_eq!(Vec::from_iter(names.iter().map(|name| files.lines(name))), kept);
}

#[test]
fn neither_a_deletion_nor_any_step_writes_more_than_a_few_pages() {
    let mut files = Files::with_statistics(&NAMES, 40);
    files.database.execute_batch("PRAGMA wal_autocheckpoint = 0").unwrap();
    assert!(files.pages_written() > 300);
    accounts::hide(&files.database, "bob").unwrap();
    files.reset("ann");
    let mut most = files.pages_written();
    while files.eraser.is_at_work() {
        files.eraser.step(&files.database);
        most = most.max(files.pages_written());
    }
    assert!(most <= 64, "{most}");
    assert!(!files.has("of-ann") && !files.has("bob"));
}

#[test]
fn lines_that_arrive_while_erased_ones_are_removed_are_kept_alone() {
    let mut files = Files::with_statistics(&NAMES, 40);
    files.reset("ann");
    assert_eq!(files.lines("ann"), [""; 0]);
    let lines = [lines_of("ann", 30), lines_of("new", 0), lines_of("ann", 0)].concat();
    for part in lines.chunks(15) {
        files.share("ann", 2, part.to_vec());
        files.share("ann", 2, part.to_vec());
        files.eraser.step(&files.database);
    }
    assert_eq!(files.lines("ann"), lines);
    files.finish();
    assert_eq!(files.lines("ann"), lines);
    assert!(!files.has(&lines_of("ann", 1)[0]));
}

#[test]
fn a_deletion_that_a_pass_has_gone_by_gets_another() {
    let mut files = Files::with_statistics(&NAMES, 40);
    files.reset("dot");
    while !matches!(files.eraser.next, Some(Step::End)) {
        files.eraser.step(&files.database);
    }
    files.reset("ann");
    files.finish();
    assert!(!files.has("of-ann") && !files.has("of-dot"));
}

#[test]
fn a_pass_that_was_cut_off_is_finished_at_the_start() {
    let mut files = Files::with_statistics(&NAMES, 40);
    accounts::hide(&files.database, "bob").unwrap();
    files.reset("ann");
    files.eraser.step(&files.database);
    assert!(!Eraser::start(&files.database).is_at_work());
    assert!(!files.has("of-ann") && !files.has("bob") && files.has("of-cat"));
}
