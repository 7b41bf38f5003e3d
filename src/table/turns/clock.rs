//! Deadlines, and what happens when one passes. A computer's move is a deadline too.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Asking, Given, Play, Prompt};
use crate::rules::{Input, Rules, Side};
use crate::table::step::Step;
use crate::table::{Guess, How, Mode, News};

pub const MISSES_TO_DROP: u8 = 3;

impl Play {
    /// Starts the clocks again.
    pub(super) fn release(&mut self, step: &mut Step) {
        let Some(hold) = self.hold.take() else { return };
        let span = step.now.since(hold.since);
        step.table.deadline = (step.table.deadline + span).max(step.now + step.table.options.question_time() / 6);
        self.ends_at = self.ends_at.map(|ends_at| ends_at + span);
        step.turn_page();
    }

    pub(super) fn run_out(&mut self, step: &mut Step) {
        if let Some(appeal) = self.appeal() {
            return self.settle_appeal(step, appeal.count(true) > appeal.count(false));
        }
        if self.asking().is_some_and(Asking::is_sealed) {
            return self.unseal(step);
        }
        let Some(side) = self.awaited() else { return };
        let table = &mut step.table;
        match (&self.prompt, table.roster.seats[side].computer) {
            (Prompt::Choice { .. }, Some(strength)) => {
                let choice = strength.choose(&self.run.game, &mut table.random);
                self.advance(step, choice.map_or(Input::Skip, Input::Move));
            }
            (Prompt::Question(_), Some(_)) => self.computer_answers(step, true),
            (_, Some(_)) => self.ask(step),
            (Prompt::Choice { .. }, None) if !table.options.is_relaxed() => {
                step.tell(News::Silent(side));
                self.advance(step, self.run.game.default_move().map_or(Input::Skip, Input::Move));
            }
            // A default move would only lead to another day's wait.
            (Prompt::Choice { .. }, None) => {
                step.tell(News::Silent(side));
                self.feed_legal(step, Input::Skip);
                self.count_miss(step, side);
            }
            (Prompt::Question(asking), None) if asking.open.mode == Mode::Aloud => self.miss_reading(step),
            (Prompt::Question(asking), None) => match asking.poll(&table.roster).first().map(|it| (it.0, it.1.clone()))
            {
                Some((backer, answer)) => {
                    let captain_typed = table.roster.captain(side).and_then(|it| asking.open.guess_of(it)).is_some();
                    let kept_waiting = asking.open.mode == Mode::Typed && !captain_typed;
                    self.close_on(step, answer);
                    // A team of two has no majority without its captain, and would sit out every clock.
                    if kept_waiting {
                        step.table.news.new_captain = step.table.roster.make_captain(backer).ok();
                    }
                }
                None => {
                    self.give_verdict(step, Given::TimedOut, false);
                    self.count_miss(step, side);
                }
            },
            (Prompt::Ready { .. } | Prompt::Over(_), None) => {
                step.tell(News::Silent(side));
                self.give_verdict(step, Given::TimedOut, false);
                self.count_miss(step, side);
            }
        }
    }

    fn count_miss(&mut self, step: &mut Step, side: Side) {
        let roster = &mut step.table.roster;
        roster.seats[side].missed += 1;
        if roster.seats[side].missed < MISSES_TO_DROP {
            return self.proceed(step);
        }
        // Being the last to fall silent is no way to win.
        if roster.human_sides().all(|side| roster.seats[side].missed >= MISSES_TO_DROP - 1) {
            return self.finish(step, How::Abandoned, None);
        }
        self.drop_side(step, side);
    }

    /// `may_swap` lets a stumped computer play a clue card, as a person would.
    pub(super) fn computer_answers(&mut self, step: &mut Step, may_swap: bool) {
        let Some(asking) = self.asking() else { return };
        let Some(strength) = step.table.roster.seats[asking.side].computer else { return };
        let (card, random) = (&asking.open.card, &mut step.table.random);
        let right = random.random_bool(strength.odds().at(card.level()));
        let places = 0..card.order.len() as u8;
        let guess = match (card.right_place(), right) {
            (Some(place), true) => Some(Guess::Option(place)),
            (None, true) => Some(Guess::Text(card.question.answer.clone())),
            (Some(place), false) => places.filter(|&other| other != place).choose(random).map(Guess::Option),
            (None, false) => card.question.wrong.choose(random).cloned().map(Guess::Text),
        };
        // Swapping would throw away the answers of those who played along.
        let may_swap = may_swap && !right && asking.open.guesses.is_empty() && !self.awaits_typists(&step.table);
        match self.moves().first() {
            Some(&swap) if may_swap => self.advance(step, Input::Move(swap)),
            _ => self.close(step, guess.map_or(Given::Pass, Given::Guess), right),
        }
    }
}
