use std::net::SocketAddr;
use std::path::PathBuf;

use axum::http::Uri;

/// Serves FreeCell, with optional accounts, and tables at which friends watch, chat and race.
#[derive(Clone, clap::Parser)]
#[command(version)]
pub struct Options {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The address and port. 0.0.0.0:8080 lets in other computers, for tables
    #[arg(long, default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,
    /// The folder that scripts/build wrote
    #[arg(long, default_value = "dist")]
    pub site: PathBuf,
    /// The folder for the database
    #[arg(long, global = true, default_value = "data")]
    pub data: PathBuf,
    /// The address at which players reach the site, for links to tables
    #[arg(long, value_parser = public_url)]
    pub public_url: Option<String>,
    /// Take each client's address from the end of X-Forwarded-For. Only behind a proxy that sets it
    #[arg(long)]
    pub behind_proxy: bool,
    /// Offer accounts to other computers over plain HTTP too, where passwords can be overheard
    #[arg(long)]
    pub accounts_over_http: bool,
    /// The most tables at once
    #[arg(long, default_value_t = 2_000)]
    pub max_tables: usize,
    /// The most connections at once
    #[arg(long, default_value_t = 10_000)]
    pub max_connections: usize,
    /// The most accounts. With 0, no new one can be created
    #[arg(long, default_value_t = 10_000)]
    pub max_accounts: u32,
    /// For one address: the most connections at once and in a minute, password attempts in ten
    /// minutes, and new tables or accounts in an hour
    #[arg(long, default_value_t = 60)]
    pub max_per_address: u32,
}

#[derive(Clone, clap::Subcommand)]
pub enum Command {
    /// Copy the database to a new file, whether or not a server is using it
    Backup {
        /// The file to write, which must not exist yet
        file: PathBuf,
    },
}

/// It ends in a slash, so that a page's name can follow.
fn public_url(text: &str) -> Result<String, String> {
    let is_site = text.parse::<Uri>().is_ok_and(|uri| {
        matches!(uri.scheme_str(), Some("http" | "https"))
            && uri.query().is_none()
            && !text.contains('#')
    });
    let url = format!("{}/", text.trim_end_matches('/'));
    is_site.then_some(url).ok_or("it should look like https://example.org/freecell/".to_owned())
}
