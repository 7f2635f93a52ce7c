//! Whether the site has a server.

use serde::Deserialize;

/// What came of asking for `server.json`.
#[derive(Clone, Debug, PartialEq)]
pub enum Host {
    Server {
        has_accounts: bool,
        /// The address to put in links, if it is not the page's own.
        public_url: Option<String>,
    },
    /// The site is only files.
    Static,
    /// Nothing is known, so the client will ask again.
    Unreachable,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ServerJson {
    has_tables: bool,
    #[serde(default)]
    has_accounts: bool,
    public_url: Option<String>,
}

impl Host {
    /// A proxy's error, or a captive portal's page, says nothing about what is behind it.
    pub fn from_response(status: u16, body: &str) -> Host {
        match (status, serde_json::from_str(body)) {
            (200, Ok(ServerJson { has_tables: true, has_accounts, public_url })) => {
                Host::Server { has_accounts, public_url }
            }
            (200, Ok(_)) | (404, _) => Host::Static,
            _ => Host::Unreachable,
        }
    }
}

/// Whether a link works only on this computer.
pub fn is_loopback(link: &str) -> bool {
    let host = link.split_once("//").map_or("", |(_, rest)| rest);
    ["localhost:", "localhost/", "127.", "[::1]"].iter().any(|local| host.starts_with(local))
}
