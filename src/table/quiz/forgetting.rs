//! Taking a person out of a quiz, for `/privacy`.

use std::sync::Arc;

use super::{Answer, Notice, Quiz};
use crate::ids::PersonId;
use crate::table::{Stage, Table};

impl Table {
    /// What [`Trigger::Forget`](crate::table::Trigger::Forget) makes of a quiz, for a caller who has no pack at hand.
    pub fn quiz_without(&self, person: PersonId) -> Option<Table> {
        let (mut table, mut quiz) = (self.clone(), self.quiz()?.clone());
        quiz.leave_out(&mut table, person);
        Some(Table { stage: Stage::Quiz(Box::new(quiz)), ..table })
    }
}

impl Quiz {
    /// Those whom it names outside its crowd. A notice may outlast its person's part in the quiz.
    pub fn named(&self) -> impl Iterator<Item = PersonId> {
        let noticed = self.notices.iter().filter_map(|notice| match notice {
            Notice::Moved(person, _) | Notice::CoHost(person) => Some(person),
            _ => None,
        });
        self.cohosts.iter().chain(noticed).copied()
    }

    /// Their marks stay, with no name or words of theirs, so that nobody else's place changes.
    pub(super) fn leave_out(&mut self, table: &mut Table, person: PersonId) {
        self.cohosts.retain(|&other| other != person);
        table.host = table.host.filter(|&host| host != person).or(self.cohosts.first().copied());
        self.notices.clear();
        let is_theirs = |namer| table.options.teams.is_none() || namer == Some(person);
        if let Some((team, _)) = self.crowd.team_of(person).filter(|(_, team)| is_theirs(team.named_by)) {
            self.change_team(team, |team| team.name = None);
        }
        self.unseat(person);
        let theirs = self.crowd.answers.iter().filter(|(_, answer)| answer.by == Some(person));
        for (key, answer) in Vec::from_iter(theirs.map(|(key, answer)| (*key, answer.clone()))) {
            let mut answer = Answer { by: None, ..Arc::unwrap_or_clone(answer) };
            answer.pieces.iter_mut().for_each(|piece| piece.text.clear());
            self.crowd.answers.insert(key, Arc::new(answer));
        }
        self.recount(&table.options);
    }
}
