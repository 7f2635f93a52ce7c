use freecell_app::{CostlyHelp, Dialog};

use super::message::t;

pub fn dialog_title(dialog: &Dialog) -> &'static str {
    match dialog {
        Dialog::Menu => t!(menu),
        Dialog::Chooser => t!(choose_deal),
        Dialog::MyGames => t!(my_games),
        Dialog::Review | Dialog::PastReview => t!(review),
        Dialog::Learn => t!(learn),
        Dialog::Cost(CostlyHelp::SaveGame) => t!(resume_title),
        Dialog::Race => t!(race_computer),
        Dialog::Settings => t!(settings),
        Dialog::Help => t!(help),
        Dialog::Keys => t!(keys),
        Dialog::Statistics => t!(statistics),
        Dialog::Share => t!(share),
        Dialog::Open => t!(open_or_paste),
        Dialog::Backup => t!(backup),
        Dialog::Friends => t!(play_with_friends),
        Dialog::Account => t!(account),
        Dialog::Daily => t!(daily_deals),
        Dialog::Challenge => t!(challenge_title),
        Dialog::ShortestWin => t!(shortest_win_title),
        Dialog::Replay => t!(replay_title),
        Dialog::NewGame => t!(new_game_title),
        Dialog::SaveOptions => t!(save_options),
        Dialog::Cost(CostlyHelp::ShowMe) => t!(ask_show_me),

        Dialog::Cost(CostlyHelp::Replay) => t!(ask_replay),
        Dialog::Resume(_) => t!(resume_title),
    }
}
