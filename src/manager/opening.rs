//! Opens a lobby in a room.

use rand::RngExt;

use super::OPENING_TURNS;
use super::board::Board;
use super::front::{Opening, Request};
use super::requests::{Reply, Setback};
use super::room::{ATTEMPTS, Room};
use super::session::Session;
use crate::ids::{GameId, RequestId};
use crate::store::games::{Save, Saved};
use crate::table::{Action, Chore, Guest, Random, Stage, Table};
use crate::view::notes::Trouble;

impl Room {
    /// `earlier` is the game whose sides are seated again.
    pub(super) async fn open(
        &mut self,
        opening: &Opening,
        request: Option<RequestId>,
        earlier: Option<&Table>,
    ) -> Result<(), Setback> {
        let (manager, guild) = (self.manager.clone(), self.place.guild);
        if self.table().is_some_and(|table| table.is_live() && manager.now() >= table.neglected_at()) {
            self.attend(Chore::Abandon).await?;
        }
        if self.table().is_some_and(Table::is_live) {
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
        earlier.into_iter().for_each(|earlier| table.reseat(earlier));
        for guest in &opening.guests {
            // Whoever asks for a rematch may be seated already, or find no seat, and hosts it all the same.
            let _ = table.welcome(guest);
        }
        let previous = self.session.as_ref().map(|session| (&session.table, session.revision));
        previous.into_iter().for_each(|(previous, _)| table.follow(previous));
        request.into_iter().for_each(|request| table.note_applied(request));

        let turn = manager.opening_turns[guild.0 as usize % OPENING_TURNS].lock().await;
        if manager.games.live_in(guild).await?.len() >= manager.max_games_a_server {
            return Err(Trouble::TooManyGames(manager.max_games_a_server).into());
        }
        if manager.games.save(Save::new(self.place, previous, &table, now)).await? == Saved::Conflict {
            return Err(Setback::Conflict);
        }
        drop(turn);
        self.store_works();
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
        // Everybody presses Rematch. The first opens the lobby, and the others want to be in it.
        if self.table().is_some_and(|table| matches!(table.stage, Stage::Lobby(_))) {
            return self.perform(request, None, &Action::Join).await;
        }
        let stored = self.manager.games.game(self.place, game).await?;
        let earlier = stored.and_then(|stored| Table::from_snapshot(&stored.snapshot).ok()).ok_or(Trouble::GameGone)?;
        let opening = Opening {
            // The same in any process that gets the click.
            id: Random::new(game.0, request.id.0).random_range(1..i64::MAX).into(),
            options: earlier.options,
            pack: earlier.pack.name().to_owned(),
            seed: earlier.next_seed(),
            host: Some(request.actor.id),
            guests: vec![Guest::Person(request.actor.clone())],
        };
        self.open(&opening, Some(request.id), Some(&earlier)).await.map(|()| Reply::Board)
    }
}
