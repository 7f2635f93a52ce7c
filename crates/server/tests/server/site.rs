use std::io::{Read, Write};

use crate::start;
use crate::support::Server;

/// The whole response, in lower case.
pub fn get(server: &Server, path: &str, header: &str) -> String {
    let mut stream = std::net::TcpStream::connect(&server.address).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nhost: x\r\nconnection: close\r\n{header}\r\n").unwrap();
    let mut response = Vec::new();
    stream.read_to_end(&mut response).unwrap();
    String::from_utf8_lossy(&response).to_lowercase()
}

#[test]
fn files_are_compressed_and_only_hashed_ones_are_cached_for_ever() {
    let server = start(&["--public-url", "https://cards.example/play"]);
    std::fs::write(server.folder.path().join("page-0123456789abcdef_bg.wasm"), [0; 999]).unwrap();
    let gzip = "accept-encoding: gzip\r\n";
    for (path, header, parts) in [
        ("/", gzip, &["200 ok", "content-encoding: gzip", "cache-control: no-cache"][..]),
        ("/page-0123456789abcdef_bg.wasm", gzip, &["application/wasm", "gzip", "immutable"]),
        ("/page-fedcba9876543210.js", "", &["404", "cache-control: no-cache"]),
        ("/../index.html", "", &["404"]),
        ("/health", "", &[r#"{"status":"ok","tables":0}"#]),
        ("/server.json", "", &[r#""publicurl":"https://cards.example/play/""#, "no-cache"]),
    ] {
        let response = get(&server, path, header);
        assert!(parts.iter().all(|part| response.contains(part)), "{path}: {response}");
    }
}
