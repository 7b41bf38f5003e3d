//! Finished quizzes, which are kept for their results.

use super::states::named;
use super::{Result, Store, from_json, sql};
use crate::ids::Place;
use crate::records::PastQuiz;

/// Several a day, for as long as they are kept.
const MOST_LISTED: i64 = 500;

impl Store {
    /// A channel's, from the last one back.
    pub async fn past_quizzes(&self, place: Place) -> Result<Vec<PastQuiz>> {
        let query = named!("SELECT quiz FROM games WHERE channel = $1 AND guild = $2 AND quiz <> '' AND " ENDED
            " ORDER BY opened_at DESC LIMIT $3");
        let query = sqlx::query_scalar(query).bind(sql(place.channel)).bind(sql(place.guild)).bind(MOST_LISTED);
        let listings: Vec<String> = query.fetch_all(&self.pool).await?;
        Ok(listings.iter().filter_map(|listing| from_json(listing).ok()).collect())
    }
}
