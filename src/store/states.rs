//! The states of stored games and packs, by name.
//!
//! They are spliced into the text of a query, since a partial index serves only a query that spells out its condition.

/// The text of a query, from literals and the names of conditions.
///
/// A game is live (0), then ending (1) until its last message is shown, then over (2); or it is set aside (3). A kind
/// of game that the first release cannot read has 4 added to the first three, and that release does not look there.
macro_rules! named {
    ($($part:tt)*) => { concat!($($crate::store::states::part!($part)),*) };
}

macro_rules! part {
    (LIVE) => {
        "state IN (0, 4)"
    };
    (UNFINISHED) => {
        "state IN (0, 1, 4, 5)"
    };
    (ENDING) => {
        "state IN (1, 5)"
    };
    (ENDED) => {
        "state IN (1, 2, 5, 6)"
    };
    (OVER) => {
        "state >= 2 AND state IN (2, 6)"
    };
    (SET_ASIDE) => {
        "state >= 2 AND state = 3"
    };
    (NEWEST_FIRST) => {
        "ORDER BY state % 4, opened_at DESC, id"
    };
    (BECOMES_LIVE) => {
        "state = state / 4 * 4"
    };
    (BECOMES_ENDING) => {
        "state = state / 4 * 4 + 1"
    };
    (BECOMES_OVER) => {
        "state = state / 4 * 4 + 2"
    };
    (BECOMES_SET_ASIDE) => {
        "state = 3"
    };
    (DRAFT) => {
        "state = 0"
    };
    (CURRENT) => {
        "state = 1"
    };
    (REPLACED) => {
        "state = 2"
    };
    ($text:literal) => {
        $text
    };
}

pub(super) use {named, part};

/// The state in which a game with this snapshot format opens.
pub(super) fn opening(format: u32) -> i64 {
    if format == crate::table::FIRST_FORMAT { 0 } else { 4 }
}

pub(super) fn is_first_format(state: i64) -> bool {
    state < 4
}

pub(super) fn is_live(state: i64) -> bool {
    matches!(state, 0 | 4)
}

pub(super) fn is_set_aside(state: i64) -> bool {
    state == 3
}

pub(super) fn is_over(state: i64) -> bool {
    matches!(state, 2 | 6)
}
