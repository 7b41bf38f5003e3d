//! Pictures on each way that a board takes to Discord, against a listener on loopback that keeps what it is sent.

use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};

use axum::extract::{FromRequest, Multipart, Request, State};
use serde_json::{Value, json};

use super::channels::Channels;
use super::responder::Responder;
use super::rest::Rest;
use super::shards::Shards;
use crate::config::BotConfig;
use crate::ids::{ChannelId, MessageId};
use crate::manager::front::{Address, Caller, Front, Origin};
use crate::store::Location;
use crate::store::games::Handle;
use crate::time::Time;
use crate::view::screen::{Artwork, Panel, Picture, Screen};
use crate::words::Language;

/// Each request's route, its message, and each upload's field, name and content.
type Sent = Arc<Mutex<Vec<(String, Value, Vec<String>)>>>;

#[derive(Debug)]
struct Flag {
    games_thread: ThreadId,
}

impl Artwork for Flag {
    fn description(&self) -> &str {
        "Three stripes"
    }

    fn png(&self) -> Vec<u8> {
        if thread::current().id() == self.games_thread { "painted on the games' thread" } else { "stripes" }.into()
    }
}

async fn keep(State(sent): State<Sent>, request: Request) -> String {
    let (route, mut json, mut files) =
        (format!("{} {}", request.method(), request.uri().path()), String::new(), Vec::new());
    if request.headers()["content-type"] == "application/json" {
        json = String::from_request(request, &()).await.unwrap();
    } else {
        let mut form = Multipart::from_request(request, &()).await.unwrap();
        while let Some(field) = form.next_field().await.unwrap() {
            match field.file_name().map(|name| format!("{} {name}", field.name().unwrap())) {
                Some(name) => files.push(format!("{name} {}", field.text().await.unwrap())),
                None => json = field.text().await.unwrap(),
            }
        }
    }
    let body: Value = serde_json::from_str(&json).unwrap();
    sent.lock().unwrap().push((route.replace("/api/v10", ""), body.get("data").unwrap_or(&body).clone(), files));
    json!({"id": "5", "resource": {"message": {"id": "5"}}}).to_string()
}

#[tokio::test]
async fn every_route_uploads_a_board_s_picture_and_an_edit_without_one_clears_it() {
    let (listener, sent) = (tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap(), Sent::default());
    let config = BotConfig {
        token: "token".to_owned(),
        api_url: Some(format!("http://{}", listener.local_addr().unwrap())),
        database: Location::memory(),
        shard_count: None,
        shard_range: None,
        listen: None,
        max_games_a_server: 1,
    };
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(keep).with_state(sent.clone())).into_future());
    let rest = Arc::new(Rest::new(&config, Arc::default()).unwrap());
    let front = Channels { rest: rest.clone(), shards: Arc::new(Shards::new(&config, 1)) };
    let (channel, message) = (ChannelId(4), MessageId(5));
    let click =
        || Responder::new(rest.clone(), 2.into(), 1.into(), "t".into(), Origin::Public(message), Language::default());
    let handle = Handle { message, token: "1/t".to_owned(), since: Time::now() };
    let address = Address { channel, message, handle: None };
    let plain = Screen::default().with_panel(Panel::new("The board"));
    let picture = Some(Picture(Arc::new(Flag { games_thread: thread::current().id() })));

    for screen in [plain.clone().with_panel(Panel { picture, ..Panel::default() }), plain] {
        let deferred = click();
        deferred.acknowledge().await;
        sent.lock().unwrap().clear();
        click().post(&screen).await.unwrap();
        click().edit(&screen).await.unwrap();
        deferred.edit(&screen).await.unwrap();
        front.post(channel, &screen, 1).await.unwrap();
        front.edit(address, &screen).await.unwrap();
        front.edit(Address { handle: Some(&handle), ..address }, &screen).await.unwrap();

        let sent = sent.lock().unwrap();
        let (callback, original) = ("POST /interactions/2/t/callback", "PATCH /webhooks/1/t/messages/@original");
        let routes =
            [callback, callback, original, "POST /channels/4/messages", "PATCH /channels/4/messages/5", original];
        assert_eq!(sent.iter().map(|(route, ..)| route).collect::<Vec<_>>(), routes);
        for (route, message, files) in sent.iter() {
            if screen.panels.len() == 1 {
                assert_eq!((&message["attachments"], files.len()), (&json!([]), 0), "{route}");
                continue;
            }
            assert_eq!(files, &["files[0] picture1.png stripes"], "{route}");
            assert_eq!(message["embeds"][1]["image"]["url"], "attachment://picture1.png");
            assert_eq!(
                message["attachments"],
                json!([{"id": "0", "filename": "picture1.png", "description": "Three stripes"}])
            );
        }
    }
}
