mod along;
mod appeals;
mod random_play;
pub mod rig;
mod rulings;
mod steals;
mod votes;
