//! What a room does when nobody has asked.

use super::inquiry::Finding;
use super::room::{ATTEMPTS, Room};
use crate::store;
use crate::store::games::Saved;
use crate::table::Chore;

impl Room {
    pub async fn look_at_clock(&mut self) -> store::Result<()> {
        let now = self.manager.now();
        if self.recheck_at.take_if(|recheck_at| *recheck_at <= now).is_some() {
            self.refresh().await?;
            if let Some(session) = &mut self.session {
                session.board.held_until.take_if(|held_until| *held_until <= now);
                self.recheck_at = session.board.held_until.or(self.recheck_at);
            }
            if let Some(session) = self.session.as_mut().filter(|session| session.unsaved) {
                session.settle_clock(&self.manager, now);
                self.doubt = session.probe(&self.manager, now).await? == Saved::Conflict;
            }
            self.store_failures = 0;
        }
        let Some(session) = self.session.as_mut().filter(|_| self.store_failures == 0) else { return Ok(()) };
        session.settle_clock(&self.manager, now);
        if session.board.is_gone() {
            // The save that gave the game up may have failed.
            self.attend(Chore::Abandon).await?;
        } else if session.people_are_late(now) {
            session.inquire(&self.manager, now);
        } else if session.due_at(now).is_some_and(|due_at| due_at <= now) {
            self.attend(Chore::LookAtClock).await?;
        }
        Ok(())
    }

    pub async fn act_on(&mut self, finding: Finding) -> store::Result<()> {
        match finding {
            Finding::Playable => self.attend(Chore::LookAtClock).await?,
            Finding::Deaf => {}
            // Another process may have moved the game on.
            Finding::NotShown(message) => {
                if !self.refresh().await? {
                    self.session.iter_mut().for_each(|session| session.show_again(message));
                }
            }
        }
        Ok(())
    }

    pub async fn attend(&mut self, chore: Chore) -> store::Result<()> {
        for _ in 0..ATTEMPTS {
            self.load().await?;
            let (manager, Some(session)) = (&self.manager, &mut self.session) else { break };
            let deck = session.deck(manager).await?;
            let now = manager.now();
            session.settle_clock(manager, now);
            if chore == Chore::LookAtClock && session.due_at(now).is_none_or(|due_at| now < due_at) {
                break;
            }
            let mut dealer = manager.library.dealer(&deck, now);
            let Some(change) = session.table.attend(chore, now, &mut dealer) else { break };
            match session.commit(manager, change, dealer.draws, now).await? {
                Saved::Done => break,
                Saved::Conflict => self.doubt = true,
            }
        }
        Ok(())
    }
}
