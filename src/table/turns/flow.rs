//! Feeds the rules, and runs them on to the next thing that somebody must do.

use std::time::Duration;

use rand::RngExt;

use super::along::PATIENCE;
use super::run::Run;
use super::typists::Typists;
use super::{Play, Prompt};
use crate::games::{Game, Move, Setup};
use crate::rules::tiebreak::Tiebreak;
use crate::rules::{Effect, Illegal, Input, Need, Rules, Side};
use crate::table::step::Step;
use crate::table::{Ending, How, News};
use crate::time::{MINUTE, Time};

/// The warning comes this long before the limit, or in the last fifth of a short game.
const WARNING: Duration = Duration::from_mins(5);

impl Play {
    pub(in crate::table) fn begin(step: &mut Step, setup: Setup) -> Play {
        let table = &mut step.table;
        let mut play = Play {
            run: Run::new(Game::start(setup, table.roster.seats.len())),
            prompt: Prompt::Ready { side: Side(0) },
            last: None,
            hold: None,
            ends_at: table.options.minutes.map(|minutes| step.now + MINUTE * minutes.into()),
            meddled: false,
            referees: Vec::new(),
            remembered: Vec::new(),
            patience: if table.options.steal { PATIENCE } else { 0 },
            typists: Typists::default(),
            warnings: 0,
            dice: table.random.random(),
        };
        step.tell(News::Began);
        step.turn_page();
        play.proceed(step);
        play
    }

    /// The time on the game's clocks.
    pub(super) fn time(&self, step: &Step) -> Time {
        self.hold.as_ref().map_or(step.now, |hold| hold.since)
    }

    /// For an input that the open prompt calls for.
    pub(super) fn advance(&mut self, step: &mut Step, input: Input<Move>) {
        self.feed_legal(step, input);
        self.proceed(step);
    }

    pub(super) fn feed_legal(&mut self, step: &mut Step, input: Input<Move>) {
        self.feed(step, input).expect("the rules take what they said they need");
    }

    /// Tells whether a new turn began.
    pub(super) fn feed(&mut self, step: &mut Step, input: Input<Move>) -> Result<bool, Illegal> {
        if let Input::Verdict(right) = input {
            self.run.count_answer(right);
        }
        if let Some(tiebreak) = &mut self.run.tiebreak {
            match input {
                Input::Verdict(right) => tiebreak.record(right),
                Input::Skip => tiebreak.record(false),
                Input::Withdraw(side) => tiebreak.withdraw(side),
                _ => return Err(Illegal),
            }
            return Ok(false);
        }
        if input == Input::Verdict(false) {
            self.steal(step);
        }
        let mut turned = false;
        for effect in self.run.game.apply(input)? {
            match effect {
                Effect::Turn(side) => {
                    turned = true;
                    step.turn_page();
                    self.stop_if_time_is_up(step, side);
                }
                Effect::Event(event) => {
                    self.run.record(&event);
                    step.tell(News::Game(event));
                }
            }
        }
        self.run.watch_lead();
        // After a verdict too, since one turn of hockey can outlast the warning.
        let goes_on = self.run.tiebreak.is_none() && !matches!(self.run.need(), Need::Nothing { .. });
        if goes_on && (turned || matches!(input, Input::Verdict(_))) {
            self.warn_of_time_limit(step);
        }
        Ok(turned)
    }

    fn stop_if_time_is_up(&mut self, step: &mut Step, mover: Side) {
        if self.run.starts_round(mover) && self.ends_at.is_some_and(|ends_at| ends_at <= self.time(step)) {
            let leaders = self.run.leaders(step.table.roster.active_sides());
            self.run.tiebreak = Some(Tiebreak::new(&leaders, step.table.subjects.len() as u8));
            self.run.sudden_death = leaders.len() > 1;
            if self.run.sudden_death {
                step.tell(News::SuddenDeath);
            }
        }
    }

    fn warn_of_time_limit(&mut self, step: &mut Step) {
        let (Some(ends_at), Some(minutes)) = (self.ends_at, step.table.options.minutes) else { return };
        let left = ends_at.since(self.time(step));
        if left.is_zero() && self.warnings < 2 {
            self.warnings = 2;
            step.tell(News::LastRound);
        } else if left <= WARNING.min(MINUTE * minutes.into() / 5) && self.warnings < 1 {
            self.warnings = 1;
            step.tell(News::TimeShort);
        }
    }

    pub(super) fn proceed(&mut self, step: &mut Step) {
        loop {
            let options = step.table.options;
            // A swapped question was asked for already.
            let is_swap = self.asking().is_some() && !step.is_eventful();
            match self.run.need() {
                Need::Chance { side, outcomes } => {
                    let outcome = self.run.throw(self.dice, side, outcomes);
                    self.feed_legal(step, Input::Chance(outcome));
                }
                Need::Choice { .. } if let Some(it) = self.run.game.forced_move() => {
                    self.feed_legal(step, Input::Move(it))
                }
                Need::Choice { side } => {
                    let is_computer = |side| step.table.roster.is_computer(side);
                    // Somebody who has just answered needs a moment to read the verdict.
                    let is_read = step.is_eventful() && self.last.as_ref().is_some_and(|last| !is_computer(last.side));
                    let hurried = self.patience == 0 && !is_read;
                    let time =
                        if is_computer(side) { options.computer_choice_time(hurried) } else { options.choice_time() };
                    return self.offer(step, Prompt::Choice { side, focus: None }, time);
                }
                Need::Verdict { side, .. }
                    if options.is_relaxed() && !step.table.roster.is_computer(side) && !is_swap =>
                {
                    return self.offer(step, Prompt::Ready { side }, options.choice_time());
                }
                Need::Verdict { .. } => return self.ask(step),
                Need::Nothing { winner } => {
                    let how = match (&self.run.tiebreak, self.run.sudden_death) {
                        (None, _) => How::Won,
                        (Some(_), false) => How::OnTime,
                        (Some(_), true) => How::SuddenDeath,
                    };
                    return self.finish(step, how, Some(winner));
                }
            }
        }
    }

    pub(super) fn offer(&mut self, step: &mut Step, prompt: Prompt, time: Duration) {
        let previous = self.awaited();
        self.prompt = prompt;
        if self.awaited() != previous {
            step.turn_page();
        }
        step.table.prompt += 1;
        step.table.deadline = self.time(step) + time;
    }

    pub(super) fn finish(&mut self, step: &mut Step, how: How, winner: Option<Side>) {
        self.hold = None;
        step.turn_page();
        let roster = &step.table.roster;
        let void = winner.is_some_and(|winner| match how.is_played_out() {
            true => self.has_referee(roster, winner),
            false => !self.would_count(roster, winner),
        });
        self.offer(step, Prompt::Over(Ending { how, winner, at: step.now, void }), Duration::ZERO);
    }

    /// Goes on from where `ending` cut the game short, with the time since charged to nobody.
    pub(super) fn reopen(&mut self, step: &mut Step, ending: Ending) {
        self.ends_at = self.ends_at.map(|ends_at| ends_at + step.now.since(ending.at));
        self.proceed(step);
    }

    /// Ends the game without a winner, unless it had one and only an appeal kept it open.
    pub(super) fn stop(&mut self, step: &mut Step, how: How) {
        if self.awaited().is_some() {
            self.finish(step, how, None);
        } else {
            self.settle_appeal(step, false);
        }
    }
}
