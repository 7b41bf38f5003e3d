//! One interaction, in the terms that the manager and the server's features take.

use std::sync::{Arc, OnceLock};

use serenity::all::{ChannelType, PartialChannel, Permissions};

use super::App;
use super::responder::Responder;
use crate::ids::{ChannelId, GuildId, PersonId, Place, RequestId, RoleId};
use crate::manager::front::{Caller, Intent, Request};
use crate::server::{Answer, Denial, Member};
use crate::table::{Action, Actor};
use crate::view::Private;
use crate::view::control::{Control, Verb};
use crate::view::notes::Trouble;

/// The parts that every kind of interaction has.
pub struct Envelope<'a> {
    pub id: serenity::all::InteractionId,
    pub guild: Option<serenity::all::GuildId>,
    pub channel_id: serenity::all::ChannelId,
    pub channel: Option<&'a PartialChannel>,
    pub member: Option<&'a serenity::all::Member>,
    pub user: &'a serenity::all::User,
    pub app_permissions: Option<Permissions>,
    /// The message that was clicked, as it is now.
    pub source: Option<&'a serenity::all::Message>,
}

pub struct Call {
    pub app: Arc<App>,
    pub responder: Arc<Responder>,
    pub id: RequestId,
    pub person: PersonId,
    /// `None` outside a server.
    member: Option<Member>,
    missing: Vec<&'static str>,
    /// The permissions that it lacks to read its own board back.
    unread: Vec<&'static str>,
    /// A private thread that the bot can use only if it has been added.
    may_be_shut_out: bool,
    origin_has_controls: bool,
    /// A private note to follow the first reply.
    pub afterword: OnceLock<Trouble>,
}

impl Envelope<'_> {
    fn member(&self) -> Option<Member> {
        let (guild, member) = self.guild.zip(self.member)?;
        let may = |wanted: Permissions| {
            member.permissions.is_some_and(|own| own.intersects(wanted | Permissions::ADMINISTRATOR))
        };
        let name = member.nick.as_deref().unwrap_or(self.user.display_name()).to_owned();
        Some(Member {
            place: Place { guild: GuildId(guild.get()), channel: ChannelId(self.channel_id.get()) },
            actor: Actor { id: PersonId(self.user.id.get()), name, moderator: may(Permissions::MANAGE_MESSAGES) },
            manages_server: may(Permissions::MANAGE_GUILD),
            roles: member.roles.iter().map(|role| RoleId(role.get())).collect(),
        })
    }

    fn kind(&self) -> Option<ChannelType> {
        self.channel.map(|channel| channel.kind)
    }

    fn lacking(&self, needed: impl IntoIterator<Item = (Permissions, &'static str)>) -> Vec<&'static str> {
        let Some(granted) = self.app_permissions.filter(|granted| !granted.administrator()) else { return Vec::new() };
        needed.into_iter().filter(|(permission, _)| !granted.contains(*permission)).map(|(_, name)| name).collect()
    }

    fn missing_to_read(&self) -> Vec<&'static str> {
        let in_voice = matches!(self.kind(), Some(ChannelType::Voice | ChannelType::Stage));
        let connect = in_voice.then_some((Permissions::CONNECT, "Connect"));
        self.lacking([(Permissions::READ_MESSAGE_HISTORY, "Read Message History")].into_iter().chain(connect))
    }

    /// An interaction's own reply needs none of them, but a game's timers do.
    fn missing_permissions(&self) -> Vec<&'static str> {
        let send = match self.kind() {
            Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
                (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads")
            }
            _ => (Permissions::SEND_MESSAGES, "Send Messages"),
        };
        self.lacking([(Permissions::VIEW_CHANNEL, "View Channel"), send, (Permissions::EMBED_LINKS, "Embed Links")])
    }
}

impl Call {
    pub fn new(app: Arc<App>, responder: Responder, envelope: &Envelope) -> Call {
        Call {
            app,
            responder: Arc::new(responder),
            id: RequestId(envelope.id.get()),
            person: PersonId(envelope.user.id.get()),
            member: envelope.member(),
            missing: envelope.missing_permissions(),
            unread: envelope.missing_to_read(),
            may_be_shut_out: envelope.kind() == Some(ChannelType::PrivateThread)
                && !envelope.lacking([(Permissions::MANAGE_THREADS, "")]).is_empty(),
            afterword: OnceLock::new(),
            origin_has_controls: envelope.source.is_some_and(|source| !source.components.is_empty()),
        }
    }

    pub fn member(&self) -> Answer<&Member> {
        Ok(self.member.as_ref().ok_or(Trouble::ServersOnly)?)
    }

    /// For a request that reads the database and moves no game.
    pub fn ration(&self) -> Answer<()> {
        Ok(self.app.server.manager.tolerates(self.person).then_some(()).ok_or(Trouble::Flood)?)
    }

    /// For a request that opens a game here, now or later.
    pub async fn check_channel(&self) -> Answer<()> {
        if !self.missing.is_empty() {
            return Err(Trouble::Missing(self.missing.clone()).into());
        }
        if self.may_be_shut_out && self.app.rest.is_shut_out(self.member()?.place.channel).await {
            return Err(Trouble::NotInThread.into());
        }
        if !self.unread.is_empty() {
            let _ = self.afterword.set(Trouble::CannotRead(self.unread.clone()));
        }
        Ok(())
    }

    /// The manager replies.
    pub fn submit(&self, intent: Intent) -> Answer<()> {
        self.submit_as(intent, None)
    }

    fn submit_as(&self, intent: Intent, lacks_role: Option<RoleId>) -> Answer<()> {
        let member = self.member()?;
        self.app.server.manager.submit(Request {
            id: self.id,
            place: member.place,
            actor: member.actor.clone(),
            manages_server: member.manages_server,
            lacks_role,
            origin: self.responder.origin,
            origin_has_controls: self.origin_has_controls,
            intent,
            missing: self.missing.clone(),
            caller: self.responder.clone(),
        });
        Ok(())
    }

    /// A button, a menu or a form, with what was picked or typed.
    pub async fn press(&self, custom_id: &str, values: &[String]) {
        if let Err(Denial(note)) = self.route(custom_id, values).await {
            self.responder.tell(*note).await;
        }
    }

    async fn route(&self, custom_id: &str, values: &[String]) -> Answer<()> {
        let server = &self.app.server;
        match Control::parse(custom_id, values).ok_or(Trouble::UnknownControl)? {
            Control::Game(target, verb @ (Verb::Rematch | Verb::Do(Action::Resume | Action::TakeOver(_)))) => {
                self.ration()?;
                self.submit_as(Intent::Play(Some(target), verb), server.lacks_role(self.member()?).await?)
            }
            Control::Game(target, verb) => self.submit(Intent::Play(Some(target), verb)),
            Control::Server(verb) => {
                self.ration()?;
                match Box::pin(server.press(self.member()?, verb, values)).await? {
                    Private::Screen(screen) => self.responder.retell(screen).await,
                    Private::Form(form) => self.responder.ask(form).await,
                }
                Ok(())
            }
        }
    }
}
