//! Whether the site has a server.

use freecell_table_client::{Event, Host, is_loopback};

use crate::at_table;
use crate::page::Page;
use crate::server::Server;

const SERVER: &str = r#"{"hasTables":true,"hasAccounts":true,"publicUrl":null}"#;

fn answer(page: &mut Page, status: u16, body: &str) {
    page.step(Event::HostAnswered(Host::from_response(status, body)));
}

#[test]
fn only_the_builds_own_file_or_a_missing_one_means_that_there_is_no_server() {
    for (status, body, host) in [
        (200, SERVER, Host::Server { has_accounts: true, public_url: None }),
        (200, r#"{"hasTables":true}"#, Host::Server { has_accounts: false, public_url: None }),
        (200, include_str!("../../../../assets/server.json"), Host::Static),
        (404, "<h1>Not found</h1>", Host::Static),
        (502, "<h1>Bad gateway</h1>", Host::Unreachable),
        (503, r#"{"hasTables":false}"#, Host::Unreachable),
        (200, "<h1>Sign in to this network</h1>", Host::Unreachable),
        (200, r#"{"captive":true}"#, Host::Unreachable),
        (200, "", Host::Unreachable),
    ] {
        assert_eq!(Host::from_response(status, body), host, "{status} {body}");
    }
}

#[test]
fn an_unreachable_host_is_asked_again_at_each_opening_of_the_dialog_and_with_a_connection() {
    let mut page = Page::new(&Server::default(), 1);
    for requests in [2, 3] {
        answer(&mut page, 502, "");
        page.open_friends();
        answer(&mut page, 502, "");
        page.close_dialog();
        assert_eq!(page.done.host_requests, requests);
    }
    page.step(Event::Online);
    assert_eq!((page.done.host_requests, page.client.host()), (4, Some(&Host::Unreachable)));
}

#[test]
fn an_answer_stands_against_a_late_failure_and_is_not_asked_for_again() {
    for (status, body) in [(200, SERVER), (404, "")] {
        let mut page = Page::new(&Server::default(), 1);
        answer(&mut page, status, body);
        answer(&mut page, 502, "");
        page.open_friends();
        page.step(Event::Online);
        assert_eq!(page.client.host(), Some(&Host::from_response(status, body)));
        assert_eq!(page.done.host_requests, 1);
    }
}

#[test]
fn accounts_stay_on_offer_while_the_host_is_unreachable() {
    let mut page = Page::new(&Server::default(), 1);
    assert!(!page.tab.offers_account());
    answer(&mut page, 200, SERVER);
    page.reload();
    answer(&mut page, 502, "");
    assert!(page.tab.offers_account());
    answer(&mut page, 200, r#"{"hasTables":false}"#);
    assert!(!page.tab.offers_account());
}

#[test]
fn a_link_has_the_public_address_if_there_is_one() {
    let (_, mut ann, _) = at_table(false);
    let link = |page: &Page| page.client.link("http://localhost:8080/").unwrap();
    assert_eq!(link(&ann), "http://localhost:8080/#table=table0");
    assert!(is_loopback(&link(&ann)));
    answer(&mut ann, 200, r#"{"hasTables":true,"publicUrl":"https://localhost.example/"}"#);
    assert_eq!(link(&ann), "https://localhost.example/#table=table0");
    assert!(!is_loopback(&link(&ann)));
}
