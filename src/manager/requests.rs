//! Turns a person's request into a change or a private reply.

use std::sync::Arc;
use std::time::Duration;

use super::front::{Caller, Intent, Origin, Request};
use super::repeats::Repeat;
use super::room::{ATTEMPTS, Room};
use super::session::Session;
use crate::ids::ReportId;
use crate::store::StoreError;
use crate::store::games::{Posted, Saved};
use crate::store::questions::Flag;
use crate::table::{Action, Receipt, Refusal, Table};
use crate::view::control::{Target, Verb};
use crate::view::notes::{self, Trouble};
use crate::view::{self, Private, Screen};

/// Long enough for the process that applied a request to have answered it, and still in time if it has not.
const OTHERS_REPLY_TIME: Duration = Duration::from_millis(1500);
/// A stale click on a board that has stood this long means that the channel is behind.
const SETTLED: Duration = Duration::from_secs(3);

pub(super) enum Reply {
    Board,
    Tell(Screen),
    Retell(Screen),
    Ask(view::screen::Form),
    Duplicate {
        elsewhere: bool,
    },
    /// A newer process has the game, and has had the request too if it is running.
    NewerGame,
}

pub(super) enum Setback {
    /// Worth a look at the store first, in case memory is behind.
    Refused(Refusal),
    Denied(Trouble),
    Conflict,
    Store(StoreError),
}

impl From<Refusal> for Setback {
    fn from(refusal: Refusal) -> Setback {
        Setback::Refused(refusal)
    }
}

impl From<Trouble> for Setback {
    fn from(trouble: Trouble) -> Setback {
        Setback::Denied(trouble)
    }
}

impl From<StoreError> for Setback {
    fn from(error: StoreError) -> Setback {
        Setback::Store(error)
    }
}

impl Room {
    pub(super) async fn serve(&mut self, request: Request) {
        self.serving = Some(request.caller.clone());
        let reply = self.decide(&request).await;
        self.serving = None;
        self.repeats.note_served(request.id);
        let Request { caller, origin, .. } = request;
        let (caller, reply) = match (reply, &mut self.session) {
            (Reply::Board, Some(session)) => match session.board.reply_to(caller, origin) {
                Some(superseded) => (superseded, Reply::Board),
                None => return,
            },
            (reply, _) => (caller, reply),
        };
        self.manager.tasks.spawn(send(caller, reply));
    }

    async fn decide(&mut self, request: &Request) -> Reply {
        let mut checked = false;
        // Whoever asks for the board suspects that it is behind, and another process may know better.
        self.doubt |=
            matches!(request.intent, Intent::Play(_, Verb::Board)) && self.manager.tolerates(request.actor.id);
        for _ in 0..ATTEMPTS {
            let outcome = match self.load().await {
                Ok(loaded) => {
                    checked |= loaded;
                    match self.repeats.recognise(request.id) {
                        Some(Repeat::ServedHere) => return Reply::Duplicate { elsewhere: false },
                        Some(Repeat::AppliedElsewhere) => return Reply::Duplicate { elsewhere: true },
                        Some(Repeat::Perhaps) => return Reply::Tell(self.explain(request, Refusal::Stale)),
                        // Its first arrival panicked after the save.
                        None if self.table().is_some_and(|table| table.has_applied(request.id)) => {
                            return Reply::Duplicate { elsewhere: false };
                        }
                        None => self.attempt(request).await,
                    }
                }
                Err(error) => Err(error.into()),
            };
            let note = match outcome {
                Ok(reply) => return reply,
                Err(Setback::Conflict) => {
                    self.doubt = true;
                    continue;
                }
                Err(Setback::Store(error)) => {
                    self.store_failed(&error);
                    break;
                }
                Err(Setback::Refused(refusal)) => self.explain(request, refusal),
                Err(Setback::Denied(trouble)) => notes::trouble(&trouble),
            };
            // Another process may have moved the game on, even with this very click.
            let check = !checked && self.manager.tolerates(request.actor.id);
            if !check || !self.refresh().await.unwrap_or(false) {
                if checked || check {
                    self.retire_old_board(request);
                }
                return Reply::Tell(note);
            }
            checked = true;
        }
        Reply::Tell(notes::trouble(&Trouble::NotSaved))
    }

    /// A crash, or a request that failed, can leave an old board with its buttons.
    fn retire_old_board(&self, request: &Request) {
        if let (Origin::Public(source), Intent::Play(Some(target), _)) = (request.origin, &request.intent)
            && let Some(Session { table, board, .. }) = &self.session
            && request.origin_has_controls
            && target.game == table.id
            && board.posted.is_some_and(|live| source < live.message)
            && self.manager.now().since(board.posted_at) > SETTLED
        {
            self.manager.shrink(self.place.channel, source, None, view::old_board());
        }
    }

    pub(super) fn table(&self) -> Option<&Table> {
        self.session.as_ref().map(|session| &session.table)
    }

    fn explain(&mut self, request: &Request, refusal: Refusal) -> Screen {
        let Some(session) = &mut self.session else { return notes::trouble(&Trouble::NoGame) };
        let board = &mut session.board;
        match (refusal, request.origin, &request.intent) {
            (Refusal::Stale, ..) if board.forbidden => return notes::trouble(&Trouble::CouldNotPost),
            (Refusal::Stale, ..) if board.is_blocked() => return notes::trouble(&Trouble::StillBlocked),
            (Refusal::Stale, Origin::Private, Intent::Play(_, Verb::Do(Action::Skip | Action::Replace))) => {
                if let Ok(panel) = view::outdated_panel(&session.table, &request.actor) {
                    return panel;
                }
            }
            (Refusal::Stale, Origin::Public(source), _)
                if board.posted.is_some_and(|live| live.message == source)
                    && self.manager.now().since(board.shown_at) > SETTLED =>
            {
                board.touch();
            }
            _ => {}
        }
        notes::refusal(&session.table, refusal)
    }

    async fn attempt(&mut self, request: &Request) -> Result<Reply, Setback> {
        let live = self.session.as_mut().filter(|session| session.table.is_live());
        let ends = matches!(request.intent, Intent::Play(_, Verb::Do(Action::End)));
        if !request.missing.is_empty() && !ends {
            live.into_iter().for_each(|session| session.board.lose_permission(self.manager.now()));
            return Err(Trouble::Missing(request.missing.clone()).into());
        }
        self.session.iter_mut().for_each(|session| session.board.nudge());
        let (target, verb) = match &request.intent {
            Intent::Play(..) if self.newer.as_ref().is_some_and(|newer| newer.live) => return Ok(Reply::NewerGame),
            Intent::Open(opening) => return self.open(opening, Some(request), None).await.map(|()| Reply::Board),
            Intent::Play(Some(target), Verb::Rematch) => return self.rematch(request, target.game).await,
            Intent::Play(Some(target), Verb::Do(Action::Appeal))
                if self.table().is_some_and(|table| table.follows == Some(target.game)) =>
            {
                return self.appeal_earlier(request, *target).await;
            }
            Intent::Play(target, verb) => (*target, verb),
        };
        let table = match (self.table(), target) {
            (Some(table), Some(target)) if table.id == target.game => table,
            (Some(table), None) if table.is_live() => table,
            (_, Some(_)) => return Err(Trouble::GameGone.into()),
            (_, None) => return Err(Trouble::NoGame.into()),
        };
        let (prompt, person) = (target.map(|target| target.prompt), request.actor.id);
        Ok(match verb {
            Verb::Do(action) => return self.perform(request, target, action).await,
            Verb::Answer => match view::answer(table, person, prompt)? {
                Private::Screen(screen) => Reply::Tell(screen),
                Private::Form(form) => Reply::Ask(form),
            },
            Verb::AnswerForm => Reply::Ask(view::answer_form(table, person, prompt)?),
            Verb::NameForm => Reply::Ask(view::name_form(table, person)?),
            Verb::Key => Reply::Tell(view::key(table, person, prompt)?),
            Verb::Panel(page) => Reply::Retell(view::host_panel(table, &request.actor, *page)?),
            Verb::Board | Verb::Flag if !self.manager.tolerates(person) => {
                return Err(Trouble::Flood.into());
            }
            Verb::Flag => Reply::Tell(self.flag(prompt, None).await?.map_or_else(notes::reports_full, notes::flagged)),
            Verb::Board if self.session.as_ref().is_some_and(|session| session.board.is_blocked()) => {
                return Err(Trouble::StillBlocked.into());
            }
            Verb::Board => {
                self.session.iter_mut().for_each(|session| session.board.move_to_bottom());
                Reply::Board
            }
            Verb::Rematch | Verb::Menu(_) => return Err(Trouble::UnknownControl.into()),
        })
    }

    pub(super) async fn perform(
        &mut self,
        request: &Request,
        target: Option<Target>,
        action: &Action,
    ) -> Result<Reply, Setback> {
        if *action == Action::Begin {
            self.leave_time_to_appeal().await?;
        }
        let (manager, session) = (&self.manager, self.session.as_mut().ok_or(Trouble::NoGame)?);
        let (deck, prompt) = (session.deck(manager).await?, target.map(|target| target.prompt));
        let asking = session.table.open_question(prompt).ok();
        let ruling = match asking.and_then(|asking| Some((asking, asking.text_to_judge(action)?))) {
            Some((asking, typed)) => manager.library.judge_aside(self.place.guild, &asking.card.question, typed).await,
            None => None,
        };
        let now = manager.now();
        session.settle_clock(manager, now);
        let mut dealer = manager.library.dealer(&deck, now);
        dealer.ruling = ruling;
        let mut change = session.table.act(&request.actor, prompt, action, now, &mut dealer)?;
        let reopens = change.table.is_live() && !session.table.is_live();
        if let Some(role) = request.lacks_role.filter(|_| reopens) {
            return Err(Trouble::StartersOnly(role).into());
        }
        let turn = if reopens { Some(manager.room_for_a_game(self.place.guild).await?) } else { None };
        if change.idle && !manager.tolerates(request.actor.id) {
            return Err(Trouble::Flood.into());
        }
        if let (Origin::Public(message), Some(target)) = (request.origin, target)
            && target.prompt == session.table.prompt
        {
            session.board.adopt(Posted { message, page: session.table.page }, &session.table);
        }
        change.table.note_applied(request.id);
        let (receipt, new_page) = (change.receipt.take(), change.closed_page.is_some());
        if session.commit(manager, change, dealer.draws, now).await? == Saved::Conflict {
            return Err(Setback::Conflict);
        }
        drop(turn);
        if let Some(receipt @ Receipt::Remembered(form)) = &receipt {
            let note = notes::receipt(&session.table, receipt);
            return Ok(Reply::Tell(match self.flag(prompt, Some(form.clone())).await {
                Ok(Some(report)) => notes::suggested(note, report, request.manages_server),
                _ => note,
            }));
        }
        let reply = if new_page {
            Reply::Board
        } else if request.origin == Origin::Command && matches!(action, Action::Move(_)) {
            // Whoever typed a command is looking at the bottom of the channel.
            session.board.move_to_bottom();
            Reply::Board
        } else {
            reply_within_page(&session.table, request, action, receipt)
        };
        self.store_works();
        Ok(reply)
    }

    /// Sends the question of the verdict at `prompt` to the server's managers.
    async fn flag(&self, prompt: Option<u32>, suggested: Option<String>) -> Result<Option<ReportId>, Setback> {
        let table = self.table().ok_or(Trouble::NoGame)?;
        let (pack, question) = (table.pack.name().to_owned(), table.last_verdict(prompt)?.card.question.clone());
        let flag = Flag { pack, question, suggested, at: self.manager.now() };
        Ok(self.manager.library.report(self.place.guild, flag).await?)
    }
}

fn reply_within_page(table: &Table, request: &Request, action: &Action, receipt: Option<Receipt>) -> Reply {
    match (receipt, request.origin) {
        (Some(receipt), _) => Reply::Retell(notes::receipt(table, &receipt)),
        (None, Origin::Public(_)) => Reply::Board,
        (None, Origin::Command) => Reply::Tell(notes::done(action)),
        (None, Origin::Private) => {
            let from_panel = !matches!(action, Action::Rule(_) | Action::Type(_) | Action::Adopt(_));
            let panel = view::host_panel(table, &request.actor, 0).ok().filter(|_| from_panel);
            Reply::Retell(panel.unwrap_or_else(|| notes::done(action)))
        }
    }
}

async fn send(caller: Arc<dyn Caller>, reply: Reply) {
    match reply {
        Reply::Board => caller.acknowledge().await,
        Reply::Tell(screen) => caller.tell(screen).await,
        Reply::Retell(screen) => caller.retell(screen).await,
        Reply::Ask(form) => caller.ask(form).await,
        Reply::Duplicate { elsewhere: false } => caller.dismiss().await,
        Reply::NewerGame => {
            tokio::time::sleep(OTHERS_REPLY_TIME).await;
            caller.tell(notes::trouble(&Trouble::NewerGame)).await;
        }
        Reply::Duplicate { elsewhere: true } => {
            tokio::time::sleep(OTHERS_REPLY_TIME).await;
            caller.acknowledge().await;
        }
    }
}
