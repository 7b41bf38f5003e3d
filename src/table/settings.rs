//! Start options as people give them, and a server's defaults for those left out.

use serde::{Deserialize, Serialize};

use super::Options;
use super::options::{Answers, BoardStyle, DEFAULT_CLOCK, Pace};
use crate::ids::RoleId;
use crate::questions::builtin::Builtin;
use crate::questions::pack::key;
use crate::rules::gridlock::MAX_SIZE;
use crate::rules::{Kind, Setup};

/// Zero `minutes` or `teams` asks for none, over a default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wishes {
    pub answers: Option<Answers>,
    pub board: Option<BoardStyle>,
    pub clock: Option<u16>,
    pub minutes: Option<u16>,
    pub pace: Option<Pace>,
    pub teams: Option<u8>,
    pub powerplay: Option<bool>,
    pub overtime: Option<bool>,
    pub size: Option<u8>,
    pub hockey_pack: Option<String>,
    pub gridlock_pack: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub defaults: Wishes,
    /// The role that may start games, beside managers. Without one, anybody may.
    pub starters: Option<RoleId>,
}

impl Settings {
    /// For a pack that is removed: a default that named it would refuse every start.
    pub fn without_pack(mut self, pack: &str) -> Settings {
        for default in [&mut self.defaults.hockey_pack, &mut self.defaults.gridlock_pack] {
            default.take_if(|name| key(name) == key(pack));
        }
        self
    }
}

impl Wishes {
    /// With `defaults` for what is left out, unless one would contradict a wish.
    pub fn or(self, defaults: Wishes) -> Wishes {
        let (relaxed, timed) = (self.pace == Some(Pace::Relaxed), self.minutes.is_some_and(|minutes| minutes > 0));
        Wishes {
            answers: self.answers.or(defaults.answers),
            board: self.board.or(defaults.board),
            clock: self.clock.or(defaults.clock),
            minutes: self.minutes.or(defaults.minutes.filter(|_| !relaxed)),
            pace: self.pace.or(defaults.pace.filter(|_| !timed)),
            teams: self.teams.or(defaults.teams),
            powerplay: self.powerplay.or(defaults.powerplay),
            overtime: self.overtime.or(defaults.overtime),
            size: self.size.or(defaults.size),
            hockey_pack: self.hockey_pack.or(defaults.hockey_pack),
            gridlock_pack: self.gridlock_pack.or(defaults.gridlock_pack),
        }
    }

    /// With `pack` for whichever game is played.
    pub fn with_pack(self, pack: Option<String>) -> Wishes {
        Wishes { hockey_pack: pack.clone(), gridlock_pack: pack, ..self }
    }

    pub fn options(&self, kind: Kind) -> Options {
        let setup = match kind {
            Kind::Hockey => {
                Setup::Hockey { powerplay: self.powerplay.unwrap_or(false), overtime: self.overtime.unwrap_or(false) }
            }
            Kind::Gridlock => Setup::Gridlock { size: self.size.unwrap_or(MAX_SIZE) },
        };
        Options {
            setup,
            answers: self.answers.unwrap_or_default(),
            board: self.board.unwrap_or_default(),
            clock: self.clock.unwrap_or(DEFAULT_CLOCK),
            minutes: self.minutes.filter(|&minutes| minutes > 0),
            pace: self.pace.unwrap_or_default(),
            teams: self.teams.filter(|&teams| teams > 1).map(|teams| teams.min(setup.max_sides() as u8)),
        }
    }

    pub fn pack(&self, kind: Kind) -> &str {
        match kind {
            Kind::Hockey => self.hockey_pack.as_deref().unwrap_or(Builtin::Hockey.name()),
            Kind::Gridlock => self.gridlock_pack.as_deref().unwrap_or(Builtin::General.name()),
        }
    }
}
