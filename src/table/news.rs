//! What happened. It names sides, never people, so the stored log holds nothing personal.

use serde::{Deserialize, Serialize};

use crate::games::Event;
use crate::games::own_options::Variant;
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Began,
    Game(Event),
    /// `answer` is the start of the right answer.
    Answered {
        side: Side,
        right: bool,
        answer: String,
    },
    Stole(Vec<Side>),
    /// The side let a choice run out.
    Silent(Side),
    ReaderSilent,
    Skipped(Side),
    Replaced,
    Filtered,
    Joined(Side),
    MemberLeft(Side),
    Left(Side),
    Dropped(Side),
    Returned(Side),
    TakenOver(Side),
    NewHost,
    Enabled(Variant),
    Paused,
    Resumed,
    Appealed(Side),
    /// The verdict for `side` is now `right`.
    Overturned {
        side: Side,
        right: bool,
    },
    VerdictStands,
    TimeShort,
    LastRound,
    SuddenDeath,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Newsreel {
    /// What the latest move brought.
    pub fresh: Vec<News>,
    /// All that the live message has shown, for the line that it will shrink to.
    pub page: Vec<News>,
    /// Told with what is fresh. It is no [`News`], since the first release refuses a kind that it does not know.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub new_captain: Option<Side>,
}

impl Newsreel {
    const MAX_FRESH: usize = 8;
    const MAX_PAGE: usize = 40;

    pub(super) fn push(&mut self, news: &News) {
        for (list, limit) in [(&mut self.fresh, Self::MAX_FRESH), (&mut self.page, Self::MAX_PAGE)] {
            if list.len() >= limit {
                list.remove(0);
            }
            list.push(news.clone());
        }
    }
}
