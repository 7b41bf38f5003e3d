//! The gateway: sessions, shards and the events sent down them.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use axum::extract::ws::{CloseFrame, Message as Frame, Utf8Bytes, WebSocket};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::route::process_of;
use super::world::{Presence, Shared, World};
use super::{APPLICATION, Breach, Discord, Id, Rule, payloads};

/// Server members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const GUILDS_INTENT: u64 = 1;
const MOST_GUILDS_A_SHARD: usize = 2500;
const MOST_IDENTIFIES: u64 = 1000;
const KEPT_FOR_RESUME: usize = 1000;
/// Where Ready says to resume.
pub(super) const RESUME_PATH: &str = "/resume";

/// Who gets an event when several connections serve its shard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Delivery {
    #[default]
    Newest,
    All,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GatewayCounts {
    /// Sessions with an open connection.
    pub connected: usize,
    pub identifies: u64,
    pub resumes: u64,
    /// Connections to the address that Ready gave for resuming.
    pub at_resume_url: u64,
}

/// The way to a connection's socket. `None` cuts it without a close frame.
type Link = UnboundedSender<Option<Frame>>;

struct Session {
    id: String,
    process: u32,
    shard: [u64; 2],
    intents: u64,
    sequence: u64,
    backlog: VecDeque<(u64, Utf8Bytes)>,
    link: Option<Link>,
}

impl Session {
    fn serves(&self, guild: Id) -> bool {
        guild.shard(self.shard[1]) == self.shard[0]
    }

    fn is_on(&self, link: &Link) -> bool {
        self.link.as_ref().is_some_and(|own| own.same_channel(link))
    }

    fn send(&mut self, event: &str, data: &Value) {
        if self.intents & GUILDS_INTENT == 0 && !["READY", "RESUMED", "INTERACTION_CREATE"].contains(&event) {
            return;
        }
        self.sequence += 1;
        let data = serde_json::to_string(data).expect("a value is valid JSON");
        let text = Utf8Bytes::from(format!(r#"{{"op":0,"t":"{event}","s":{},"d":{data}}}"#, self.sequence));
        if self.backlog.len() == KEPT_FOR_RESUME {
            self.backlog.pop_front();
        }
        self.backlog.push_back((self.sequence, text.clone()));
        if let Some(link) = &self.link {
            let _ = link.send(Some(Frame::Text(text)));
        }
    }

    fn cut(&mut self) {
        if let Some(link) = self.link.take() {
            let _ = link.send(None);
        }
    }
}

#[derive(Default)]
pub(super) struct Gateway {
    sessions: Vec<Session>,
    delivery: Delivery,
    identifies: u64,
    resumes: u64,
    /// Connections that stay open, and carry nothing either way.
    silenced: Vec<Link>,
    /// How many of the next connections get no answer to their upgrade.
    hangs: u32,
    at_resume_url: u64,
    /// The codes with which the next identifies or resumes are refused.
    refusals: VecDeque<u16>,
}

impl Gateway {
    pub fn hangs_next(&mut self) -> bool {
        let hangs = self.hangs > 0;
        self.hangs -= u32::from(hangs);
        hangs
    }

    /// Returns how many connections got the event. With none, it waits for a resume.
    pub fn dispatch(&mut self, guild: Id, event: &str, data: &Value) -> usize {
        let mut delivered = 0;
        for session in self.sessions.iter_mut().rev() {
            if session.serves(guild) && session.link.is_some() && (delivered == 0 || self.delivery == Delivery::All) {
                session.send(event, data);
                delivered += 1;
            }
        }
        if delivered == 0
            && let Some(session) = self.sessions.iter_mut().rfind(|session| session.serves(guild))
        {
            session.send(event, data);
        }
        delivered
    }

    /// Ends the sessions of one process, or of all.
    pub fn end_sessions(&mut self, process: Option<u32>) {
        let ended = self.sessions.extract_if(.., |session| process.is_none_or(|process| process == session.process));
        ended.for_each(|mut session| session.cut());
    }

    pub fn shards_of(&self, process: u32) -> u64 {
        let own = self.sessions.iter().filter(|session| session.process == process && session.link.is_some());
        own.map(|session| session.shard).collect::<HashSet<_>>().len() as u64
    }

    pub fn counts(&self) -> GatewayCounts {
        let connected = self.sessions.iter().filter(|session| session.link.is_some()).count();
        GatewayCounts {
            connected,
            identifies: self.identifies,
            resumes: self.resumes,
            at_resume_url: self.at_resume_url,
        }
    }
}

impl Discord {
    pub fn set_delivery(&self, delivery: Delivery) {
        self.shared.lock().gateway.delivery = delivery;
    }

    pub fn gateway_counts(&self) -> GatewayCounts {
        self.shared.lock().gateway.counts()
    }

    /// Waits until at least this many gateway connections have identified or resumed.
    pub async fn wait_for_connections(&self, count: usize) {
        let enough = |world: &World| (world.gateway.counts().connected >= count).then_some(());
        self.shared.wait(&format!("{count} gateway connections"), enough).await;
    }

    /// Cuts the shard's connections. A bot that resumes gets the events that it missed.
    pub fn drop_connection(&self, shard: u64) {
        let mut world = self.shared.lock();
        world.excuse_in_flight();
        world.gateway.sessions.iter_mut().filter(|session| session.shard[0] == shard).for_each(Session::cut);
    }

    /// Asks the shard to reconnect and resume (opcode 7).
    pub fn request_reconnect(&self, shard: u64) {
        let mut world = self.shared.lock();
        world.excuse_in_flight();
        let sessions = world.gateway.sessions.iter_mut().filter(|session| session.shard[0] == shard);
        sessions.filter_map(|session| session.link.take()).for_each(|link| say(&link, json!({"op": 7, "d": null})));
    }

    /// Leaves the shard's connections open but dead, as a router that has forgotten them does.
    pub fn silence_connection(&self, shard: u64) {
        let mut world = self.shared.lock();
        world.excuse_in_flight();
        let Gateway { sessions, silenced, .. } = &mut world.gateway;
        silenced.extend(sessions.iter_mut().filter(|it| it.shard[0] == shard).filter_map(|it| it.link.take()));
    }

    /// Closes the shard's connections with a frame that has no code.
    pub fn close_without_code(&self, shard: u64) {
        let mut world = self.shared.lock();
        world.excuse_in_flight();
        let sessions = world.gateway.sessions.iter_mut().filter(|session| session.shard[0] == shard);
        sessions.filter_map(|session| session.link.take()).for_each(|link| drop(link.send(Some(Frame::Close(None)))));
    }

    /// The next identify or resume is answered by closing with `code`.
    pub fn refuse_session(&self, code: u16) {
        self.shared.lock().gateway.refusals.push_back(code);
    }

    /// The next `count` gateway connections are accepted, and never answered.
    pub fn hang_connections(&self, count: u32) {
        self.shared.lock().gateway.hangs = count;
    }

    /// Ends the shard's sessions (opcode 9). Events are lost until the bot identifies again.
    pub fn invalidate_session(&self, shard: u64) {
        let mut world = self.shared.lock();
        world.excuse_in_flight();
        let sessions = world.gateway.sessions.extract_if(.., |session| session.shard[0] == shard);
        sessions.filter_map(|session| session.link).for_each(|link| say(&link, json!({"op": 9, "d": false})));
    }
}

fn say(link: &Link, payload: Value) {
    let _ = link.send(Some(Frame::text(payload.to_string())));
}

pub(super) async fn connection(shared: Arc<Shared>, mut socket: WebSocket, at_resume_url: bool) {
    shared.lock().gateway.at_resume_url += u64::from(at_resume_url);
    let (link, mut outbox) = unbounded_channel();
    say(&link, json!({"op": 10, "d": {"heartbeat_interval": 41_250}}));
    let mut ends_session = false;
    loop {
        tokio::select! {
            frame = outbox.recv() => {
                let Some(Some(frame)) = frame else { break };
                if socket.send(frame).await.is_err() {
                    break;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(text))) => {
                    if let Err(code) = receive(&shared, &link, &text) {
                        let _ = link.send(Some(Frame::Close(Some(CloseFrame { code, reason: "refused".into() }))));
                    }
                    shared.changed.notify_waiters();
                }
                Some(Ok(Frame::Close(frame))) => {
                    ends_session = frame.is_some_and(|frame| matches!(frame.code, 1000 | 1001));
                    break;
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break,
            }
        }
    }
    let sessions = &mut shared.lock().gateway.sessions;
    sessions.retain(|session| !(ends_session && session.is_on(&link)));
    sessions.iter_mut().filter(|session| session.is_on(&link)).for_each(Session::cut);
    shared.changed.notify_waiters();
}

/// Acts on one payload from the bot. An error is the code to close with.
fn receive(shared: &Shared, link: &Link, text: &str) -> Result<(), u16> {
    let mut world = shared.lock();
    if world.gateway.silenced.iter().any(|silenced| silenced.same_channel(link)) {
        return Ok(());
    }
    let payload: Value = serde_json::from_str(text).unwrap_or_default();
    let data = &payload["d"];
    let sequence = world.gateway.sessions.iter().find(|session| session.is_on(link)).map(|session| session.sequence);
    let token = data["token"].as_str().unwrap_or("");
    let process = process_of(token.strip_prefix("Bot ").unwrap_or(token)).ok_or(4004_u16);
    match payload["op"].as_u64() {
        Some(1) if sequence.is_some_and(|sent| data.as_u64() > Some(sent)) => {
            return world.close(4007, Rule::Gateway, "a heartbeat named an event that was never sent");
        }
        Some(1) => say(link, json!({"op": 11})),
        Some(2 | 6) if sequence.is_some() => {
            return world.close(4005, Rule::Gateway, "it identified twice on one connection");
        }
        Some(2 | 6) if let Some(code) = world.gateway.refusals.pop_front() => return Err(code),
        Some(2) => return world.identify(link, process?, data, &(shared.gateway_url() + RESUME_PATH)),
        Some(6) => world.gateway.resume(link, process?, data),
        Some(3) => {}
        op => return world.close(4001, Rule::Gateway, &format!("it sent opcode {op:?}")),
    }
    Ok(())
}

impl World {
    fn close(&mut self, code: u16, rule: Rule, why: &str) -> Result<(), u16> {
        self.breach(Breach::new(rule, why));
        Err(code)
    }

    fn identify(&mut self, link: &Link, process: u32, data: &Value, url: &str) -> Result<(), u16> {
        let Some(intents) = data["intents"].as_u64() else {
            return self.close(4013, Rule::Gateway, "it identified with no intents");
        };
        if intents & PRIVILEGED_INTENTS != 0 {
            return self.close(4014, Rule::PrivilegedIntent, &format!("it asked for intents {intents}"));
        }
        let shard = [data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1)];
        if shard[0] >= shard[1] {
            return self.close(4010, Rule::Gateway, &format!("there is no shard {shard:?}"));
        }
        self.gateway.identifies += 1;
        if self.gateway.identifies >= MOST_IDENTIFIES {
            return self.close(4004, Rule::Gateway, "1,000 identifies reset the token");
        }
        let id = format!("session{}", self.gateway.identifies);
        let link = Some(link.clone());
        let mut session = Session { id, process, shard, intents, sequence: 0, backlog: VecDeque::new(), link };
        let own = self.guilds.iter().filter(|(id, guild)| session.serves(**id) && guild.presence != Presence::Removed);
        let own: Vec<_> = own.map(|(id, guild)| (*id, guild.presence)).collect();
        if own.len() > MOST_GUILDS_A_SHARD {
            return self.close(4011, Rule::Gateway, &format!("{} guilds on one shard", own.len()));
        }
        let guilds: Vec<_> = own.iter().map(|(id, _)| json!({"id": id, "unavailable": true})).collect();
        let ready = json!({
            "v": 10, "user": payloads::bot_user(), "guilds": guilds, "shard": shard,
            "session_id": session.id, "resume_gateway_url": url,
            "application": {"id": APPLICATION, "flags": 0},
        });
        session.send("READY", &ready);
        for (id, _) in own.iter().filter(|(_, presence)| *presence == Presence::Joined) {
            session.send("GUILD_CREATE", &self.guild_json(*id));
        }
        self.gateway.sessions.push(session);
        Ok(())
    }
}

impl Gateway {
    fn resume(&mut self, link: &Link, process: u32, data: &Value) {
        let seen = data["seq"].as_u64().unwrap_or(0);
        let resumable = self.sessions.iter_mut().find(|session| {
            let complete = session.backlog.front().is_some_and(|(oldest, _)| *oldest <= seen.saturating_add(1));
            data["session_id"] == session.id && session.process == process && complete
        });
        let Some(session) = resumable else { return say(link, json!({"op": 9, "d": false})) };
        session.cut();
        session.link = Some(link.clone());
        for (_, missed) in session.backlog.iter().filter(|(sequence, _)| *sequence > seen) {
            let _ = link.send(Some(Frame::Text(missed.clone())));
        }
        session.send("RESUMED", &json!({}));
        self.resumes += 1;
    }
}
