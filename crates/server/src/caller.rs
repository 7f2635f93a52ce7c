//! Who is calling, and from which page.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::header::{AsHeaderName, HOST, ORIGIN, REFERER};
use axum::http::{HeaderMap, Uri};

use crate::options::Options;

pub const FOREIGN_ORIGIN: &str =
    "Only this site’s own page may connect. Behind a proxy, give --public-url.";

pub fn header(headers: &HeaderMap, name: impl AsHeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn is_localhost(page: &Uri) -> bool {
    matches!(page.host(), Some("localhost" | "127.0.0.1" | "[::1]"))
}

pub fn is_own_origin(options: &Options, headers: &HeaderMap) -> bool {
    let Ok(origin) = header(headers, ORIGIN).parse::<Uri>() else { return false };
    let public = options.public_url.as_ref().and_then(|url| url.parse::<Uri>().ok());
    if public.is_some_and(|public| {
        (public.scheme(), public.authority()) == (origin.scheme(), origin.authority())
    }) {
        return true;
    }
    // Any site can point a name of its own at 127.0.0.1, and would then match the Host header.
    (is_localhost(&origin) || !options.listen.ip().is_loopback())
        && origin.authority().is_some_and(|authority| authority.as_str() == header(headers, HOST))
}

/// Whether a password would stay off the network or be encrypted, or the operator does not mind.
/// The headers are believed from anyone, since a false one exposes only its sender's password.
pub fn may_use_accounts(options: &Options, peer: IpAddr, headers: &HeaderMap) -> bool {
    // A browser names the page in one or the other, unless it is set not to.
    let page = [ORIGIN, REFERER].iter().find_map(|name| header(headers, name).parse::<Uri>().ok());
    let is_encrypted = match &page {
        Some(page) => page.scheme_str() == Some("https"),
        None => {
            let is_public_https =
                options.public_url.as_ref().is_some_and(|url| url.starts_with("https:"));
            header(headers, "x-forwarded-proto") == "https"
                || (options.behind_proxy && is_public_https)
        }
    };
    let is_loopback = |address: IpAddr| address.to_canonical().is_loopback();
    let is_local = is_loopback(peer)
        && forwarded_address(headers).is_none_or(is_loopback)
        && page.as_ref().is_none_or(is_localhost);
    is_encrypted || is_local || options.accounts_over_http
}

/// The entry of the last proxy. Any before it may be the client's own invention.
fn forwarded_address(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?;
    list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}

/// One customer of IPv6 has a whole /64, which therefore counts as one address.
pub fn client_address(options: &Options, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let forwarded = if options.behind_proxy { forwarded_address(headers) } else { None };
    match forwarded.unwrap_or(peer).to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[test]
    fn accounts_need_tls_or_the_same_machine_or_the_flag() {
        let (here, there) = ("127.0.0.1", "192.0.2.7");
        let (local_page, plain_page) = ("origin http://localhost:8080", "origin http://cards.lan");
        let with_tls = "--behind-proxy --public-url https://cards.example";
        for (flags, peer, header, is_allowed) in [
            ("", here, "", true),
            ("", here, local_page, true),
            ("", "::1", "referer http://[::1]:8080/tables.html", true),
            ("", "::ffff:127.0.0.1", local_page, true),
            ("", there, "", false),
            ("", there, plain_page, false),
            ("", there, local_page, false),
            ("--accounts-over-http", there, plain_page, true),
            ("--public-url https://cards.example", there, "", false),
            // Through a proxy without TLS.
            ("", here, plain_page, false),
            ("", here, "x-forwarded-for 192.0.2.7", false),
            ("--behind-proxy", here, "x-forwarded-for 127.0.0.1,192.0.2.7", false),
            (with_tls, here, plain_page, false),
            // Through one with TLS, which may be on another machine.
            ("", there, "origin https://cards.example", true),
            ("", there, "referer https://cards.example/play/", true),
            ("", there, "x-forwarded-proto https", true),
            (with_tls, here, "x-forwarded-for 192.0.2.7", true),
        ] {
            let options = Options::parse_from([""].into_iter().chain(flags.split_whitespace()));
            let mut headers = HeaderMap::new();
            if let Some((name, value)) = header.split_once(' ') {
                headers.insert(name, value.parse().unwrap());
            }
            let verdict = may_use_accounts(&options, peer.parse().unwrap(), &headers);
            assert_eq!(verdict, is_allowed, "{flags} {peer} {header}");
        }
    }
}
