//! Part of the build script. Gathers the lists in `languages/en-names/` into one sorted file, which `names.rs` reads.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

#[derive(Default)]
struct Name {
    is_known: bool,
    aliases: BTreeSet<String>,
    other_things: BTreeSet<String>,
    respellings: BTreeSet<String>,
}

/// Each line is `name|whether it is well known|aliases|its parts that are other things|respellings`.
pub fn write(out: &Path) {
    let mut names: BTreeMap<String, Name> = BTreeMap::new();
    for entry in entries(include_str!("../languages/en-names/aliases.txt"), ';') {
        let all = entry.split([',', '>']).map(|name| name.trim().to_owned());
        for name in entry.split('>').take(1).flat_map(|names| names.split(',')) {
            names.entry(key(name)).or_default().aliases.extend(all.clone());
        }
    }
    for entry in entries(include_str!("../languages/en-names/known.txt"), ',') {
        let name = names.entry(key(&entry)).or_default();
        name.is_known = true;
        name.other_things.extend(entry.split(['[', ']']).skip(1).step_by(2).map(key));
    }
    for entry in entries(include_str!("../languages/en-names/said.txt"), ',') {
        let (word, respellings) = entry.split_once(' ').expect("a word and how it is said");
        names.entry(key(word)).or_default().respellings.extend(respellings.split(' ').map(str::to_owned));
    }
    let line = |(key, name): (String, Name)| {
        let lists = [name.aliases, name.other_things, name.respellings].map(|list| Vec::from_iter(list).join(","));
        format!("{key}|{}|{}\n", name.is_known, lists.join("|"))
    };
    fs::write(out.join("names.txt"), String::from_iter(names.into_iter().map(line))).unwrap();
}

fn entries(file: &str, end: char) -> Vec<String> {
    let text =
        Vec::from_iter(file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)).join(" ");
    text.split(end).map(str::trim).filter(|entry| !entry.is_empty()).map(str::to_owned).collect()
}

/// Its letters and digits, less an article.
fn key(name: &str) -> String {
    let name = name.trim();
    let bare = ["the ", "a ", "an "].iter().find_map(|article| name.strip_prefix(article)).unwrap_or(name);
    bare.chars().filter(|letter| letter.is_alphanumeric()).collect()
}
