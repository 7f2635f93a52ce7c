mod lessons;
mod page;
mod puzzles;
mod second_tries;
