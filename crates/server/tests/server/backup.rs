use std::path::Path;
use std::process::Command;

use freecell_engine::Game;

use crate::http::{Browser, new_save};
use crate::support::play_on;
use crate::{kill, program, start, start_again};

/// Fails with what the command has to say.
fn back_up(folder: &Path, arguments: &[&str]) -> Result<(), String> {
    let output = Command::new(program()).current_dir(folder).arg("backup").args(arguments).output();
    let output = output.unwrap();
    output.status.success().then_some(()).ok_or(String::from_utf8(output.stderr).unwrap())
}

#[tokio::test]
async fn a_backup_made_during_play_restores_all_that_was_acknowledged_before_it() {
    let mut server = start(&[]);
    let folder = server.folder.path().to_owned();
    let ((mut browser, _), save) = (Browser::of(&server, "ann"), new_save());
    browser.send(0, &save).ok();
    let mut player = server.enter("", "Ann", true).await.unwrap();
    let mut game = Game::from_link("deal=617").unwrap();
    play_on(&mut game);
    player.show(&game).await;

    let place = folder.clone();
    let backup = std::thread::spawn(move || back_up(&place, &["Ann's copy", "--data", "data"]));
    while !backup.is_finished() {
        play_on(&mut game);
        player.show(&game).await;
        tokio::time::sleep(std::time::Duration::from_millis(50)).await;
    }
    backup.join().unwrap().unwrap();

    kill(&mut server);
    std::fs::remove_dir_all(folder.join("data")).unwrap();
    std::fs::create_dir(folder.join("data")).unwrap();
    std::fs::rename(folder.join("Ann's copy"), folder.join("data/freecell.sqlite")).unwrap();
    start_again(&mut server);
    browser.follow(&server);
    assert_eq!(browser.checkpoint().1, save);
    let mirror = server.enter(&player.mirror.table, "Ann", true).await.unwrap().mirror;
    let restored = mirror.board(mirror.me).unwrap().moves();
    assert!(!restored.is_empty() && game.moves().starts_with(restored));
}

#[test]
fn a_backup_that_fails_names_the_cause_and_neither_replaces_nor_leaves_a_file() {
    let mut server = start(&[]);
    kill(&mut server);
    let folder = server.folder.path();
    back_up(folder, &["first"]).unwrap();
    std::fs::create_dir(folder.join("damaged")).unwrap();
    std::fs::write(folder.join("damaged/freecell.sqlite"), [b'x'; 4096]).unwrap();
    let files = || (folder.read_dir().unwrap().count(), std::fs::read(folder.join("first")).ok());
    let before = files();
    for (arguments, cause) in [
        (&["first"][..], "exists already"),
        (&["data/freecell.sqlite"], "exists already"),
        (&["nowhere/second"], "folder is missing"),
        (&["second", "--data", "nowhere"], "give the server's --data"),
        (&["second", "--data", "damaged"], "not a database"),
    ] {
        let complaint = back_up(folder, arguments).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
    assert!(files() == before);
}
