mod backup;
mod milestones;
mod practice;
mod progress;
mod statistics;
