//! From Begin, through rounds and questions, to the end; and how long each step lasts.

use std::time::Duration;

use super::question::MAX_HINTS;
use super::{Number, Phase, Quiz, Style};
use crate::table::options::Pace;
use crate::table::step::Step;
use crate::table::{Ending, How, News, Options, Refusal, Table};
use crate::time::{HOUR, SECOND, Time};

pub const MORE_TIME: Duration = Duration::from_secs(15);
/// With nobody to run it, a quiz ends after this many questions in a row with no answer.
const UNANSWERED_TO_END: u8 = 3;
/// How long a host may leave the room waiting without a pause.
const HOSTS_TIME: Duration = HOUR;

/// `seconds`, or less on a short clock.
fn moment(options: &Options, seconds: u32) -> Duration {
    if options.pace == Pace::Scripted { Duration::ZERO } else { (SECOND * seconds).min(options.question_time() / 2) }
}

impl Quiz {
    pub(super) fn begin(&mut self, step: &mut Step) -> Result<(), Refusal> {
        if self.phase != Phase::Lobby {
            return Err(Refusal::AlreadyBegun);
        }
        let questions = step.dealer.deal(&self.selection, &mut step.table.random);
        questions.first().filter(|first| !first.tiebreaker).ok_or(Refusal::NothingToAsk)?;
        self.lay_out(questions, step.table.options.answers, &mut step.table.random);
        step.table.follows = None;
        step.tell(News::Began);
        let is_titled = self.rounds().len() > 1 || self.regular().any(|asked| asked.question.round.is_some());
        self.go_to(step, if is_titled || self.is_hosted() { Phase::Card(0) } else { Phase::Open(0) });
        Ok(())
    }

    /// The question that comes next, if any does. A tie-breaker comes only while first place is shared.
    pub fn upcoming(&self) -> Option<Number> {
        let from = self.latest().map_or(self.revealed(), |(number, _)| number.saturating_add(1));
        let (&number, asked) = self.crowd.questions.range(from..).find(|(_, asked)| !asked.void)?;
        (!asked.question.tiebreaker || self.is_tied()).then_some(number)
    }

    fn is_tied(&self) -> bool {
        self.tally.standings.leaders().len() > 1
    }

    /// What [`Quiz::advance`] leads to. `None` is the end.
    pub fn next_phase(&self) -> Option<Phase> {
        let round = |number| self.crowd.question(number).map(|asked| asked.round);
        Some(match self.phase {
            Phase::Lobby => Phase::Lobby,
            Phase::Open(number) if self.is_hosted() => Phase::Closed(number),
            Phase::Open(number) | Phase::Closed(number) => Phase::Revealed(number),
            Phase::Card(last) | Phase::Revealed(last) => match self.upcoming()? {
                next if round(next) == round(last) => Phase::Open(next),
                next => Phase::Card(next),
            },
        })
    }

    pub(super) fn advance(&mut self, step: &mut Step) {
        match self.next_phase() {
            Some(phase) => self.go_to(step, phase),
            None => self.end(step, How::Won),
        }
    }

    pub(super) fn go_to(&mut self, step: &mut Step, phase: Phase) {
        let options = step.table.options;
        if let Phase::Open(_) = self.phase {
            self.closed_at = step.now;
        }
        (self.phase, self.paused_at) = (phase, None);
        step.table.prompt += 1;
        let wait = match phase {
            Phase::Lobby | Phase::Closed(_) => HOSTS_TIME,
            Phase::Card(_) => {
                self.turn_page(step);
                self.count_answers();
                moment(&options, if self.setup.jokers { 15 } else { 8 })
            }
            Phase::Open(number) => {
                self.turn_page(step);
                (self.opened_at, self.hints) = (step.now, 0);
                self.crowd.question_mut(number).into_iter().for_each(|asked| asked.prompt = Some(step.table.prompt));
                self.count_answers();
                options.question_time()
            }
            Phase::Revealed(number) => {
                self.count_latest(&options);
                self.unanswered = if self.tally.answered == 0 { self.unanswered.saturating_add(1) } else { 0 };
                self.find_a_tiebreaker(step);
                let has_note = self.crowd.question(number).is_some_and(|asked| asked.question.note.is_some());
                moment(&options, if self.crowd.players.len() > 1 { 7 } else { 4 } + 3 * u32::from(has_note))
            }
        };
        let waits_for_host = self.is_hosted() && !matches!(phase, Phase::Open(_));
        step.table.deadline = step.now + if waits_for_host { HOSTS_TIME } else { wait };
    }

    /// A drawn quiz has none until it needs one.
    pub(super) fn find_a_tiebreaker(&mut self, step: &mut Step) {
        let is_last = usize::from(self.revealed()) == self.crowd.questions.len();
        if is_last
            && self.is_tied()
            && !self.selection.as_written
            && self.regular().count() == self.crowd.questions.len()
        {
            let asked = Vec::from_iter(self.regular().map(|asked| asked.question.id.as_str()));
            let found = step.dealer.deal_tiebreaker(&asked, &mut step.table.random);
            self.lay_out(Vec::from_iter(found), step.table.options.answers, &mut step.table.random);
        }
    }

    /// Without a host, the question closes soon after the last team that is playing has answered.
    pub(super) fn set_closing_time(&mut self, step: &mut Step, was_awaited: bool) {
        let options = step.table.options;
        let (now, whole) = (self.paused_at.unwrap_or(step.now), self.opened_at + options.question_time());
        if self.is_hosted() || step.table.deadline > whole {
            return;
        }
        // Time for a change of mind. At the first question, nobody knows yet who is playing.
        let grace = match self.crowd.players.len() {
            _ if options.teams.is_some() => 6,
            ..=1 => 1,
            _ => 3,
        };
        let earliest = self.opened_at + moment(&options, if self.revealed() == 0 { 10 } else { 0 });
        let soon = (now + moment(&options, grace)).max(earliest).min(whole);
        step.table.deadline = match self.tally.awaited.is_empty() {
            true if was_awaited || step.table.deadline == whole => soon,
            true => step.table.deadline,
            false => whole,
        };
    }

    pub(super) fn next_hint_at(&self, table: &Table) -> Option<Time> {
        self.open(None)
            .filter(|(_, asked)| self.setup.hints && asked.style() == Style::Typed && self.hints < MAX_HINTS)?;
        let share = table.options.question_time() / u32::from(MAX_HINTS + 1);
        Some(self.opened_at + share * u32::from(self.hints + 1)).filter(|&at| at < table.deadline)
    }

    pub(super) fn is_deserted(&self) -> bool {
        self.unanswered >= UNANSWERED_TO_END && self.upcoming().is_some()
    }

    pub(super) fn end(&mut self, step: &mut Step, how: How) {
        self.ending = Some(Ending { how, winner: None, at: step.now, void: false });
        self.paused_at = self.paused_at.or(Some(step.now));
        step.table.prompt += 1;
        self.turn_page(step);
    }

    /// After a pause, or an end that came early.
    pub(super) fn resume(&mut self, step: &mut Step) -> Result<(), Refusal> {
        if self.ending.is_some_and(|ending| ending.how == How::Won) {
            return Err(Refusal::Over);
        }
        let stopped = step.now.since(self.paused_at.take().ok_or(Refusal::NotPaused)?);
        self.opened_at += stopped;
        let least = match self.phase {
            Phase::Open(_) => moment(&step.table.options, 10),
            _ if self.is_hosted() => HOSTS_TIME,
            _ => moment(&step.table.options, 5),
        };
        step.table.deadline = (step.table.deadline + stopped).max(step.now + least);
        if self.ending.take().is_some() {
            self.unanswered = 0;
            step.table.prompt += 1;
            self.turn_page(step);
        }
        step.mention(News::Resumed);
        Ok(())
    }

    fn turn_page(&mut self, step: &mut Step) {
        step.turn_page();
        (self.notices, self.censored) = (Vec::new(), 0);
    }
}
