//! The JSON of the objects that Discord sends.

use serde_json::{Value, json};

use super::message::{EPHEMERAL, LOADING};
use super::world::{ChannelKind, ChannelState, World};
use super::{APPLICATION, File, Id, Message, Permissions, Ping, Role, User};

const LONG_AGO: &str = "2024-01-01T00:00:00.000000+00:00";
/// The query that makes an attachment's address good.
pub const SIGNATURE: &str = "ex=7fffffff&is=65000000&hm=5167";
pub const MOST_FILE_BYTES: usize = 10 << 20;

/// The name that people see is the global name. The account's handle is another.
pub fn user(id: Id, name: &str) -> Value {
    json!({"id": id, "username": format!("user{id}"), "global_name": name, "discriminator": "0", "avatar": null})
}

pub fn bot_user() -> Value {
    json!({"id": APPLICATION, "username": "quizboard", "discriminator": "0001", "avatar": null, "bot": true})
}

/// A member without its user, as in resolved data.
pub fn partial_member(user: &User) -> Value {
    json!({
        "nick": user.nick, "roles": user.roles, "permissions": user.permissions,
        "joined_at": LONG_AGO, "flags": 0, "deaf": false, "mute": false,
    })
}

pub fn role(role: &Role) -> Value {
    json!({
        "id": role.id, "name": role.name, "permissions": "0", "position": 1, "flags": 0,
        "color": 0, "colors": {"primary_color": 0, "secondary_color": null, "tertiary_color": null},
        "hoist": false, "managed": false, "mentionable": true,
    })
}

pub fn application() -> Value {
    json!({
        "id": APPLICATION, "name": "quizboard", "description": "", "icon": null, "flags": 0,
        "bot_public": true, "bot_require_code_grant": false, "verify_key": "00", "team": null,
        "owner": user(Id(APPLICATION.0 + 1), "Owner"),
    })
}

pub fn channel(channel: &ChannelState) -> Value {
    let last = channel.messages.iter().rfind(|message| message.only_for.is_none());
    let mut object = json!({
        "id": channel.id, "guild_id": channel.guild, "name": channel.name, "type": 0, "flags": 0,
        "last_message_id": last.map(|message| message.id),
    });
    match channel.kind {
        ChannelKind::Text => {}
        ChannelKind::Voice => object["type"] = json!(2),
        ChannelKind::Thread { parent } => {
            object["type"] = json!(if channel.private_member.is_some() { 12 } else { 11 });
            object["parent_id"] = json!(parent);
            object["thread_metadata"] = json!({
                "archived": channel.archived, "locked": channel.locked,
                "auto_archive_duration": 1440, "archive_timestamp": LONG_AGO,
            });
        }
    }
    object
}

impl World {
    pub fn guild_json(&self, id: Id) -> Value {
        let guild = &self.guilds[&id];
        let open = guild.channels.iter().map(|id| &self.channels[id]).filter(|one| !one.deleted && !one.archived);
        let (threads, channels): (Vec<_>, Vec<_>) = open.map(channel).partition(|one| one["parent_id"].is_string());
        let mut everyone = role(&Role { id, name: "@everyone".into() });
        everyone["permissions"] = json!(Permissions::MEMBER);
        let mut object = json!({
            "id": id, "name": guild.name, "owner_id": Id(APPLICATION.0 + 1), "preferred_locale": "en-US",
            "channels": channels, "threads": threads, "roles": [everyone], "joined_at": LONG_AGO,
            "member_count": 2, "large": false, "unavailable": false, "premium_progress_bar_enabled": false,
        });
        for list in
            "emojis features stickers voice_states members presences stage_instances guild_scheduled_events".split(' ')
        {
            object[list] = json!([]);
        }
        for level in "verification_level default_message_notifications explicit_content_filter mfa_level system_channel_flags premium_tier nsfw_level".split(' ') {
            object[level] = json!(0);
        }
        object
    }

    pub fn file_json(&self, file: &File) -> Value {
        let plain: String = file.name.chars().filter(|c| c.is_ascii_alphanumeric() || "._-".contains(*c)).collect();
        let url = format!("{}/attachments/{}/{plain}?{SIGNATURE}", self.url, file.id);
        json!({"id": file.id, "filename": file.name, "size": file.bytes.len(), "url": url, "proxy_url": url})
    }

    pub fn message_json(&self, message: &Message) -> Value {
        let (mut users, mut roles) = (Vec::new(), Vec::new());
        for ping in &message.pings {
            match ping {
                Ping::User(id) => users.extend(self.names.get(id).map(|name| user(*id, name))),
                Ping::Role(id) => roles.push(id),
                Ping::Everyone => {}
            }
        }
        let flags = message.only_for.map_or(0, |_| EPHEMERAL) | if message.thinking { LOADING } else { 0 };
        let files: Vec<_> = message.files.iter().map(|file| self.file_json(file)).collect();
        let mut object = json!({
            "id": message.id, "channel_id": message.channel, "type": 0, "flags": flags,
            "content": message.content, "embeds": message.embeds, "components": message.rows,
            "attachments": files, "timestamp": message.id.timestamp(),
            "edited_timestamp": (message.edits > 0).then(|| self.last_id.timestamp()),
            "mentions": users, "mention_roles": roles, "mention_everyone": message.pings.contains(&Ping::Everyone),
            "tts": false, "pinned": false,
        });
        object["author"] = bot_user();
        if let Some(nonce) = &message.nonce {
            object["nonce"] = nonce.clone();
        }
        if message.interaction.is_some() {
            object["webhook_id"] = json!(APPLICATION);
            object["application_id"] = json!(APPLICATION);
        }
        object
    }
}
