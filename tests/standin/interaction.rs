//! The life of an interaction: sent, answered once and in time, then a token for 15 minutes.

use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::breach::Code;
use super::reply::Answer;
use super::world::{Token, World};
use super::{Breach, Id, ReplyKind, Rule};

pub const REPLY_TIME: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
/// Enough for a long turn of hockey, since a restarted bot goes back to the token that posted the board.
const KEPT_IN_LIGHT_MODE: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    ModalSubmit = 5,
}

pub struct Interaction {
    pub kind: Kind,
    /// Who did what, for reports.
    pub what: String,
    pub channel: Id,
    pub user: Id,
    /// The message whose control was used.
    pub source: Option<Id>,
    pub sent: Instant,
    /// How many first replies may come without blame: one for each time it was delivered.
    pub deliveries: usize,
    pub reply: Option<ReplyKind>,
    /// A digest of that reply's body.
    pub reply_digest: u64,
    /// What `@original` means.
    pub original: Option<Id>,
    /// The first message that its token posted or edited.
    pub outcome: Option<Id>,
    pub token: Token,
    /// It may go unanswered, or has been reported already.
    pub excused: bool,
    pub waiter: Option<oneshot::Sender<Answer>>,
}

impl Interaction {
    pub fn takes(&self, reply: ReplyKind) -> bool {
        match reply {
            ReplyKind::Choices => self.kind == Kind::Autocomplete,
            ReplyKind::Message | ReplyKind::DeferredMessage => self.kind != Kind::Autocomplete,
            ReplyKind::Update | ReplyKind::DeferredUpdate => self.source.is_some(),
            ReplyKind::Modal => matches!(self.kind, Kind::Command | Kind::Component),
        }
    }

    pub fn check_token(&self) -> Result<(), Code> {
        match self.token {
            Token::Forgotten => Err(Code::UNKNOWN_WEBHOOK),
            Token::Good if self.sent.elapsed() < TOKEN_LIFE => Ok(()),
            Token::Good | Token::Expired => Err(Code::INVALID_TOKEN),
        }
    }

    /// A bot that has waited a second for its reply to be taken may send it again.
    pub fn may_repeat(&self, reply_digest: u64) -> bool {
        self.reply_digest == reply_digest && self.sent.elapsed() > Duration::from_secs(1)
    }

    fn overdue(&self) -> bool {
        self.reply.is_none() && self.sent.elapsed() > REPLY_TIME
    }

    /// The bot still owes the player something.
    fn open(&self) -> bool {
        let thinking = self.reply == Some(ReplyKind::DeferredMessage) && self.outcome.is_none();
        !self.excused && (self.reply.is_none() || thinking)
    }

    fn unanswered(&self) -> Breach {
        let how = if self.reply.is_some() { "was left thinking" } else { "got no reply" };
        Breach::new(Rule::NeverAnswered, format!("{} {how}", self.what))
    }
}

impl World {
    pub fn remember(&mut self, id: Id, interaction: Interaction) {
        let channel = interaction.channel;
        self.interactions.insert(id, interaction);
        if !self.light || self.channels[&channel].keeps_all {
            return;
        }
        self.channel(channel).recent.push_back(id);
        while self.channels[&channel].recent.len() > KEPT_IN_LIGHT_MODE {
            let oldest = self.channels[&channel].recent[0];
            if self.interactions[&oldest].sent.elapsed() <= REPLY_TIME {
                break;
            }
            self.channel(channel).recent.pop_front();
            if let Some(open) = self.interactions.remove(&oldest).filter(Interaction::open) {
                self.breach(open.unanswered());
            }
        }
    }

    pub fn excuse_in_flight(&mut self) {
        self.disturbed = true;
        for interaction in self.interactions.values_mut() {
            interaction.excused |= interaction.open() && !interaction.overdue();
        }
    }

    pub fn awaits_replies(&self) -> bool {
        self.interactions.values().any(|interaction| interaction.open() && !interaction.overdue())
    }

    /// Records the interactions whose time is up, and at the end all that are open.
    pub fn flag_unanswered(&mut self, at_end: bool) {
        let mut found = Vec::new();
        for interaction in self.interactions.values_mut() {
            if interaction.open() && (at_end || interaction.overdue()) {
                interaction.excused = true;
                found.push(interaction.unanswered());
            }
        }
        found.into_iter().for_each(|breach| self.breach(breach));
    }

    pub fn end_tokens(&mut self, how: Token) {
        for interaction in self.interactions.values_mut().filter(|one| one.reply.is_some()) {
            interaction.token = how;
            interaction.excused = true;
        }
    }
}
