//! Bytes to text with plain line ends, whatever saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::collect::Collector;
use super::report::ImportError;

const SAMPLE_BYTES: usize = 64 * 1024;
const SIGNATURES: &[(&[u8], &str)] = &[
    (b"\xd0\xcf\x11\xe0", "an old or password-protected Office file"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "a rich text document"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF89a", "a picture"),
    (b"\x1f\x8b", "a compressed archive"),
    (b"SQLite format 3\0", "a database"),
];

pub fn text(bytes: &[u8], pack: &mut Collector) -> Result<String, ImportError> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(ImportError::Unsupported(kind));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (decoded, encoding, is_malformed) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if is_malformed || ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) {
        pack.assume(format!("The file is not all UTF-8, and was read as {}. Check its accents.", encoding.name()));
    }
    let odd = decoded.chars().take(SAMPLE_BYTES).filter(|c| c.is_control() && !c.is_whitespace()).count();
    if odd > 16 && odd * 20 > decoded.len().min(SAMPLE_BYTES) {
        return Err(ImportError::Unsupported("binary data"));
    }
    let text = decoded.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}
