//! Ids that stay the same when a file is reordered, extended or corrected.

use std::collections::HashSet;

use itertools::Itertools;

use crate::ids::stable_hash;
use crate::questions::media::Media;
use crate::questions::question::Question;

/// Stored ids must never change.
pub fn derive(text: &str) -> String {
    format!("{:016x}", stable_hash(&text.to_lowercase()))
}

/// The id of a question that its file gives none. Under another picture, the same words are another question.
pub fn of_content(text: &str, media: Option<&Media>) -> String {
    media.map_or_else(|| derive(text), |media| derive(&format!("{text}\n{}", media.source().as_str())))
}

/// Questions that share an id, as every "Which is the odd one out?" does, are told apart by more of their content.
/// The answer comes last, so that correcting it seldom changes an id.
pub fn make_unique(questions: &mut [Question]) {
    let refinements: [fn(&Question) -> String; 3] = [
        |question| question.text.clone(),
        |question| {
            let options = question.wrong.iter().chain([&question.answer]).filter(|_| !question.wrong.is_empty());
            question.category.iter().chain(options.sorted()).fold(String::new(), |all, part| all + "\n" + part)
        },
        |question| question.answer.clone(),
    ];
    for detail in refinements {
        let mut seen = HashSet::new();
        let shared: HashSet<_> = questions.iter().map(|it| &it.id).filter(|&id| !seen.insert(id)).cloned().collect();
        if shared.is_empty() {
            return;
        }
        for question in questions.iter_mut().filter(|question| shared.contains(&question.id)) {
            question.id = derive(&format!("{}\n{}", question.id, detail(question)));
        }
    }
    let mut taken = HashSet::new();
    for (index, question) in questions.iter_mut().enumerate() {
        while !taken.insert(question.id.clone()) {
            question.id = derive(&format!("{}\n{index}", question.id));
        }
    }
}
