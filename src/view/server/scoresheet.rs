//! A finished quiz as a spreadsheet: a row a player, in the order of the standings.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::questions::export::Cell;
use crate::questions::points::Points;
use crate::table::Table;
use crate::table::quiz::{Answer, Asked, Marker, Number, Quiz, TeamId};
use crate::words::{Language, say};

pub struct Scoresheet<'a> {
    table: &'a Table,
    quiz: &'a Quiz,
    language: Language,
    /// Those that were revealed.
    questions: Vec<(Number, Marker<'a>)>,
    /// The first of those in each round.
    rounds: Vec<&'a Asked>,
    /// With no name where all of a team have asked to be forgotten.
    players: Vec<(TeamId, Option<&'a str>)>,
}

/// Those who never answered have no place, and come last. Those whom the host removed are left out.
fn in_order(quiz: &Quiz) -> Vec<(TeamId, Option<&str>)> {
    let mut members: BTreeMap<TeamId, Vec<Option<&str>>> = BTreeMap::new();
    for player in quiz.crowd.players.values().filter(|player| !player.barred) {
        members.entry(player.team).or_default().push(Some(&player.name));
    }
    let ranks = quiz.tally.standings.ranks.iter();
    let placed = Vec::from_iter(ranks.map(|rank| (rank.team, members.remove(&rank.team).unwrap_or(vec![None]))));
    let teams = placed.into_iter().chain(members);
    teams.flat_map(|(team, names)| names.into_iter().sorted().map(move |name| (team, name))).collect()
}

/// With no more than `cut` characters.
fn given(answer: &Answer, cut: Option<usize>) -> String {
    let mut text = answer.pieces.iter().map(|piece| &piece.text).filter(|text| !text.is_empty()).join("; ");
    if let Some((end, _)) = cut.and_then(|cut| text.char_indices().nth(cut)) {
        text.replace_range(end.., "…");
    }
    text
}

impl<'a> Scoresheet<'a> {
    /// `None` unless the table is a quiz that is over.
    pub fn of(table: &'a Table, language: Language) -> Option<Scoresheet<'a>> {
        let quiz = table.quiz().filter(|quiz| quiz.ending.is_some())?;
        let questions = quiz.past().filter_map(|(number, _)| Some((number, quiz.marker(number)?))).collect();
        let regular = quiz.past().map(|(_, asked)| asked).filter(|asked| !asked.question.tiebreaker);
        let rounds = regular.dedup_by(|one, next| one.round == next.round).collect();
        Some(Scoresheet { table, quiz, language, questions, rounds, players: in_order(quiz) })
    }

    /// How much room the answers take in [`Scoresheet::rows`].
    pub fn answer_bytes(&self, cut: Option<usize>) -> usize {
        let answers = |&(team, _): &(TeamId, _)| {
            self.questions.iter().filter_map(move |&(number, _)| self.quiz.crowd.answer(number, team))
        };
        self.players.iter().flat_map(answers).map(|answer| given(answer, cut).len()).sum()
    }

    /// The headings come first. An answer is `cut` to so many characters.
    pub fn rows(&self, cut: Option<usize>) -> impl Iterator<Item = Vec<Cell>> {
        let players = self.players.iter().map(move |&(team, name)| self.row(team, name, cut));
        [self.headings().into_iter().map(Cell::Text).collect()].into_iter().chain(players)
    }

    fn round(&self, first: &Asked) -> String {
        first.question.round.clone().unwrap_or_else(|| say!(self.language, quiz_round, number = first.round + 1))
    }

    fn headings(&self) -> Vec<String> {
        let language = self.language;
        let mut headings = vec![
            say!(language, results_place),
            say!(language, results_name),
            say!(language, results_team),
            say!(language, results_total),
        ];
        headings.extend(self.rounds.iter().map(|first| self.round(first)));
        headings.extend([say!(language, results_adjustment), say!(language, results_joker)]);
        for (number, Marker { asked, .. }) in &self.questions {
            let (tiebreaker, void) = (u8::from(asked.question.tiebreaker), u8::from(asked.void));
            let question = say!(language, results_question, number = number + 1, tiebreaker, void);
            headings.push(say!(language, results_answer, question = &question, text = &asked.question.text));
            headings.push(say!(language, results_points, question));
        }
        headings
    }

    fn row(&self, id: TeamId, name: Option<&str>, cut: Option<usize>) -> Vec<Cell> {
        let (language, quiz, options) = (self.language, self.quiz, &self.table.options);
        let (team, rank) = (&quiz.crowd.teams[&id], quiz.tally.standings.of(id));
        let team_name = match &team.name {
            _ if options.teams.is_none() => String::new(),
            Some(name) => name.to_string(),
            None => say!(language, quiz_team_number, number = id.0 + 1),
        };
        let (mut answers, mut by_round) = (Vec::new(), BTreeMap::<u8, Points>::new());
        for (number, marker) in &self.questions {
            let answer = quiz.crowd.answer(*number, id);
            let points = answer.map_or(Points::ZERO, |answer| marker.points(options, id, answer));
            *by_round.entry(marker.asked.round).or_default() += points;
            answers.extend([Cell::Text(answer.map(|it| given(it, cut)).unwrap_or_default()), points.into()]);
        }
        let joker = quiz.regular().find(|asked| Some(asked.round) == team.joker).map(|first| self.round(first));
        let mut row = vec![
            rank.map_or(Cell::Text(String::new()), |rank| Cell::Number(rank.place as f64)),
            Cell::Text(name.map_or_else(|| say!(language, results_forgotten), str::to_owned)),
            Cell::Text(team_name),
            rank.map_or(Points::ZERO, |rank| rank.points).into(),
        ];
        row.extend(self.rounds.iter().map(|first| Cell::from(by_round[&first.round])));
        row.extend([team.bonus.into(), Cell::Text(joker.unwrap_or_default())]);
        row.extend(answers);
        row
    }
}
