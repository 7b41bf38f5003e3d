//! What the runs brought about, to show that they test what they claim to.

use std::collections::BTreeMap;
use std::fmt;

use strum::VariantArray;

use super::weather::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Sight {
    Request,
    Duplicate,
    OldClick,
    Burst,
    Save,
    /// A save that held more than one request.
    Batch,
    Conflict,
    Post,
    Edit,
    Restart,
    Lobby,
    RematchClick,
    Hockey,
    Gridlock,
    Teams,
    Computer,
    Relaxed,
    Choices,
    Typed,
    Aloud,
    /// A verdict waited for an open form.
    Sealed,
    Timeout,
    BoardMissed,
    Paused,
    Leaver,
    Overturned,
    Reopened,
    /// An appeal took up a game again after a lobby had followed it.
    ReopenedEarlier,
    Won,
    WonOnTime,
    Forfeited,
    EndedByHost,
    Abandoned,
    SetAside,
    AutoQuiz,
    HostedQuiz,
    SoloQuiz,
    TeamQuiz,
    AnswerPicked,
    AnswerTyped,
    AnswerChanged,
    /// It was sent before the close, and taken after it.
    AnswerOnItsWay,
    Stampede,
    AllAnswered,
    QuestionTimedOut,
    Disputed,
    Marked,
    MarkedAfterTheEnd,
    Adjusted,
    TeamsMerged,
    Barred,
    /// From here on, not goals but limits: see `State::check_not_posted`.
    UnknownPostRepeated,
    /// Likewise: the channel's next game opened while this one's last message could not be shown.
    LastMessageOvertaken,
}

#[derive(Default)]
pub struct Tally {
    pub faults: BTreeMap<Fault, u64>,
    sights: BTreeMap<Sight, u64>,
}

impl Tally {
    pub fn see(&mut self, sight: Sight) {
        *self.sights.entry(sight).or_default() += 1;
    }

    pub fn add(&mut self, other: Tally) {
        other.faults.into_iter().for_each(|(fault, count)| *self.faults.entry(fault).or_default() += count);
        other.sights.into_iter().for_each(|(sight, count)| *self.sights.entry(sight).or_default() += count);
    }

    pub fn never_seen(&self) -> Vec<String> {
        let faults = Fault::ODDS.iter().map(|(fault, _)| fault).filter(|fault| !self.faults.contains_key(fault));
        let sights = Sight::VARIANTS
            .iter()
            .filter(|&&sight| sight < Sight::UnknownPostRepeated && !self.sights.contains_key(&sight));
        faults.map(|fault| format!("{fault:?}")).chain(sights.map(|sight| format!("{sight:?}"))).collect()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}\n{} faults: {:?}", self.sights, self.faults.values().sum::<u64>(), self.faults)
    }
}
