//! `/leaderboard` and `/stats`.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Answer, Member, Server};
use crate::ids::PersonId;
use crate::rules::Kind;
use crate::store::standings::{Leaderboard, Month, Scope};
use crate::view::Screen;
use crate::view::server::standings as view;

/// More than are named, so that a big team which shares a line leaves room for those below it.
const ROWS_WITH_TIES: usize = 100;
const ALL_TIME: &str = "all time";
const THIS_MONTH: &str = "this month";
const LAST_MONTH: &str = "last month";

impl Server {
    fn months_back(&self) -> impl Iterator<Item = Month> {
        Month::of(self.manager.now()).0.series((-1).month()).map(Month)
    }

    /// What can be given as a leaderboard's month.
    pub fn periods(&self) -> Vec<String> {
        let earlier = self.months_back().skip(2).take(12).map(|month| month.0.strftime("%Y-%m").to_string());
        [ALL_TIME, THIS_MONTH, LAST_MONTH].map(str::to_owned).into_iter().chain(earlier).collect()
    }

    fn period(&self, typed: &str) -> Result<Option<Month>, Box<Screen>> {
        match typed.trim().to_lowercase().as_str() {
            ALL_TIME | "all" => Ok(None),
            THIS_MONTH => Ok(self.months_back().next()),
            LAST_MONTH => Ok(self.months_back().nth(1)),
            month => format!("{month}-01")
                .parse::<Date>()
                .map(|date| Some(Month(date)))
                .map_err(|_| view::bad_month().into()),
        }
    }

    pub async fn leaderboard(&self, member: &Member, game: Option<Kind>, month: Option<&str>) -> Answer {
        let scope = Scope { game, month: self.period(month.unwrap_or(ALL_TIME)).map_err(super::Denial)? };
        let guild = member.place.guild;
        // One row past those that are shown tells whether the last of them has equals.
        let mut by_wins = self.store.most_wins(guild, scope, view::LISTED_LINES + 1).await?;
        if by_wins.len() > view::LISTED_LINES
            && by_wins.windows(2).any(|two| view::merit(&two[0]) == view::merit(&two[1]))
        {
            by_wins = self.store.most_wins(guild, scope, ROWS_WITH_TIES).await?;
        }
        let board =
            Leaderboard { by_wins, by_along: self.store.best_along(guild, scope, view::NAMES_ALONG + 1).await? };
        Ok(view::leaderboard(scope, &board, self.store.standing(guild, scope, member.actor.id).await?.as_ref()))
    }

    pub async fn stats(&self, member: &Member, person: PersonId, name: &str) -> Answer {
        let guild = member.place.guild;
        let mut games = Vec::new();
        for kind in Kind::ALL {
            let standing = self.store.standing(guild, Scope { game: Some(kind), month: None }, person).await?;
            games.extend(standing.map(|standing| (kind, standing)));
        }
        let name = games.first().map_or(name, |(_, standing)| &standing.name);
        Ok(view::stats(name, &games, &self.store.stats(guild, person).await?))
    }
}
