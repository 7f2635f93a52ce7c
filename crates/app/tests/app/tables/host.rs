//! Whether the site has a server.

use freecell_app::tables::{TableCommand, is_loopback};
use freecell_app::{Command, Effect, Event, Host, Response};
use freecell_table::Strength;

use super::at_table;
use super::visitor;
use crate::support::{Browser, Tab, TableServer};

pub const SERVER: &str = r#"{"hasTables":true,"hasAccounts":true,"publicUrl":null}"#;

pub fn answer(page: &mut Tab, status: u16, body: &str) {
    page.send(Event::HostAnswered(Some(Response { status, body: body.to_owned() })));
}

#[test]
fn only_the_builds_own_file_or_a_missing_one_means_that_there_is_no_server() {
    for (status, body, host) in [
        (200, SERVER, Host::Server { has_accounts: true, public_url: None }),
        (200, r#"{"hasTables":true}"#, Host::Server { has_accounts: false, public_url: None }),
        (200, include_str!("../../../../../assets/server.json"), Host::Static),
        (404, "<h1>Not found</h1>", Host::Static),
        (502, "<h1>Bad gateway</h1>", Host::Unreachable),
        (503, r#"{"hasTables":false}"#, Host::Unreachable),
        (200, "<h1>Sign in to this network</h1>", Host::Unreachable),
        (200, r#"{"captive":true}"#, Host::Unreachable),
        (200, "", Host::Unreachable),
    ] {
        let mut page = Browser::default().open();
        answer(&mut page, status, body);
        assert_eq!(page.app.host(), Some(&host), "{status} {body}");
    }
}

#[test]
fn an_unreachable_host_is_asked_again_at_each_opening_of_the_dialog_and_with_a_connection() {
    let mut page = visitor(&TableServer::default(), 1);
    for requests in [2, 3] {
        answer(&mut page, 502, "");
        page.open_friends();
        answer(&mut page, 502, "");
        page.send(Command::CloseDialog);
        assert_eq!(page.count(&Effect::AskHost), requests);
    }
    page.send(Event::Online);
    assert_eq!((page.count(&Effect::AskHost), page.app.host()), (4, Some(&Host::Unreachable)));
}

#[test]
fn an_answer_stands_against_a_late_failure_and_is_not_asked_for_again() {
    for (status, body) in [(200, SERVER), (404, "")] {
        let mut page = visitor(&TableServer::default(), 1);
        answer(&mut page, status, body);
        let host = page.app.host().cloned();
        answer(&mut page, 502, "");
        page.open_friends();
        page.send(Event::Online);
        assert_eq!(page.app.host(), host.as_ref());
        assert_eq!(page.count(&Effect::AskHost), 1);
    }
}

#[test]
fn accounts_stay_on_offer_while_the_host_is_unreachable() {
    let mut page = visitor(&TableServer::default(), 1);
    assert!(!page.app.offers_account());
    answer(&mut page, 200, SERVER);
    page.reload();
    answer(&mut page, 502, "");
    assert!(page.app.offers_account());
    answer(&mut page, 200, r#"{"hasTables":false}"#);
    assert!(!page.app.offers_account());
}

#[test]
fn a_link_has_the_public_address_if_there_is_one() {
    let (_, mut ann, _) = at_table(false);
    let link = |page: &Tab| {
        page.tables().invitation_link(page.app.host(), "http://localhost:8080/").unwrap()
    };
    assert_eq!(link(&ann), "http://localhost:8080/#table=table0");
    assert!(is_loopback(&link(&ann)));
    answer(&mut ann, 200, r#"{"hasTables":true,"publicUrl":"https://localhost.example/"}"#);
    assert_eq!(link(&ann), "https://localhost.example/#table=table0");
    assert!(!is_loopback(&link(&ann)));
}

#[test]
fn an_open_dialog_asks_until_the_host_answers() {
    let mut page = visitor(&TableServer::default(), 1);
    page.follow_invitation("table0");
    answer(&mut page, 502, "");
    page.wait(15_000);
    assert_eq!(page.count(&Effect::AskHost), 4);
    answer(&mut page, 200, SERVER);
    page.wait(60_000);
    assert_eq!(page.count(&Effect::AskHost), 4);
}

#[test]
fn an_invitation_that_could_not_be_answered_outlasts_its_dialog() {
    let outages: [fn(&mut Tab); 4] = [
        // The host's answer never comes.
        |_| {},
        |page| answer(page, 502, ""),
        |page| {
            page.send(TableCommand::RaceComputer {
                name: "You".into(),
                strength: Strength::Gentle,
            });
            assert_eq!(page.dialog(), None);
        },
        |page| {
            answer(page, 200, SERVER);
            page.send(TableCommand::Enter { name: "Cy".into(), sits: true });
            page.wait(60_000);
        },
    ];
    for outage in outages {
        let (server, ..) = at_table(false);
        server.kill();
        let mut cy = visitor(&server, 3);
        cy.follow_invitation("table0");
        outage(&mut cy);
        cy.send(Command::CloseDialog);
        server.start_again();
        answer(&mut cy, 200, SERVER);
        assert_eq!(cy.table_in_address(), Some("table0"));
        cy.open_friends();
        cy.send(TableCommand::Enter { name: "Cy".into(), sits: true });
        assert_eq!(cy.names(), ["Ann", "Ben", "Cy"]);
    }
}
