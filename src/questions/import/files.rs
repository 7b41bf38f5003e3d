//! Pictures and sounds: tells what a link or a file is, and finds the file that a row names.

use std::collections::{HashMap, HashSet};

use percent_encoding::percent_decode_str;
use url::Url;

use super::limits::MAX_MEDIA_BYTES;
use super::words::fold;
use super::{ImportError, Phrase, excerpt, phrase};
use crate::questions::media::{MAX_LINK_CHARS, MAX_UPLOAD_BYTES, Media, Source, Upload, Uploads};
use crate::questions::question::Question;

/// What Discord shows and plays.
const PICTURES: [&str; 5] = ["png", "jpg", "jpeg", "gif", "webp"];
const SOUNDS: [&str; 6] = ["mp3", "ogg", "opus", "wav", "flac", "m4a"];
const OTHER_CLIPS: [&str; 4] = ["aac", "mp4", "mov", "webm"];
const SITES_OF_CLIPS: [&str; 7] =
    ["youtube.com", "youtu.be", "spotify.com", "soundcloud.com", "bandcamp.com", "vocaroo.com", "voca.ro"];

/// Goes by the content. `name` is only for the refusal.
pub fn media_of_file(name: &str, bytes: &[u8]) -> Result<Media, Phrase> {
    if bytes.len() > MAX_UPLOAD_BYTES {
        return Err(phrase!(import_media_too_large, file = excerpt(name), megabytes = MAX_UPLOAD_BYTES >> 20));
    }
    let upload = |extension| Source::Upload(Upload::of(bytes, extension));
    match infer::get(bytes).map(|kind| kind.extension()) {
        Some(extension) if PICTURES.contains(&extension) => Ok(Media::Picture(upload(extension))),
        Some("opus") => Ok(Media::Sound(upload("ogg"))),
        Some(extension) if SOUNDS.contains(&extension) => Ok(Media::Sound(upload(extension))),
        _ => Err(phrase!(import_media_unknown, file = excerpt(name))),
    }
}

/// A picture, unless it `is_sound` or the address shows that it is a clip.
pub fn media_of_link(link: &str, is_sound: bool) -> Result<Media, Phrase> {
    let is_public =
        |url: &Url| url.domain().is_some_and(|host| host.contains('.')) && url.authority().find('@').is_none();
    let url = Url::parse(link).ok().filter(|url| url.scheme() == "https" && is_public(url));
    let url = url.ok_or_else(|| phrase!(import_bad_link, link = excerpt(link)))?;
    let host = format!(".{}", url.domain().unwrap_or_default());
    let is_clip = match extension(&url.path().to_lowercase()) {
        Some(extension) => !PICTURES.contains(&extension),
        None => SITES_OF_CLIPS.iter().any(|site| host.ends_with(&format!(".{site}"))),
    };
    // A bracket would end a link in markdown.
    let link = url.as_str().replace('(', "%28").replace(')', "%29");
    if link.len() > MAX_LINK_CHARS {
        return Err(phrase!(import_too_long, field = "link", length = link.len(), limit = MAX_LINK_CHARS));
    }
    Ok(if is_sound || is_clip { Media::Sound(Source::Link(link)) } else { Media::Picture(Source::Link(link)) })
}

/// A link to a page about a picture shows nothing.
pub fn may_be_a_page(media: &Media) -> bool {
    let Media::Picture(Source::Link(link)) = media else { return false };
    Url::parse(link).is_ok_and(|url| extension(&url.path().to_lowercase()).is_none())
}

fn extension(name: &str) -> Option<&str> {
    let (_, last) = name.rsplit_once('.')?;
    [&PICTURES[..], &SOUNDS, &OTHER_CLIPS].iter().any(|known| known.contains(&last)).then_some(last)
}

/// A file's name, without the differences that people do not see: case, accents, and what stands between words.
struct Name {
    /// With a slash before each folder.
    folder: String,
    stem: String,
    extension: Option<String>,
}

impl Name {
    fn new(path: &str) -> Name {
        let path = fold(&percent_decode_str(path.trim_matches(['"', '\'', '“', '”', ' '])).decode_utf8_lossy());
        let mut steps: Vec<&str> = path.split(['/', '\\']).filter(|step| !["", ".", ".."].contains(step)).collect();
        let file = steps.pop().unwrap_or_default();
        let extension = extension(file);
        let loose = |text: &str| text.split([' ', '_', '-']).filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ");
        Name {
            folder: steps.into_iter().map(|step| format!("/{}", loose(step))).collect(),
            stem: loose(&file[..file.len() - extension.map_or(0, |it| it.len() + 1)]),
            extension: extension.map(str::to_owned),
        }
    }

    /// How well a file of the same stem fits this name, if it can be meant at all.
    fn fit(&self, file: &Name) -> Option<(bool, bool)> {
        let is_picture = |name: &Name| name.extension.as_deref().is_some_and(|it| PICTURES.contains(&it));
        let is_same_kind = self.extension.is_none() || is_picture(self) == is_picture(file);
        let is_same_place = self.folder.ends_with(&file.folder) || file.folder.ends_with(&self.folder);
        (is_same_kind && is_same_place).then(|| (self.folder == file.folder, self.extension == file.extension))
    }
}

/// The files that came with the questions.
#[derive(Default)]
pub struct Files {
    by_stem: HashMap<String, Vec<(Name, Result<Media, Phrase>)>>,
    uploads: Uploads,
    bytes_read: usize,
}

impl Files {
    /// Keeps a file that can be shown. One that cannot is a problem only for a row that wants it.
    pub fn keep(&mut self, name: &str, bytes: Vec<u8>) -> Result<Result<Media, Phrase>, ImportError> {
        self.bytes_read += bytes.len();
        if self.bytes_read > MAX_MEDIA_BYTES {
            return Err(phrase!(import_too_much_media, megabytes = MAX_MEDIA_BYTES >> 20).into());
        }
        let media = media_of_file(name, &bytes);
        self.uploads.extend(media.as_ref().ok().and_then(Media::upload).map(|upload| (upload.clone(), bytes)));
        Ok(media)
    }

    /// Keeps a file for rows to name. `path` starts at their sheet's folder.
    pub fn offer(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), ImportError> {
        let (name, media) = (Name::new(path), self.keep(path, bytes)?);
        self.by_stem.entry(name.stem.clone()).or_default().push((name, media));
        Ok(())
    }

    /// What a cell stands for: a link, or a file's name.
    pub fn find(&self, cell: &str, is_sound: bool) -> Result<Media, Phrase> {
        let start = cell.get(..6).unwrap_or_default().to_ascii_lowercase();
        if ["https:", "http:", "www."].iter().any(|mark| start.starts_with(mark)) {
            return media_of_link(cell, is_sound);
        }
        let wanted = Name::new(cell);
        let alike = self.by_stem.get(&wanted.stem).into_iter().flatten();
        let fits: Vec<_> = alike.filter_map(|(name, media)| Some((wanted.fit(name)?, media))).collect();
        let best = fits.iter().map(|(fit, _)| *fit).max();
        let mut found = fits.into_iter().filter(|(fit, _)| Some(*fit) == best).map(|(_, media)| media);
        match found.next() {
            None if self.by_stem.is_empty() => Err(phrase!(import_file_without_zip, file = excerpt(cell))),
            None => Err(phrase!(import_file_missing, file = excerpt(cell))),
            Some(first) if found.all(|other| other.as_ref().ok() == first.as_ref().ok()) => first.clone(),
            Some(_) => Err(phrase!(import_file_unclear, file = excerpt(cell))),
        }
    }

    /// Those that the questions name, and how many others there were.
    pub fn into_used(mut self, questions: &[Question]) -> (Uploads, usize) {
        let named: HashSet<&str> = questions.iter().filter_map(Question::upload).map(Upload::name).collect();
        let unused = self.uploads.extract_if(.., |upload, _| !named.contains(upload.name())).count();
        (self.uploads, unused)
    }
}
