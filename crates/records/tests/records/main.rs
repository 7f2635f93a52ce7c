mod backup;
mod statistics;
