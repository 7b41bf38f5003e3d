//! The formats that are read line by line.

pub mod gift;
pub mod list;
pub mod moodle;
pub mod moxquizz;
pub mod open_trivia_qa;
pub mod own;

/// Lines with their numbers.
fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim))
}
