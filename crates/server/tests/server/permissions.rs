//! Other users of the machine can read none of the data.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::http::Browser;
use crate::support::Server;
use crate::{kill, program, start, start_again};

const FILES: [&str; 4] =
    ["data/lock", "data/freecell.sqlite", "data/freecell.sqlite-wal", "data/freecell.sqlite-shm"];

fn mode(server: &Server, name: &str) -> u32 {
    server.folder.path().join(name).metadata().unwrap().permissions().mode() & 0o777
}

fn set_mode(server: &Server, name: &str, mode: u32) {
    let path = server.folder.path().join(name);
    std::fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
}

/// As an older server left it.
fn restart_with_open_data(server: &mut Server) {
    kill(server);
    set_mode(server, "data", 0o755);
    for file in FILES {
        set_mode(server, file, 0o644);
    }
    start_again(server);
}

#[test]
fn new_data_and_its_backup_and_older_data_are_the_owners_alone() {
    let mut server = start(&[]);
    Browser::of(&server, "ann");
    let modes = |server: &Server| (mode(server, "data"), FILES.map(|file| mode(server, file)));
    assert_eq!(modes(&server), (0o700, [0o600; 4]));

    let mut backup = Command::new(program());
    backup.current_dir(server.folder.path()).args(["backup", "data/copy.sqlite"]);
    assert!(backup.output().unwrap().status.success());
    assert_eq!(mode(&server, "data/copy.sqlite"), 0o600);

    restart_with_open_data(&mut server);
    assert_eq!(modes(&server), (0o700, [0o600; 4]));
}

#[test]
fn in_a_folder_with_other_things_only_the_servers_files_are_closed() {
    let mut server = start(&[]);
    std::fs::write(server.folder.path().join("data/index.html"), "").unwrap();
    set_mode(&server, "data/index.html", 0o644);
    restart_with_open_data(&mut server);
    assert_eq!([mode(&server, "data"), mode(&server, "data/index.html")], [0o755, 0o644]);
    assert_eq!(FILES.map(|file| mode(&server, file)), [0o600; 4]);
}
