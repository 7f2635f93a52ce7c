use freecell_account::limits;
use freecell_records::Backup;
use serde_json::json;

use crate::http::{Browser, Reply, new_save};
use crate::{database, start};

fn share(browser: &mut Browser, lines: &[String]) -> Reply {
    browser.post("share-facts", &json!({ "epoch": 1, "seen": 0, "lines": lines }))
}

#[test]
fn lines_of_any_length_fill_the_room_that_is_left_and_no_more() {
    // Short of the limit by a megabyte or so, which is quickly filled.
    let (counted, room) = (14_500_000, 1_000_000);
    for length in [4, 50, 512, 513, 1024] {
        let server = start(&[]);
        let ((mut browser, _), database) = (Browser::of(&server, "ann"), database(&server));
        database.execute("UPDATE accounts SET fact_bytes = ?", [counted]).unwrap();
        let statement = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        let size = || database.query_row(statement, [], |row| row.get::<_, u32>(0)).unwrap();
        let (before, batch) = (size(), 20_000 / (length + 28));
        let mut lines = (0u16..).map(|n| format!("{:-<length$x}", n.wrapping_mul(40_503)));
        let mut send = || share(&mut browser, &Vec::from_iter(lines.by_ref().take(batch)));
        let last = (0..200).map(|_| send()).find(|reply| reply.status != 200);
        last.unwrap().refused(413, "statisticsFull");
        let used = size() - before;
        assert!((room / 5..room).contains(&used), "lines of {length} took {used} bytes");
    }
}

#[test]
fn an_account_over_the_limit_keeps_and_exports_everything_and_still_saves_games() {
    let server = start(&[]);
    let (mut browser, _) = Browser::of(&server, "ann");
    let lines: Vec<_> = (0..2500).map(|number| format!(r#"line "{number}" \"#)).collect();
    for batch in lines.chunks(limits::FACTS_AT_ONCE) {
        share(&mut browser, batch).ok();
    }
    database(&server).execute("UPDATE accounts SET fact_bytes = 17000000", []).unwrap();

    share(&mut browser, &[lines[0].clone(), "new".to_owned()]).refused(413, "statisticsFull");
    assert_eq!(share(&mut browser, &lines[..10]).ok()["lines"], json!(lines[..1000]));
    let save = new_save();
    browser
        .post("sync", &json!({ "game": save.to_json(), "settings": { "name": "Zoé \"Z\"" } }))
        .ok();

    let reply = browser.post("export", &json!({}));
    assert_eq!(reply.header("transfer-encoding"), "chunked");
    let backup = Backup::read(reply.ok()["backup"].as_str().unwrap()).unwrap();
    assert!(backup.facts.lines().eq(&lines) && backup.saves == [save]);
    assert!(backup.settings.contains(&("name".into(), "Zoé \"Z\"".into())));
}
