//! From drawing a question to its verdict.

use super::reading::readers_for;
use super::{Asking, Given, Play, Prompt, Verdict, steal};
use crate::ids::PersonId;
use crate::questions::judge::Ruling;
use crate::questions::question::MAX_ANSWER_CHARS;
use crate::rules::{Input, Need};
use crate::table::action::typed;
use crate::table::options::Answers;
use crate::table::question::{Card, OpenQuestion};
use crate::table::roster::{Role, Roster};
use crate::table::score::Mark;
use crate::table::step::Step;
use crate::table::{Action, Actor, Guess, Mode, News, Receipt, Refusal};

/// How much of an answer the play-by-play keeps.
const NEWS_ANSWER_CHARS: usize = 48;

impl Asking {
    /// Whether this person's answer would be taken.
    pub fn check_guesser(&self, roster: &Roster, person: PersonId) -> Result<(), Refusal> {
        match (roster.person(person).map(|person| person.role), self.read_by()) {
            (Some(Role::Removed(_)), _) => Err(Refusal::Removed),
            (Some(Role::Player(side)), _) if side == self.side && self.is_sealed() => Err(Refusal::Sealed),
            _ if self.is_known_to(roster, person) => Err(Refusal::ReaderKnows),
            (Some(Role::Player(side)), Some(reader)) if side == self.side && self.open.mode == Mode::Aloud => {
                Err(Refusal::SayItAloud(reader))
            }
            (None, _) => roster.check_room_in_audience(),
            _ => Ok(()),
        }
    }
}

impl Play {
    /// Draws a question for the verdict that the rules need, in place of any that is open.
    pub(super) fn ask(&mut self, step: &mut Step) {
        let Need::Verdict { side, topic } = self.run.need() else { return };
        let table = &mut step.table;
        let drawn = step.dealer.draw(&table.subjects, topic, &mut table.random);
        let question =
            self.remembered.iter().fold(drawn, |it, (id, form)| if *id == it.id { it.accepting(form) } else { it });
        let (options, computer) = (table.options, table.roster.is_computer(side));
        let mut card = Card { topic, question: question.into(), order: Vec::new() };
        let (mut reader, mut host_reader) = (None, None);
        let wants_options = options.answers == Answers::Choices || card.question.needs_options();
        let mode = if wants_options && !card.question.wrong.is_empty() {
            card.shuffle_options(&mut table.random);
            Mode::Choices
        } else {
            if options.answers == Answers::Reader && !computer {
                (reader, host_reader) = readers_for(table, side);
            }
            if reader.is_some() { Mode::Aloud } else { Mode::Typed }
        };
        let time = match (computer, step.is_eventful()) {
            (true, _) => options.computer_question_time(self.patience == 0),
            (false, true) => options.question_time() + options.question_time() / 6,
            (false, false) => options.question_time(),
        };
        let asking =
            Asking { side, open: OpenQuestion::new(card, mode), reader, host_reader, attempted: false, sealed: None };
        self.offer(step, Prompt::Question(Box::new(asking)), time);
    }

    pub(super) fn answer(&mut self, step: &mut Step, actor: &Actor, action: &Action) -> Result<(), Refusal> {
        let asking = self.asking().ok_or(Refusal::NoQuestion)?;
        let roster = &step.table.roster;
        let guess = match action {
            Action::Rule(right) => {
                asking.check_reader(roster, actor.id)?;
                // The reader heard an answer, so the mover is there.
                step.table.roster.seats[asking.side].missed = 0;
                self.note_reading(step);
                self.close(step, Given::Spoken, *right);
                return Ok(());
            }
            Action::Pick(place) if asking.open.card.offers(*place) => Guess::Option(*place),
            Action::Type(text) if asking.open.mode != Mode::Choices => Guess::Text(typed(text, MAX_ANSWER_CHARS)?),
            Action::Adopt(_) if roster.captain(asking.side) != Some(actor.id) => return Err(Refusal::CaptainOnly),
            Action::Adopt(teammate) if asking.open.mode == Mode::Typed => {
                asking.votes(roster).find(|(person, _)| person == teammate).ok_or(Refusal::Stale)?.1.clone()
            }
            _ => return Err(Refusal::Stale),
        };
        asking.check_guesser(roster, actor.id)?;
        step.table.roster.admit(actor)?;
        self.take_guess(step, actor.id, guess);
        Ok(())
    }

    fn take_guess(&mut self, step: &mut Step, person: PersonId, guess: Guess) {
        let Prompt::Question(asking) = &mut self.prompt else { return };
        let roster = &step.table.roster;
        let changed_mind = asking.open.guess_of(person).is_some();
        let ruling = asking.open.take(person, guess.clone(), step.dealer);

        match guess {
            _ if roster.side_of(person) != Some(asking.side) => self.play_along(step, person, changed_mind),
            Guess::Option(_) if let Some(answer) = asking.settled(roster) => return self.close_on(step, answer),
            Guess::Text(_) if asking.submits(roster, person, &guess) => {
                if asking.attempted || ruling != Some(Ruling::Unclear) {
                    return self.close_on(step, guess);
                }
                asking.attempted = true;
                let table = &mut step.table;
                table.deadline = table.deadline.max(step.now + table.options.question_time() / 2);
                step.receipt = Some(Receipt::BeSpecific);
                return;
            }
            _ => (step.unseen, step.idle) = (changed_mind, changed_mind),
        }
        step.receipt = Some(Receipt::Answered(person));
    }

    fn play_along(&mut self, step: &mut Step, person: PersonId, changed_mind: bool) {
        self.typists.remove(person);
        let slowed = self.slow_down(step);
        let (Some(asking), roster) = (self.asking(), &step.table.roster) else { return };
        // A computer takes its time only so that people can play along.
        let is_done = || roster.players().all(|player| asking.open.guess_of(player.id).is_some());
        match asking.is_sealed() {
            true if !self.awaits_typists(&step.table) => self.unseal(step),
            false if roster.is_computer(asking.side) && is_done() => self.computer_answers(step, false),
            _ => (step.unseen, step.idle) = (!slowed, changed_mind),
        }
    }

    pub(super) fn close_on(&mut self, step: &mut Step, guess: Guess) {
        let right = self.asking().is_some_and(|asking| asking.open.is_right(&guess));
        self.close(step, Given::Guess(guess), right);
    }

    /// Leaves the rules waiting; the caller must [`Play::proceed`].
    pub(super) fn give_verdict(&mut self, step: &mut Step, given: Given, right: bool) {
        self.seal_last_verdict(step);
        let Some(asking) = self.asking() else { return self.feed_legal(step, Input::Verdict(right)) };
        let (side, card) = (asking.side, asking.open.card.clone());
        let (marks, thieves) = (marks(asking, &step.table.roster, &given), steal::thieves(asking, step, &given, right));
        if step.table.roster.is_computer(side) && marks.is_empty() {
            self.patience = self.patience.saturating_sub(1);
        }
        let answer = card.question.answer.chars().take(NEWS_ANSWER_CHARS).collect();
        self.run.questions += 1;
        let (prompt, before) = (step.table.prompt, self.run.clone());
        self.last = Some(Verdict {
            prompt,
            side,
            card,
            given,
            right,
            overturned: None,
            overruled: false,
            hushed: false,
            marks,
            thieves,
            before,
        });
        step.tell(News::Answered { side, right, answer });
        self.feed_legal(step, Input::Verdict(right));
    }

    /// Puts it beyond appeal.
    pub(super) fn seal_last_verdict(&mut self, step: &mut Step) {
        if let Some(last) = self.last.take() {
            last.credit(&mut step.table.roster);
        }
    }
}

fn marks(asking: &Asking, roster: &Roster, given: &Given) -> Vec<Mark> {
    let mark = |(person, guess): &(PersonId, Guess)| Mark {
        person: *person,
        along: roster.side_of(*person) != Some(asking.side),
        right: match given {
            Given::Guess(answer) if answer.matches(guess) => None,
            _ => Some(asking.open.is_right(guess)),
        },
    };
    let mut marks: Vec<Mark> = asking.open.guesses.iter().map(mark).collect();
    // A spoken answer is the whole side's. Silence counts only against somebody who plays alone.
    if *given == Given::Spoken || (*given == Given::TimedOut && roster.members(asking.side).count() == 1) {
        marks.retain(|mark| mark.along);
        marks.extend(roster.members(asking.side).map(|person| Mark { person: person.id, along: false, right: None }));
    }
    marks
}
