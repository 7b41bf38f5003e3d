//! Measures the judge on public data, which is not in the repository. `docs/judge.md` says how to run it.
//! The judge is never shown the wrong options.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::{Value, json};

use crate::program::rulings;

const MIN_MISSPELLINGS: f64 = 90.0;
const MIN_ENDINGS: f64 = 98.0;
const MAX_WRONG: f64 = 0.5;
/// Higher, because the raters refused misspellings and short forms that the judge accepts by design.
const MAX_RATED_WRONG: f64 = 0.7;

fn path(variable: &str) -> PathBuf {
    env::var_os(variable).unwrap_or_else(|| panic!("set {variable}; see docs/judge.md")).into()
}

fn read(path: &Path) -> String {
    let bytes = fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    String::from_utf8_lossy(&bytes).into_owned()
}

fn pair(answer: &str, given: &str) -> Value {
    json!({"answer": answer, "given": given})
}

/// Prints and returns the percentage that is ruled right.
fn accepted(name: &str, lines: impl IntoIterator<Item = Value>) -> f64 {
    let lines: Vec<Value> = lines.into_iter().collect();
    assert!(!lines.is_empty(), "no rows for {name}");
    let right = rulings(&lines).iter().filter(|ruling| *ruling == "right").count();
    let percent = 100.0 * right as f64 / lines.len() as f64;
    println!("{name}: {right} of {} accepted, {percent:.2}%", lines.len());
    percent
}

/// Letters added, dropped, replaced or swapped with a neighbour.
fn slips(a: &str, b: &str) -> usize {
    let [a, b] = [a, b].map(|word| word.to_lowercase().chars().collect::<Vec<_>>());
    let mut table: Vec<Vec<usize>> = (0..=a.len()).map(|i| (i..=i + b.len()).collect()).collect();
    for (i, j) in (1..=a.len()).flat_map(|i| (1..=b.len()).map(move |j| (i, j))) {
        let replaced = table[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
        table[i][j] = replaced.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1);
        if i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] {
            table[i][j] = table[i][j].min(table[i - 2][j - 2] + 1);
        }
    }
    table[a.len()][b.len()]
}

/// A capital makes a word a name, which is forgiven less, so both are measured.
fn assert_misspellings(name: &str, pairs: &[(String, String)]) {
    accepted(&format!("{name}, all pairs"), pairs.iter().map(|(word, typed)| pair(word, typed)));
    let near = pairs.iter().filter(|(word, typed)| slips(word, typed) <= 2);
    let capitalised = |word: &str| -> String {
        word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
    };
    let (words, names): (Vec<_>, Vec<_>) =
        near.map(|(word, typed)| (pair(word, typed), pair(&capitalised(word), typed))).unzip();
    assert!(accepted(&format!("{name}, one or two slips"), words) >= MIN_MISSPELLINGS);
    assert!(accepted(&format!("{name}, one or two slips, capitalised"), names) >= MIN_MISSPELLINGS);
}

#[test]
#[ignore = "needs ANSWERS_DIR"]
fn norvig_misspellings() {
    let file = read(&path("ANSWERS_DIR").join("misspellings.tsv"));
    let pairs = file.lines().map(|row| row.split_once('\t').unwrap()).map(|(word, typed)| (word.into(), typed.into()));
    assert_misspellings("Norvig", &pairs.collect::<Vec<_>>());
}

#[test]
#[ignore = "needs WIKIPEDIA_MISSPELLINGS"]
fn wikipedia_misspellings() {
    let words: BTreeMap<String, String> = serde_json::from_str(&read(&path("WIKIPEDIA_MISSPELLINGS"))).unwrap();
    let pairs = words.into_iter().map(|(typed, meant)| (meant.split(',').next().unwrap().to_owned(), typed));
    assert_misspellings("Wikipedia", &pairs.collect::<Vec<_>>());
}

/// Without case, accents, punctuation, articles and asides in brackets. Written apart from the judge on purpose.
fn bare(text: &str) -> String {
    let text: String = any_ascii::any_ascii(text).to_lowercase().split(['(', ')']).step_by(2).collect();
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !matches!(*word, "the" | "a" | "an")).collect()
}

#[test]
#[ignore = "needs ANSWERS_DIR"]
fn rated_answers() {
    let file = read(&path("ANSWERS_DIR").join("judged.jsonl"));
    let rows = file.lines().map(|row| serde_json::from_str::<Value>(row).unwrap());
    let (right, wrong): (Vec<Value>, Vec<Value>) = rows.partition(|row| row["correct"] == true);
    let line = |row: &Value| json!({"question": row["question"], "answer": row["gold"][0], "accept": row["gold"], "given": row["given"]});
    // Where the raters refused the answer key itself, no judge that trusts the key can agree with them.
    let differs = |row: &&Value| {
        let given = bare(row["given"].as_str().unwrap());
        given.is_empty() || row["gold"].as_array().unwrap().iter().all(|key| bare(key.as_str().unwrap()) != given)
    };
    accepted("rated right", right.iter().map(line));
    accepted("rated wrong, all", wrong.iter().map(line));
    assert!(accepted("rated wrong, and not the key itself", wrong.iter().filter(differs).map(line)) <= MAX_RATED_WRONG);
}

#[test]
#[ignore = "needs TRIVIA_QA_DIR"]
fn open_trivia_qa_options() {
    let mut lines = Vec::new();
    for file in fs::read_dir(path("TRIVIA_QA_DIR")).unwrap() {
        for block in read(&file.unwrap().path()).split("#Q ") {
            let mut rows = block.lines().skip_while(|row| !row.starts_with("^ "));
            let Some(answer) = rows.next().map(|row| row[2..].trim()) else { continue };
            let options = rows.filter_map(|row| row.strip_prefix(|c| ('A'..='F').contains(&c))?.strip_prefix(' '));
            lines.extend(options.filter(|option| option.trim() != answer).map(|option| pair(answer, option)));
        }
    }
    assert!(accepted("OpenTriviaQA wrong options", lines) <= MAX_WRONG);
}

#[test]
#[ignore = "needs OPEN_TRIVIA_DB"]
fn open_trivia_db_options() {
    let reply: Value = serde_json::from_str(&read(&path("OPEN_TRIVIA_DB"))).unwrap();
    // An entity left as it stands would read as a word or a number, and make options look less alike than they are.
    let text =
        |value: &Value| value.as_str().unwrap().replace("&quot;", "\"").replace("&#039;", "'").replace("&amp;", "&");
    let mut lines = Vec::new();
    for question in reply["results"].as_array().unwrap().iter().filter(|question| question["type"] == "multiple") {
        let options = question["incorrect_answers"].as_array().unwrap().iter();
        lines.extend(options.map(|option| pair(&text(&question["correct_answer"]), &text(option))));
    }
    assert!(accepted("Open Trivia DB wrong options", lines) <= MAX_WRONG);
}

#[test]
#[ignore = "needs HOCKEY_NAMES_DIR"]
fn name_endings() {
    let table = |file: &str| -> Vec<BTreeMap<String, String>> {
        let text = read(&path("HOCKEY_NAMES_DIR").join(file));
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
    };
    let players: Vec<Value> = (table("hdb_players.csv").iter())
        .filter(|row| !row["firstName"].is_empty() && !row["lastName"].is_empty())
        .map(|row| pair(&format!("{} {}", row["firstName"], row["lastName"]), &row["lastName"].to_lowercase()))
        .collect();
    let teams: BTreeSet<String> = table("hdb_Teams.csv").iter().map(|row| row["name"].clone()).collect();
    let teams: Vec<Value> = (teams.iter())
        .flat_map(|name| name.match_indices(' ').map(move |(at, _)| pair(name, &name[at + 1..].to_lowercase())))
        .collect();
    accepted("surnames", players.clone());
    accepted("endings of team names", teams.clone());
    assert!(accepted("all endings", [players, teams].concat()) >= MIN_ENDINGS);
}
