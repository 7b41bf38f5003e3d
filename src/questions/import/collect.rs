//! Gathers what the readers find, so that every row ends as a question or as a problem.

use std::collections::{HashMap, HashSet};
use std::mem::take;

use super::columns::Columns;
use super::files::Files;
use super::habits::{self, Spellings};
use super::key::Keys;
use super::level::Scale;
use super::limits::{Budget, MAX_LIST, MAX_QUESTIONS, check_rows};
use super::tidy::{clean, shorten, tidy};
use super::{Draft, Import, ImportError, Phrase, Place, Role, excerpt, host, ids, markup, options, phrase};
use crate::questions::question::{MAX_ANSWER_CHARS, MAX_CATEGORY_CHARS, MAX_NOTE_CHARS, Question, Shape};

const MAX_ASSUMPTIONS: usize = 30;
const PROBLEMS_IN_A_REFUSAL: usize = 5;

#[derive(Default)]
pub struct Collector {
    pub name: Option<String>,
    /// Our own formats are taken word for word.
    pub literal: bool,
    /// The file says that its texts are HTML.
    pub is_html: bool,
    pub files: Files,
    pub columns: Columns,
    spellings: Spellings,
    pending: Vec<(Place, Result<Draft, Phrase>)>,
    rows: usize,
    budget: Budget,
    questions: Vec<Question>,
    /// Where each question first stood, by a digest of its content.
    seen: HashMap<String, Place>,
    /// Where the questions start, in a file of lines.
    lines: Vec<usize>,
    problems: Vec<Phrase>,
    /// What was guessed about single rows.
    remarks: Vec<Phrase>,
    assumed: Vec<Phrase>,
    assumed_in_english: HashSet<String>,
}

impl Collector {
    pub fn push(&mut self, place: Place, mut draft: Result<Draft, Phrase>) -> Result<(), ImportError> {
        self.rows += 1;
        check_rows(self.rows)?;
        if draft.as_ref().is_ok_and(|draft| draft.options.len() > MAX_LIST) {
            draft = Err(phrase!(import_too_many_items, field = "option", limit = MAX_LIST));
        }
        if let Ok(draft) = &mut draft {
            draft.trim();
            let blanks = draft.options.iter().filter(|option| option.is_empty()).count();
            self.budget.spend(blanks, 0)?;
            draft.fields().filter(|field| !field.is_empty()).try_for_each(|field| self.budget.spend(1, field.len()))?;
        }
        self.pending.push((place, draft));
        Ok(())
    }

    pub fn assume(&mut self, assumption: Phrase) {
        if self.assumed.len() < MAX_ASSUMPTIONS && self.assumed_in_english.insert(assumption.to_string()) {
            self.assumed.push(assumption);
        }
    }

    /// Goes before the assumptions, since the preview shows only the first few.
    pub fn doubt(&mut self, remark: Phrase) {
        self.assumed.insert(0, remark);
    }

    pub fn questions_by_line(&self) -> Vec<(usize, &Question)> {
        self.lines.iter().copied().zip(&self.questions).collect()
    }

    /// Ends a run of drafts that share their habits, such as one sheet of a workbook.
    pub fn settle(&mut self) -> Result<(), ImportError> {
        let mut pending = take(&mut self.pending);
        let mut drafts: Vec<&mut Draft> = pending.iter_mut().filter_map(|(_, draft)| draft.as_mut().ok()).collect();
        if !self.literal {
            markup::undo(&mut drafts, self);
            drafts.iter_mut().for_each(|draft| habits::open_cloze(draft));
            habits::drop_repeated_questions(&mut drafts, self);
            drafts.iter_mut().for_each(|draft| host::keep_lines(draft));
            drafts.iter_mut().flat_map(|draft| draft.fields()).for_each(|field| *field = clean(field));
            drafts.iter_mut().for_each(|draft| options::take_from_question(draft));
            habits::drop_response_wording(&mut drafts, self);
            options::complete_truth(&mut drafts);
            if self.spellings.unify(&mut drafts) {
                self.assume(phrase!(import_spellings_joined));
            }
        }
        let (keys, scale) = (Keys::survey(&drafts), Scale::survey(&drafts));
        for (place, draft) in pending {
            let question = draft.and_then(|draft| self.build(draft, &place, &keys, &scale));
            match question.and_then(|question| self.unless_repeated(question, &place)) {
                Ok(_) if self.questions.len() == MAX_QUESTIONS => return Err(ImportError::TooMany),
                Ok(question) => {
                    self.questions.push(question);
                    self.lines.extend(if let Place::Line(line) = place { Some(line) } else { None });
                }
                Err(cause) => self.problems.push(phrase!(import_problem; place = place, cause = cause)),
            }
        }
        Ok(())
    }

    fn build(&mut self, mut draft: Draft, place: &Place, keys: &Keys, scale: &Scale) -> Result<Question, Phrase> {
        if draft.text.is_empty() {
            return Err(phrase!(import_empty_question));
        }
        if !self.literal && habits::is_placeholder(&draft) {
            return Err(phrase!(import_placeholder, question = excerpt(&draft.text), answer = excerpt(&draft.key)));
        }
        let mut extras = draft.extras.take().map(|extras| *extras).unwrap_or_default();
        let media = extras.media(&draft, self)?;
        let shape = host::shape(&mut draft, &mut extras, self)?;
        if !self.literal && shape == Shape::Single {
            options::arrange(&mut draft, keys, self)?;
            let fits = |option: &String| option.chars().nth(MAX_ANSWER_CHARS).is_none();
            let before = draft.wrong.len() + draft.accept.len();
            draft.accept.retain(fits);
            if draft.wrong.iter().any(fits) {
                draft.wrong.retain(fits);
            }
            if draft.wrong.len() + draft.accept.len() < before {
                self.assume(phrase!(import_long_options_dropped, limit = MAX_ANSWER_CHARS));
            }
        }
        let mut question = Question { shape, media, level: scale.level(&draft.level, self), ..Question::default() };
        question.category = self.within(&draft.category, MAX_CATEGORY_CHARS, "category");
        question.note = self.within(&draft.note, MAX_NOTE_CHARS, "note");
        question.round = self.within(&extras.round, MAX_CATEGORY_CHARS, "round");
        question.host_note = self.within(&extras.host_note, MAX_NOTE_CHARS, "note");
        question.points = extras.points(question.shape.items().len().max(1))?;
        question.tiebreaker = extras.is_tiebreaker(&draft, self.literal);
        if !self.literal {
            host::drop_tiebreaker_label(&mut draft.text);
        }
        let remarks = extras.remarks.into_iter();
        self.remarks.extend(remarks.map(|cause| phrase!(import_problem; place = place.clone(), cause = cause)));
        let Draft { id, text, key: answer, accept, wrong, .. } = draft;
        tidy(Question { id, text, answer, accept, wrong, ..question })
    }

    /// A long note is no reason to lose a question.
    fn within(&mut self, text: &str, limit: usize, field: &str) -> Option<String> {
        if text.chars().nth(limit).is_some() {
            self.assume(phrase!(import_cut, field, limit));
        }
        Some(shorten(text, limit)).filter(|text| !text.is_empty())
    }

    fn unless_repeated(&mut self, question: Question, place: &Place) -> Result<Question, Phrase> {
        let Question { id, category, level, text, answer, media, .. } = &question;
        let mut wrong: Vec<&str> = question.wrong.iter().map(String::as_str).collect();
        wrong.sort_unstable();
        let category = category.as_deref().unwrap_or_default();
        let digest =
            ids::derive(&format!("{id}\n{category}\n{level:?}\n{text}\n{answer}\n{media:?}\n{}", wrong.join("\n")));
        if let Some(first) = self.seen.get(&digest) {
            return Err(phrase!(import_repeat; place = first.clone()));
        }
        self.seen.insert(digest, place.clone());
        Ok(question)
    }

    pub fn finish(mut self, format: Phrase) -> Result<Import, ImportError> {
        self.settle()?;
        if self.questions.is_empty() {
            let left_out = self.problems.len();
            self.problems.truncate(PROBLEMS_IN_A_REFUSAL);
            return Err(ImportError::Other(match left_out {
                0 => phrase!(import_no_questions; format = format),
                _ => phrase!(import_nothing_usable, left_out; problems = Phrase::list(self.problems, "\n")),
            }));
        }
        let mut used = HashSet::new();
        let mut shared = self.questions.iter().filter(|question| !used.insert(&question.id));
        if let Some(question) =
            shared.find(|question| question.id != ids::of_content(&question.text, question.media.as_ref()))
        {
            self.assume(phrase!(import_shared_ids, id = excerpt(&question.id)));
        }
        ids::make_unique(&mut self.questions);
        let (uploads, count) = take(&mut self.files).into_used(&self.questions);
        if count > 0 {
            self.assume(phrase!(import_unused_files, count));
        }
        let name = self.name.map(|name| shorten(&clean(&name), 100)).filter(|name| !name.is_empty());
        let assumed = self.columns.guesses().into_iter().chain(self.assumed).chain(self.remarks).collect();
        let unused = self.columns.names(|column| column.role == Role::Ignored);
        let Collector { questions, problems, .. } = self;
        Ok(Import { name, format, questions, uploads, problems, assumed, unused })
    }
}
