//! The last look at text that fits no form. It is wrong only if it is plainly something else.

use itertools::Itertools;

use super::chat::{self, CLOSERS, HEDGES, NOT, OPENERS};
use super::closest::Key;
use super::fit::{Fit, MAX_PAIRED_WORDS, starts_an_item, unpaired};
use super::lexicon::Sound;
use super::numbers::{Number, implied, roman};
use super::pairing::{Pairing, run_together};
use super::vocabulary::{
    ABOUT_NUMERALS, HEADS, KINDS, LABELS, LINKS, QUALIFIERS, SENSES_OF_NUMBER, SIGNS, TITLES, UNITS,
};
use super::words::{Gap, Word};
use super::{Ruling, lexicon, names, spelling, verdict};

impl Key<'_> {
    pub fn leaves_doubt(&self, typed: &[Word]) -> bool {
        let is_exact = self.context.tests_spelling() || self.context.mentions(&ABOUT_NUMERALS);
        let forms = self.right.iter().filter(|form| (1..=MAX_PAIRED_WORDS).contains(&form.len()));
        let steps = |form: &[Word]| (32 + form.len()) * (form.len() + typed.len());
        let mut afforded = forms.take_while(|form| self.context.budget.spend(steps(form)));
        let is_like =
            |form: &[Word]| self.resembles(form, typed) || is_explained(form, typed) || may_be_reworded(form, typed);
        !is_exact && afforded.any(|form| verdict::of_form(form).is_none() && is_like(form))
    }

    /// "Paris non" and "c'est pas Paris ?" may deny the answer, or offer it.
    pub fn may_not_deny(&self, typed: &[Word], is_asked: bool) -> bool {
        let tagged = self.before_a_tag(typed).filter(|answer| typed[answer.len()].gap == Gap::Space);
        let asked = typed.split_first().filter(|(not, _)| is_asked && NOT.has(&not.text)).map(|(_, answer)| answer);
        tagged.or(asked).is_some_and(|answer| self.rule(answer) == Ruling::Right)
    }

    fn resembles(&self, form: &[Word], typed: &[Word]) -> bool {
        let Pairing { found, used, initialled, .. } = Pairing::new(form, typed, self.context);
        let missing: Vec<&Word> = unpaired(form, |at| found[at].is_some()).iter().map(|&at| &form[at]).collect();
        let mut added: Vec<&Word> = unpaired(typed, |at| used[at]).iter().map(|&at| &typed[at]).collect();
        let is_guess = |word: &&Word| chat::wavers(word.sense()) || items(typed) > items(form);
        let rest: Vec<Word> = added.iter().copied().cloned().collect();
        let is_option = || used.contains(&true) && self.best_option(&rest).is_some_and(Fit::is_sure);
        if added.iter().any(is_guess) || contradicts(form, &missing, &added) || is_option() {
            return false;
        }
        let is_chat = |word: &Word| [&OPENERS, &CLOSERS, &TITLES].iter().any(|set| set.has(word.sense()));
        added.retain(|word| !is_chat(word) || (word.is_letter() && missing.iter().any(|it| it.is_letter())));
        // "Orr Howe" is two guesses.
        let is_surname = found[0].is_none() && form[form.len() - 1].capital;
        let next = found[form.len() - 1].and_then(|at| typed.get(at + 1)).filter(|next| !next.is_small());
        let is_name = |word: &Word| word.sense() != "jr" && (word.text.len() < 5 || !self.context.is_word(&word.text));
        if is_surname && next.is_some_and(|next| is_name(next) && added.iter().any(|word| word.text == next.text)) {
            return false;
        }
        // Further off, an unknown word is more likely chat.
        let adjoins = |word: &Word| {
            let telling: Vec<usize> = (0..typed.len()).filter(|&at| used[at] || !typed[at].is_minor()).collect();
            let is_beside = |a: usize, b: usize| std::ptr::eq(&typed[a], word) && used[b];
            !used.contains(&true) || telling.windows(2).any(|at| is_beside(at[0], at[1]) || is_beside(at[1], at[0]))
        };
        // Jeanne d'Arc may be Joan of Arc, and a republic is only what a country is.
        let may_translate = |word: &Word| match form {
            [name, of, _] => of.text == "of" && names::is_first_name(&name.text) && start_alike(name, word),
            _ => false,
        };
        let is_general = |word: &Word| HEADS.has(&word.text) || LABELS.has(&word.text) || may_translate(word);
        let is_rival = |word: &Word| self.context.is_real(&word.text) && !is_general(word) && adjoins(word);
        // The New York Islanders are not the New York Rangers.
        let is_swap = matches!((&missing[..], &added[..]), ([_], [word]) if is_rival(word))
            && found[usize::from(form.len() > 1 && form[0].article && LINKS.has(form[0].sense()))].is_some()
                == used[usize::from(typed.len() > 1 && typed[0].article)];
        let is_telling = |word: &Word| {
            let is_initial = word.text.len() == 1 && word.number.is_none();
            let is_general = is_initial || word.is_small() || KINDS.has(word.sense()) || UNITS.has(word.sense());
            !is_general && word.text.is_ascii() && !self.context.supplies(word)
        };
        let is_given =
            |at: usize| names::is_first_name(&form[at].text) && (at == 0 || at + 1 < form.len() || typed.len() < 3);
        let is_shared = |at: usize| found[at].is_some() && !initialled[at] && !is_given(at);
        // 3-4 is not 4-3.
        let is_reordered = missing.len() + added.len() == 0 && !form.iter().any(|word| word.text.len() > 2);
        let shares = !is_swap && !is_reordered && (0..form.len()).any(|at| is_shared(at) && is_telling(&form[at]));
        let is_like = |word: &&Word| {
            is_telling(word)
                && added.iter().any(|it| {
                    (!self.context.is_real(&it.text) || added.iter().filter(|it| !KINDS.has(it.sense())).count() < 2)
                        && [word.sense(), &word.text].iter().dedup().any(|name| self.may_mean(name, &it.text))
                })
        };
        let [name, said] = [&missing, &added].map(|words| run_together(words.iter().copied()));
        shares || self.may_mean(&name, &said) || missing.iter().any(is_like)
    }

    /// It may be a part of the name, a short or a longer form of it, or a spelling by sound.
    fn may_mean(&self, name: &str, said: &str) -> bool {
        let budget = &self.context.budget;
        let steps = 2 * lexicon::LOOK_UP_STEPS + 8 * (name.len() + said.len());
        if said.is_empty() || name.len() < 2 || !budget.spend(steps) || lexicon::are_rivals(name, said) {
            return false;
        }
        let is_end = name.ends_with(said) && 2 * said.len() >= name.len();
        let is_part = said.len() > 1 && name.len() > 2 && (is_end || name.starts_with(said));
        let is_word = |text: &str| text.bytes().all(|letter| letter.is_ascii_lowercase());
        if !is_word(said) || !is_word(name) {
            // 93 may be 1993, and Ω the ohm, unless the question shows it.
            let is_sign = is_word(name) && !said.is_ascii() && said.chars().count() == 1 && !self.context.has(said);
            return is_sign || (is_part && (!name.is_ascii() || (name.len() == 4 && is_end)));
        }
        let is_real = said.len() > 3 && self.context.is_real(said);
        let mut letters = name.bytes();
        let mut stem = said.trim_end_matches(['i', 'e', 'y', 's', 'o']).bytes();
        let is_shortened = name[..1] == said[..1] && stem.all(|letter| letters.any(|it| it == letter));
        let may_be_initials =
            name.len() > 6 && name[..1] == said[..1] && !said.contains(['a', 'e', 'i', 'o', 'u', 'y']);
        let is_short = said.len() > 1 && ((is_shortened && !is_real) || (may_be_initials && !lexicon::is_real(said)));
        let shared = name.bytes().zip(said.bytes()).take_while(|(a, b)| a == b).count();
        let is_akin = is_part || is_short || (shared > 3 && 2 * shared >= name.len().min(said.len()));
        is_akin
            || lexicon::may_sound_alike(name, said, is_real)
            || spelling::compare(name, said, true, self.context).is_some()
    }
}

/// The right number, and then what it counts: "2 kansas and kentucky".
fn is_explained(form: &[Word], typed: &[Word]) -> bool {
    let ([own], [first, rest @ ..]) = (form, typed) else { return false };
    let changes_it = |word: &Word| {
        word.number.is_some() || [&HEDGES, &NOT, &SENSES_OF_NUMBER, &UNITS].iter().any(|set| set.has(word.sense()))
    };
    own.number.zip(first.number).is_some_and(|(a, b)| a.equals(b)) && rest.len() > 1 && !rest.iter().any(changes_it)
}

/// The key is a sentence in plain words, which may be put in many others: "you stink" for You smell very bad.
fn may_be_reworded(form: &[Word], typed: &[Word]) -> bool {
    let is_plain = |word: &Word| word.number.is_none() && (word.is_small() || lexicon::is_english(&word.text));
    form.len() > 3
        && form[1..].iter().all(|word| !word.capital && word.gap != Gap::Comma && word.text != "and")
        && form.iter().chain(typed).all(is_plain)
        && !typed.iter().any(|word| chat::wavers(word.sense()))
}

fn start_alike(a: &Word, b: &Word) -> bool {
    a.text.bytes().next() == b.text.bytes().next()
}

fn items(words: &[Word]) -> usize {
    (1..words.len()).filter(|&at| starts_an_item(words, at) || words[at].gap == Gap::Slash).count()
}

/// Another number, sign, unit, direction, title or first name. In another script, any added word may be a negation.
fn contradicts(form: &[Word], missing: &[&Word], added: &[&Word]) -> bool {
    let is_number = |word: &Word| {
        word.number.is_some() || implied(word).is_some() || (word.is_upper() && roman(&word.text).is_some())
    };
    let is_replaced = |(lost, new): (&Word, &Word)| {
        let is_year = lost.text.len() == 4 && new.text.len() == 2 && lost.text.ends_with(&new.text);
        let is_relative = names::is_first_name(&new.text)
            && !OPENERS.has(&new.text)
            && !missing
                .iter()
                .any(|lost| start_alike(lost, new) || lexicon::compare_sounds(&lost.text, &new.text) > Sound::Other);
        [&UNITS, &QUALIFIERS, &TITLES].iter().any(|set| set.has(lost.sense()) && set.has(new.sense()))
            || (is_number(lost) && is_number(new) && !is_year)
            || (is_relative && lost.capital && added.len() == 1)
    };
    // Frozen 2 and West Virginia, but not white rum, nor a year or a score beside a name.
    let is_aside = form.iter().all(|word| word.number.is_none())
        && (added.len() > 1 || added.iter().any(|word| word.number.is_some_and(Number::is_date)));
    let makes_another =
        |it: &&Word| (it.number.is_some() && !is_aside) || QUALIFIERS.head(it.sense()).is_some_and(|of| of != "red");
    missing.iter().any(|lost| SIGNS.has(lost.sense()) || added.iter().any(|new| is_replaced((lost, new))))
        || (missing.is_empty() && !added.is_empty() && added.iter().all(makes_another))
        || added.iter().any(|word| SENSES_OF_NUMBER.has(word.sense()) || (missing.is_empty() && !word.text.is_ascii()))
}
