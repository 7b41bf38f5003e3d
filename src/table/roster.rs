//! Who is at the table, and on which side.

use serde::{Deserialize, Serialize};

use super::action::{Actor, Refusal};
use super::score::Score;
use crate::computer::Strength;
use crate::ids::PersonId;
use crate::rules::Side;

pub const MAX_PLAYERS: usize = 100;
/// Those who play along with no seat. They never take a player's place.
pub const MAX_SPECTATORS: usize = 250;
pub const MAX_NAME_CHARS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Spectator,
    Player(Side),
    /// May come back, to this side only: a reader must not carry an answer over.
    Left(Side),
    Removed(Option<Side>),
}

impl Role {
    /// The side that the person is or was on.
    pub fn side(self) -> Option<Side> {
        match self {
            Role::Player(side) | Role::Left(side) => Some(side),
            Role::Removed(side) => side,
            Role::Spectator => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    pub role: Role,
    pub score: Score,
    /// How many questions had been asked when they came to their side, if that was after Begin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub late_by: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Strength>,
    /// Left, dropped or removed.
    pub out: bool,
    /// Turns in a row that ran out with no sign of life.
    pub missed: u8,
    pub failed_appeals: u8,
    /// Its people walked out of a contest, and have lost whatever a computer makes of the seat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub conceded: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub seats: Vec<Seat>,
    /// A side's first member is its captain. Otherwise they are in order of arrival.
    pub people: Vec<Person>,
    /// Whether sides are teams, which can be picked, named and joined late.
    pub teams: bool,
}

impl Roster {
    pub fn sides(&self) -> impl DoubleEndedIterator<Item = Side> + Clone + use<> {
        Side::all(self.seats.len())
    }

    pub fn active_sides(&self) -> impl Iterator<Item = Side> {
        self.sides().filter(|&side| !self.seats[side].out)
    }

    pub fn human_sides(&self) -> impl Iterator<Item = Side> {
        self.active_sides().filter(|&side| !self.is_computer(side))
    }

    /// Those that a person can be put on.
    pub fn open_teams(&self) -> impl Iterator<Item = Side> {
        self.human_sides().filter(|_| self.teams)
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.seats[side].computer.is_some()
    }

    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    pub(super) fn person_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.id == id)
    }

    pub fn players(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| matches!(person.role, Role::Player(_)))
    }

    pub fn members(&self, side: Side) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(move |person| person.role == Role::Player(side))
    }

    pub fn captain(&self, side: Side) -> Option<PersonId> {
        self.members(side).next().map(|person| person.id)
    }

    pub fn side_of(&self, id: PersonId) -> Option<Side> {
        match self.person(id)?.role {
            Role::Player(side) => Some(side),
            _ => None,
        }
    }

    /// The side that the person is or was on. One who has left it can go back.
    pub fn allegiance(&self, id: PersonId) -> Option<Side> {
        self.person(id)?.role.side()
    }

    pub(super) fn smallest_team(&self) -> Option<Side> {
        self.human_sides().min_by_key(|&side| self.members(side).count())
    }

    pub(super) fn check_room_in_audience(&self) -> Result<(), Refusal> {
        let spectators = self.people.iter().filter(|person| person.role == Role::Spectator);
        (spectators.count() < MAX_SPECTATORS).then_some(()).ok_or(Refusal::AudienceFull)
    }

    /// Finds the actor, or adds them as a spectator.
    pub(super) fn admit(&mut self, actor: &Actor) -> Result<&mut Person, Refusal> {
        let place = self.people.iter().position(|person| person.id == actor.id).unwrap_or(self.people.len());
        if place == self.people.len() {
            let name = actor.name.chars().filter(|c| !c.is_control()).take(MAX_NAME_CHARS).collect();
            self.people.push(Person {
                id: actor.id,
                name,
                role: Role::Spectator,
                score: Score::default(),
                late_by: None,
            });
        }
        match &mut self.people[place] {
            Person { role: Role::Removed(_), .. } => Err(Refusal::Removed),
            person => Ok(person),
        }
    }

    /// Puts the actor last on `side`, so that its captain stays.
    pub(super) fn seat(&mut self, actor: &Actor, side: Side) -> Result<(), Refusal> {
        if self.seats.get(side.index()).is_none_or(|seat| seat.computer.is_some()) {
            return Err(Refusal::NoSuchSide);
        }
        if self.side_of(actor.id).is_none() && self.players().count() >= MAX_PLAYERS {
            return Err(Refusal::Crowded);
        }
        self.admit(actor)?.role = Role::Player(side);
        self.people.sort_by_key(|person| person.id == actor.id);
        Ok(())
    }

    /// Puts a player last on another team, and gives the one that they were on.
    pub(super) fn transfer(&mut self, player: PersonId, to: Side) -> Result<Side, Refusal> {
        let from = self.side_of(player).ok_or(Refusal::NoSuchPerson)?;
        if from == to || !self.open_teams().any(|team| team == to) {
            return Err(Refusal::NoSuchSide);
        }
        self.person_mut(player).ok_or(Refusal::NoSuchPerson)?.role = Role::Player(to);
        self.people.sort_by_key(|person| person.id == player);
        Ok(from)
    }

    /// Puts a player first on their side, and gives that side.
    pub(super) fn make_captain(&mut self, player: PersonId) -> Result<Side, Refusal> {
        let side = self.side_of(player).ok_or(Refusal::NoSuchPerson)?;
        let first = self.people.iter().position(|person| person.role == Role::Player(side));
        let own = self.people.iter().position(|person| person.id == player);
        let (first, own) = first.zip(own).filter(|(first, own)| first < own).ok_or(Refusal::Stale)?;
        self.people[first..=own].rotate_right(1);
        Ok(side)
    }

    /// For the lobby only: the sides after it are numbered anew.
    pub(super) fn remove_seat(&mut self, gone: Side) {
        self.seats.remove(gone.index());
        for person in &mut self.people {
            if let Role::Player(side) = &mut person.role
                && *side > gone
            {
                side.0 -= 1;
            }
        }
    }

    pub(super) fn remove_empty_seats(&mut self) {
        for side in self.sides().rev() {
            if !self.is_computer(side) && self.captain(side).is_none() {
                self.remove_seat(side);
            }
        }
    }

    /// The teams and the computers. People take their seats again themselves.
    pub(super) fn for_rematch(&self) -> Roster {
        let seat = |old: &Seat| Seat { name: old.name.clone(), computer: old.computer, ..Seat::default() };
        let mut roster = Roster { seats: self.seats.iter().map(seat).collect(), people: Vec::new(), teams: self.teams };
        if !roster.teams {
            roster.remove_empty_seats();
        }
        roster
    }
}
