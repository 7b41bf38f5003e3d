mod clock;
mod random_play;
pub mod room;
mod scoring;
mod teams;
