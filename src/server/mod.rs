//! What a server has beside its games: packs, reports, standings, settings, nights, and people's data.
//! Each request is authorised here, whatever control or command it came by.

mod export;
pub mod nights;
pub mod packs;
mod privacy;
mod reports;
mod schedule;
mod settings;
mod standings;
pub mod upkeep;

use std::sync::Arc;

use crate::ids::{Place, RoleId};
use crate::manager::Manager;
use crate::places::Places;
use crate::store::{Store, StoreError};
use crate::table::Actor;
use crate::view::control::ServerVerb;
use crate::view::notes::{self, Trouble};
use crate::view::{Private, Screen};

/// Whoever is asking, as the front end vouches for them.
#[derive(Clone, Debug)]
pub struct Member {
    pub place: Place,
    pub actor: Actor,
    pub manages_server: bool,
    pub roles: Vec<RoleId>,
}

impl Member {
    fn require_manager(&self) -> Result<(), Trouble> {
        self.manages_server.then_some(()).ok_or(Trouble::ManagersOnly)
    }
}

/// The private note that says why not.
#[derive(Debug, thiserror::Error)]
#[error("the request was denied")]
pub struct Denial(pub Box<Screen>);

pub type Answer<T = Screen> = Result<T, Denial>;

impl From<Screen> for Denial {
    fn from(note: Screen) -> Denial {
        Denial(Box::new(note))
    }
}

impl From<Trouble> for Denial {
    fn from(trouble: Trouble) -> Denial {
        notes::trouble(&trouble).into()
    }
}

impl From<StoreError> for Denial {
    fn from(error: StoreError) -> Denial {
        tracing::error!(%error, "the database failed, and a command was refused");
        Trouble::NotLoaded.into()
    }
}

/// How many files may be on their way, or waiting for the workbench.
const DOWNLOADS: usize = 16;
const DOWNLOADS_A_SERVER: usize = 2;

pub struct Server {
    pub store: Store,
    pub manager: Arc<Manager>,
    /// One pack is worked on at a time, which bounds the memory that imports take, and orders changes.
    workbench: Places,
    downloads: Places,
}

impl Server {
    pub fn new(store: Store, manager: Arc<Manager>) -> Server {
        Server { store, manager, workbench: Places::new(1, 1), downloads: Places::new(DOWNLOADS, DOWNLOADS_A_SERVER) }
    }

    /// `texts` are what was typed, if the control is a form.
    pub async fn press(&self, member: &Member, verb: ServerVerb, texts: &[String]) -> Answer<Private> {
        Ok(Private::Screen(match verb {
            ServerVerb::SavePack(draft) => self.confirm_import(member, draft).await?,
            ServerVerb::DiscardPack(draft) => self.cancel_import(member, draft).await?,
            ServerVerb::RemovePack(pack) => self.remove_pack(member, pack).await?,
            ServerVerb::Explain(report) => return self.explain_report(member, report, texts).await,
            ServerVerb::Correct(report) => return self.correct_report(member, report, texts).await,
            ServerVerb::Reports(place) => self.reports(member, place).await?,
            ServerVerb::Retire(report) => self.retire_report(member, report).await?,
            ServerVerb::Dismiss(report) => self.dismiss_report(member, report).await?,
            ServerVerb::Accept(report) => self.accept_report(member, report).await?,
            ServerVerb::Changes(place) => self.changes(member, place).await?,
            ServerVerb::Undo(change) => self.undo_change(member, change).await?,
            ServerVerb::ForgetMe => self.forget(member.actor.id).await?,
        }))
    }
}
