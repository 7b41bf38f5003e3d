//! Reads a quiz's lines: against a clock, and out of the other players' sight.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use tokio::sync::mpsc;

use crate::table::options::Pace;
use crate::terminal::{print, read_lines};

const CONCEAL: &str = "\x1b[8m";
const REVEAL: &str = "\x1b[28m";
/// For a terminal that cannot conceal, and for whoever would select the text.
const ERASE_LINE_ABOVE: &str = "\x1b[A\x1b[2K";

/// Why the quiz goes no further.
#[derive(derive_more::From)]
pub enum Stop {
    Quit,
    InputEnded,
    #[from]
    Failed(io::Error),
}

pub enum Typed {
    Line(String),
    /// The time ran out.
    Nothing,
    Pass,
    Pause,
    Help,
    Board,
    Unknown,
}

pub struct Keyboard {
    lines: mpsc::Receiver<String>,
    pace: Pace,
    /// Over the last line. A script takes none, so that it scores the same each time.
    pub time_taken: Duration,
}

impl Keyboard {
    pub fn new(pace: Pace) -> Keyboard {
        Keyboard { lines: read_lines(), pace, time_taken: Duration::ZERO }
    }

    pub fn is_scripted(&self) -> bool {
        self.pace == Pace::Scripted
    }

    pub async fn read(&mut self, hidden: bool, time: Option<Duration>) -> Result<Typed, Stop> {
        let line = if self.is_scripted() { Some(self.echoed().await?) } else { self.typed(hidden, time).await? };
        let Some(line) = line else { return Ok(Typed::Nothing) };
        Ok(match line.trim().to_lowercase().as_str() {
            "/quit" | "/q" | "/exit" => return Err(Stop::Quit),
            "/help" | "/rules" => Typed::Help,
            "/board" => Typed::Board,
            "/pass" => Typed::Pass,
            "/pause" => Typed::Pause,
            // A mistyped command must not cost the question.
            word if word.strip_prefix('/').is_some_and(|name| name.chars().all(char::is_alphabetic)) => Typed::Unknown,
            _ => Typed::Line(line.trim().to_owned()),
        })
    }

    async fn echoed(&mut self) -> Result<String, Stop> {
        let line = self.lines.recv().await.ok_or(Stop::InputEnded)?;
        print::say(&line.replace(char::is_control, ""))?;
        Ok(line)
    }

    async fn typed(&mut self, hidden: bool, time: Option<Duration>) -> Result<Option<String>, Stop> {
        let (began, hides) = (Instant::now(), hidden && io::stdout().is_terminal());
        let style = |code: &str| write!(io::stdout(), "{}", if hides { code } else { "" }).and(io::stdout().flush());
        style(CONCEAL)?;
        let line = tokio::select! {
            line = self.lines.recv() => line.map(Some).ok_or(Stop::InputEnded),
            () = tokio::time::sleep(time.unwrap_or_default()), if time.is_some() => Ok(None),
            // Or it would leave the shell's text concealed.
            _ = tokio::signal::ctrl_c() => Err(Stop::Quit),
        };
        self.time_taken = began.elapsed();
        style(REVEAL)?;
        if matches!(line, Ok(Some(_))) {
            style(ERASE_LINE_ABOVE)?;
        } else {
            print::say("")?;
        }
        line
    }
}
