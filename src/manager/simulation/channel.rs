//! A channel's messages, and the checks on whatever is put there.

use std::time::Duration;

use super::ledger::{Frame, Look};
use super::players::Note;
use super::tally::Sight;
use super::world::{GUILD, State};
use crate::ids::{ChannelId, MessageId, Place};
use crate::manager::front::ShowError;
use crate::problem::Problem;
use crate::store::games::Posted;
use crate::time::Time;
use crate::view::control::Target;
use crate::view::screen::Row;
use crate::view::{Screen, problems};
use crate::words::Language;

/// A post that the store hears of this soon after its page was saved must be found by any other process.
const PROMPTLY: Duration = Duration::from_millis(1_500);

pub struct Message {
    pub id: MessageId,
    pub screen: Screen,
    pub look: Look,
    pub deleted_at: Option<Time>,
    /// What it was posted for.
    frame: Option<Frame>,
    /// What else it might have been posted for, since two pages can look the same.
    likenesses: Vec<Frame>,
    process: usize,
    /// A reply to an interaction has none.
    nonce: Option<u64>,
    noted_at: Option<Time>,
}

pub struct Channel {
    pub place: Place,
    pub messages: Vec<Message>,
    /// Every public screen so far, for somebody whose client lags.
    pub history: Vec<(MessageId, Screen)>,
    /// Private screens and forms that nobody has acted on yet.
    pub notes: Vec<Note>,
    pub permitted_at: Time,
    /// How often the bot was given cause to post a page again: it was asked to, or lost its message or permission.
    pub reposts_due: u32,
    /// Looks at a board that failed, or were given up.
    pub unanswered_reads: u32,
}

pub fn control_ids(screen: &Screen) -> impl Iterator<Item = &String> {
    screen.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => buttons.iter().map(|button| &button.id).collect(),
        Row::Menu(menu) => vec![&menu.id],
    })
}

pub fn index(channel: ChannelId) -> usize {
    channel.0 as usize
}

impl Channel {
    pub fn new(index: usize) -> Channel {
        let place = Place { guild: GUILD, channel: ChannelId(index as u64) };
        let (messages, history, notes, permitted_at, reposts_due, unanswered_reads) = Default::default();
        Channel { place, messages, history, notes, permitted_at, reposts_due, unanswered_reads }
    }

    /// Whether the bot could have found out at `time` that the prompt's board was deleted, and must show it again.
    pub fn owes_board(&self, target: Target, time: Time) -> bool {
        let fits = |id: &String| target.owns(id);
        let boards: Vec<_> = self.messages.iter().filter(|message| control_ids(&message.screen).any(fits)).collect();
        let all_deleted = boards.iter().all(|board| board.deleted_at.is_some_and(|deleted_at| deleted_at < time));
        all_deleted && (1..=2).contains(&boards.len()) && self.unanswered_reads == 0
    }
}

/// A screen on its way, with the saved states that it could be of.
pub struct Sending {
    pub process: usize,
    pub channel: usize,
    screen: Screen,
    look: Look,
    pub frames: Vec<Frame>,
}

impl State {
    /// Anything but a line of text must be the board of a state that is saved already.
    pub fn recognise(&mut self, process: usize, channel: usize, screen: &Screen) -> Sending {
        let look = Look::of(screen);
        let frames = self.games.iter().filter(|game| game.channel == channel).flat_map(|game| &game.frames);
        let frames: Vec<Frame> = frames.filter(|frame| frame.look == look).copied().collect();
        self.require(!frames.is_empty() || (screen.panels.is_empty() && screen.rows.is_empty()), || {
            format!("process {process} shows a board that is not saved: {:?}", screen.content)
        });
        Sending { process, channel, screen: screen.clone(), look, frames }
    }

    pub fn post(&mut self, sending: &Sending, nonce: Option<u64>) -> MessageId {
        let Sending { process, channel, look, .. } = *sending;
        let messages = &self.channels[channel].messages;
        if let Some(id) = messages.iter().find(|it| nonce.is_some() && it.nonce == nonce).map(|it| it.id) {
            self.log(format!("process {process} posts, and the nonce brings back message {id}"));
            return id;
        }
        let frame = self.unposted(channel, &sending.frames).or_else(|| self.free_a_page(sending));
        let frame = frame.or(sending.frames.last().copied());
        let id = MessageId(self.next_id());
        let page = frame.map(|frame| (frame.game, frame.page));
        self.log(format!("process {process} posts message {id}: game and page {page:?}, nonce {nonce:?}"));
        match frame {
            Some(frame) => self.check_not_posted(sending, frame, nonce),
            None => {
                let stopped = sending.screen == problems::note(Language::default(), &Problem::Stopped);
                self.require(stopped, || format!("process {process} posts what is not saved: {:?}", sending.screen));
            }
        }
        let (screen, likenesses) = (sending.screen.clone(), sending.frames.clone());
        let message = Message { id, screen, look, deleted_at: None, frame, likenesses, process, nonce, noted_at: None };
        self.channels[channel].messages.push(message);
        self.tally.see(Sight::Post);
        self.record_seen(sending, id);
        id
    }

    fn unposted(&self, channel: usize, frames: &[Frame]) -> Option<Frame> {
        frames.iter().find(|frame| self.post_of(channel, frame).is_none()).copied()
    }

    /// Finds a page of `sending` whose post may really have been for another page, and takes it to have been.
    fn free_a_page(&mut self, sending: &Sending) -> Option<Frame> {
        let (frame, earlier, other) = sending.frames.iter().find_map(|frame| {
            let earlier = self.post_of(sending.channel, frame)?;
            Some((*frame, earlier.id, self.unposted(sending.channel, &earlier.likenesses)?))
        })?;
        self.channels[sending.channel].messages.iter_mut().find(|message| message.id == earlier)?.frame = Some(other);
        Some(frame)
    }

    fn post_of(&self, channel: usize, frame: &Frame) -> Option<&Message> {
        let same_page = |other: Frame| (other.game, other.page) == (frame.game, frame.page);
        self.channels[channel].messages.iter().rev().find(|message| message.frame.is_some_and(same_page))
    }

    /// One repeat cannot be prevented. A reply has no nonce, so when two processes post a page and one of them does
    /// so as a reply, only the store can tell the second of the first; and the first may die or lag before it writes.
    fn check_not_posted(&mut self, sending: &Sending, frame: Frame, nonce: Option<u64>) {
        let Some(earlier) = self.post_of(sending.channel, &frame) else { return };
        let page_saved_at = self.games[frame.game].frames.iter().find(|it| it.page == frame.page).unwrap().saved_at;
        let was_known = earlier.noted_at.is_some_and(|noted_at| noted_at <= page_saved_at + PROMPTLY);
        let is_late_reply = nonce.is_none() && self.now() > page_saved_at + PROMPTLY;
        if earlier.process != sending.process && (is_late_reply || (earlier.nonce.is_none() && !was_known)) {
            return self.tally.see(Sight::UnknownPostRepeated);
        }
        let due = &mut self.channels[sending.channel].reposts_due;
        let was_due = std::mem::replace(due, due.saturating_sub(1)) > 0;
        self.require(was_due, || format!("page {} of game {} was posted twice", frame.page, frame.game));
    }

    pub fn edit(&mut self, sending: &Sending, id: MessageId) -> Result<(), ShowError> {
        let channel = &mut self.channels[sending.channel];
        let Some(message) =
            channel.messages.iter_mut().find(|message| message.id == id && message.deleted_at.is_none())
        else {
            return Err(ShowError::Uneditable);
        };
        (message.screen, message.look) = (sending.screen.clone(), sending.look);
        let beat = sending.frames.last().map(|frame| (frame.page, frame.prompt));
        self.log(format!("process {} edits message {id}: page and prompt {beat:?}", sending.process));
        self.tally.see(Sight::Edit);
        self.record_seen(sending, id);
        Ok(())
    }

    fn record_seen(&mut self, sending: &Sending, id: MessageId) {
        let now = self.playable_time();
        for frame in &sending.frames {
            self.games[frame.game].seen.entry((frame.prompt, frame.page)).or_insert(now);
        }
        if !sending.screen.rows.is_empty() {
            self.channels[sending.channel].history.push((id, sending.screen.clone()));
        }
    }

    pub fn record_note(&mut self, posted: Posted) {
        let now = self.now();
        let mut messages = self.channels.iter_mut().flat_map(|channel| &mut channel.messages);
        if let Some(message) = messages.find(|message| message.id == posted.message) {
            message.noted_at.get_or_insert(now);
        }
        self.log(format!("the store notes {posted:?}"));
    }

    /// Whether the channel has its game as it is saved, or had until somebody deleted it.
    pub fn is_up_to_date(&self, channel: usize) -> bool {
        let shows = |look| self.channels[channel].messages.iter().any(|message| message.look == look);
        self.game_in(channel).is_none_or(|game| game.set_aside || shows(game.look()))
    }
}
