//! Real files, from the folder that `SAMPLES_DIR` names, with its `expected.json`.

use std::path::PathBuf;

use serde_json::{Map, Value};

use super::run::convert;

#[test]
#[ignore = "needs SAMPLES_DIR"]
fn every_row_of_a_real_file_is_imported_or_reported() {
    let folder = PathBuf::from(std::env::var_os("SAMPLES_DIR").expect("set SAMPLES_DIR; see docs/importing.md"));
    let expected: Map<String, Value> =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert!(!expected.is_empty(), "expected.json lists no files");
    for (name, facts) in expected {
        let bytes = std::fs::read(folder.join(&name)).unwrap();
        let outcome = convert(&bytes);
        let (count, usable) = (facts["questions"].as_u64().unwrap() as usize, outcome.questions.len());
        if count == 0 || bytes.starts_with(b"<<<<<<<") {
            outcome.gives(&[]);
            continue;
        }
        assert!(usable <= count && usable + outcome.left_out() >= count, "{name}: {}", outcome.report);
        assert!(usable * 10 >= count * 7, "{name}: {}", outcome.report);
        let is_sample =
            |question: &Value| ["question", "answer"].iter().all(|field| question[field] == facts["sample"][field]);
        assert!(outcome.questions.iter().any(is_sample), "{name} lacks {}", facts["sample"]);
    }
}
