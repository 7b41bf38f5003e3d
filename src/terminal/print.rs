//! Prints screens, turning Discord's markdown into a terminal's text.

use std::io::{self, IsTerminal, Write};

use super::layout::{GUTTER, columns, fill, side_by_side, wrap};
use crate::config::variable;
use crate::table::Actor;
use crate::time::Time;
use crate::view::Screen;
use crate::view::screen::{Panel, Tone};
use crate::words::{Language, say};

const WIDTH: usize = 79;
const RULE: &str = "────────────────────────────────────────";

pub struct Printer {
    people: Vec<Actor>,
    styled: bool,
    /// A pipe gets each paragraph on one line.
    wraps: bool,
    /// What was last printed of a board, so that only what has changed is printed again.
    last: Screen,
}

impl Printer {
    pub fn new(people: &[Actor]) -> Printer {
        let wraps = io::stdout().is_terminal();
        let styled = wraps && variable("NO_COLOR").is_none();
        Printer { people: people.to_vec(), styled, wraps, last: Screen::default() }
    }

    pub fn say(&self, text: &str) -> io::Result<()> {
        writeln!(io::stdout(), "{text}")
    }

    pub fn echo(&self, line: &str) -> io::Result<()> {
        self.say(&line.replace(char::is_control, ""))
    }

    pub fn prompt(&self, hint: &[String]) -> io::Result<()> {
        if !hint.is_empty() {
            write!(io::stdout(), "\n{}\n> ", fill(hint.iter().map(String::as_str), "  ", WIDTH).join("\n"))?;
        }
        io::stdout().flush()
    }

    /// Prints what is new on it, and tells whether anything was.
    pub fn board(&mut self, screen: &Screen, under_appeal: bool) -> io::Result<bool> {
        let last = std::mem::replace(&mut self.last, screen.clone());
        let mut panels: Vec<Panel> = screen.panels.iter().filter(|it| !last.panels.contains(it)).cloned().collect();
        for panel in &mut panels {
            if panel.tone == Tone::Primary {
                // A question's footer is about playing along from another phone.
                panel.footer.clear();
            } else if panel.spare && !under_appeal {
                panel.text = without_reminders(panel);
            }
        }
        if panels.is_empty() {
            return Ok(false);
        }
        self.say(&format!("\n{RULE}"))?;
        let parts = panels.iter().map(|panel| self.panel(panel)).filter(|part| !part.is_empty());
        self.say(&parts.collect::<Vec<_>>().join("\n\n"))?;
        // In a channel it is the ping above the board. Here the prompt names the side, and the result comes last.
        if screen.content.starts_with('🏆') {
            self.screen(&Screen::say(screen.content.clone()))?;
        }
        Ok(true)
    }

    pub fn board_again(&mut self) -> io::Result<()> {
        let screen = std::mem::take(&mut self.last);
        self.board(&screen, true).map(drop)
    }

    pub fn screen(&self, screen: &Screen) -> io::Result<()> {
        let parts = [self.text(&screen.content)].into_iter().chain(screen.panels.iter().map(|panel| self.panel(panel)));
        parts.filter(|part| !part.is_empty()).try_for_each(|part| self.say(&format!("\n{part}")))
    }

    fn panel(&self, panel: &Panel) -> String {
        let heading = |title: &str| if title.is_empty() { String::new() } else { self.text(&format!("**{title}**")) };
        let fields = panel.fields.iter().map(|(name, value)| format!("\n{}\n{}", heading(name), self.text(value)));
        let footer = panel.footer.replace('\u{200b}', "");
        // The score goes beside an emoji grid, so that the board and a question fit a small window together.
        if panel.text.starts_with('⬛') {
            let room = WIDTH - panel.text.lines().next().map_or(0, columns) - GUTTER.len();
            let legend = footer.lines().flat_map(|line| fill(line.split(" · "), " · ", room));
            let beside: Vec<String> = [heading(&panel.title)].into_iter().chain(fields).collect();
            let beside = beside.iter().flat_map(|part| part.lines()).chain([""]).map(str::to_owned).chain(legend);
            return side_by_side(&panel.text, beside.collect());
        }
        let picture =
            panel.picture.as_ref().map(|it| say!(Language::default(), picture, description = it.0.description()));
        let parts = [heading(&panel.title), self.text(&panel.text), picture.unwrap_or_default(), footer];
        parts.into_iter().chain(fields).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    fn text(&self, markdown: &str) -> String {
        let mut text = String::new();
        for (place, part) in markdown.split("```").enumerate() {
            text += &match place % 2 == 1 {
                true => part.trim_matches('\n').to_owned(),
                false if self.wraps => wrap(&self.inline(part), WIDTH),
                false => self.inline(part),
            };
        }
        text
    }

    fn inline(&self, markdown: &str) -> String {
        let (mut text, mut bold, mut rest) = (String::new(), false, markdown.strip_prefix("-# ").unwrap_or(markdown));
        while let Some(c) = rest.chars().next() {
            rest = &rest[c.len_utf8()..];
            match c {
                '\\' => {
                    let escaped = rest.chars().next();
                    rest = &rest[escaped.map_or(0, char::len_utf8)..];
                    text.extend(escaped);
                }
                '*' if let Some(after) = rest.strip_prefix('*') => {
                    (bold, rest) = (!bold, after);
                    text += [["", ""], ["\x1b[0m", "\x1b[1m"]][usize::from(self.styled)][usize::from(bold)];
                }
                '<' if let Some((tag, after)) = rest.split_once('>')
                    && let Some(meaning) = self.tag(tag) =>
                {
                    rest = after;
                    text += &meaning;
                }
                '*' | '`' | '\u{200b}' => {}
                c => text.push(c),
            }
        }
        text
    }

    /// A mention or a timestamp.
    fn tag(&self, tag: &str) -> Option<String> {
        if let Some(id) = tag.strip_prefix('@') {
            return self.people.iter().find(|person| person.id.to_string() == id).map(|person| person.name.clone());
        }
        let seconds: i64 = tag.strip_prefix("t:")?.strip_suffix(":R")?.parse().ok()?;
        // Rounded, so that the same game prints the same text whatever part of a second it is in.
        Some(match (seconds - Time::now().seconds()).max(0) {
            0..=3 => say!(Language::default(), terminal_in_a_moment),
            left @ ..90 => say!(Language::default(), terminal_in_seconds, seconds = (left + 3) / 5 * 5),
            left @ ..5_400 => say!(Language::default(), terminal_in_minutes, minutes = (left + 30) / 60),
            left => say!(Language::default(), terminal_in_hours, hours = (left + 1_800) / 3_600),
        })
    }
}

/// A board in a channel repeats the last question and its verdict. In a terminal they are just above.
fn without_reminders(news: &Panel) -> String {
    let is_old_verdict = |line: &str| news.tone == Tone::Plain && line.starts_with(['✅', '❌']);
    let lines = news.text.lines().filter(|line| !line.starts_with("> ") && !is_old_verdict(line));
    lines.collect::<Vec<_>>().join("\n")
}
