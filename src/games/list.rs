//! The list of games, and the enums that hold any one game's setup, position, move or event.

use serde::{Deserialize, Serialize};

use super::own_options::OwnValues;
use super::{AnySetup, BoardGame, Info};
use crate::rules::Rules;
use crate::table::quiz::{self, QuizSetup};

/// An enum with a variant for each game, which a game's own type converts to and from.
macro_rules! any_game {
    ($(#[$about:meta])* $Any:ident: $($Game:ident($Own:ty)),+) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $Any {
            $($Game($Own)),+
        }

        impl $Any {
            #[allow(dead_code, reason = "not every one of these enums is asked")]
            pub fn kind(&self) -> Kind {
                match self {
                    $($Any::$Game(_) => Kind::$Game),+
                }
            }
        }

        $(impl From<$Own> for $Any {
            fn from(own: $Own) -> $Any {
                $Any::$Game(own)
            }
        }

        impl TryFrom<$Any> for $Own {
            type Error = Kind;

            fn try_from(any: $Any) -> Result<$Own, Kind> {
                if let $Any::$Game(own) = any { Ok(own) } else { Err(any.kind()) }
            }
        })+
    };
}

/// A game's name here, in snake case, is its tag in snapshots and on buttons. `$d` is a `$` for the inner macro.
macro_rules! games {
    ($d:tt $($folder:ident::$Game:ident,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Kind {
            $($Game,)+
            Quiz,
        }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$Game,)+ Kind::Quiz];
            pub const BOARDS: &[Kind] = &[$(Kind::$Game),+];

            pub fn info(self) -> &'static Info {
                match self {
                    $(Kind::$Game => &super::$folder::$Game::INFO,)+
                    Kind::Quiz => &quiz::INFO,
                }
            }

            /// `None` if a value is out of range.
            pub fn setup(self, values: &OwnValues) -> Option<AnySetup> {
                match self {
                    $(Kind::$Game => super::$folder::$Game::setup(values).map(Setup::$Game).map(AnySetup::Board),)+
                    Kind::Quiz => QuizSetup::of(values).map(AnySetup::Quiz),
                }
            }
        }

        any_game!(#[derive(Copy)] Setup: $($Game(<super::$folder::$Game as Rules>::Setup)),+);
        any_game!(#[derive(Copy)] Move: $($Game(<super::$folder::$Game as Rules>::Move)),+);
        any_game!(Event: $($Game(<super::$folder::$Game as Rules>::Event)),+);
        any_game!(Game: $($Game(super::$folder::$Game)),+);

        /// Runs code on whichever game a value is of: `each!(Move, choice, G(own) => …)` has the game's type as `G`,
        /// and its own move as `own`.
        macro_rules! each {
            ($d Any:ident, $d any:expr, $d G:ident($d own:pat) => $d code:expr) => {
                match $d any {
                    $(crate::games::$d Any::$Game($d own) => {
                        type $d G = crate::games::$folder::$Game;
                        $d code
                    })+
                }
            };
        }
        pub(crate) use each;
    };
}

games! { $
    hockey::Hockey,
    gridlock::Gridlock,
}
