//! Who has a form open to play along. Discord tells when one is opened, but not when it is dismissed.

use crate::ids::PersonId;
use crate::table::roster::{MAX_PLAYERS, MAX_SPECTATORS};

/// Somebody who has kept a game waiting in vain so often is not waited for, until an answer of theirs is in time.
const MAX_LETDOWNS: u8 = 2;

#[derive(Clone, Debug)]
struct Typist {
    person: PersonId,
    prompt: u32,
    letdowns: u8,
}

/// It is never stored, so that a form costs no save. A restart only forgets whom to wait for.
#[derive(Clone, Debug, Default)]
pub(super) struct Typists(Vec<Typist>);

/// A game is the same as its stored self, whoever is typing.
impl PartialEq for Typists {
    fn eq(&self, _: &Typists) -> bool {
        true
    }
}

impl Eq for Typists {}

impl Typists {
    pub fn open(&mut self, person: PersonId, prompt: u32) {
        let letdowns = self.0.iter().find(|it| it.person == person).map_or(0, |it| it.letdowns);
        self.0.retain(|it| it.person != person && (it.prompt == prompt || it.letdowns > 0));
        if self.0.len() >= MAX_PLAYERS + MAX_SPECTATORS {
            self.0.remove(0);
        }
        self.0.push(Typist { person, prompt, letdowns });
    }

    pub fn remove(&mut self, person: PersonId) {
        self.0.retain(|it| it.person != person);
    }

    pub fn awaited(&self, prompt: u32) -> impl Iterator<Item = PersonId> {
        self.0.iter().filter(move |it| it.prompt == prompt && it.letdowns < MAX_LETDOWNS).map(|it| it.person)
    }

    pub fn give_up(&mut self, prompt: u32) {
        self.0.iter_mut().filter(|it| it.prompt == prompt).for_each(|it| it.letdowns = it.letdowns.saturating_add(1));
    }
}
