mod backup;
mod milestones;
mod moves;
mod practice;
mod progress;
mod statistics;
mod trend;
