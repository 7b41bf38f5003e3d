//! The arrows between the source's folders point one way.

use std::fs;
use std::path::{Path, PathBuf};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

/// The Rust files of a module, without its tests.
fn files(module: &Path) -> Vec<PathBuf> {
    match fs::read_dir(module) {
        _ if module.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => Some(module.with_extension("rs")).into_iter().filter(|file| file.exists()).collect(),
    }
}

/// A shared module, and the module `own` of every game.
fn with_each_game(shared: &str, own: &str) -> Vec<PathBuf> {
    let games = fs::read_dir(Path::new(SOURCE).join("games")).unwrap().map(|game| game.unwrap().path());
    let games = games.filter(|game| game.is_dir()).map(|game| game.join(own));
    games.chain([Path::new(SOURCE).join(shared)]).flat_map(|module| files(&module)).collect()
}

/// The lines of code that name one of these modules or crates as part of a path.
fn uses(files: &[PathBuf], modules: &[&str]) -> Vec<String> {
    assert!(files.len() > 3, "the folder has moved: {files:?}");
    let mut found = Vec::new();
    for file in files {
        for line in fs::read_to_string(file).unwrap().lines().filter(|line| !line.trim_start().starts_with("//")) {
            let mut paths = line.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
            if paths.any(|path| path.contains("::") && path.split("::").any(|part| modules.contains(&part))) {
                found.push(format!("{}: {}", file.display(), line.trim()));
            }
        }
    }
    found
}

#[track_caller]
fn never_uses(files: &[PathBuf], modules: &[&str]) {
    let found = uses(files, modules);
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn what_draws_knows_no_store_and_no_discord() {
    never_uses(&with_each_game("view", "look"), &["store", "sqlx", "serenity", "poise"]);
}

#[test]
fn rules_know_no_questions_tables_or_screens() {
    never_uses(&with_each_game("rules", "rules"), &["questions", "table", "view", "store", "rand"]);
}

#[test]
fn the_table_knows_no_command_line_and_does_no_input_or_output() {
    never_uses(&files(&Path::new(SOURCE).join("table")), &["clap", "store", "view", "tokio", "serenity"]);
}

#[test]
fn the_store_returns_plain_data() {
    let store = files(&Path::new(SOURCE).join("store"));
    never_uses(&store, &["view"]);
    assert!(!uses(&store, &["sqlx"]).is_empty(), "a use that is there must be found");
}
