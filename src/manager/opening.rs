//! Opens a lobby in a room.

use rand::RngExt;

use super::Manager;
use super::board::Board;
use super::front::{Opening, Request};
use super::requests::{Reply, Setback};
use super::room::{ATTEMPTS, Room};
use super::session::Session;
use crate::ids::{GameId, GuildId};
use crate::places::Taken;
use crate::store::games::{Save, Saved, StoredGame};
use crate::table::{Action, Chore, Random, Stage, Table};
use crate::view::control::Target;
use crate::view::notes::Trouble;

impl Manager {
    /// Room for one more live game in the server, which is held until that game is saved.
    pub(super) async fn room_for_a_game(&self, guild: GuildId) -> Result<Taken<'_>, Setback> {
        let turn = self.openings.take(guild).await;
        if self.games.live_in(guild).await?.len() >= self.max_games_a_server {
            return Err(Trouble::TooManyGames(self.max_games_a_server).into());
        }
        Ok(turn)
    }
}

impl Room {
    /// `earlier` is the game that it is a rematch of.
    pub(super) async fn open(
        &mut self,
        opening: &Opening,
        request: Option<&Request>,
        earlier: Option<&Table>,
    ) -> Result<(), Setback> {
        let (manager, guild) = (self.manager.clone(), self.place.guild);
        if self.table().is_some_and(|table| table.is_live() && manager.now() >= table.neglected_at()) {
            self.attend(Chore::Abandon).await?;
        }
        if self.table().is_some_and(Table::is_live) || self.newer.as_ref().is_some_and(|newer| newer.live) {
            return Err(Trouble::ChannelBusy.into());
        }
        Trouble::check(&opening.options)?;
        let found = manager.library.find(guild, &opening.pack).await?;
        let (pack, deck) = found.ok_or_else(|| Trouble::NoSuchPack(opening.pack.clone()))?;
        let now = manager.now();
        let mut table =
            deck.with(|deck| Table::open(opening.id, opening.options, (pack, deck.pack()), opening.seed, now));
        if let Some(subject) = deck.with(|deck| deck.empty_subject(&table.subjects).cloned()) {
            return Err(Trouble::EmptyCategory(subject).into());
        }
        table.host = opening.host;
        earlier.zip(request).into_iter().for_each(|(earlier, request)| table.reseat(earlier, &request.actor));
        for guest in &opening.guests {
            let _ = table.welcome(guest);
        }
        let previous = self.session.as_ref().map(|session| (&session.table, session.revision));
        previous.into_iter().for_each(|(previous, _)| table.follow(previous));
        if let Some(request) = request {
            table.note_applied(request.id);
            table.follows = previous.and_then(|(previous, _)| previous.open_to_appeal(now));
        }

        let turn = manager.room_for_a_game(guild).await?;
        let save = self.newer.iter().fold(Save::new(self.place, previous, &table, now), Save::following);
        if manager.games.save(save).await? == Saved::Conflict {
            return Err(Setback::Conflict);
        }
        drop(turn);
        self.store_works();
        self.newer = None;
        if let Some(previous) =
            self.session.replace(Session::new(self.place, table, 1, Board::new(), now).with_deck(deck))
        {
            self.manager.tasks.spawn(async move { previous.wind_down(&manager).await });
        }
        Ok(())
    }

    /// Succeeds also if the game was opened before.
    pub(super) async fn open_unasked(&mut self, opening: &Opening) -> Result<(), Trouble> {
        for _ in 0..ATTEMPTS {
            let opened = async {
                self.refresh().await?;
                match self.manager.games.game(self.place, opening.id).await? {
                    Some(_) => Ok(()),
                    None => self.open(opening, None, None).await,
                }
            };
            match opened.await {
                Ok(()) => return Ok(()),
                Err(Setback::Denied(trouble)) => return Err(trouble),
                Err(Setback::Store(error)) => {
                    self.store_failed(&error);
                    break;
                }
                Err(Setback::Conflict | Setback::Refused(_)) => {}
            }
        }
        Err(Trouble::NotSaved)
    }

    pub(super) async fn rematch(&mut self, request: &Request, game: GameId) -> Result<Reply, Setback> {
        let earlier = self.stored(game).await?.map(|(_, table)| table);
        // Everybody presses Rematch. The first opens the lobby, and the others want to be in it.
        if let Some(lobby) = self.table().filter(|table| matches!(table.stage, Stage::Lobby(_))) {
            let action = earlier.filter(|_| lobby.roster.teams).map(|earlier| earlier.rejoining(request.actor.id));
            return self.perform(request, None, &action.unwrap_or(Action::Join)).await;
        }
        let earlier = earlier.ok_or(Trouble::GameGone)?;
        if let Some(role) = request.lacks_role.filter(|_| !self.table().is_some_and(Table::is_live)) {
            return Err(Trouble::StartersOnly(role).into());
        }
        let opening = Opening {
            // The same in any process that gets the click.
            id: Random::new(game.0, request.id.0).random_range(1..i64::MAX).into(),
            options: earlier.options,
            pack: earlier.pack.name().to_owned(),
            seed: earlier.next_seed(),
            host: Some(request.actor.id),
            guests: Vec::new(),
        };
        self.open(&opening, Some(request), Some(&earlier)).await.map(|()| Reply::Board)
    }

    async fn stored(&self, game: GameId) -> Result<Option<(StoredGame, Table)>, Setback> {
        let stored = self.manager.games.game(self.place, game).await?;
        Ok(stored.and_then(|stored| Table::from_snapshot(&stored.snapshot).ok().map(|table| (stored, table))))
    }

    /// Beginning a lobby ends the chance to appeal the game before it.
    pub(super) async fn leave_time_to_appeal(&self) -> Result<(), Setback> {
        let Some((lobby, game)) = self.table().and_then(|table| Some((table, table.follows?))) else { return Ok(()) };
        let until =
            self.stored(game).await?.and_then(|(_, earlier)| earlier.holds_up(&lobby.roster, self.manager.now()));
        until.map_or(Ok(()), |until| Err(Trouble::AwaitsAppeal(until).into()))
    }

    /// An appeal in the game before this channel's lobby, which makes way for it.
    pub(super) async fn appeal_earlier(&mut self, request: &Request, target: Target) -> Result<Reply, Setback> {
        let manager = self.manager.clone();
        let (stored, table) = self.stored(target.game).await?.ok_or(Trouble::GameGone)?;
        let board = Board::restored(&table, &stored);
        let mut earlier = Session::new(self.place, table, stored.revision, board, stored.saved_at);
        let (deck, now) = (earlier.deck(&manager).await?, manager.now());
        let mut dealer = manager.library.dealer(&deck, now);
        earlier.table.act(&request.actor, Some(target.prompt), &Action::Appeal, now, &mut dealer)?;
        self.attend(Chore::MakeWay).await?;
        let lobby = self.session.take_if(|it| !it.table.is_live() && it.table.follows == Some(target.game));
        let lobby = lobby.ok_or(Setback::Conflict)?;
        earlier.table.follow(&lobby.table);
        self.manager.tasks.spawn(async move { lobby.wind_down(&manager).await });
        (self.session, self.doubt) = (Some(earlier), true);
        let reply = self.perform(request, Some(target), &Action::Appeal).await?;
        self.doubt = false;
        Ok(reply)
    }
}
