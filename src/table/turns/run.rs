//! The part of a game that an appeal winds back.

use itertools::Itertools;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::games::{Event, Feat, Game};
use crate::rules::tiebreak::Tiebreak;
use crate::rules::{Invalid, Need, Rules, Side, require};
use crate::table::Random;

const MAX_HIGHLIGHTS: usize = 4;
const LEAD_DRAMA: u8 = 2;

/// A turning point, for the recap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Highlight {
    Event(Event),
    TookLead(Side),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub game: Game,
    /// Set once time is up. With a single leader it is decided at once.
    pub tiebreak: Option<Tiebreak>,
    pub sudden_death: bool,
    pub questions: u32,
    /// Each side's right answers, and all its answers. Empty in a game that began without the count.
    #[serde(default)]
    pub answers: Vec<(u32, u32)>,
    /// Each with the number of the question that it followed.
    pub highlights: Vec<(u32, Highlight)>,
    pub(super) feats: Vec<(Side, Feat, u32)>,
    /// How many times each side has thrown.
    throws: Vec<u32>,
    /// Who had the first turn and who had the latest, to tell when a round is complete.
    turns: Option<(Side, Side)>,
    leader: Option<Side>,
}

impl Run {
    pub(super) fn new(game: Game) -> Run {
        Run {
            throws: vec![0; game.sides()],
            answers: vec![(0, 0); game.sides()],
            game,
            tiebreak: None,
            sudden_death: false,
            questions: 0,
            highlights: Vec::new(),
            feats: Vec::new(),
            turns: None,
            leader: None,
        }
    }

    pub fn need(&self) -> Need {
        self.tiebreak.as_ref().map_or_else(|| self.game.need(), Tiebreak::need)
    }

    /// For the verdict that is needed.
    pub(super) fn count_answer(&mut self, right: bool) {
        if let Need::Verdict { side, .. } = self.need()
            && let Some(count) = self.answers.get_mut(side.index())
        {
            *count = (count.0 + u32::from(right), count.1 + 1);
        }
    }

    /// A side's throws depend only on the seed and their number, so winding back buys nobody a new one.
    pub(super) fn throw(&mut self, seed: u64, side: Side, outcomes: u8) -> u8 {
        let mut dice = Random::new(seed, side.0.into());
        dice.advance(u64::from(self.throws[side]) * 16);
        self.throws[side] += 1;
        dice.random_range(0..outcomes)
    }

    /// Notes that `side` is to move, and tells whether that starts a new round.
    pub(super) fn starts_round(&mut self, side: Side) -> bool {
        let sides = self.game.sides();
        let first = self.turns.map_or(side, |(first, _)| first);
        let Some((_, previous)) = self.turns.replace((first, side)) else { return false };
        let place = |side: Side| (side.index() + sides - first.index()) % sides;
        place(side) <= place(previous)
    }

    pub(super) fn leaders(&self, among: impl Iterator<Item = Side>) -> Vec<Side> {
        among.max_set_by_key(|&side| self.game.score(side))
    }

    pub(super) fn record(&mut self, event: &Event) {
        if let Some((side, won)) = Game::gamble(event) {
            let feat = event.kind().feat(won);
            match self.feats.iter_mut().find(|(other, kind, _)| *other == side && *kind == feat) {
                Some((.., count)) => *count += 1,
                None => self.feats.push((side, feat, 1)),
            }
        }
        if Game::drama(event) > 0 {
            self.highlight(Highlight::Event(event.clone()));
        }
    }

    /// Only the latest change of lead is kept: it is the one that held.
    pub(super) fn watch_lead(&mut self) {
        let [leader] = self.leaders(Side::all(self.game.sides()))[..] else { return };
        if self.leader.replace(leader) != Some(leader) {
            self.highlights.retain(|(_, highlight)| !matches!(highlight, Highlight::TookLead(_)));
            self.highlight(Highlight::TookLead(leader));
        }
    }

    fn highlight(&mut self, highlight: Highlight) {
        self.highlights.push((self.questions, highlight));
        let dullest = self.highlights.iter().position_min_by_key(|(_, highlight)| match highlight {
            Highlight::Event(event) => Game::drama(event),
            Highlight::TookLead(_) => LEAD_DRAMA,
        });
        if let Some(dullest) = dullest.filter(|_| self.highlights.len() > MAX_HIGHLIGHTS) {
            self.highlights.remove(dullest);
        }
    }

    pub(super) fn validate(&self, sides: usize) -> Result<(), Invalid> {
        self.game.validate()?;
        require(self.game.sides() == sides && self.throws.len() == sides, "the sides do not fit the position")?;
        require(self.turns.is_none_or(|(first, latest)| first.max(latest).index() < sides), "a turn is nobody's")?;
        self.tiebreak.as_ref().map_or(Ok(()), |tiebreak| tiebreak.validate(sides))
    }
}
