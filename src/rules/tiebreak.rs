//! Sudden death between sides that are level when time is up: a question each, and those who miss are out,
//! unless all do.

use serde::{Deserialize, Serialize};

use super::{Invalid, Need, Side, Topic, require};
use crate::level::Level;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tiebreak {
    /// The sides still in, with their verdict in this round once they have one.
    contenders: Vec<(Side, Option<bool>)>,
    round: u32,
    categories: u8,
}

impl Tiebreak {
    /// `tied` names at least one side, and none twice.
    pub fn new(tied: &[Side], categories: u8) -> Tiebreak {
        Tiebreak { contenders: tied.iter().map(|&side| (side, None)).collect(), round: 0, categories }
    }

    pub fn need(&self) -> Need {
        match self.contenders.iter().find(|(_, verdict)| verdict.is_none()) {
            Some(&(side, _)) if self.contenders.len() > 1 => {
                // A round's questions are alike in category and level, so that it is fair.
                let category = (self.round % u32::from(self.categories)) as u8;
                let level = if self.round == 0 { Level::Intermediate } else { Level::Hard };
                Need::Verdict { side, topic: Topic { category, level: Some(level) } }
            }
            _ => Need::Nothing { winner: self.contenders[0].0 },
        }
    }

    pub fn record(&mut self, right: bool) {
        if let Some((_, verdict)) = self.contenders.iter_mut().find(|(_, verdict)| verdict.is_none()) {
            *verdict = Some(right);
        }
        self.close_round();
    }

    pub fn withdraw(&mut self, side: Side) {
        if self.contenders.len() > 1 {
            self.contenders.retain(|&(contender, _)| contender != side);
            self.close_round();
        }
    }

    fn close_round(&mut self) {
        if self.contenders.iter().any(|(_, verdict)| verdict.is_none()) {
            return;
        }
        if self.contenders.iter().any(|&(_, verdict)| verdict == Some(true)) {
            self.contenders.retain(|&(_, verdict)| verdict == Some(true));
        }
        self.contenders.iter_mut().for_each(|(_, verdict)| *verdict = None);
        self.round = self.round.saturating_add(1);
    }

    pub fn validate(&self, sides: usize) -> Result<(), Invalid> {
        let seated = Side::all(sides).filter(|&side| self.contenders.iter().any(|&(other, _)| other == side)).count();
        require(seated > 0 && seated == self.contenders.len(), "sudden death has no valid sides")?;
        require(self.contenders.iter().any(|(_, verdict)| verdict.is_none()), "a round of sudden death is stuck")?;
        require(self.categories > 0, "sudden death has no category")
    }
}
