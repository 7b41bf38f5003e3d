//! One REST request from arrival to reply: limits, faults, the schema, its effect and the log.

use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, Bytes};
use axum::response::Response;
use serde_json::{Value, json};

use super::faults::Effect;
use super::rate::{Limited, seconds};
use super::rest::{self, Refusal};
use super::route::Call;
use super::world::{Shared, World};
use super::{Breach, Request, RouteKind, Rule, payloads, schema};

enum Verdict {
    Json(u16, Value),
    Raw(u16, Bytes),
    Limited(Limited),
}

/// `None` cuts the connection.
pub async fn answer(shared: Arc<Shared>, mut call: Call) -> Option<Response> {
    let admitted = admit(&shared, &mut call);
    let (index, effect) = match admitted {
        Err(limited) => return Some(respond(&shared, &call, Verdict::Limited(limited))),
        Ok(None) => return Some(respond(&shared, &call, carry_out(&shared, &call).await)),
        Ok(Some(fault)) => fault,
    };
    shared.changed.notify_waiters();
    let verdict = match effect {
        Effect::RateLimit { retry_after, global } => {
            Verdict::Limited(shared.lock().rates.impose(&call, Limited { retry_after, global }))
        }
        Effect::Status(status) => Verdict::Raw(status, "upstream error".into()),
        Effect::Code(code) => refuse(&mut shared.lock(), &call, code.into()),
        Effect::Delay(time) => {
            // A task of its own goes on when the bot hangs up.
            let delayed = tokio::spawn(async move {
                tokio::time::sleep(time).await;
                call.at = Instant::now();
                respond(&shared, &call, carry_out(&shared, &call).await)
            });
            return delayed.await.ok();
        }
        Effect::SlowReply(time) => {
            let response = respond(&shared, &call, carry_out(&shared, &call).await);
            tokio::time::sleep(time).await;
            return Some(response);
        }
        Effect::Hang => {
            log(&shared, &call, None, None);
            while shared.try_wait(|world| world.faults[index].cleared.then_some(())).await.is_none() {}
            return None;
        }
        Effect::DropBefore | Effect::DropAfter => {
            if matches!(effect, Effect::DropAfter) {
                carry_out(&shared, &call).await;
            }
            log(&shared, &call, None, None);
            return None;
        }
    };
    Some(respond(&shared, &call, verdict))
}

fn admit(shared: &Shared, call: &mut Call) -> Result<Option<(usize, Effect)>, Limited> {
    let mut world = shared.lock();
    if let Some(interaction) = call.route.interaction.and_then(|id| world.interactions.get(&id)) {
        call.route.channel = Some(interaction.channel);
    }
    *world.counts.entry(call.route.kind).or_default() += 1;
    world.admit(call, shared.config.route_limit).inspect_err(|_| world.excuse(&call.route))?;
    Ok(world.strike(&call.route))
}

async fn carry_out(shared: &Shared, call: &Call) -> Verdict {
    let kind = call.route.kind;
    if kind == RouteKind::Unknown {
        shared.lock().breach(Breach::new(Rule::UnknownRoute, format!("{} {}", call.method, call.path)));
        return Verdict::Json(404, json!({"code": 0, "message": "404: Not Found"}));
    }
    if kind == RouteKind::Download {
        let world = shared.lock();
        return match call.route.file.and_then(|id| world.files.get(&id)).filter(|_| call.query == payloads::SIGNATURE) {
            Some(file) => Verdict::Raw(200, Bytes::from_owner(file.bytes.clone())),
            None => Verdict::Raw(404, "This content is no longer available.".into()),
        };
    }
    if call.process.is_none() && kind != RouteKind::Gateway && !kind.uses_interaction_token() {
        return Verdict::Json(401, json!({"code": 0, "message": "401: Unauthorized"}));
    }
    let mut checked = Ok(());
    if !shared.config.light
        && schema::enabled()
        && let Ok(body) = serde_json::from_slice::<Value>(&call.json)
    {
        // The first check compiles the schemas, which must not hold up other requests.
        checked = tokio::task::spawn_blocking(move || schema::check(kind, &body)).await.expect("the schema check");
    }
    let mut world = shared.lock();
    match checked.map_err(Refusal::from).and_then(|()| rest::perform(shared, &mut world, call)) {
        Ok(Some(body)) => Verdict::Json(if kind == RouteKind::CreateEmoji { 201 } else { 200 }, body),
        Ok(None) => Verdict::Raw(204, Bytes::new()),
        Err(refusal) => refuse(&mut world, call, refusal),
    }
}

fn refuse(world: &mut World, call: &Call, Refusal(code, breach): Refusal) -> Verdict {
    if let Some(Breach { rule, detail }) = breach {
        world.breach(Breach::new(rule, format!("{:?}: {detail}", call.route.kind)));
    }
    let (status, body) = code.response();
    Verdict::Json(status, body)
}

fn respond(shared: &Shared, call: &Call, verdict: Verdict) -> Response {
    let json = |body: &Value| Bytes::from(serde_json::to_vec(body).expect("a value is valid JSON"));
    let mut response = Response::builder();
    if !matches!(verdict, Verdict::Raw(..)) {
        response = response.header("content-type", "application/json");
    }
    let (status, body, code, limited) = match verdict {
        Verdict::Json(status, body) => (status, json(&body), body["code"].as_u64(), None),
        Verdict::Raw(status, body) => (status, body, None, None),
        Verdict::Limited(limited) => {
            let body = json!({
                "message": "You are being rate limited.",
                "retry_after": seconds(limited.retry_after),
                "global": limited.global,
            });
            (429, json(&body), None, Some(limited))
        }
    };
    for (name, value) in shared.lock().rates.headers(&call.route, shared.config.route_limit, limited) {
        response = response.header(name, value);
    }
    if status == 429 && limited.is_none() {
        response = response.header("retry-after", "600");
    }
    log(shared, call, Some(status), code);
    response.status(status).body(Body::from(body)).expect("a valid status and headers")
}

fn log(shared: &Shared, call: &Call, status: Option<u16>, code: Option<u64>) {
    let mut world = shared.lock();
    if let Some(status) = status {
        world.count_refusal(status);
    }
    if !world.light {
        world.requests.push(Request {
            kind: call.route.kind,
            method: call.method.clone(),
            path: call.path.clone(),
            channel: call.route.channel,
            body: serde_json::from_slice(&call.json).unwrap_or_default(),
            status,
            code,
            proxied: call.proxied,
            at: call.at,
        });
    }
    shared.changed.notify_waiters();
}
