//! Points, exact to a hundredth, since hosts give halves.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

/// Stored and exported as a plain number, like 1 or 0.5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Points(i64);

impl Points {
    pub const ZERO: Points = Points(0);
    /// The most, of either sign, that can be read from text.
    pub const MOST: i64 = 1_000_000;

    pub fn whole(points: i64) -> Points {
        Points(100 * points)
    }

    /// Like `2`, `-1`, `+0.5` or `1,5`.
    pub fn parse(text: &str) -> Option<Points> {
        let text = text.trim().replace('−', "-").replace('½', ".5");
        let has_thousands = text.rsplit_once(',').is_some_and(|(_, last)| last.len() == 3);
        let number: f64 = text.replace(',', if has_thousands { "" } else { "." }).parse().ok()?;
        Points::try_from(number).ok().filter(|_| number.abs() <= Points::MOST as f64)
    }

    pub fn times(self, factor: f64) -> Points {
        Points((self.0 as f64 * factor).round() as i64)
    }

    pub fn rounded(self) -> Points {
        Points::whole(f64::from(self).round() as i64)
    }
}

impl TryFrom<f64> for Points {
    type Error = &'static str;

    fn try_from(points: f64) -> Result<Points, Self::Error> {
        (points.abs() < 1e12).then(|| Points::whole(1).times(points)).ok_or("too many points")
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> f64 {
        points.0 as f64 / 100.0
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points(self.0 + other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Points) {
        *self = *self + other;
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        all.fold(Points::ZERO, Add::add)
    }
}
