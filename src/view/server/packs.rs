//! A server's own packs. These screens show answers, so they are only ever private.

use std::cmp::Reverse;

use super::nights;
use crate::questions::builtin::Builtin;
use crate::questions::import::{Import, MAX_FILE_BYTES};
use crate::questions::pack::{MAX_NAME_CHARS, Pack};
use crate::questions::question::{Level, Question};
use crate::store::nights::Night;
use crate::store::packs::{PackInfo, QUOTA, Usage};
use crate::view::control::ServerVerb;
use crate::view::screen::{Button, File, Panel, Screen, Tone};
use crate::view::text::{self, count, lines, name};

const LISTED_CATEGORIES: usize = 8;
const LISTED_PROBLEMS: usize = 5;
const SAMPLES: usize = 3;
const MEGABYTE: i64 = 1024 * 1024;
/// Roughly what one game of either kind takes.
const QUESTIONS_A_GAME: usize = 60;

fn pack_name(pack: &str) -> String {
    format!("**{}**", name(pack, 2 * MAX_NAME_CHARS))
}

/// `import` has handed its questions over to `pack`.
pub fn preview(import: &Import, pack: &Pack, draft: &PackInfo, replaces: Option<&PackInfo>) -> Screen {
    let effect = match replaces {
        Some(old) => format!(
            "Confirm **replaces** the {} saved under that name, and keeps the record of what was asked.",
            count(old.size, "question")
        ),
        None => "Nothing is saved until you press Confirm.".to_owned(),
    };
    let heading = format!("{}: {} read as {}.", pack_name(&draft.name), count(draft.size, "question"), import.format);
    let assumed = import.assumptions.iter().take(LISTED_PROBLEMS).map(|assumption| name(assumption, 250));
    let mut problems: Vec<String> =
        import.problems.iter().take(LISTED_PROBLEMS).map(|it| name(&it.to_string(), 150)).collect();
    let mut file = None;
    if import.problems.len() > LISTED_PROBLEMS || import.assumptions.len() > LISTED_PROBLEMS {
        problems.push("The attached file lists them all.".to_owned());
        let all = import.assumptions.iter().cloned().chain(import.problems.iter().map(ToString::to_string));
        file = Some(File {
            name: "problems.txt".to_owned(),
            bytes: text::clip(lines(all), MAX_FILE_BYTES / 4).into_bytes(),
        });
    }
    let summary = Panel::new(lines([heading, effect]))
        .toned(Tone::Primary)
        .with_field("Categories", categories(pack))
        .with_field("Levels", levels(pack))
        .with_field("Plays as", modes(pack))
        .with_field("Assumed", lines(assumed))
        .with_field(format!("Left out: {}", import.problems.len()), lines(problems));
    let all = pack.questions();
    let shown = all.len().min(SAMPLES);
    let samples = (0..shown).map(|place| sample(&all[place * all.len() / shown]));
    let screen = Screen { file, ..Screen::default() }
        .with_panel(summary)
        .with_panel(Panel::titled("Samples", samples.collect::<Vec<_>>().join("\n\n")))
        .with_buttons([
            Button::new(ServerVerb::SavePack(draft.id).id(), "Confirm").toned(Tone::Good),
            Button::new(ServerVerb::DiscardPack(draft.id).id(), "Cancel"),
        ]);
    screen.fitted()
}

fn categories(pack: &Pack) -> String {
    let mut largest: Vec<_> = pack.categories().iter().collect();
    largest.sort_by_key(|category| Reverse(category.size()));
    let listed = largest.iter().take(LISTED_CATEGORIES);
    let listed = listed.map(|it| format!("{}: {}", name(it.name.as_deref().unwrap_or("No category"), 50), it.size()));
    let more = largest.len().checked_sub(LISTED_CATEGORIES).filter(|&more| more > 0);
    lines(listed.chain(more.map(|more| format!("and {more} more"))))
}

fn levels(pack: &Pack) -> String {
    let counts = Level::ALL.map(Some).into_iter().chain([None]).filter_map(|level| {
        let size = pack.questions().iter().filter(|question| question.level == level).count();
        (size > 0).then(|| format!("{}: {size}", level.map_or("no level", Level::name)))
    });
    counts.collect::<Vec<_>>().join(" · ")
}

fn modes(pack: &Pack) -> String {
    let size = pack.questions().len();
    let answers = match pack.without_options() {
        0 => "multiple choice, typed or with a reader".to_owned(),
        all if all == size => "typed or with a reader; multiple choice needs wrong options".to_owned(),
        some => format!("typed, with a reader, or multiple choice, where {some} without wrong options will be typed"),
    };
    let thin =
        if size < QUESTIONS_A_GAME { " A game takes about 60 questions or more, so some will repeat." } else { "" };
    format!("Hockey and Gridlock: {answers}.{thin}")
}

pub(super) fn sample(question: &Question) -> String {
    let wrong: Vec<String> = question.wrong.iter().take(3).map(|option| name(option, 60)).collect();
    lines([
        name(&question.text, 250),
        format!("Answer: **{}**", name(&question.answer, 100)),
        if wrong.is_empty() { String::new() } else { format!("Wrong: {}", wrong.join(" · ")) },
    ])
}

pub fn saved(pack: &PackInfo) -> Screen {
    let (name, size) = (pack_name(&pack.name), count(pack.size, "question"));
    Screen::say(format!("{name} is saved, with {size}. Pick it as `pack` in `/hockey start` or `/gridlock start`."))
}

pub fn added(pack: &PackInfo, question: &Question) -> Screen {
    let (name, size) = (pack_name(&pack.name), count(pack.size, "question"));
    Screen::say(format!("Added to {name}, which now has {size}.")).with_panel(Panel::new(sample(question)))
}

pub fn list(packs: &[PackInfo]) -> Screen {
    let own = packs.iter().map(|pack| format!("{} · {}", pack_name(&pack.name), count(pack.size, "question")));
    let own = if packs.is_empty() {
        "None yet. `/questions import` reads the file that you have.".into()
    } else {
        lines(own)
    };
    let questions: i64 = packs.iter().map(|pack| pack.size).sum();
    let footer =
        format!("Using {} of {} packs, and {questions} of {} questions.", packs.len(), QUOTA.packs, QUOTA.questions);
    let builtin = text::list(Builtin::ALL.map(|pack| pack_name(pack.name())));
    Screen::default()
        .with_panel(Panel { footer, ..Panel::titled("This server's packs", own) }.with_field("Built in", builtin))
}

/// `booked` are the nights that would play it.
pub fn confirm_removal(pack: &PackInfo, booked: &[Night]) -> Screen {
    let (name, size) = (pack_name(&pack.name), count(pack.size, "question"));
    let remove = Button::new(ServerVerb::RemovePack(pack.id).id(), "Remove").toned(Tone::Bad);
    let question =
        format!("Remove {name} and its {size} for good? Running games keep it, and `/questions export` saves a copy.");
    let warnings = booked.iter().map(|night| format!("Without it, {} will not open.", nights::title(night)));
    Screen::say(lines([question].into_iter().chain(warnings))).with_buttons([remove])
}

pub fn removed(pack: &PackInfo) -> Screen {
    Screen::say(format!("{} is removed.", pack_name(&pack.name)))
}

pub fn exported(pack: &str, questions: usize, file: File) -> Screen {
    let text =
        format!("{}, with {}. `/questions import` reads it back.", pack_name(pack), count(questions, "question"));
    Screen { file: Some(file), ..Screen::say(text) }
}

pub fn exported_part(pack: &str, (part, parts): (usize, usize), questions: usize, file: File) -> Screen {
    let next = if part < parts { format!(" Add `part: {}` for the next.", part + 1) } else { String::new() };
    let text = format!(
        "{} is too big for one file, so this is part {part} of {parts}, with {}.{next} Each part imports as a pack of \
         its own.",
        pack_name(pack),
        count(questions, "question")
    );
    Screen { file: Some(file), ..Screen::say(text) }
}

pub fn template(bytes: Vec<u8>) -> Screen {
    let text = "Fill this in with any spreadsheet, and give it to `/questions import`. Only the question and the answer \
                are needed. If you have a file already, try that as it is.";
    Screen { file: Some(File { name: "questions.csv".to_owned(), bytes }), ..Screen::say(text) }
}

#[derive(Debug)]
pub enum Mishap {
    /// A sentence that names the cause.
    Unusable(String),
    FileTooLarge,
    DownloadFailed,
    Busy,
    BadName,
    BuiltIn,
    AskedAlready,
    PackFull,
    OverQuota(Usage),
    NoDraft,
    Discarded,
    Changed,
    /// How many parts the export has.
    NoSuchPart(usize),
}

pub fn mishap(mishap: &Mishap) -> Screen {
    Screen::say(match mishap {
        Mishap::Unusable(cause) => format!("Nothing was saved. {}", text::escape(cause)),
        Mishap::FileTooLarge => {
            format!("That file is over {} MB. Split it into packs.", MAX_FILE_BYTES as i64 / MEGABYTE)
        }
        Mishap::DownloadFailed => {
            "I could not fetch that file from Discord, so nothing was saved. Upload it again.".into()
        }
        Mishap::Busy => "I'm busy with other packs, so nothing was saved. Try again in a minute.".into(),
        Mishap::BadName => format!("A pack's name needs 1 to {MAX_NAME_CHARS} characters. Give another."),
        Mishap::BuiltIn => "That is the name of a built-in pack, which cannot be changed. Give another name.".into(),
        Mishap::AskedAlready => {
            "The pack has that question already. To change it, export the pack and import it again.".into()
        }
        Mishap::PackFull => "That pack has as many questions as a pack can. Add this one to another.".into(),
        Mishap::OverQuota(usage) => format!(
            "Nothing was saved: the server would have {} of its {} packs, {} of its {} questions and {} of its {} MB. \
             Make room with `/questions remove`. A pack's earlier version counts for as long as a game is using it.",
            usage.packs,
            QUOTA.packs,
            usage.questions,
            QUOTA.questions,
            (usage.bytes + MEGABYTE - 1) / MEGABYTE,
            QUOTA.bytes / MEGABYTE
        ),
        Mishap::NoDraft => {
            "That preview was used already or has expired. `/questions list` shows what is saved.".into()
        }
        Mishap::Discarded => "Cancelled. Nothing was saved.".into(),
        Mishap::Changed => "That pack has changed or gone since. `/questions list` shows what is saved.".into(),
        Mishap::NoSuchPart(parts) => format!("In that format, the pack has only {}.", count(*parts, "part")),
    })
}
