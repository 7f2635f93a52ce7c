mod accounts;
mod backups;

mod choices;
mod clock;
mod coach;
mod costs;
mod dialogs;
mod family;

mod full_storage;
mod hints;
mod keys;
mod kills;
mod links;
mod many_games;
mod moves;
mod next_deal;
mod offers;
mod playback;
mod random;
mod records;
mod removals;
mod results;
mod saves;
mod settings;

mod tabs;
mod temporary_storage;
