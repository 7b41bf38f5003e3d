//! Writes an xlsx number as its cell shows it: 1967, 007, 1.10, 50%, $8,000 or 12:30.

use calamine::ExcelDateTime;

const MONTHS: &str = "January February March April May June July August September October November December";

pub fn shown(value: f64, code: &str) -> String {
    let (prefix, digits, suffix) = parts(code.split(';').next().unwrap_or_default());
    if digits.contains('/') {
        return fraction(value).unwrap_or_else(|| general(value));
    }
    if !digits.contains(['0', '#']) || digits.contains(['E', 'e']) {
        return general(value);
    }
    let scaled = if suffix.contains('%') || prefix.contains('%') { value * 100.0 } else { value };
    let (whole, decimals) = digits.split_once('.').unwrap_or((&digits, ""));
    let (least, most) = (decimals.matches('0').count(), decimals.matches(['0', '#']).count());
    // Excel rounds halves up, and formatting alone would round them to even.
    let text = format!("{:.most$}", scaled.abs() * (1.0 + 1e-15));
    let (integer, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let mut integer = format!("{integer:0>width$}", width = whole.matches('0').count());
    if whole.contains(',') {
        (1..integer.len()).rev().skip(2).step_by(3).for_each(|at| integer.insert(at, ','));
    }
    let fraction = &fraction[..fraction.trim_end_matches('0').len().max(least).min(fraction.len())];
    let (sign, point) = (if value < 0.0 { "-" } else { "" }, if fraction.is_empty() { "" } else { "." });
    format!("{sign}{}{integer}{point}{fraction}{suffix}", prefix.trim_start())
}

/// Fifteen digits, as Excel keeps, so that 0.1 + 0.2 shows as 0.3.
fn general(value: f64) -> String {
    format!("{value:.14e}").parse().unwrap_or(value).to_string()
}

fn fraction(value: f64) -> Option<String> {
    let part = value.abs().fract();
    let below =
        (2..1000).map(f64::from).find(|below| part > 0.0 && (part * below - (part * below).round()).abs() < 1e-6)?;
    let whole = if value.abs() < 1.0 { String::new() } else { format!("{} ", value.abs().trunc()) };
    Some(format!("{}{whole}{}/{below}", if value < 0.0 { "-" } else { "" }, (part * below).round()))
}

/// A format's text before the digits, its digit pattern, and its text after them.
fn parts(code: &str) -> (String, String, String) {
    let (mut prefix, mut digits, mut suffix) = (String::new(), String::new(), String::new());
    let mut chars = code.chars();
    while let Some(c) = chars.next() {
        let text = if digits.is_empty() { &mut prefix } else { &mut suffix };
        match c {
            '0' | '#' | '?' | '.' | ',' | '/' | 'E' => digits.push(c),
            '"' => text.extend(chars.by_ref().take_while(|&c| c != '"')),
            '\\' => text.extend(chars.next()),
            '_' | '*' => drop(chars.next()),
            '[' => {
                let inside: String = chars.by_ref().take_while(|&c| c != ']').collect();
                text.extend(inside.strip_prefix('$').and_then(|currency| currency.split('-').next()));
            }
            c => text.push(c),
        }
    }
    (prefix, digits, suffix)
}

/// The order of day and month depends on who opens the file, so dates are written year first.
pub fn moment(moment: &ExcelDateTime, code: &str) -> String {
    let code = code.to_ascii_lowercase();
    let code = code.strip_prefix("[$").and_then(|rest| rest.split_once(']')).map_or(code.as_str(), |(_, rest)| rest);
    let seconds = (moment.as_f64() * 86_400.0).round() as i64;
    if moment.is_duration() || moment.as_f64() < 1.0 || (code.contains(':') && !code.contains(['y', 'd'])) {
        let (hours, minutes, rest) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
        return match () {
            _ if code.contains('s') && !code.contains('h') => format!("{}:{rest:02}", seconds / 60),
            _ if rest == 0 => format!("{hours}:{minutes:02}"),
            _ => format!("{hours}:{minutes:02}:{rest:02}"),
        };
    }
    if moment.as_f64() > 2_958_465.0 {
        return general(moment.as_f64());
    }
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    match () {
        _ if code.contains('y') && !code.contains(['m', 'd']) => year.to_string(),
        _ if code.contains('y') && !code.contains('d') => format!("{year}-{month:02}"),
        _ if code.contains('d') && !code.contains('y') => {
            format!("{day} {}", MONTHS.split(' ').nth(usize::from(month + 11) % 12).unwrap_or_default())
        }
        _ if (hour, minute) == (0, 0) => format!("{year}-{month:02}-{day:02}"),
        _ => format!("{year}-{month:02}-{day:02} {hour}:{minute:02}"),
    }
}
