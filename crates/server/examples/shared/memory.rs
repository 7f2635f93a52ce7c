use crate::support::Server;

/// The most that the server has used so far. Only Linux tells.
pub fn peak_memory(server: &Server) -> String {
    let kibibytes = || -> Option<u64> {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        line.split_whitespace().next()?.parse().ok()
    };
    kibibytes().map_or("unknown".to_owned(), |size| format!("{} MB", size * 1024 / 1_000_000))
}
