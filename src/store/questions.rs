//! What games read of packs, and the marks that they leave on them.

use std::sync::Arc;

use async_trait::async_trait;

use super::states::named;
use super::{Result, Store, from_json, reports, sql, to_json};
use crate::ids::{ChangeId, GuildId, PackId, ReportId, stable_hash};
use crate::questions::deck::{Amendment, History};
use crate::questions::pack::{PackRef, key};
use crate::questions::question::Question;
use crate::records::Change;
use crate::time::Time;

/// A question for the managers to look at.
#[derive(Clone)]
pub struct Flag {
    pub pack: String,
    pub question: Arc<Question>,
    /// A typed answer that a host would have the server accept.
    pub suggested: Option<String>,
    pub at: Time,
}

impl Store {
    pub async fn changes(&self, guild: GuildId) -> Result<Vec<Change>> {
        let query = sqlx::query_as("SELECT pack, amendment FROM amendments WHERE guild = $1 ORDER BY pack, question");
        let rows: Vec<(String, String)> = query.bind(sql(guild)).fetch_all(&self.pool).await?;
        let change = |(pack, stored): (String, String)| {
            // From its content, so that an old Undo button cannot take back a later change.
            let id = ChangeId(stable_hash(&format!("{pack}\n{stored}")));
            Some(Change { id, pack, amendment: from_json(&stored).ok()? })
        };
        Ok(rows.into_iter().filter_map(change).collect())
    }

    pub async fn undo(&self, guild: GuildId, change: &Change) -> Result<()> {
        let query = sqlx::query("DELETE FROM amendments WHERE guild = $1 AND pack = $2 AND question = $3");
        let query = query.bind(sql(guild)).bind(&change.pack).bind(&change.amendment.original.id);
        Ok(query.execute(&self.pool).await.map(drop)?)
    }
}

/// A pack is named as people name it, in any letter case.
#[async_trait]
pub trait QuestionStorage: Send + Sync {
    /// The current version of an imported pack.
    async fn find_pack(&self, guild: GuildId, pack: &str) -> Result<Option<PackRef>>;
    /// As JSON, which is too big to parse on a thread that serves games.
    async fn pack_questions(&self, guild: GuildId, id: PackId) -> Result<Option<String>>;
    async fn history(&self, guild: GuildId, pack: &str) -> Result<History>;
    async fn amend(&self, guild: GuildId, pack: &str, amendment: &Amendment) -> Result<()>;
    /// `None` if the server has too many open reports, or another suggestion for that question is waiting.
    async fn report(&self, guild: GuildId, flag: Flag) -> Result<Option<ReportId>>;
}

#[async_trait]
impl QuestionStorage for Store {
    async fn find_pack(&self, guild: GuildId, pack: &str) -> Result<Option<PackRef>> {
        let query = sqlx::query_as(named!("SELECT id, name FROM packs WHERE guild = $1 AND pack = $2 AND " CURRENT));
        let found: Option<(i64, String)> = query.bind(sql(guild)).bind(key(pack)).fetch_optional(&self.pool).await?;
        Ok(found.map(|(id, name)| PackRef::Imported { id: id.into(), name }))
    }

    async fn pack_questions(&self, guild: GuildId, id: PackId) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT questions FROM packs WHERE id = $1 AND guild = $2");
        Ok(query.bind(sql(id)).bind(sql(guild)).fetch_optional(&self.pool).await?)
    }

    async fn history(&self, guild: GuildId, pack: &str) -> Result<History> {
        let column = |query: &'static str| {
            sqlx::query_scalar::<_, String>(query).bind(sql(guild)).bind(key(pack)).fetch_all(&self.pool)
        };
        let asked = column("SELECT question FROM asked WHERE guild = $1 AND pack = $2 ORDER BY turn").await?;
        let stored = column("SELECT amendment FROM amendments WHERE guild = $1 AND pack = $2").await?;
        let readable = |amendment: &String| {
            from_json(amendment).inspect_err(|error| tracing::error!(%guild, %error, "an amendment is ignored")).ok()
        };
        Ok(History { asked, amendments: stored.iter().filter_map(readable).collect() })
    }

    async fn amend(&self, guild: GuildId, pack: &str, amendment: &Amendment) -> Result<()> {
        let query = "INSERT INTO amendments (guild, pack, question, amendment) VALUES ($1, $2, $3, $4)
            ON CONFLICT (guild, pack, question) DO UPDATE SET amendment = excluded.amendment";
        let query = sqlx::query(query).bind(sql(guild)).bind(key(pack)).bind(&amendment.original.id);
        Ok(query.bind(to_json(amendment)).execute(&self.pool).await.map(drop)?)
    }

    async fn report(&self, guild: GuildId, flag: Flag) -> Result<Option<ReportId>> {
        reports::file(&self.pool, guild, flag).await
    }
}
