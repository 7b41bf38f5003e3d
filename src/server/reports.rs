//! Managers go through the questions that players have flagged.

use super::{Answer, Member, Server};
use crate::ids::{ChangeId, ReportId};
use crate::questions::import;
use crate::questions::question::Question;
use crate::store::reports::Report;
use crate::view::Private;
use crate::view::notes::Trouble;
use crate::view::server::packs::Mishap;
use crate::view::server::reports::{self as view, MAX_REASON_CHARS, Settled};

impl Server {
    pub async fn reports(&self, member: &Member, place: u32) -> Answer {
        member.require_manager()?;
        Ok(view::queue(None, self.store.report_at(member.place.guild, place).await?))
    }

    pub(super) async fn explain_report(&self, member: &Member, id: ReportId, texts: &[String]) -> Answer<Private> {
        let Some(reason) = texts.first() else { return Ok(Private::Form(view::reason_form(id))) };
        let reason: String = reason.replace(char::is_control, " ").trim().chars().take(MAX_REASON_CHARS).collect();
        if !reason.is_empty() {
            self.store.add_reason(member.place.guild, id, &reason).await?;
        }
        Ok(Private::Screen(view::reason_taken()))
    }

    async fn open_report(&self, member: &Member, id: ReportId) -> Answer<Report> {
        member.require_manager()?;
        let guild = member.place.guild;
        match self.store.find_report(guild, id).await? {
            Some(report) => Ok(report),
            None => Err(view::queue(Some(Settled::Already), self.store.report_at(guild, 0).await?).into()),
        }
    }

    async fn settle(&self, member: &Member, report: &Report, how: Settled) -> Answer {
        self.store.close_report(member.place.guild, report.id).await?;
        Ok(view::queue(Some(how), self.store.report_at(member.place.guild, 0).await?))
    }

    async fn amend(
        &self,
        member: &Member,
        report: &Report,
        how: Settled,
        change: impl FnOnce(Question) -> Option<Question>,
    ) -> Answer {
        let _workbench = self.take_workbench(member).await?;
        let amended = self.manager.library.amend(member.place.guild, &report.pack, &report.question.id, change);
        self.settle(member, report, if amended.await? { how } else { Settled::QuestionGone }).await
    }

    pub(super) async fn accept_report(&self, member: &Member, id: ReportId) -> Answer {
        let report = self.open_report(member, id).await?;
        let form = report.suggested.as_deref().ok_or(Trouble::UnknownControl)?;
        self.amend(member, &report, Settled::Accepted, |question| Some(question.accepting(form))).await
    }

    pub async fn changes(&self, member: &Member, place: u32) -> Answer {
        member.require_manager()?;
        Ok(view::changes(false, &self.store.changes(member.place.guild).await?, place))
    }

    pub(super) async fn undo_change(&self, member: &Member, id: ChangeId) -> Answer {
        member.require_manager()?;
        let (guild, _workbench) = (member.place.guild, self.take_workbench(member).await?);
        let mut changes = self.store.changes(guild).await?;
        let Some(place) = changes.iter().position(|change| change.id == id) else {
            return Ok(view::changes(false, &changes, 0));
        };
        let change = changes.remove(place);
        self.store.undo(guild, &change).await?;
        self.manager.library.change_decks(guild, &change.pack, |deck| deck.restore(&change.amendment.original.id));
        Ok(view::changes(true, &changes, place as u32))
    }

    pub(super) async fn dismiss_report(&self, member: &Member, id: ReportId) -> Answer {
        self.settle(member, &self.open_report(member, id).await?, Settled::Dismissed).await
    }

    pub(super) async fn retire_report(&self, member: &Member, id: ReportId) -> Answer {
        self.amend(member, &self.open_report(member, id).await?, Settled::Retired, |_| None).await
    }

    pub(super) async fn correct_report(&self, member: &Member, id: ReportId, texts: &[String]) -> Answer<Private> {
        let report = self.open_report(member, id).await?;
        let [text, answer, accept, wrong, note] = texts else {
            return if texts.is_empty() {
                Ok(Private::Form(view::correction_form(&report)))
            } else {
                Err(Trouble::UnknownControl.into())
            };
        };
        let list = |items: &str| items.lines().map(str::to_owned).collect::<Vec<_>>();
        let mut corrected = Question {
            text: text.clone(),
            answer: answer.clone(),
            accept: list(accept),
            wrong: list(wrong),
            note: Some(note.clone()),
            ..report.question.clone()
        };
        // Forms of the old answer that were left standing would still be called right.
        if corrected.accept == report.question.accept && report.question.wrong.contains(&answer.trim().to_owned()) {
            corrected.accept.clear();
        }
        let corrected = import::tidy(corrected).map_err(|cause| Mishap::Unusable(cause.to_string()))?;
        self.amend(member, &report, Settled::Corrected, |_| Some(corrected)).await.map(Private::Screen)
    }
}
