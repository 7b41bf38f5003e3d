//! A server's defaults, and who may start games.

use super::{Answer, Member, Server};
use crate::ids::{self, GuildId, RoleId};
use crate::manager::front::Opening;
use crate::rules::Kind;
use crate::table::Guest;
use crate::table::settings::{Settings, Wishes};
use crate::view::notes::Trouble;
use crate::view::server::settings as view;

fn lacks_role(member: &Member, settings: &Settings) -> Option<RoleId> {
    settings.starters.filter(|role| !member.manages_server && !member.roles.contains(role))
}

impl Server {
    /// The role that this member would need to start a game.
    pub async fn lacks_role(&self, member: &Member) -> Answer<Option<RoleId>> {
        Ok(lacks_role(member, &self.store.settings(member.place.guild).await?))
    }

    pub async fn opening(&self, member: &Member, kind: Kind, wishes: Wishes) -> Answer<Opening> {
        let settings = self.store.settings(member.place.guild).await?;
        if let Some(role) = lacks_role(member, &settings) {
            return Err(Trouble::StartersOnly(role).into());
        }
        let wishes = wishes.or(settings.defaults);
        Ok(Opening {
            id: ids::fresh(),
            options: wishes.options(kind),
            pack: wishes.pack(kind).to_owned(),
            seed: rand::random(),
            host: Some(member.actor.id),
            guests: vec![Guest::Person(member.actor.clone())],
        })
    }

    /// Refuses now what would otherwise fail each time that a game is opened with these wishes.
    pub(super) async fn check_wishes(&self, guild: GuildId, wishes: &Wishes) -> Answer<()> {
        for kind in Kind::ALL {
            let (options, pack) = (wishes.options(kind), wishes.pack(kind));
            Trouble::check(&options)?;
            self.manager.library.name(guild, pack).await?.ok_or_else(|| Trouble::NoSuchPack(pack.to_owned()))?;
        }
        Ok(())
    }

    pub async fn change_settings(
        &self,
        member: &Member,
        wishes: Wishes,
        starters: Option<RoleId>,
        reset: bool,
    ) -> Answer {
        member.require_manager()?;
        let guild = member.place.guild;
        let changed = reset || starters.is_some() || wishes != Wishes::default();
        if !changed {
            return Ok(view::screen(&self.store.settings(guild).await?, false));
        }
        self.check_wishes(guild, &wishes).await?;
        let changed = self.store.change_settings(guild, |old| {
            let old = if reset { Settings::default() } else { old };
            // The role that everyone has shares the server's id.
            let starters = starters.or(old.starters).filter(|role| role.0 != guild.0);
            Settings { defaults: wishes.or(old.defaults), starters }
        });
        Ok(view::screen(&changed.await?, true))
    }
}
