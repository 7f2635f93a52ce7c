//! Who is calling, and from which page.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, Uri};

use crate::options::Options;

pub const FOREIGN_ORIGIN: &str =
    "Only this site’s own page may connect. Behind a proxy, give --public-url.";

pub fn is_own_origin(options: &Options, headers: &HeaderMap) -> bool {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let Some(origin) = header(ORIGIN).and_then(|origin| origin.parse::<Uri>().ok()) else {
        return false;
    };
    let public = options.public_url.as_ref().and_then(|url| url.parse::<Uri>().ok());
    if public.is_some_and(|public| {
        (public.scheme(), public.authority()) == (origin.scheme(), origin.authority())
    }) {
        return true;
    }
    // Any site can point a name of its own at 127.0.0.1, and would then match the Host header.
    let is_local = matches!(origin.host(), Some("localhost" | "127.0.0.1" | "[::1]"));
    (is_local || !options.listen.ip().is_loopback())
        && origin.authority().is_some_and(|authority| Some(authority.as_str()) == header(HOST))
}

/// One customer of IPv6 has a whole /64, which therefore counts as one address.
pub fn client_address(options: &Options, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let forwarded =
        headers.get_all("x-forwarded-for").iter().next_back().filter(|_| options.behind_proxy);
    let forwarded =
        forwarded.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
    match forwarded.unwrap_or(peer).to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
