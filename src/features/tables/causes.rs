//! Why a table refuses, or sends someone away.

use freecell_table::{Cause, limits};

use crate::text::t;

pub fn words(cause: &Cause) -> String {
    match cause {
        Cause::BadName => t!(table_bad_name, most = limits::NAME_CHARS),
        Cause::NameTaken => t!(table_name_taken).into(),
        Cause::BadChat => t!(table_bad_chat, most = limits::CHAT_CHARS),
        Cause::NoSeat => t!(table_no_seat, most = limits::SEATS),
        Cause::NoRoom => t!(table_no_room, most = limits::WATCHERS),
        Cause::NoMember => t!(table_no_member).into(),
        Cause::NoSuchMember => t!(table_no_such_member).into(),
        Cause::NotHost => t!(table_not_host).into(),
        Cause::NotSeated => t!(table_not_seated).into(),
        Cause::InRace => t!(table_in_race).into(),
        Cause::NotRacing => t!(table_not_racing).into(),
        Cause::StillRacing => t!(table_still_racing).into(),
        Cause::NoRival => t!(table_no_rival).into(),
        Cause::TooManyMoves => t!(table_too_many_moves, most = limits::BOARD_MOVES),
        Cause::OutOfStep => t!(table_out_of_step).into(),
        Cause::Illegal => t!(not_allowed).into(),
        Cause::WatchingWithoutSeat => t!(you_are_watching, cause = words(&Cause::NoSeat)),
        Cause::WatchingDuringRace => t!(you_are_watching, cause = words(&Cause::InRace)),
        Cause::Left => t!(table_left).into(),
        Cause::Removed => t!(table_removed).into(),
        Cause::TableIdle => t!(table_idle).into(),
        Cause::OtherTab => t!(table_other_tab).into(),
        Cause::OtherVersion => t!(table_other_version).into(),
        Cause::NewerGame => t!(table_newer_game).into(),
        Cause::BadGreeting => t!(table_bad_greeting).into(),
        Cause::BadLink => t!(table_bad_link).into(),
        Cause::OldLink => t!(table_old_link).into(),
        Cause::NoSuchTable => t!(table_no_such_table).into(),
        Cause::UnknownRequest => t!(table_unknown_request).into(),
        Cause::TooLong => t!(table_too_long, most = limits::MESSAGE_BYTES),
        Cause::TooFast => t!(table_too_fast).into(),
        Cause::TooManyRefusals => t!(table_too_many_refusals).into(),
        Cause::ServerFull => t!(table_server_full).into(),
        Cause::TooManyConnectionsFromAddress => t!(table_too_many_connections_from_address).into(),
        Cause::TooManyTables => t!(table_too_many_tables).into(),
        Cause::TooManyTablesFromAddress => t!(table_too_many_tables_from_address).into(),
        Cause::CannotStartTable => t!(table_cannot_start_table).into(),
        _ => cause.to_string(),
    }
}
