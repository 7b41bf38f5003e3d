//! Makes channels click in turn, and times the replies.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;

use crate::meter;
use crate::standin::{Action, Bot, ReplyKind};

/// How many clicks are in flight in a [`Pace::Rush`].
const RUSH: usize = 64;
/// What a click with no reply counts as: it is how long the stand-in waits for one.
pub const NEVER: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
pub enum Pace {
    /// Clicks a second, however slow the replies are. A reply is timed from when its click was due, so a stall
    /// counts against every click that it holds up.
    Fixed(u32),
    /// As fast as replies come, to set a scene.
    Rush,
}

#[derive(Default)]
pub struct Tally {
    pub clicks: u32,
    /// Answered with a board for the whole channel.
    pub shown: u32,
    /// Answered with a private note, which is how a move is refused.
    pub refused: u32,
    pub deferred: u32,
    pub unanswered: u32,
    pub cpu: Duration,
    /// When the first board came.
    pub first_shown: Option<Instant>,
    waits: Vec<Duration>,
}

impl Tally {
    pub fn add(&mut self, other: Tally) {
        self.clicks += other.clicks;
        self.shown += other.shown;
        self.refused += other.refused;
        self.deferred += other.deferred;
        self.unanswered += other.unanswered;
        self.cpu += other.cpu;
        self.first_shown = self.first_shown.or(other.first_shown);
        self.waits.extend(other.waits);
    }

    pub fn waits(&mut self) -> [Duration; 3] {
        spread(&mut self.waits)
    }

    /// Only clicks that got their board count, so a refusal cannot make a bot look cheap.
    pub fn cpu_each(&self) -> Duration {
        self.cpu.checked_div(self.shown).expect("some click was answered")
    }
}

/// The median, the 99th percentile and the worst.
pub fn spread(waits: &mut [Duration]) -> [Duration; 3] {
    waits.sort_unstable();
    [50, 99, 100].map(|percent| waits[(waits.len() * percent).div_ceil(100) - 1])
}

/// Each channel has one click in flight at most, and then goes to the back of the queue.
pub async fn drive<T>(
    bot: &Bot,
    channels: &mut VecDeque<T>,
    clicks: u32,
    pace: Pace,
    mut next: impl FnMut(&mut T) -> Action,
) -> Tally {
    let mut tally = Tally { waits: Vec::with_capacity(clicks as usize), ..Tally::default() };
    let mut in_flight = FuturesUnordered::new();
    let (began, cpu_before) = (Instant::now(), meter::cpu(bot));
    while tally.clicks < clicks || !in_flight.is_empty() {
        let (due, has_room) = match pace {
            Pace::Fixed(rate) => (began + Duration::from_secs(tally.clicks.into()) / rate, true),
            Pace::Rush => (Instant::now(), in_flight.len() < RUSH),
        };
        let may_click = tally.clicks < clicks && has_room && !channels.is_empty();
        if may_click && due <= Instant::now() {
            let mut channel = channels.pop_front().expect("it is not empty");
            let action = next(&mut channel);
            let (late, pending) = (due.elapsed(), action.fire());
            in_flight.push(async move { (channel, late, pending.reply().await) });
            tally.clicks += 1;
            // The stand-in serves from this thread too.
            tokio::task::coop::consume_budget().await;
            continue;
        }
        let (channel, late, reply) = tokio::select! {
            Some(answered) = in_flight.next() => answered,
            () = tokio::time::sleep_until(due.into()), if may_click => continue,
        };
        channels.push_back(channel);
        tally.waits.push(late + reply.as_ref().map_or(NEVER, |reply| reply.latency));
        match reply {
            None => tally.unanswered += 1,
            Some(reply) if matches!(reply.kind, ReplyKind::DeferredMessage | ReplyKind::DeferredUpdate) => {
                tally.deferred += 1;
            }
            Some(reply) if reply.ephemeral => tally.refused += 1,
            Some(_) => {
                tally.shown += 1;
                tally.first_shown.get_or_insert_with(Instant::now);
            }
        }
    }
    Tally { cpu: meter::cpu(bot) - cpu_before, ..tally }
}
