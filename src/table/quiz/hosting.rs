//! What the host, a co-host or a moderator does. Marks and scores can be mended after the end, too.

use super::{MORE_TIME, Notice, Number, Phase, Quiz, QuizAction, TeamId};
use crate::ids::PersonId;
use crate::questions::points::Points;
use crate::table::format::Format;
use crate::table::step::Step;
use crate::table::{Action, Actor, How, News, Refusal};

const MAX_NOTICES: usize = 4;
const MAX_COHOSTS: usize = 5;

impl Quiz {
    pub(super) fn host(
        &mut self,
        step: &mut Step,
        actor: &Actor,
        prompt: Option<u32>,
        action: &Action,
    ) -> Result<(), Refusal> {
        self.require_host(&step.table, actor)?;
        let stake = self.stake_of(actor.id);
        step.idle = true;
        match action {
            Action::Begin => return self.begin(step),
            Action::Resume => return self.resume(step),
            Action::Quiz(QuizAction::Advance | QuizAction::MoreTime) | Action::Pause | Action::End
                if !self.is_live() =>
            {
                return Err(Refusal::Over);
            }
            Action::Quiz(QuizAction::Advance | QuizAction::MoreTime) | Action::Pause if self.phase == Phase::Lobby => {
                return Err(Refusal::NotBegun);
            }
            Action::Quiz(QuizAction::Advance) => {
                step.table.require_current(prompt)?;
                step.idle = false;
                self.advance(step);
            }
            Action::Quiz(QuizAction::MoreTime) => self.give_time(step, prompt)?,
            Action::Pause if self.paused_at.is_some() => return Err(Refusal::Paused),
            Action::Pause => {
                self.paused_at = Some(step.now);
                step.mention(News::Paused);
            }
            Action::End => self.end(step, How::Ended),
            Action::Deal(teams) => self.deal(step, *teams)?,
            Action::Quiz(action) => {
                self.mend(step, actor, action)?;
                self.recount(&step.table.options);
                if self.is_live() {
                    self.find_a_tiebreaker(step);
                }
            }
            _ => return Err(Refusal::Stale),
        }
        stake.into_iter().for_each(|stake| self.unrank_if_favoured(&stake, action));
        Ok(())
    }

    /// It opens a closed question again, as long as its answer is not out.
    fn give_time(&mut self, step: &mut Step, prompt: Option<u32>) -> Result<(), Refusal> {
        let is_out = matches!(self.phase, Phase::Revealed(_));
        let (number, _) = self.latest().filter(|(_, asked)| !is_out && asked.owns(prompt)).ok_or(Refusal::Stale)?;
        let (table, now) = (&mut step.table, self.paused_at.unwrap_or(step.now));
        if self.phase == Phase::Closed(number) {
            (self.phase, table.deadline, table.prompt) = (Phase::Open(number), now, table.prompt + 1);
        } else {
            table.deadline = table.deadline.max(self.opened_at + table.options.question_time());
        }
        table.deadline += MORE_TIME;
        Ok(())
    }

    fn mend(&mut self, step: &mut Step, actor: &Actor, action: &QuizAction) -> Result<(), Refusal> {
        let in_teams = step.table.options.teams.is_some();
        match *action {
            QuizAction::Void(number, void) => {
                let is_seen = number < self.revealed() || self.latest().is_some_and(|(latest, _)| latest == number);
                let asked = self.crowd.question(number).filter(|_| is_seen || self.is_hosted());
                asked.filter(|asked| asked.void != void).ok_or(Refusal::Stale)?;
                self.void(step, number, void);
            }
            // A moderator who plays could mark their own team unseen, or try out guesses at a group's id.
            QuizAction::Mark(number, ..)
                if number >= self.revealed() && !self.shows_answers_to(&step.table, actor.id) =>
            {
                return Err(Refusal::Stale);
            }
            QuizAction::Mark(number, id, right) => {
                let groups = self.marker(number).filter(|_| self.is_markable(number)).ok_or(Refusal::Stale)?.groups();
                let group = groups.iter().find(|group| group.id == id).ok_or(Refusal::Stale)?;
                // Before the reveal, it would give the answer away.
                let is_news = group.right != right && number < self.revealed();
                let notice = is_news.then(|| Notice::Marked { question: number, text: group.text.to_owned(), right });
                self.crowd.question_mut(number).map(|asked| asked.marks.insert(id, right));
                notice.into_iter().for_each(|notice| self.notify(notice));
            }
            QuizAction::Uphold(number) => {
                let disputed = self.tally.disputes.iter().filter(|(question, _)| *question == number);
                let marks = Vec::from_iter(disputed.map(|&(_, group)| (group, false)));
                self.crowd.question_mut(number).ok_or(Refusal::Stale)?.marks.extend(marks);
            }
            QuizAction::Adjust(team, ref typed) => {
                let points = Points::parse(typed).filter(|&points| points != Points::ZERO).ok_or(Refusal::NotPoints)?;
                self.change_team(self.require_team(team)?, |team| team.bonus += points);
                self.notify(Notice::Adjusted(team, points));
            }
            QuizAction::Rename(..) | QuizAction::Move(..) | QuizAction::Merge(..) if !in_teams => {
                return Err(Refusal::NoTeams);
            }
            QuizAction::Rename(team, ref name) => self.name_team(team, name, None)?,
            QuizAction::Move(person, team) => {
                let team = if let Some(team) = team { self.require_team(team)? } else { self.add_team()? };
                self.move_player(person, team)?;
                self.notify(Notice::Moved(person, team));
            }
            QuizAction::Merge(from, into) => self.merge(self.require_team(from)?, self.require_team(into)?)?,
            QuizAction::Bar(person, barred) => {
                let player = self.crowd.players.get_mut(&person).ok_or(Refusal::NoSuchPerson)?;
                (std::mem::replace(&mut player.barred, barred) != barred).then_some(()).ok_or(Refusal::Stale)?;
                let team = player.team;
                self.change_team(team, |team| {
                    team.size = team.size.saturating_add_signed(if barred { -1 } else { 1 });
                    team.struck = barred && !in_teams;
                });
            }
            QuizAction::CoHost(person, true) if self.is_host(&step.table, person) => {}
            QuizAction::CoHost(_, true) if self.cohosts.len() >= MAX_COHOSTS => return Err(Refusal::TooManyHosts),
            QuizAction::CoHost(person, true) => {
                self.cohosts.push(person);
                if self.is_hosted() {
                    self.unrank(person);
                }
                self.notify(Notice::CoHost(person));
            }
            // Or somebody could read the next answer, and go back to playing.
            QuizAction::CoHost(person, false) if person == actor.id => return Err(Refusal::HostKnows),
            QuizAction::CoHost(person, false) => self.cohosts.retain(|&other| other != person),
            _ => return Err(Refusal::Stale),
        }
        Ok(())
    }

    /// Whether its answers are all in.
    pub fn is_markable(&self, number: Number) -> bool {
        number < self.revealed() || self.phase == Phase::Closed(number)
    }

    pub(super) fn void(&mut self, step: &mut Step, number: Number, void: bool) {
        let Some(asked) = self.crowd.question_mut(number) else { return };
        asked.void = void;
        if void && self.is_live() && [Phase::Open(number), Phase::Closed(number)].contains(&self.phase) {
            self.go_to(step, Phase::Revealed(number));
        } else if number < self.revealed() {
            self.notify(Notice::Voided(number, void));
        }
    }

    fn move_player(&mut self, person: PersonId, team: TeamId) -> Result<(), Refusal> {
        self.crowd.players.get(&person).filter(|player| player.team != team).ok_or(Refusal::NoSuchPerson)?;
        let player = self.unseat(person).ok_or(Refusal::NoSuchPerson)?;
        let joined_at = self.revealed();
        self.change_team(team, |team| (team.size, team.joined_at) = (team.size + u16::from(!player.barred), joined_at));
        self.crowd.players.insert(person, super::Player { team, ..player });
        Ok(())
    }

    /// `into` keeps its own answers, and takes the other's where it has none.
    fn merge(&mut self, from: TeamId, into: TeamId) -> Result<(), Refusal> {
        (from != into).then_some(()).ok_or(Refusal::NoSuchSide)?;
        for person in Vec::from_iter(self.crowd.members(from).map(|(person, _)| person)) {
            self.move_player(person, into)?;
        }
        for number in Vec::from_iter(self.crowd.questions.keys().copied()) {
            if let Some(answer) = self.crowd.answers.remove(&(number, from)) {
                self.crowd.answers.entry((number, into)).or_insert(answer);
            }
        }
        self.crowd.teams.remove(&from);
        self.notify(Notice::MergedInto(into));
        Ok(())
    }

    fn notify(&mut self, notice: Notice) {
        self.notices.drain(..self.notices.len().saturating_sub(MAX_NOTICES - 1));
        self.notices.push(notice);
    }
}
