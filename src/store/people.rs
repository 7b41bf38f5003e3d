//! All that is stored about one person, in every server.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::Deserialize;
use sqlx::AnyConnection;

use super::games::place;
use super::rows::ManyRows;
use super::states::{self, named};
use super::{Result, Store, from_json, sql};
use crate::ids::{GameId, PersonId, Place};
use crate::records::Holdings;

const ARRIVALS: ManyRows =
    ManyRows { before: "INSERT INTO participants (game, person)", columns: 2, after: "ON CONFLICT DO NOTHING" };

/// The people in a snapshot of any kind of game.
#[derive(Deserialize)]
struct Named {
    host: Option<PersonId>,
    roster: Listed,
}

#[derive(Deserialize)]
struct Listed {
    people: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    id: PersonId,
}

pub(super) async fn note_changes(
    db: &mut AnyConnection,
    game: GameId,
    arrivals: &[PersonId],
    departures: &[PersonId],
) -> Result<()> {
    for person in departures {
        let query = sqlx::query("DELETE FROM participants WHERE game = $1 AND person = $2");
        query.bind(sql(game)).bind(sql(*person)).execute(&mut *db).await?;
    }
    ARRIVALS.execute(db, arrivals, |query, person| query.bind(sql(game)).bind(sql(*person))).await.map(drop)
}

impl Store {
    /// Lists the people of each game that an earlier release saved last. Until then, a search reads that game.
    pub async fn index_people(&self) -> Result<()> {
        let mut after = i64::MIN;
        loop {
            let query =
                "SELECT id, revision, snapshot FROM games WHERE listed <> revision AND id > $1 ORDER BY id LIMIT 50";
            let games: Vec<(i64, i64, String)> = sqlx::query_as(query).bind(after).fetch_all(&self.pool).await?;
            let Some(&(last, ..)) = games.last() else { return Ok(()) };
            let mut db = self.pool.begin().await?;
            for (game, revision, snapshot) in games {
                let Ok(Named { host, roster }) = from_json(&snapshot) else { continue };
                let query = sqlx::query("UPDATE games SET listed = revision WHERE id = $1 AND revision = $2");
                if query.bind(game).bind(revision).execute(&mut *db).await?.rows_affected() > 0 {
                    sqlx::query("DELETE FROM participants WHERE game = $1").bind(game).execute(&mut *db).await?;
                    let people: BTreeSet<PersonId> = roster.people.iter().map(|entry| entry.id).chain(host).collect();
                    note_changes(&mut db, game.into(), &Vec::from_iter(people), &[]).await?;
                }
            }
            db.commit().await?;
            after = last;
            // So that no game waits long for the database.
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }
    /// The games whose snapshot names the person as a player or as the host, each with its place if it is live.
    async fn games_of(&self, person: PersonId) -> Result<Vec<(i64, Option<Place>)>> {
        let query = "SELECT id, guild, channel, state FROM participants JOIN games ON id = game
            WHERE person = $3 AND listed = revision
            UNION ALL SELECT id, guild, channel, state FROM games
            WHERE listed <> revision AND (snapshot LIKE $1 OR snapshot LIKE $2)";
        let query = sqlx::query_as(query).bind(format!(r#"%{{"id":{person},%"#)).bind(format!(r#"%"host":{person},%"#));
        let games: Vec<(i64, i64, i64, i64)> = query.bind(sql(person)).fetch_all(&self.pool).await?;
        Ok(games
            .into_iter()
            .map(|(id, guild, channel, state)| (id, states::is_live(state).then(|| place((guild, channel)))))
            .collect())
    }

    pub async fn holdings(&self, person: PersonId) -> Result<Holdings> {
        let query = "SELECT name, games, wins, along FROM standings WHERE person = $1 AND scope = 'all:all'";
        let totals: Vec<(String, i64, i64, i64)> =
            sqlx::query_as(query).bind(sql(person)).fetch_all(&self.pool).await?;
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM nights WHERE host = $1").bind(sql(person));
        let mut holdings =
            Holdings { servers: totals.len(), nights: query.fetch_one(&self.pool).await?, ..Holdings::default() };
        for (name, games, wins, along) in totals {
            (holdings.games, holdings.wins) = (holdings.games + games, holdings.wins + wins);
            holdings.along += along;
            holdings.names.push(name);
        }
        holdings.names.sort();
        holdings.names.dedup();

        let games = self.games_of(person).await?;
        holdings.live_games = games.iter().filter_map(|&(_, place)| place).collect();
        holdings.finished_games = games.len() - holdings.live_games.len();
        Ok(holdings)
    }

    /// Live games are the manager's to change: while the person is in any, gives those and deletes nothing.
    pub async fn forget(&self, person: PersonId) -> Result<Vec<Place>> {
        // Found before the transaction, so that the search holds up no game.
        let games = self.games_of(person).await?;
        let live: Vec<Place> = games.iter().filter_map(|&(_, place)| place).collect();
        if !live.is_empty() {
            return Ok(live);
        }
        let mut db = self.pool.begin().await?;
        for query in [
            "DELETE FROM standings WHERE person = $1",
            "DELETE FROM stats WHERE person = $1",
            "UPDATE nights SET host = 0 WHERE host = $1",
        ] {
            sqlx::query(query).bind(sql(person)).execute(&mut *db).await?;
        }
        for (game, _) in games {
            sqlx::query(named!("DELETE FROM games WHERE id = $1 AND NOT " LIVE)).bind(game).execute(&mut *db).await?;
        }
        db.commit().await?;
        Ok(Vec::new())
    }
}
