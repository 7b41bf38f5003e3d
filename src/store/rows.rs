//! Statements that take many rows at once. Each statement is a round trip, also to SQLite's thread, and that costs
//! more than a row does.

use itertools::Itertools;
use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe};

use super::Result;

/// Each count of rows is a statement of its own, and a connection keeps 100 prepared.
const FEW_ROWS: usize = 16;
/// For a large quiz. SQLite finds each parameter by a search of them all, so more would be slower.
const BULK_ROWS: usize = 64;

type Bound<'q> = Query<'q, Any, AnyArguments>;

/// `before`, a list of `VALUES` with so many `columns`, and `after`. Both databases name them `column1` and so on.
pub(super) struct ManyRows {
    pub before: &'static str,
    pub columns: usize,
    pub after: &'static str,
}

impl ManyRows {
    /// `bind` gives one row's columns. Tells how many rows were changed.
    pub async fn execute<Row>(
        &self,
        db: &mut AnyConnection,
        rows: &[Row],
        bind: impl for<'q> Fn(Bound<'q>, &Row) -> Bound<'q>,
    ) -> Result<usize> {
        let mut changed = 0;
        let bulk = rows.chunks_exact(BULK_ROWS);
        let rest = bulk.remainder().chunks(FEW_ROWS);
        for rows in bulk.chain(rest) {
            let text = format!("{} {} {}", self.before, values(rows.len(), self.columns), self.after);
            let query = rows.iter().fold(sqlx::query(AssertSqlSafe(text)), &bind);
            changed += query.execute(&mut *db).await?.rows_affected() as usize;
        }
        Ok(changed)
    }
}

/// `VALUES ($1, $2), ($3, $4)`.
pub(super) fn values(rows: usize, columns: usize) -> String {
    let row = |row: usize| (row * columns + 1..=(row + 1) * columns).format(", $");
    format!("VALUES (${})", (0..rows).map(row).format("), ($"))
}
