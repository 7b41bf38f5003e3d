mod along;
mod appeals;
mod random_play;
mod refereeing;
pub mod rig;
mod rulings;
mod steals;
mod votes;
