mod backup;
mod milestones;
mod progress;
mod statistics;
