//! Sends a pack as a file, in parts if one file cannot hold it.

use super::packs::off_thread;
use super::{Answer, Member, Server};
use crate::problem::Problem;
use crate::questions::export;
use crate::questions::import::MAX_FILE_BYTES;
use crate::questions::pack::MAX_NAME_CHARS;
use crate::questions::question::Question;
use crate::records::Export;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ExportFormat {
    #[default]
    Csv,
    Json,
}

pub(super) fn file_stem(pack: &str) -> String {
    pack.replace(|c: char| !c.is_alphanumeric() && c != '-', "_")
}

fn write(format: ExportFormat, name: &str, questions: &[Question]) -> (&'static str, Vec<u8>) {
    match format {
        ExportFormat::Csv => ("csv", export::csv(questions)),
        ExportFormat::Json => ("json", export::json(name, questions)),
    }
}

/// A part has a name of its own, so that importing it never replaces the whole pack.
fn part_name(pack: &str, part: usize) -> String {
    let suffix = format!(" part {part}");
    pack.chars().take(MAX_NAME_CHARS - suffix.len()).chain(suffix.chars()).collect()
}

/// Halves the questions until each part makes a file that can be sent, and imported again.
fn split<'a>(format: ExportFormat, pack: &str, questions: &'a [Question]) -> Vec<&'a [Question]> {
    let room_for_suffix = part_name("", usize::MAX).len();
    if questions.len() < 2 || write(format, pack, questions).1.len() + room_for_suffix <= MAX_FILE_BYTES {
        return vec![questions];
    }
    let (first, second) = questions.split_at(questions.len() / 2);
    [first, second].into_iter().flat_map(|half| split(format, pack, half)).collect()
}

impl Server {
    /// As the server plays it: with its corrections, and without what it has retired. `part` counts from 1.
    pub async fn export_pack(&self, member: &Member, pack: &str, format: ExportFormat, part: usize) -> Answer<Export> {
        member.require_manager()?;
        let _workbench = self.take_workbench(member).await?;
        let found = self.manager.library.find(member.place.guild, pack).await?;
        let (pack, deck) = found.ok_or_else(|| Problem::NoSuchPack(pack.to_owned()))?;
        // A copy, so that no game waits for the deck meanwhile.
        let deck = deck.with(Clone::clone);
        off_thread(move || {
            let (pack, questions): (_, Vec<Question>) = (pack.name(), deck.questions().cloned().collect());
            let parts = split(format, pack, &questions);
            let chosen = part.checked_sub(1).and_then(|place| parts.get(place));
            let chosen = chosen.ok_or(Problem::NoSuchPart(parts.len()))?;
            let name = if parts.len() == 1 { pack.to_owned() } else { part_name(pack, part) };
            let (extension, bytes) = write(format, &name, chosen);
            let file_name = format!("{}.{extension}", file_stem(&name));
            Ok(Export { pack: pack.to_owned(), part, parts: parts.len(), questions: chosen.len(), file_name, bytes })
        })
        .await
    }
}
