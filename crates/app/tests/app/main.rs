mod account;
mod loading;
mod play;
mod practice;
mod simulation;
mod support;
mod tables;
