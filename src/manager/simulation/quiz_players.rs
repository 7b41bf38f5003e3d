//! The people at a quiz. A private screen follows the saved game, so they press it as that game draws it.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::requests::{Deed, MODERATOR, actor};
use super::tally::Sight;
use super::world::State;
use crate::games::own_options::{OwnValue, OwnValues};
use crate::ids::PersonId;
use crate::manager::front::{Intent, Origin};
use crate::table::options::Answers;
use crate::table::quiz::{Phase, Quiz, QuizAction};
use crate::table::settings::Preferences;
use crate::table::{Action, Table};
use crate::view;
use crate::view::control::Verb;
use crate::view::names::Names;
use crate::view::quiz::{Desk, Page};
use crate::words::Language;

/// More than share a save, and more than a board game's room remembers.
const STAMPEDE: usize = 70;

impl State {
    pub fn quiz_preferences(&mut self) -> Preferences {
        let mut word = |word: &str, odds| self.chance(odds).then(|| OwnValue::Text(word.to_owned()));
        let own = OwnValues::default().with("advance", word("host", 0.4)).with("scoring", word("speed", 0.3));
        Preferences {
            answers: [Answers::Choices, Answers::Typed].choose(&mut self.random).copied(),
            clock: Some(self.random.random_range(5..=9)),
            teams: self.chance(0.4).then_some(3),
            own: own
                .with("questions", Some(OwnValue::Number(self.random.random_range(1..=3))))
                .with("hints", Some(OwnValue::Switch(self.chance(0.3))))
                .with("jokers", Some(OwnValue::Switch(self.chance(0.2)))),
            ..Preferences::default()
        }
    }

    /// `None` leaves them to press whatever the channel shows.
    pub fn quiz_deed(&mut self, channel: usize, table: &Table, quiz: &Quiz) -> Option<Deed> {
        let (person, page) = match self.random.random_range(0..10) {
            0..4 if quiz.open(None).is_some() => return self.quiz_answer(channel, table),
            0..2 => (quiz.crowd.players.keys().choose(&mut self.random).copied()?, Page::Receipt),
            4 => (self.anybody(), Page::Receipt),
            2..8 => (table.host.unwrap_or(MODERATOR), Page::Desk(self.some_desk(quiz, table.options.teams.is_some()))),
            _ => return None,
        };
        let screen = view::quiz::private(&Names::new(table, Language::default()), quiz, &actor(person), &page).ok()?;
        self.press(table, &screen, Origin::Private, Some(person))
    }

    /// Many at once, so that most are changes of mind.
    pub fn quiz_answers(&mut self, channel: usize) -> Vec<Deed> {
        let Some(table) = self.table(channel).filter(|table| table.quiz().is_some()) else { return Vec::new() };
        let count = if self.chance(0.05) { STAMPEDE } else { self.random.random_range(3..10) };
        let answers = Vec::from_iter((0..count).filter_map(|_| self.quiz_answer(channel, &table)));
        if answers.len() == STAMPEDE {
            self.tally.see(Sight::Stampede);
        }
        answers
    }

    /// To the question that the channel showed last, which may have closed. A form may have been open for a while.
    fn quiz_answer(&mut self, channel: usize, table: &Table) -> Option<Deed> {
        let is_answer = |(_, verb): &(_, Verb)| matches!(verb, Verb::AnswerForm | Verb::Do(Action::Pick(_)));
        let recent = Vec::from_iter(self.channels[channel].history.iter().rev().take(2).cloned());
        let (message, (target, verb)) = recent.into_iter().find_map(|(message, screen)| {
            Some((message, self.controls(&screen).into_iter().filter(is_answer).choose(&mut self.random)?))
        })?;
        let verb = match verb {
            Verb::AnswerForm if self.chance(0.7) => Verb::Do(Action::Type(self.typed_answer(table))),
            verb => verb,
        };
        Some(Deed { person: self.anybody(), origin: Origin::Public(message), intent: Intent::Play(Some(target), verb) })
    }

    fn some_desk(&mut self, quiz: &Quiz, in_teams: bool) -> Desk {
        // After the end, there is only mending to do.
        let desks = if quiz.ending.is_some() { 7 } else { 20 };
        let desk = match self.random.random_range(0..desks) {
            0..4 => quiz.past().choose(&mut self.random).map(|(number, _)| Desk::Marks(number, 0)),
            4 if in_teams && quiz.phase != Phase::Lobby => quiz
                .crowd
                .teams
                .keys()
                .sample(&mut self.random, 2)
                .into_iter()
                .collect_tuple()
                .map(|(&from, &into)| Desk::Merge(from, into)),
            4..7 => quiz.crowd.teams.keys().choose(&mut self.random).map(|&team| Desk::Team(team, 0)),
            7..9 => quiz.crowd.players.keys().choose(&mut self.random).map(|&person| Desk::Person(person)),
            9 => self.chance(0.3).then_some(Desk::End),
            _ => None,
        };
        desk.unwrap_or(Desk::Main)
    }

    /// Mostly somebody who may do it.
    pub fn quiz_person_for(&mut self, table: &Table, verb: &Verb) -> PersonId {
        let is_for_hosts = match verb {
            Verb::Do(action) | Verb::Form(action) => action.is_for_hosts(),
            verb => matches!(verb, Verb::Show(Page::Desk(_))),
        };
        if is_for_hosts && self.chance(0.85) { table.host.unwrap_or(MODERATOR) } else { self.anybody() }
    }
}

/// How likely a control is to be pressed. In the calm, people only play on.
pub fn urge(quiz: &Quiz, verb: &Verb, stormy: bool) -> u32 {
    match verb {
        Verb::Do(Action::Begin | Action::Join | Action::Pick(_)) | Verb::AnswerForm => 30,
        Verb::Do(Action::Resume) if quiz.ending.is_none() => 30,
        Verb::Do(Action::Quiz(QuizAction::Advance)) if quiz.is_hosted() && quiz.open(None).is_none() => 60,
        Verb::Do(Action::Quiz(QuizAction::Advance)) if quiz.is_hosted() => 10,
        _ if !stormy => 0,
        Verb::Do(Action::Quiz(
            QuizAction::Dispute(_)
            | QuizAction::Mark(..)
            | QuizAction::Merge(..)
            | QuizAction::JoinTeam(_)
            | QuizAction::Joker,
        )) => 30,
        Verb::Do(Action::Quiz(QuizAction::Bar(..) | QuizAction::Move(..))) | Verb::Form(_) => 10,
        _ => 3,
    }
}
