//! The pictures and sounds of packs. Each stays for as long as any version of a pack names it.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use sqlx::AnyConnection;

use super::states::named;
use super::{Result, Store, sql};
use crate::ids::{GuildId, PackId};
use crate::questions::media::{Upload, Uploads};
use crate::questions::pack::key;
use crate::questions::question::Question;

/// What a version of a pack names, and those of them that come with it.
#[derive(Default)]
pub(super) struct Named {
    all: BTreeSet<Upload>,
    /// Each with its size, and its content as it is stored.
    new: Vec<(Upload, i64, String)>,
}

impl Named {
    pub fn new(questions: &[Question], uploads: Uploads) -> Named {
        let new =
            uploads.into_iter().map(|(upload, bytes)| (upload, bytes.len() as i64, BASE64_STANDARD.encode(bytes)));
        Named { all: questions.iter().filter_map(Question::upload).cloned().collect(), new: new.collect() }
    }

    pub fn new_bytes(&self) -> i64 {
        self.new.iter().map(|(_, bytes, _)| bytes).sum()
    }

    pub async fn save(self, db: &mut AnyConnection, guild: GuildId, version: PackId) -> Result<()> {
        for (upload, bytes, content) in self.new {
            let query =
                "INSERT INTO uploads (guild, name, bytes, content) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
            sqlx::query(query).bind(sql(guild)).bind(upload.name()).bind(bytes).bind(content).execute(&mut *db).await?;
        }
        for upload in self.all {
            let query = "INSERT INTO pack_uploads (version, guild, name)
                SELECT $1, guild, name FROM uploads WHERE guild = $2 AND name = $3";
            sqlx::query(query).bind(sql(version)).bind(sql(guild)).bind(upload.name()).execute(&mut *db).await?;
        }
        Ok(())
    }
}

/// Whatever deletes a version of a pack calls this afterwards.
pub(super) async fn sweep(db: &mut AnyConnection, guild: GuildId) -> Result<()> {
    let query = "DELETE FROM uploads WHERE guild = $1 AND name NOT IN (SELECT name FROM pack_uploads WHERE guild = $1)";
    Ok(sqlx::query(query).bind(sql(guild)).execute(db).await.map(drop)?)
}

/// The bytes of those that any saved version names.
pub(super) async fn bytes_kept(db: &mut AnyConnection, guild: GuildId) -> Result<i64> {
    let query = named!("SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM uploads WHERE guild = $1 AND name IN (
        SELECT name FROM pack_uploads WHERE version IN (SELECT id FROM packs WHERE guild = $1 AND NOT " DRAFT "))");
    Ok(sqlx::query_scalar(query).bind(sql(guild)).fetch_one(db).await?)
}

impl Store {
    /// The bytes of those that the server's other packs name.
    pub async fn upload_bytes_beside(&self, guild: GuildId, pack: &str) -> Result<i64> {
        let query = named!("SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM uploads WHERE guild = $1 AND name IN (
            SELECT name FROM pack_uploads WHERE version IN (
                SELECT id FROM packs WHERE guild = $1 AND pack <> $2 AND " CURRENT "))");
        Ok(sqlx::query_scalar(query).bind(sql(guild)).bind(key(pack)).fetch_one(&self.pool).await?)
    }

    /// It needs no server: a name stands for the same bytes in all, and a pack can name only what it came with.
    pub async fn upload(&self, upload: &Upload) -> Result<Option<Vec<u8>>> {
        let query = sqlx::query_scalar("SELECT content FROM uploads WHERE name = $1 LIMIT 1").bind(upload.name());
        let content: Option<String> = query.fetch_optional(&self.pool).await?;
        let decode = move || BASE64_STANDARD.decode(content?).ok();
        Ok(tokio::task::spawn_blocking(decode).await.ok().flatten())
    }

    /// After versions of any server's packs have been deleted.
    pub(super) async fn sweep_uploads(&self) -> Result<()> {
        let query = "SELECT DISTINCT guild FROM uploads WHERE NOT EXISTS (
            SELECT 1 FROM pack_uploads WHERE pack_uploads.guild = uploads.guild AND pack_uploads.name = uploads.name)";
        for guild in sqlx::query_scalar::<_, i64>(query).fetch_all(&self.pool).await? {
            sweep(&mut *self.pool.acquire().await?, guild.into()).await?;
        }
        Ok(())
    }
}
