//! `/privacy`.

use super::{Answer, Server};
use crate::ids::PersonId;
use crate::problem::Problem;

/// One to leave the live games, one to delete, and one for a save that failed or a game that was joined meanwhile.
const ROUNDS: usize = 3;

impl Server {
    pub async fn forget(&self, person: PersonId) -> Answer<()> {
        // Live games first: one that ends meanwhile writes results, and those must go too.
        for _ in 0..ROUNDS {
            let live = self.store.forget(person).await?;
            if live.is_empty() {
                return Ok(());
            }
            for place in live {
                self.manager.forget(place, person).await;
            }
        }
        Err(Problem::NotSaved)
    }
}
