//! Whether a game's clock is running. It runs only while people can play: the prompt is on the screen, clicks can
//! arrive and saves work. All other time is refunded.

use std::time::Duration;

use super::front::Presence;
use super::inquiry::{Finding, Inquiry};
use crate::table::Table;
use crate::time::{SECOND, Time};

/// A shorter stoppage is refunded without a word; a longer one is worth an edit to show the new deadline.
const NOTICEABLE: Duration = Duration::from_secs(3);
/// Where something deletes every board, the game must still come to its end.
const MAX_RESHOWINGS: u8 = 2;

enum State {
    Running,
    Stopped {
        since: Time,
    },
    /// The time is up, and counts once this has found nothing amiss.
    Checking(Inquiry),
}

pub struct GameClock {
    state: State,
    online: bool,
    /// The last save failed, so nobody can move.
    pub unsaved: bool,
    downtime_seen: Option<Duration>,
    /// Refunded since the board was drawn.
    undrawn: Duration,
    /// A prompt, and how often its board went missing.
    reshown: (u32, u8),
}

/// What [`GameClock::settle`] found.
pub struct Settled {
    /// This process has been deaf for a while, and another may have heard a move.
    pub missed_clicks: bool,
    /// The deadline on the screen is out of date.
    pub redraw: bool,
}

impl GameClock {
    pub fn stopped(since: Time) -> GameClock {
        let state = State::Stopped { since };
        GameClock { state, online: true, unsaved: false, downtime_seen: None, undrawn: Duration::ZERO, reshown: (0, 0) }
    }

    /// Nobody could play `since` then, whatever was thought.
    pub fn restart_from(&mut self, since: Time) {
        self.state = State::Stopped { since };
    }

    /// Keeps an earlier stop.
    pub fn stop(&mut self, at: Time) {
        self.restart_from(if let State::Stopped { since } = self.state { since.min(at) } else { at });
    }

    /// `shown` says that the open prompt is on the screen.
    pub fn may_run(&self, shown: bool) -> bool {
        self.online && !self.unsaved && shown
    }

    /// Refunds the time for which people could not play, up to `now`. Due before and after anything that changes
    /// whether they can.
    pub fn settle(&mut self, table: &mut Table, shown: bool, presence: Presence, now: Time) -> Settled {
        let (online, downtime) = match presence {
            Presence::Here { online, downtime } => (online, downtime),
            Presence::Elsewhere => (false, Duration::ZERO),
        };
        let outage = downtime.saturating_sub(self.downtime_seen.replace(downtime).unwrap_or(downtime));
        let refund = if let State::Stopped { since } = self.state { outage.max(now.since(since)) } else { outage };
        (self.online, self.undrawn) = (online, self.undrawn + refund);
        table.delay(refund);
        let noticeable = self.undrawn > NOTICEABLE && table.is_live();
        if noticeable {
            table.allow_time_to_return(now);
        }
        match self.state {
            _ if !self.may_run(shown) => self.restart_from(now),
            State::Checking(_) if people_are_late(table, now) => {}
            _ => self.state = State::Running,
        }
        Settled { missed_clicks: online && !outage.is_zero(), redraw: noticeable && self.may_run(shown) }
    }

    pub fn drawn(&mut self) {
        self.undrawn = Duration::ZERO;
    }

    /// When the table must next look at its clock.
    pub fn due_at(&self, table: &Table, shown: bool, now: Time) -> Option<Time> {
        let neglected_at = table.is_live().then(|| table.neglected_at())?;
        let due_at = match table.due_at() {
            _ if !self.online => now + SECOND,
            Some(due_at) if self.may_run(shown) && !matches!(self.state, State::Checking(_)) => due_at,
            _ => neglected_at,
        };
        Some(due_at.min(neglected_at))
    }

    /// Begins an inquiry if people's time is up, and tells whether it is. `inquire` is told whether to look for the board.
    pub fn check(&mut self, table: &Table, now: Time, inquire: impl FnOnce(bool) -> Inquiry) -> bool {
        if matches!(self.state, State::Running) && people_are_late(table, now) {
            self.state = State::Checking(inquire(self.reshown != (table.prompt, MAX_RESHOWINGS)));
        }
        matches!(self.state, State::Checking(_))
    }

    /// Never ends unless it is checking. Safe to cancel.
    pub async fn finding(&mut self) -> Finding {
        let State::Checking(inquiry) = &mut self.state else { return std::future::pending().await };
        let finding = inquiry.finding().await;
        self.state = State::Running;
        finding
    }

    /// Nobody knows since when the board has been missing, so all the time since it was shown is refunded.
    pub fn board_missing(&mut self, prompt: u32, shown_at: Time) {
        self.reshown = (prompt, if self.reshown.0 == prompt { self.reshown.1 + 1 } else { 1 });
        self.stop(shown_at);
    }
}

fn people_are_late(table: &Table, now: Time) -> bool {
    table.due_at().is_some_and(|due_at| due_at <= now) && now < table.neglected_at() && table.waits_for_people()
}
