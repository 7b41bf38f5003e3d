//! A server's own packs. These screens show answers, so they are only ever private.

use std::cmp::Reverse;

use super::{nights, sheet};
use crate::games::Kind;
use crate::level::Level;
use crate::questions::builtin::Builtin;
use crate::questions::import::{MAX_FILE_BYTES, Phrase};
use crate::questions::pack::{Access, MAX_NAME_CHARS, Pack};
use crate::questions::question::{Question, Shape};
use crate::records::{Export, Night, PackInfo, Preview, QUOTA};
use crate::view::control::ServerVerb;
use crate::view::screen::{File, Menu, Panel, Screen, Tone};
use crate::view::text::{self, lines, name, sentences, start_commands};
use crate::words::{Language, say};

const LISTED_CATEGORIES: usize = 8;
const LISTED_PROBLEMS: usize = 5;
const SAMPLES: usize = 3;
/// Roughly what one game of any kind takes.
const QUESTIONS_A_GAME: usize = 60;

fn pack_name(pack: &str) -> String {
    name(pack, 2 * MAX_NAME_CHARS)
}

fn name_and_size(language: Language, pack: &PackInfo) -> (String, String) {
    (pack_name(&pack.name), say!(language, questions, questions = pack.size))
}

/// It reads the whole pack, which takes a while if that is big.
pub fn preview(language: Language, Preview { import, pack, draft, replaces }: &Preview) -> Screen {
    let effect = match replaces {
        Some(old) => say!(language, preview_replaces, size = name_and_size(language, old).1),
        None => say!(language, preview_new),
    };
    let (title, size) = name_and_size(language, draft);
    let heading = say!(language, preview_read, pack = title, size, format = import.format.words(language));
    let some =
        |all: &[Phrase], limit| lines(all.iter().take(LISTED_PROBLEMS).map(|it| name(&it.words(language), limit)));
    let file = (import.problems.len().max(import.assumed.len()) > LISTED_PROBLEMS).then(|| {
        let all = lines(import.assumed.iter().chain(&import.problems).map(|it| it.words(language)));
        File { name: "problems.txt".to_owned(), bytes: text::clip(all, MAX_FILE_BYTES / 4).into_bytes() }
    });
    let problems =
        [some(&import.problems, 150)].into_iter().chain(file.as_ref().map(|_| say!(language, preview_see_file)));
    let (access, otherwise, label) = match replaces.as_ref().map(|old| old.access).unwrap_or_default() {
        Access::Open => (say!(language, preview_will_be_open), Access::Private, say!(language, button_save_private)),
        Access::Private => (say!(language, preview_stays_private), Access::Open, say!(language, button_save_open)),
    };
    let (all, shown) = (pack.questions(), pack.questions().len().min(SAMPLES));
    let summary = Panel::new(lines([heading, sentences([effect, access])])).toned(Tone::Primary);
    let summary = sheet::with_rounds(language, summary, all)
        .with_field(say!(language, preview_quiz), sheet::contents(language, all))
        .with_field(say!(language, preview_notes), sheet::notes(language, all))
        .with_field(say!(language, preview_categories), categories(language, pack))
        .with_field(say!(language, preview_levels), levels(language, pack))
        .with_field(say!(language, preview_plays_as), modes(language, pack))
        .with_field(say!(language, preview_assumed), some(&import.assumed, 250))
        .with_field(say!(language, preview_left_out, count = import.problems.len()), lines(problems));
    let spread = (0..shown).map(|place| &all[place * all.len() / shown]);
    let samples = sheet::unusual(all).chain(spread.filter(|question| question.shape == Shape::Single)).take(shown);
    let samples: Vec<String> = samples.map(|question| sample(language, question)).collect();
    let confirm = ServerVerb::SavePack(draft.id).button(say!(language, button_confirm)).toned(Tone::Good);
    Screen { file, ..Screen::default() }
        .with_panel(summary)
        .with_panel(Panel::titled(say!(language, preview_samples), samples.join("\n\n")))
        .with_buttons([
            confirm,
            ServerVerb::SavePackAs(draft.id, otherwise).button(label),
            ServerVerb::DiscardPack(draft.id).button(say!(language, button_cancel)),
        ])
        .fitted()
}

fn categories(language: Language, pack: &Pack) -> String {
    // Where the rounds are the categories, they have been listed.
    if pack.questions().iter().all(|it| it.tiebreaker || (it.round.is_some() && it.round == it.category)) {
        return String::new();
    }
    let mut largest: Vec<_> = pack.categories().iter().collect();
    largest.sort_by_key(|category| Reverse(category.size()));
    let title =
        |category: Option<&str>| category.map_or_else(|| say!(language, preview_no_category), |it| name(it, 50));
    let listed =
        largest.iter().take(LISTED_CATEGORIES).map(|it| format!("{}: {}", title(it.name.as_deref()), it.size()));
    let count = largest.len().saturating_sub(LISTED_CATEGORIES);
    lines(listed.chain((count > 0).then(|| say!(language, preview_more_categories, count))))
}

fn levels(language: Language, pack: &Pack) -> String {
    if !pack.has_levels() && !pack.questions().iter().all(Question::is_plain) {
        return String::new();
    }
    let counts = Level::ALL.map(Some).into_iter().chain([None]).filter_map(|level| {
        let size = pack.questions().iter().filter(|question| question.level == level).count();
        let level = level.map_or_else(|| say!(language, preview_no_level), |level| text::level(language, level));
        (size > 0).then(|| format!("{level}: {size}"))
    });
    counts.collect::<Vec<_>>().join(" · ")
}

fn modes(language: Language, pack: &Pack) -> String {
    let (size, games) =
        (pack.askable(), text::list(language, Kind::BOARDS.iter().map(|it| (it.info().name)(language))));
    let modes = match pack.without_options() {
        _ if size == 0 => return say!(language, preview_only_quiz),
        0 => say!(language, preview_every_mode, games),
        all if all == size => say!(language, preview_no_options, games),
        typed => say!(language, preview_some_options, games, typed),
    };
    // A sheet in rounds is meant for one quiz, however short.
    let is_thin = size < QUESTIONS_A_GAME && pack.questions().iter().all(|question| question.round.is_none());
    let thin = is_thin.then(|| say!(language, preview_thin, questions = QUESTIONS_A_GAME));
    let count = pack.questions().len() - size;
    sentences([modes].into_iter().chain((count > 0).then(|| say!(language, preview_skipped, count))).chain(thin))
}

fn sample(language: Language, question: &Question) -> String {
    let options = question.wrong.iter().take(3).map(|option| name(option, 60)).collect::<Vec<_>>().join(" · ");
    let wrong = if options.is_empty() { options } else { say!(language, sample_wrong, options) };
    let answer = say!(language, sample_answer, answer = name(&question.answer, 100));
    lines([name(&question.text, 250), answer, sheet::marking(language, question), wrong])
}

fn if_private(pack: &PackInfo, words: String) -> String {
    if pack.access == Access::Private { words } else { String::new() }
}

pub fn saved(language: Language, pack: &PackInfo) -> Screen {
    let ((pack, size), private) = (name_and_size(language, pack), if_private(pack, say!(language, pack_is_private)));
    Screen::say(sentences([say!(language, pack_saved, pack, size, starts = start_commands(language)), private]))
}

pub fn discarded(language: Language) -> Screen {
    Screen::say(say!(language, pack_discarded))
}

pub fn added(language: Language, (pack, question): &(PackInfo, Question)) -> Screen {
    let ((pack, size), private) = (name_and_size(language, pack), if_private(pack, say!(language, pack_is_private)));
    Screen::say(sentences([say!(language, pack_added, pack, size), private]))
        .with_panel(Panel::new(sample(language, question)))
        .with_media(question)
}

pub fn list(language: Language, own: &[PackInfo]) -> Screen {
    let entries = own.iter().map(|pack| {
        let (mark, (pack, size)) = (if_private(pack, say!(language, pack_private_mark)), name_and_size(language, pack));
        sentences([format!("**{pack}** · {size}"), mark])
    });
    let menu = |access, placeholder| {
        let others =
            own.iter().filter(|pack| pack.access != access).map(|pack| (pack.name.clone(), pack.id.to_string()));
        Menu::new(ServerVerb::SetAccess(access).id(), placeholder, others)
    };
    let text = if own.is_empty() { say!(language, packs_none) } else { lines(entries) };
    let (packs, questions) = (own.len(), own.iter().map(|pack| pack.size).sum::<i64>());
    let footer =
        say!(language, packs_usage, packs, most_packs = QUOTA.packs, questions, most_questions = QUOTA.questions);
    let builtin = text::list(language, Builtin::ALL.map(|pack| format!("**{}**", pack.name())));
    let panel = Panel { footer, ..Panel::titled(say!(language, packs), text) };
    Screen::default()
        .with_panel(panel.with_field(say!(language, packs_built_in), builtin))
        .with_menu(menu(Access::Open, say!(language, menu_open_pack)))
        .with_menu(menu(Access::Private, say!(language, menu_close_pack)))
}

/// `own` are all of the server's packs.
pub fn access_set(language: Language, pack: &PackInfo, own: &[PackInfo]) -> Screen {
    let content = match pack.access {
        Access::Open => say!(language, pack_now_open, pack = pack_name(&pack.name)),
        Access::Private => say!(language, pack_now_private, pack = pack_name(&pack.name)),
    };
    Screen { content, ..list(language, own) }
}

/// `booked` are the nights that would play it.
pub fn confirm_removal(language: Language, (pack, booked): &(PackInfo, Vec<Night>)) -> Screen {
    let remove = ServerVerb::RemovePack(pack.id).button(say!(language, button_remove)).toned(Tone::Bad);
    let (pack, size) = name_and_size(language, pack);
    let warnings = booked.iter().map(|night| say!(language, pack_remove_night, night = nights::title(language, night)));
    Screen::say(lines([say!(language, pack_remove, pack, size)].into_iter().chain(warnings))).with_buttons([remove])
}

pub fn removed(language: Language, pack: &PackInfo) -> Screen {
    Screen::say(say!(language, pack_removed, pack = pack_name(&pack.name)))
}

pub fn exported(language: Language, Export { pack, part, parts, questions, file_name, bytes }: Export) -> Screen {
    let (pack, size, next) = (pack_name(&pack), say!(language, questions, questions), (part + 1) % (parts + 1));
    let text = match parts {
        1 => say!(language, pack_exported, pack, size),
        _ => say!(language, pack_exported_part, pack, part, parts, size, next),
    };
    Screen { file: Some(File { name: file_name, bytes }), ..Screen::say(text) }
}

pub fn template(language: Language, bytes: Vec<u8>) -> Screen {
    Screen {
        file: Some(File { name: "questions.csv".to_owned(), bytes }),
        ..Screen::say(say!(language, pack_template))
    }
}
