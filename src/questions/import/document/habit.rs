//! Decides from the whole document which guesses are answers, since brackets and dashes also hold hints.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::answer::{Guess, Reading};
use super::doubt::{LINES_NAMED, Seen, Sign, listed};
use super::inline::{Way, sounds_like_hint};
use super::line::{Kind, Line, asks};
use super::outline::Outline;
use crate::questions::import::{Collector, Draft, ImportError, Phrase, Place, excerpt, host, phrase};

/// So many answers in one place are a habit, in a document of any size.
const HABIT: usize = 3;

/// Gives the number of questions, and the signs of a misread that were seen on the way.
pub fn collect(outline: Outline, pack: &mut Collector) -> Result<(usize, Seen), ImportError> {
    let Outline { blocks, mut unused, mut seen, .. } = outline;
    let asked = blocks.iter().filter(|it| it.head.asks() || !it.rest.is_empty()).count();
    let heads = || blocks.iter().map(|it| &it.head);
    let skips = |(a, b): &(&Line, &Line)| a.number.zip(b.number).is_some_and(|(a, b)| b > a + 1);
    seen.extend(heads().tuple_windows().filter(skips).map(|(_, it)| (it.at, Sign::NumberSkips)));
    seen.extend(heads().filter(|it| it.kind != Kind::Question).map(|it| (it.at, Sign::QuestionUnlabelled)));
    // Such as a row of the scores, or rules with one in bold in a quiz that has few lists.
    let has_few_lists = blocks.iter().filter(|it| it.rest.iter().any(|it| it.has_bullet)).count() * 2 <= blocks.len();
    let is_slight = |it: &Line| it.text.split(' ').count() < 4 || (it.has_choices && has_few_lists);
    let is_brief = |it: &&Line| it.start == 0 && it.number.is_none() && !asks(&it.text) && is_slight(it);
    seen.extend(heads().filter(is_brief).map(|it| (it.at, Sign::QuestionBrief)));
    let mut all = blocks.into_iter().map(|block| Reading::of(block, &mut unused)).collect_vec();
    drop_hints(&mut all);
    let offered = tally(all.iter().flat_map(|it| &it.guesses));
    for reading in &mut all {
        reading.guesses.sort_by_key(|guess| (Reverse(offered[&guess.way]), guess.way));
    }
    drop_bare_copies(&mut all);
    let whole = Habits::of(&all);
    let mut trusted = Vec::new();
    for round in all.chunk_by(|a, b| a.round == b.round) {
        // Rounds often have authors of their own, but a short one shows little.
        let own = Habits::of(round);
        let habits = if own.count > HABIT { &own } else { &whole };
        for reading in round {
            let guess = reading.guesses.first().filter(|it| habits.hold(it.way, &whole));
            let signs = guess.into_iter().flat_map(|it| signs_of(it, reading, habits));
            seen.extend(signs.chain(reading.signs.iter().copied()).map(|sign| (reading.line, sign)));
            trusted.push(guess.is_some());
        }
    }
    let is_unanswered = all.iter().all(|it| it.draft.key.is_empty() && it.fault.is_none());
    if is_unanswered && whole.answered * 2 < whole.count && !trusted.contains(&true) {
        let (count, lists) = (whole.count, all.iter().filter(|it| it.draft.has_options()).count());
        let cause = if lists * 2 > count { phrase!(document_none_marked) } else { phrase!(document_no_answers, count) };
        // Answers in a form that is not known are among these lines.
        unused.retain(|line| line.at > all[0].line);
        return Err(Phrase::list([cause].into_iter().chain(not_used(unused)).collect(), " ").into());
    }
    for (reading, is_trusted) in all.into_iter().zip(trusted) {
        let (line, draft) = (reading.line, draft(reading, is_trusted, &mut unused, pack));
        pack.push(Place::Line(line), draft)?;
    }
    lost_questions(&unused).into_iter().for_each(|remark| pack.doubt(remark));
    not_used(unused).into_iter().for_each(|remark| pack.assume(remark));
    Ok((asked.min(whole.count), seen))
}

fn not_used(lines: Vec<Line>) -> Option<Phrase> {
    let text = excerpt(&lines.iter().min_by_key(|line| line.at)?.text);
    let places = lines.iter().map(|line| line.at).sorted().dedup().collect_vec();
    Some(phrase!(document_unused_lines, lines = listed(&places), count = places.len(), text))
}

/// Questions among the unused lines, where there are too many of those to name each.
fn lost_questions(unused: &[Line]) -> Option<Phrase> {
    let hidden = unused.iter().sorted_by_key(|line| line.at).skip(LINES_NAMED);
    let lost = hidden.filter(|line| line.body().ends_with('?')).collect_vec();
    let (text, places) = (excerpt(lost.first()?.body()), lost.iter().map(|line| line.at).dedup().collect_vec());
    Some(phrase!(document_odd, sign = "QuestionLost", text, lines = listed(&places), count = places.len()))
}

/// What speaks against a guess that was taken.
fn signs_of(guess: &Guess, reading: &Reading, habits: &Habits) -> impl Iterator<Item = Sign> {
    let Guess { way, question, answer } = guess;
    let signs = [
        // They may be options.
        (*way == Way::Brackets && answer.matches([',', '/', ';']).count() > 1, Sign::AnswerLong),
        (habits.ways[way] * 5 <= habits.count, Sign::AnswerPlace),
        (*way == Way::Dash && !question.contains('?') && !question.ends_with('.'), Sign::QuestionDash),
        (*way == Way::After && question.contains("? ") && question.ends_with('?'), Sign::QuestionScraps),
        (*way != Way::Below && reading.below.as_ref().is_some_and(|it| !it.after_gap), Sign::AnswerFollowed),
    ];
    signs.into_iter().filter_map(|(shows, sign)| shows.then_some(sign))
}

/// Where some questions have their answers.
struct Habits {
    ways: HashMap<Way, usize>,
    answered: usize,
    count: usize,
}

impl Habits {
    fn of(all: &[Reading]) -> Habits {
        let ways = tally(all.iter().filter_map(|it| it.guesses.first()));
        Habits { ways, answered: all.iter().filter(|it| has_answer(it)).count(), count: all.len() }
    }

    /// A way holds if most answers are there, or if nearly all have an answer somewhere and this way is not rare.
    fn hold(&self, way: Way, whole: &Habits) -> bool {
        let is_common = whole.ways[&way] >= HABIT || self.ways[&way] * 4 >= self.count;
        self.ways[&way] * 3 >= self.count * 2 || (is_common && self.answered * 4 >= self.count * 3)
    }
}

fn tally<'a>(guesses: impl Iterator<Item = &'a Guess>) -> HashMap<Way, usize> {
    let mut counts = HashMap::new();
    guesses.for_each(|guess| *counts.entry(guess.way).or_default() += 1);
    counts
}

fn has_answer(reading: &Reading) -> bool {
    !reading.draft.key.is_empty() || !reading.guesses.is_empty()
}

/// If a third of what a round has in one place sounds like hints, the rest there are hints too.
fn drop_hints(all: &mut [Reading]) {
    // Outside brackets, "He was exiled" is more likely an answer.
    let is_hint = |guess: &&Guess| {
        sounds_like_hint(&guess.answer) && (guess.way == Way::Brackets || !guess.answer.starts_with(char::is_uppercase))
    };
    for round in all.chunk_by_mut(|a, b| a.round == b.round) {
        let guesses = || round.iter().flat_map(|it| &it.guesses);
        let (offered, hints) = (tally(guesses()), tally(guesses().filter(is_hint)));
        let holds_hints = |way: Way| hints.get(&way).is_some_and(|&count| count > 1 && count * 3 >= offered[&way]);
        round.iter_mut().for_each(|it| it.guesses.retain(|guess| !holds_hints(guess.way)));
    }
}

/// A quiz may be written twice: for the players, and then with its answers. The first copy names the rounds.
fn drop_bare_copies(all: &mut Vec<Reading>) {
    let (mut bare, mut copies) = (HashMap::new(), vec![false; all.len()]);
    for (at, reading) in all.iter_mut().enumerate() {
        let question = reading.guesses.first().map_or(&reading.draft.text, |guess| &guess.question);
        if let Some((first, first_round)) = bare.remove(question).filter(|_| has_answer(reading)) {
            (copies[first], reading.round) = (true, first_round);
        } else if reading.draft.key.is_empty()
            && reading.draft.extras.as_ref().is_none_or(|it| it.picture.is_empty())
            && reading.below.is_none()
        {
            bare.insert(reading.draft.text.clone(), (at, reading.round.clone()));
        }
    }
    let mut copies = copies.into_iter();
    all.retain(|_| copies.next() == Some(false));
}

fn draft(
    mut reading: Reading,
    is_trusted: bool,
    unused: &mut Vec<Line>,
    pack: &mut Collector,
) -> Result<Draft, Phrase> {
    if let Some(fault) = reading.fault {
        return Err(fault);
    }
    let question = excerpt(&reading.draft.text);
    match std::mem::take(&mut reading.guesses).into_iter().next() {
        Some(guess) if is_trusted => {
            pack.assume(phrase!(document_answer_taken, way = <&str>::from(guess.way)));
            unused.extend(reading.below.take().filter(|_| guess.way != Way::Below));
            reading.set_answer(&guess.answer);
            reading.draft.text = guess.question;
        }
        Some(guess) => return Err(phrase!(document_answer_unclear, answer = excerpt(&guess.answer))),
        None if reading.is_marked => pack.assume(phrase!(document_option_marked)),
        None if !reading.draft.key.is_empty() => {}
        None if reading.draft.has_options() => return Err(phrase!(document_no_option_marked, question)),
        None if question.is_empty() => return Err(phrase!(import_empty_question)),
        None => return Err(phrase!(document_no_answer, question)),
    }
    host::put_round(&mut reading.draft, reading.round.to_string(), "", true);
    Ok(reading.draft)
}
