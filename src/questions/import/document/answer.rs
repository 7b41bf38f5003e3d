//! Finds one question's options and its answer, or what might be its answer.

use std::mem::{replace, take};
use std::rc::Rc;

use itertools::Itertools;
use regex::{Regex, regex};

use super::doubt::Sign;
use super::inline::{self, Way};
use super::line::{Kind, Line, Style};
use super::lines::joined;
use super::outline::Block;
use crate::questions::import::host::without_stop;
use crate::questions::import::key::{Mark, marks};
use crate::questions::import::limits::MAX_LIST;
use crate::questions::import::words::fold;
use crate::questions::import::{Counting, Draft, Phrase, Role, excerpt, phrase};
use crate::questions::question::{Level, MAX_ANSWER_CHARS};

/// More lines than this below a question are some other text.
const MAX_UNLETTERED: usize = 8;
/// A longer line without a letter is no option.
const MAX_UNLETTERED_BYTES: usize = 200;
const TICKED: Style = 16;
const STAR_BEFORE: Style = 32;

/// Text that may be the answer, and the question that it would leave.
pub struct Guess {
    pub way: Way,
    pub question: String,
    pub answer: String,
}

#[derive(Default)]
pub struct Reading {
    pub line: usize,
    pub round: Rc<str>,
    /// Its key is empty unless something says outright what the answer is.
    pub draft: Draft,
    pub guesses: Vec<Guess>,
    /// The line that `Way::Below` would take.
    pub below: Option<Line>,
    pub fault: Option<Phrase>,
    /// The style that told the right option from the others.
    pub is_marked: bool,
    pub signs: Vec<Sign>,
}

/// A question's lines by what they are.
#[derive(Default)]
struct Parts {
    answers: Vec<String>,
    options: Vec<Line>,
    /// Those of "Options: x, y, z".
    listed: Vec<Line>,
    /// Plain lines before any option or answer, and after.
    above: Vec<Line>,
    after: Vec<Line>,
}

/// An option's text, and all that could set it apart from the others.
fn unmarked(option: &Line) -> (String, Style) {
    let tick_pattern = regex!(
        r"^(?:\[[xX✓✔*]\]|\([xX*]\)|[✓✔✅☑☒])\x{fe0f}?\s*|\s*(?:[✓✔✅☑]\x{fe0f}?|\*+|[(\[][xX*][)\]]|\sxx|\s[-<=#]{2,}|<-+|<=+|←|(?:[(\[]|<?[-–=]+\s*|(?:[←:]|//)\s*)(?i-u:correct[ao]?|right|answer|correct answer|right answer|vrai|juist|richtig|(?u:(?:bonne )?réponse))!?[)\]]?)$"
    );
    let text = tick_pattern.replace_all(option.body(), "");
    let bit = |is_set: bool, bit: Style| if is_set { bit } else { 0 };
    let is_starred = text.starts_with('*') || option.text.starts_with('*');
    let has_ticked_label = regex!(r"^[✓✔✅]|\[[xX]\]").is_match(&option.text[..option.start]);
    let marks = bit(text.len() < option.body().len() || has_ticked_label, TICKED) | bit(is_starred, STAR_BEFORE);
    let bare = unboxed(&text).trim_start_matches(['*', '☐', ' ']);
    // In a question about signs, "*" is an option like any other.
    if bare.is_empty() { (option.body().to_owned(), 0) } else { (bare.to_owned(), marks | option.style()) }
}

fn unboxed(option: &str) -> &str {
    regex!(r"^(?:\[ \]|\( \)|☐) *(.+)").captures(option).map_or(option, |it| it.extract::<1>().1[0])
}

/// The one option that has a mark which the others lack. A typed mark outranks a style.
pub fn marked(options: &[Line]) -> Option<(usize, Style)> {
    let marks: Vec<Style> = options.iter().map(|option| unmarked(option).1).collect();
    let only = |bit: Style| Some((marks.iter().positions(|all| all & bit != 0).exactly_one().ok()?, bit));
    let typed = [TICKED, STAR_BEFORE].into_iter().find_map(only);
    typed.or_else(|| (0..4).filter_map(|shift| only(1 << shift)).dedup_by(|a, b| a.0 == b.0).exactly_one().ok())
}

/// Whether a question's own lines say outright what its answer is.
pub fn is_answered(block: &Block) -> bool {
    let is_option = |line: &&Line| matches!(line.kind, Kind::Plain | Kind::Lettered(_));
    let options: Vec<Line> = block.rest.iter().filter(is_option).take(MAX_LIST).cloned().collect();
    block.rest.iter().any(Line::gives_answer) || (options.len() > 1 && marked(&options).is_some())
}

fn is_same(a: &str, b: &str) -> bool {
    fold(a.trim_matches(['.', ' '])) == fold(b.trim_matches(['.', ' ']))
}

/// The option whose words an answer starts with, and what follows them. "Tin, Lead" names two, and so none.
fn spelt<'a>(options: &[String], answer: &'a str) -> Option<(usize, &'a str)> {
    let breaks = regex!(r"[.,;:!]\s|\s[-–(]|—").find_iter(answer).take(8).map(|it| it.start());
    let starts = |end| Some((options.iter().position(|it| is_same(it, &answer[..end]))?, remark(&answer[end..])));
    let is_more = |rest: &str| !rest.ends_with('.') && options.iter().any(|it| it.len() > 1 && rest.starts_with(it));
    breaks
        .chain([answer.len()])
        .filter(|&end| end < 4 * MAX_ANSWER_CHARS)
        .filter_map(starts)
        .last()
        .filter(|(_, rest)| !is_more(rest))
}

/// The option that "Tagus", "B", "b) Tagus" or "2. Tagus" names, and what else the answer says.
fn named<'a>(options: &[String], answer: &'a str) -> Option<(usize, &'a str)> {
    let label_pattern = regex!(r"^\(?([a-jA-J](?:\)|[.:,]|\s*[-–—]\s|\s\(|$)|[1-9](?:\)|\.\s|\.?$))");
    let whole = spelt(options, answer);
    let is_label = whole.is_none_or(|(_, rest)| !rest.is_empty() && !answer.starts_with(char::is_numeric));
    let Some(label) = label_pattern.captures(answer).and_then(|it| it.get(1)).filter(|_| is_label) else {
        return whole;
    };
    // In ASCII, the low bits of A, a and 1 are all 1.
    let at = usize::from(label.as_str().as_bytes()[0] & 0xf) - 1;
    let words = remark(answer[label.start() + 1..].trim_start_matches(')'));
    // If the words are another option's, the answer is left to be reported.
    let is_one = at < options.len() && !regex!(r"\s\(?[b-dB-D]\)\s").is_match(words);
    spelt(options, words).or(Some((at, words))).filter(|it| it.0 == at && is_one).or(whole)
}

fn remark(text: &str) -> &str {
    inline::unwrapped(text.trim_start_matches(['.', ',', ';', '!']))
}

/// Lines without letters need more than a letter and any words: "J. Smith" is no tenth option.
fn names_one_of(options: &[Line], answer: &str) -> bool {
    let options = options.iter().take(MAX_LIST).map(|option| unmarked(option).0).collect_vec();
    named(&options, answer).is_some_and(|(at, rest)| rest.is_empty() || fold(answer).contains(&fold(&options[at])))
}

impl Reading {
    pub fn of(block: Block, unused: &mut Vec<Line>) -> Reading {
        let Block { mut head, mut rest, keyed, round } = block;
        let mut reading = Reading { line: head.at, round, ..Reading::default() };
        let answer_line = rest.iter().position(Line::gives_answer).or((rest.len() == 1).then_some(0));
        let remark = inline::take_remark(answer_line.map_or(&mut head, |at| &mut rest[at]), answer_line.is_none());
        reading.draft.put(Role::HostNote, remark.unwrap_or_default());
        let Parts { mut answers, mut options, listed, mut above, mut after } = reading.sort(rest, unused);
        // "A: Tagus", or a list of one below the question.
        if let ([only], None) = (&options[..], &reading.fault) {
            let has_initials = only.text.starts_with("A.") && only.body().get(1..2) == Some(".");
            answers.push(if has_initials { &only.text } else { only.body() }.to_owned());
            options.clear();
        }
        options.extend(listed);
        // Below a finished question whose answer is in the key, text set apart is a footer, unless it is pointed at.
        if let Some(keyed) = keyed.as_ref().filter(|_| answers.is_empty() && options.is_empty() && is_finished(&head)) {
            let is_footer = above.iter().all(|line| line.after_gap && !line.has_code);
            let is_choice = keyed.as_ref().map_or(true, |key| names_one_of(&above, key) || marked(&above).is_some());
            if is_footer && (above.len() == 1 || !is_choice) {
                after.append(&mut above);
            }
        }
        if let Some(Ok(answer)) = keyed.as_ref().filter(|_| answers.is_empty()) {
            answers.push(answer.clone());
        }
        if let Some(row) = above.first().filter(|_| above.get(1).is_none_or(|it| it.after_gap)).and_then(side_by_side) {
            after.extend(replace(&mut above, row).drain(1..));
        }
        if let ([only], []) = (&above[..], &options[..])
            && let Some(row) = by_commas(only)
            && answers
                .first()
                .is_some_and(|answer| spelt(&row.iter().map(|it| it.body().into()).collect_vec(), answer).is_some())
        {
            (options, above) = (row, Vec::new());
        }
        if answers.is_empty() && is_hint_and_answer(&above) {
            head = joined(head, above.remove(0));
        }
        // A question of several paragraphs ends where it last asks, or at the last gap.
        let asked = above.iter().rposition(|line| line.text.ends_with('?') && !line.has_bullet).map_or(0, |at| at + 1);
        let gap =
            above.iter().rposition(|line| line.after_gap).filter(|at| at + 1 < above.len() && !answers.is_empty());
        let end = gap.unwrap_or(0).max(if asked < above.len() && !head.text.ends_with('?') { asked } else { 0 });
        head = above.drain(..end).fold(head, joined);
        // A list with a marked option ends at the first gap, or at prose.
        let is_prose = |line: &Line| line.text.len() > 40.max(2 * above[0].text.len().max(above[1].text.len()));
        if let Some(gap) = above.iter().skip(1).position(|line| line.after_gap || is_prose(line)).map(|at| at + 1)
            && gap > 1
            && marked(&above[..gap]).is_some_and(|(_, mark)| mark >= TICKED || above[0].has_bullet)
            && !above[gap].has_bullet
        {
            after.extend(above.drain(gap..));
        }
        if options.is_empty() && above.len() > 1 && above.len() <= MAX_LIST {
            let last = above.len() - 1;
            // A number may also be the output of code, the answer to a sum in words, or one more option.
            let is_problem = above.iter().any(|line| regex!(r"[=;{]|[a-z]\(|[a-z][.?]$").is_match(&line.text))
                || (head.text.contains("ow many") && !above[0].text.starts_with(char::is_numeric));
            let is_figure = |text: &str| regex!(r"^[0-9]{1,2}(?:\.|\. .*)?$").is_match(text);
            let is_named = |lines: &[Line], answer: &str| match answer.split('.').next().filter(|_| is_figure(answer)) {
                Some(number) if !lines.iter().any(|it| it.body() == number) => {
                    !is_problem && names_one_of(lines, number)
                }
                _ => names_one_of(lines, answer),
            };
            let is_last = above.iter().any(|it| !is_figure(it.body())) && marked(&above).is_none();
            if answers.is_empty()
                && (2..=MAX_UNLETTERED).contains(&last)
                && (is_last || above[..last].iter().any(|it| it.body() == above[last].body()))
                && is_named(&above[..last], above[last].body())
            {
                answers.extend(above.pop().map(|line| line.body().to_owned()));
            }
            let is_list = above.iter().all(|line| line.has_bullet);
            let is_choice = match answers.first() {
                Some(answer) => is_named(&above, answer),
                None => marked(&above).is_some_and(|(_, mark)| mark >= TICKED || is_list || !is_explained(&above)),
            };
            let is_ragged = !above[1..].iter().map(|line| line.after_gap).all_equal();
            let is_long = !is_list && above.iter().any(|line| line.text.len() > MAX_UNLETTERED_BYTES);
            // A title and its list, such as the rules below the last question.
            let is_section = above[0].after_gap && !above[0].has_bullet && above[1].has_bullet;
            let is_other_text = above.len() > MAX_UNLETTERED
                || marked(&above).map_or(is_section, |(_, mark)| mark < TICKED && (is_ragged || is_long));
            if is_other_text && answers.is_empty() && !is_explained(&above) {
                after.append(&mut above);
            } else if is_choice || (answers.is_empty() && !is_explained(&above)) {
                reading.signs.extend((!is_list).then_some(Sign::PlainOptions));
                options = take(&mut above);
            }
        }
        if answers.is_empty() && !options.is_empty() {
            let named = after.first().map(|line| inline::unwrapped(line.body()));
            answers.extend(named.filter(|it| names_one_of(&options, it)).map(str::to_owned));
            after.drain(..answers.len());
        }
        if answers.is_empty() && options.is_empty() {
            after.extend(above.drain(above.len().min(1)..));
            reading.below = above.pop();
        }
        let points_pattern = regex!(r"^[(\[]?([0-9]+) (?i-u:points?|pts?|marks?)[)\]]?$");
        if let Some(line) = after.extract_if(.., |line| points_pattern.is_match(line.body())).next() {
            reading.draft.put(Role::Points, points_pattern.replace(line.body(), "$1").into_owned());
        }
        let is_followed =
            reading.below.is_some() && after.iter().min_by_key(|it| it.at).is_some_and(|it| !it.after_gap);
        reading.signs.extend(is_followed.then_some(Sign::AnswerFollowed));
        unused.append(&mut after);
        let goes_on = above.last().is_none_or(|it| it.asks() || it.has_code || it.text.ends_with([':', ')']));
        let may_be_options = above.len() > 1 || is_finished(&head) || above.last().and_then(by_commas).is_some();
        reading.signs.extend((!goes_on && may_be_options).then_some(Sign::QuestionJoined));
        reading.draft.put(Role::Level, head.level.map_or("", Level::name).to_owned());
        reading.settle(above.into_iter().fold(head, joined), &options, answers);
        if reading.draft.key.is_empty() {
            reading.fault = reading.fault.or(keyed.and_then(Result::err));
        }
        reading
    }

    fn sort(&mut self, lines: Vec<Line>, unused: &mut Vec<Line>) -> Parts {
        let (mut parts, mut lines) = (Parts::default(), lines.into_iter().peekable());
        while let Some(line) = lines.next() {
            let count = parts.options.len();
            // An option may wrap, or stand below its letter.
            let is_wrapped = parts.options.last().zip(lines.peek()).is_some_and(|(last, next)| {
                next.kind == Kind::Lettered(count as u8) || (next.gives_answer() && last.text.len() > 40)
            }) || parts.options.last().is_some_and(|last| last.body().is_empty());
            match line.kind {
                Kind::Field(Role::Ignored | Role::Unknown) => unused.push(line),
                Kind::Field(Role::Option) if line.body().is_empty() => {}
                Kind::Field(Role::Option) if regex!(r"[sxSX]\s*:\s*$").is_match(&line.text[..line.start]) => {
                    let lists = [regex!(r"\s*\|\s*"), regex!(r";\s*"), regex!(r"\s/\s"), regex!(r",\s")];
                    let separator = lists.into_iter().find(|it| it.is_match(line.body()));
                    parts.listed.extend(split(&line, separator.unwrap_or(regex!("[,/]"))));
                }
                // "Answer B: Tagus", below lettered options.
                Kind::Field(Role::Option) if count > 1 && parts.options[0].kind == Kind::Lettered(0) => {
                    parts.answers.push(line.body().to_owned())
                }
                Kind::Field(Role::Option) => parts.options.push(line),
                Kind::Field(role) => {
                    // The value may be on the next line, and an answer there may be a list.
                    let is_value = |next: &Line| {
                        next.kind == Kind::Plain
                            || (role.is_key() && matches!(next.kind, Kind::Lettered(at) if at > 0 || count > 0))
                    };
                    let value = lines.next_if(|next| line.body().is_empty() && is_value(next));
                    let mut values = vec![value.map_or(line, Line::unlettered)];
                    while let Some(item) = lines.next_if(|it| {
                        it.has_bullet && it.kind == Kind::Plain && values[0].kind == Kind::Plain && values[0].has_bullet
                    }) {
                        values.push(item);
                    }
                    match values.iter().map(Line::body).join("\n") {
                        value if value.is_empty() => {}
                        value if role.is_key() => parts.answers.push(value),
                        _ if role == Role::Picture
                            && self.draft.extras.as_ref().is_some_and(|it| !it.picture.is_empty()) =>
                        {
                            self.fault = Some(phrase!(import_several_media));
                        }
                        value => self.draft.put(role, value),
                    }
                }
                Kind::Lettered(at) if usize::from(at) == count => parts.options.push(line),
                Kind::Lettered(at)
                    if parts.answers.is_empty()
                        && (count > 0 || lines.peek().is_some_and(|next| next.kind == Kind::Lettered(at + 1))) =>
                {
                    self.fault = Some(phrase!(import_options_out_of_order))
                }
                _ if !parts.answers.is_empty() => parts.after.push(line),
                _ if is_wrapped && !line.after_gap => parts.options[count - 1].append(&line),
                _ if count > 0 => parts.after.push(line),
                // "J. K. Rowling" is no option.
                _ => parts.above.push(line.unlettered()),
            }
        }
        parts
    }

    fn settle(&mut self, mut head: Line, options: &[Line], mut answers: Vec<String>) {
        let points_pattern =
            regex!(r"\s*[(\[]([0-9.]+) ?(?i-u:points?|pts?|marks?)[)\]]|\s[-–] ([0-9]+) (?:points?|pts?)$");
        // In "What is a try worth? - 5 points", they are the answer.
        let is_answer =
            |found: &regex::Captures| found.get(2).is_some() && head.text[..found.get_match().start()].ends_with('?');
        if let Some(found) = points_pattern.captures_at(&head.text, head.start).filter(|found| !is_answer(found)) {
            let range = found.get_match().range();
            self.draft.put(Role::Points, found.extract::<1>().1[0].to_owned());
            let (start, after) = (head.start, head.part(range.end..head.text.len()));
            head = joined(head.part(0..range.start), after);
            head.start = start;
        }
        // A line to write the answer on.
        let unlined = head.body().trim_end_matches(['_', '.', '…', ' ', '\t']);
        self.draft.text = if unlined.ends_with('?') { unlined } else { head.body() }.to_owned();
        let mark = marked(options).filter(|(_, mark)| answers.is_empty() || *mark >= TICKED);
        let text = |option: &Line| if mark.is_some() { unmarked(option).0 } else { unboxed(option.body()).to_owned() };
        // A full stop after only one option would give it away.
        let keeps_stops = options.iter().all(|option| text(option).ends_with('.'));
        let bare =
            |it: String| if keeps_stops || it == "," { it } else { without_stop(it.trim_end_matches(',')).into() };
        self.draft.options = options.iter().map(text).map(bare).collect();
        // Hyphens with no space are bullets here, but not in "-1" or "-v".
        let texts = &mut self.draft.options;
        if texts.iter().all(|it| it.starts_with('-')) && texts.iter().any(|it| regex!(r"^-[A-Z][a-z]{2}").is_match(it))
        {
            texts.iter_mut().for_each(|it| *it = it[1..].to_owned());
        }
        answers.dedup();
        if answers.len() > 1 {
            self.fault = Some(phrase!(document_two_answers, question = excerpt(&self.draft.text)));
        } else if let Some(answer) = answers.pop().filter(|answer| !answer.trim().is_empty()) {
            self.set_answer(&answer);
        } else if let Some((at, _)) = mark {
            (self.draft.key, self.draft.counting) = (self.draft.options[at].clone(), Counting::Never);
            self.is_marked = true;
        } else {
            let inline =
                inline::split(&head).filter(|(.., answer)| options.is_empty() || names_one_of(options, answer));
            let below = self.below.as_ref().map(|line| (Way::Below, head.body(), inline::unwrapped(line.body())));
            let below = below.filter(|(.., answer)| !inline::is_instruction(answer));
            let all = inline.into_iter().chain(below);
            self.guesses =
                all.map(|(way, asked, it)| Guess { way, question: asked.into(), answer: it.into() }).collect();
        }
    }

    pub fn set_answer(&mut self, answer: &str) {
        let mut answer = answer.trim();
        let points_pattern = regex!(r"^(.*\S)\s*[(\[]([0-9.]+) ?(?i-u:points?|pts?|marks?)[)\]]\s*$");
        let is_option = self.draft.options.iter().any(|option| is_same(option, answer));
        if let Some((_, [bare, points])) = points_pattern.captures(answer).filter(|_| !is_option).map(|it| it.extract())
        {
            self.draft.put(Role::Points, points.to_owned());
            answer = bare;
        }
        let Draft { key, options, counting, note, is_prose, .. } = &mut self.draft;
        without_stop(answer).clone_into(key);
        *is_prose = true;
        let truth = regex!(r"^(?i-u:(true|false|vrai|faux))\s*[-–—.,:;!(]").captures(answer);
        let (right, reason) = match (marks(key).as_deref(), named(options, answer)) {
            _ if options.is_empty() => truth.map(|it| (it[1].to_owned(), remark(&answer[it[1].len()..]))).unzip(),
            // The whole file decides whether "2" is an option's text or its place.
            (Some([Mark::Number(_)]), _) if is_option => return,
            (Some(_), _) => return *counting = Counting::Template,
            (_, found) => {
                *counting = Counting::Never;
                found.map(|(at, reason)| (options[at].clone(), reason)).unzip()
            }
        };
        *key = right.unwrap_or(take(key));
        *note = format!("{} {note}", reason.unwrap_or_default());
    }
}

/// "Douro | Tagus | Ebro" as a line each. Commas count only where one of three or more is marked.
fn side_by_side(line: &Line) -> Option<Vec<Line>> {
    let by_mark = || Some(split(line, regex!(r",(?:\s|$)"))).filter(|it| it.len() > 2 && marked(it).is_some());
    Some(split(line, regex!(r"\s\|+\s"))).filter(|options| options.len() > 1).or_else(by_mark)
}

/// Three or more short items, in a line that is no sentence.
fn by_commas(line: &Line) -> Option<Vec<Line>> {
    let is_list =
        !line.has_code && !line.asks() && !regex!(r"[:=(\[]|\s(?:and|or|et|ou)\s[^,]*$").is_match(line.body());
    let mut items = split(line, regex!(r",(?:\s+|$)"));
    items.retain(|item| !item.body().is_empty());
    (is_list && items.len() > 2 && items.iter().all(|it| it.body().split(' ').count() <= 5)).then_some(items)
}

fn split(line: &Line, separator: &Regex) -> Vec<Line> {
    let found = separator.find_iter(&line.text).take(MAX_LIST).filter(|it| it.start() > line.start);
    let cuts = [line.start].into_iter().chain(found.flat_map(|it| [it.start(), it.end()]));
    cuts.chain([line.text.len()]).tuples().map(|(from, to)| line.part(from..to)).collect()
}

fn is_hint_and_answer(lines: &[Line]) -> bool {
    let is_hint = |text| inline::sounds_like_hint(inline::unwrapped(text)) || inline::is_instruction(text);
    let [first, second] = lines else { return false };
    let is_aside = first.text.starts_with(['(', '[']) && first.text.ends_with([')', ']']);
    let is_pair = (first.has_bullet && second.has_bullet) || marked(lines).is_some();
    (is_aside || is_hint(first.body())) && !is_hint(second.body()) && !is_pair && !is_explained(lines)
}

fn is_finished(question: &Line) -> bool {
    let pointer_pattern = regex!(r"(?i-u)\b(?:this|these|following|below|next|ces|suivante?s?|dessous)\b");
    question.text.ends_with('?') && !pointer_pattern.is_match(&question.text)
}

/// Whether the lines are an answer and then prose, and no list of options.
fn is_explained(lines: &[Line]) -> bool {
    let is_prose = |line: &Line| line.body().ends_with(['.', '!']) && line.text.len() > 2 * lines[0].text.len();
    (lines[1].after_gap && !lines[0].after_gap) || (!lines[1].has_bullet && lines[1..].iter().all(is_prose))
}
