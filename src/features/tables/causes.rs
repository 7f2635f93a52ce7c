//! Why a table refuses, or sends someone away.

use freecell_table::{Refusal, limits};

use crate::text::t;

pub fn words(cause: &Refusal) -> String {
    match cause {
        Refusal::BadName => t!(table_bad_name, most = limits::NAME_CHARS),
        Refusal::NameTaken => t!(table_name_taken).into(),
        Refusal::BadChat => t!(table_bad_chat, most = limits::CHAT_CHARS),
        Refusal::NoSeat => t!(table_no_seat, most = limits::SEATS),
        Refusal::NoRoom => t!(table_no_room, most = limits::WATCHERS),
        Refusal::NoMember => t!(table_no_member).into(),
        Refusal::NoSuchMember => t!(table_no_such_member).into(),
        Refusal::NotHost => t!(table_not_host).into(),
        Refusal::NotSeated => t!(table_not_seated).into(),
        Refusal::InRace => t!(table_in_race).into(),
        Refusal::NotRacing => t!(table_not_racing).into(),
        Refusal::StillRacing => t!(table_still_racing).into(),
        Refusal::RacerJustGone => t!(table_racer_just_gone).into(),
        Refusal::NoRival => t!(table_no_rival).into(),
        Refusal::TooManyMoves => t!(table_too_many_moves, most = limits::BOARD_MOVES),
        Refusal::OutOfStep => t!(table_out_of_step).into(),
        Refusal::Illegal => t!(not_allowed).into(),
        Refusal::WatchingWithoutSeat => t!(you_are_watching, cause = words(&Refusal::NoSeat)),
        Refusal::WatchingDuringRace => t!(you_are_watching, cause = words(&Refusal::InRace)),
        Refusal::Left => t!(table_left).into(),
        Refusal::Removed => t!(table_removed).into(),
        Refusal::TableIdle => t!(table_idle).into(),
        Refusal::OtherTab => t!(table_other_tab).into(),
        Refusal::OtherVersion => t!(table_other_version).into(),
        Refusal::BadGreeting => t!(table_bad_greeting).into(),
        Refusal::BadLink => t!(table_bad_link).into(),
        Refusal::OldLink => t!(table_old_link).into(),
        Refusal::NoSuchTable => t!(table_no_such_table).into(),
        Refusal::UnknownRequest => t!(table_unknown_request).into(),
        Refusal::TooLong => t!(table_too_long, most = limits::MESSAGE_BYTES),
        Refusal::TooFast => t!(table_too_fast).into(),
        Refusal::TooManyRefusals => t!(table_too_many_refusals).into(),
        Refusal::ServerFull => t!(table_server_full).into(),
        Refusal::TooManyConnectionsFromAddress => {
            t!(table_too_many_connections_from_address).into()
        }
        Refusal::TooManyTables => t!(table_too_many_tables).into(),
        Refusal::TooManyTablesFromAddress => t!(table_too_many_tables_from_address).into(),
        Refusal::CannotStartTable => t!(table_cannot_start_table).into(),
    }
}
