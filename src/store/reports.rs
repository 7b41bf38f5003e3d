//! Questions that players have flagged. Who flagged one is not kept.

use sqlx::AnyPool;

use super::questions::Flag;
use super::{Result, Store, from_json, sql, to_json};
use crate::ids::{self, GuildId, ReportId};
use crate::questions::pack::key;
use crate::records::Report;

const MAX_OPEN_REPORTS: i64 = 200;
/// Further reasons are dropped once a report's have this many characters.
const MAX_REASONS: i64 = 700;

fn report((id, pack, body, reasons, suggested): (i64, String, String, String, String)) -> Result<Report> {
    Ok(Report {
        suggested: Some(suggested).filter(|form| !form.is_empty()),
        id: id.into(),
        pack,
        question: from_json(&body)?,
        reasons: reasons.lines().map(str::to_owned).collect(),
    })
}

async fn count(pool: &AnyPool, guild: GuildId) -> Result<i64> {
    Ok(sqlx::query_scalar("SELECT COUNT(*) FROM reports WHERE guild = $1").bind(sql(guild)).fetch_one(pool).await?)
}

pub(super) async fn file(pool: &AnyPool, guild: GuildId, flag: Flag) -> Result<Option<ReportId>> {
    let Flag { pack, question, suggested, at } = flag;
    if count(pool, guild).await? >= MAX_OPEN_REPORTS {
        return Ok(None);
    }
    // The first suggestion stays, so that nobody can swap the one that a manager is looking at.
    let query =
        "INSERT INTO reports (id, guild, pack, question, at, body, suggested) VALUES ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (guild, pack, question) DO UPDATE SET body = excluded.body,
        suggested = CASE WHEN reports.suggested = '' THEN excluded.suggested ELSE reports.suggested END
        RETURNING id, suggested";
    let query = sqlx::query_as(query).bind(ids::fresh::<i64>()).bind(sql(guild)).bind(key(&pack)).bind(&question.id);
    let query = query.bind(at.0).bind(to_json(&question)).bind(suggested.clone().unwrap_or_default());
    // Read to the end: SQLite commits only then.
    let filed: Vec<(i64, String)> = query.fetch_all(pool).await?;
    let is_theirs = |(_, kept): &&(i64, String)| suggested.as_ref().is_none_or(|form| form == kept);
    Ok(filed.first().filter(is_theirs).map(|&(id, _)| id.into()))
}

impl Store {
    /// The report at `place` in the queue, which wraps round, with its true place and the queue's length.
    pub async fn report_at(&self, guild: GuildId, place: u32) -> Result<Option<(Report, u32, u32)>> {
        let total = count(&self.pool, guild).await? as u32;
        let place = place % total.max(1);
        let query =
            "SELECT id, pack, body, reasons, suggested FROM reports WHERE guild = $1 ORDER BY at, id LIMIT 1 OFFSET $2";
        let row = sqlx::query_as(query).bind(sql(guild)).bind(i64::from(place)).fetch_optional(&self.pool).await?;
        row.map(|row| Ok((report(row)?, place, total))).transpose()
    }

    pub async fn find_report(&self, guild: GuildId, id: ReportId) -> Result<Option<Report>> {
        let query =
            sqlx::query_as("SELECT id, pack, body, reasons, suggested FROM reports WHERE id = $1 AND guild = $2");
        query.bind(sql(id)).bind(sql(guild)).fetch_optional(&self.pool).await?.map(report).transpose()
    }

    /// `reason` is one line.
    pub async fn add_reason(&self, guild: GuildId, id: ReportId, reason: &str) -> Result<()> {
        let query = "UPDATE reports SET reasons = reasons || $1 WHERE id = $2 AND guild = $3 AND LENGTH(reasons) < $4";
        let query = sqlx::query(query).bind(format!("{reason}\n")).bind(sql(id)).bind(sql(guild)).bind(MAX_REASONS);
        Ok(query.execute(&self.pool).await.map(drop)?)
    }

    pub async fn close_report(&self, guild: GuildId, id: ReportId) -> Result<()> {
        let query = sqlx::query("DELETE FROM reports WHERE id = $1 AND guild = $2").bind(sql(id)).bind(sql(guild));
        Ok(query.execute(&self.pool).await.map(drop)?)
    }
}
