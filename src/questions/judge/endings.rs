//! When the end of a name is enough for the whole. `kept` and `needed` are places in the form.

use super::fit::Attempt;
use super::kinds::is_plain_word;
use super::omitted::is_numeral;
use super::pairing::run_together;
use super::vocabulary::{KINDS, LINKS, OF, PREPOSITIONS, QUALIFIERS, TERM_ENDINGS};
use super::words::{Gap, Word};
use super::{dictionary, lexicon, names, places, spelling};

const MAX_NAME_WORDS: usize = 8;

impl Attempt<'_> {
    /// "Gretzky", "Maple Leafs" and "Toronto Leafs": a name that lacks only words before its last.
    pub fn is_ending(&self, kept: &[usize], needed: &[usize]) -> bool {
        let (Some(&last), Some(&last_needed)) = (kept.last(), needed.last()) else { return false };
        let (start, end) = (&self.form[kept[0]], &self.form[last]);
        let first = usize::from(self.form[0].article && !matches!(&*self.form[0].text, "a" | "an"));
        let name = &self.form[first..=last];
        let is_phrase = name.iter().zip(first..).any(|(word, at)| {
            let is_connective = match LINKS.has(word.sense()) && (word.article || OF.has(word.sense())) {
                true => !self.is_particle(at),
                false => (word.article || PREPOSITIONS.has(&word.text)) && !word.is_letter(),
            };
            let is_connective = is_connective
                || matches!(&*word.text, "dont" | "never" | "some" | "somewhat" | "like")
                || (at > 0 && word.text == "v" && !word.capital);
            word.is_ideograph() || word.gap == Gap::Comma || is_connective || (word.text == "a" && !word.capital)
        });
        // John Adams is not John Quincy Adams, nor George W. Bush George H. W. Bush.
        let has_later_initial = kept.iter().any(|&at| at > last_needed && self.form[at].is_letter());
        let names_another = self.has(0) && (has_later_initial || names::NAMESAKES.has(&run_together([start, end])));
        if last_needed > last || name.len() > MAX_NAME_WORDS || is_phrase || names_another {
            return false;
        }
        let splits_a_word = start.gap == Gap::Nothing
            || (matches!(start.gap, Gap::Dash | Gap::Slash)
                && (name.len() == 2 || ((self.is_person() || self.context.asks_who()) && kept.len() == 1)));
        let lacks = |test: fn(&Word) -> bool| needed.iter().all(|&at| test(&self.form[at]));
        // Red is as often a nickname as a colour.
        let lacks_only_qualifiers = lacks(|word| QUALIFIERS.has(word.sense()) && word.text != "red");
        let is_one_word = kept.iter().filter(|&&at| !KINDS.has(self.form[at].sense())).count() == 1;
        let says_too_little = (kept.len() == 1 && (end.is_letter() || is_numeral(end)))
            || ((kept.len() == 1 || is_one_word) && lacks_only_qualifiers);
        let may_be_surname = (name.len() == 2 && !places::is_city(&name[1..]) && !self.context.asks_for_a_first_name())
            || self.context.asks_who();
        let lacks_its_name = self.fuller.is_known_by_start
            && self.context.lists_forms
            && !self.has(first)
            && !may_be_surname
            && !self.context.asks_for_a_team();
        // Bobby Brown is not Millie Bobby Brown.
        let is_another_name = kept == [1, 2]
            && names::is_first_name(&start.text)
            && self.form[0].text.len() > 1
            && self.context.asks_who()
            && !self.form[0].article;
        if splits_a_word || says_too_little || lacks_its_name || is_another_name || !lacks(|word| word.number.is_none())
        {
            return false;
        }
        let is_name = if self.form.iter().any(|word| word.capital) {
            end.capital && name[0].capital
        } else {
            // Some packs have no capitals at all. There, only the question or a place can tell a name from a term.
            let mut homes = (1..name.len()).map(|end| run_together(&name[..end]));
            let is_team = homes.any(|home| places::CITIES.has(&home) || places::is_place(&home));
            is_team || (name.len() <= 3 && self.pairing.cost == 0 && self.context.may_ask_for_a_name())
        };
        let is_term = TERM_ENDINGS.iter().any(|ending| end.text.ends_with(ending));
        // A plain plural with a letter changed may be another name: the Monkees are not Arctic Monkeys.
        let is_as_long = self.pairing.found[last].is_some_and(|at| self.typed[at].text.len() == end.text.len());
        let is_changed = self.pairing.cost > spelling::SWAP && is_as_long && end.text.ends_with('s');
        // Nothing bears out a last word alone that is typed as another word and starts otherwise.
        let is_other = |word: &Word| word.text.get(..1) != end.text.get(..1) && lexicon::is_english(&word.text);
        if kept.len() == 1 && self.pairing.found[last].is_some_and(|at| is_other(&self.typed[at])) {
            return false;
        }
        let is_stretched = is_changed && !self.context.may_ask_for_a_name() && lexicon::is_english(&end.text);
        // Unless somebody is wanted, a plain word is only that: the ring is not Elden Ring.
        let is_bare = !self.typed[0].article
            && !self.context.asks_for_a_team()
            && is_plain_word(&end.text)
            && (dictionary::entry(&end.text).is_within(2) || name[0].text.ends_with('s'));
        let is_short = kept.len() == 1 && (end.text.len() < 6 || is_bare) && !end.text.ends_with('s');
        let is_common = is_short && lexicon::is_english(&end.text) && !self.context.may_ask_for_a_name();
        ((is_name && !is_term && !is_stretched && !is_common) || self.is_person()) && !self.context.asks_for_a_thing()
    }

    /// The link at this place may be part of a surname, as in "Charles de Gaulle" but not in "Corée du Sud".
    fn is_particle(&self, at: usize) -> bool {
        let rest = &self.form[at + 1..];
        let is_place = || {
            let name = &rest[rest.iter().take_while(|word| word.is_minor()).count()..];
            places::Place::named(name).is_some()
                || places::is_city(name)
                || name.iter().all(|it| QUALIFIERS.has(it.sense()))
        };
        let is_of = OF.has(self.form[at].sense()) || (at > 0 && OF.has(self.form[at - 1].sense()));
        let may_be_person = !self.form[0].article && (self.has(at) || (is_of && self.context.may_ask_who()));
        self.form[at].capital || (is_of && self.is_person()) || (may_be_person && !is_place())
    }
}
