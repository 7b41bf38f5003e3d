//! Naming a team and passing on the hosting, in the lobby and in any format.

use super::action::typed;
use super::roster::MAX_NAME_CHARS;
use super::{Actor, Refusal, Table};
use crate::ids::PersonId;
use crate::rules::Side;

impl Table {
    /// The side that a person may name: any member while it has no name, and then only its captain.
    pub fn side_to_name(&self, person: PersonId) -> Result<Side, Refusal> {
        let side = self.roster.side_of(person).ok_or(Refusal::NotPlaying)?;
        let may = self.roster.seats[side].name.is_none() || self.roster.captain(side) == Some(person);
        may.then_some(side).ok_or(Refusal::TeamHasName)
    }
}

pub(super) fn name_team(table: &mut Table, actor: &Actor, name: &str) -> Result<(), Refusal> {
    let side = table.side_to_name(actor.id)?;
    table.roster.seats[side].name = Some(typed(name, MAX_NAME_CHARS)?);
    Ok(())
}

pub(super) fn hand_over(table: &mut Table, person: PersonId) -> Result<(), Refusal> {
    table.roster.side_of(person).ok_or(Refusal::NoSuchPerson)?;
    table.host = Some(person);
    Ok(())
}

/// If `leaver` is the host, the player who has been there longest takes over. Tells whether one did.
pub(super) fn pass_hosting(table: &mut Table, leaver: PersonId) -> bool {
    if table.host != Some(leaver) {
        return false;
    }
    table.host = table.roster.players().map(|person| person.id).find(|&person| person != leaver);
    table.host.is_some()
}
