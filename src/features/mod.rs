//! Each feature has its views and words here, and its style sheet under the same name in style/.
//! One that loads later says so itself, with `lazy_view!`.

pub mod account;
pub mod alerts;
pub mod announcer;
pub mod backup;
pub mod calendar;
pub mod challenge;
pub mod chooser;

pub mod conflict;
pub mod cost;
mod daily;

pub mod header;
pub mod help;
mod light;
pub mod loading;
pub mod menu;
pub mod my_games;
pub mod new_game;
pub mod open;
pub mod playback;
pub mod practice;

pub mod records;
mod replay;
pub mod review;
pub mod settings;
pub mod share;
pub mod shortest_win;
pub mod statistics;
pub mod status;
pub mod table_panel;
pub mod tables;
pub mod toolbar;
pub mod win;
