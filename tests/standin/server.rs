//! The listener: plain HTTP, the gateway's WebSocket and the HTTPS proxy, all on one port.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, WebSocketUpgrade};
use axum::http::{Method, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::{ServerConfig, crypto::ring, pki_types::PrivateKeyDer};

use super::route::{Call, Route, process_of};
use super::world::Shared;
use super::{Breach, File, Rule, exchange, gateway};

const API_HOST: &str = "discord.com";
const MOST_BODY_BYTES: usize = 100 << 20;

/// The proxy forwards nothing: it ends TLS itself, under a certificate made for this run.
pub struct Proxy {
    certificate: String,
    acceptor: TlsAcceptor,
}

impl Shared {
    pub fn open_proxy(&self) -> String {
        self.proxy.get_or_init(|| Proxy::for_host(API_HOST)).certificate.clone()
    }
}

impl Proxy {
    fn for_host(host: &str) -> Proxy {
        let made = rcgen::generate_simple_self_signed([host.to_owned()]).expect("a certificate");
        let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
        #[allow(deprecated, reason = "ring has no post-quantum ciphers, which a loopback test does not need")]
        let provider = Arc::new(ring::default_provider());
        let config = ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .and_then(|builder| builder.with_no_client_auth().with_single_cert(vec![made.cert.der().clone()], key))
            .expect("a TLS configuration");
        Proxy { certificate: made.cert.pem(), acceptor: Arc::new(config).into() }
    }
}

/// Takes one connection, and shows it a certificate that nobody has signed. Tells whether the handshake ended well.
pub async fn pose_as_a_gateway(listener: &TcpListener) -> bool {
    let (stream, _) = listener.accept().await.expect("a connection");
    Proxy::for_host("127.0.0.1").acceptor.accept(stream).await.is_ok()
}

pub async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let mut connections = JoinSet::new();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file descriptors, until some connection ends.
            connections.join_next().await;
            continue;
        };
        let _ = stream.set_nodelay(true);
        let shared = shared.clone();
        let service = service_fn(move |request| plain(shared.clone(), request));
        connections.spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service).with_upgrades());
        while connections.try_join_next().is_some() {}
    }
}

/// An error cuts the connection.
async fn plain(shared: Arc<Shared>, request: Request<Incoming>) -> io::Result<Response> {
    if request.method() == Method::CONNECT {
        return Ok(tunnel(shared, request).into_response());
    }
    if !request.headers().contains_key(header::UPGRADE) {
        return rest(shared, request, false).await;
    }
    if shared.lock().gateway.hangs_next() {
        std::future::pending::<()>().await;
    }
    let resuming = request.uri().path().starts_with(gateway::RESUME_PATH);
    Ok(match WebSocketUpgrade::from_request_parts(&mut request.into_parts().0, &()).await {
        Ok(upgrade) => {
            upgrade.read_buffer_size(4096).on_upgrade(move |socket| gateway::connection(shared, socket, resuming))
        }
        Err(rejection) => rejection.into_response(),
    })
}

fn tunnel(shared: Arc<Shared>, request: Request<Incoming>) -> StatusCode {
    let Some(proxy) = shared.proxy.get().filter(|_| request.uri().host() == Some(API_HOST)) else {
        shared.lock().breach(Breach::new(Rule::UnknownRoute, format!("it tried to reach {}", request.uri())));
        return StatusCode::FORBIDDEN;
    };
    let acceptor = proxy.acceptor.clone();
    tokio::spawn(async move {
        let stream = acceptor.accept(TokioIo::new(hyper::upgrade::on(request).await.ok()?)).await.ok()?;
        let service = service_fn(move |request| rest(shared.clone(), request, true));
        http1::Builder::new().serve_connection(TokioIo::new(stream), service).await.ok()
    });
    StatusCode::OK
}

async fn rest(shared: Arc<Shared>, request: Request<Incoming>, proxied: bool) -> io::Result<Response> {
    let (head, body) = request.into_parts();
    let body = to_bytes(Body::new(body), MOST_BODY_BYTES).await.map_err(io::Error::other)?;
    let text = |name| head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or("");
    let mut call = Call {
        route: Route::parse(head.method.as_str(), head.uri.path()),
        method: head.method.to_string(),
        path: head.uri.path().into(),
        query: head.uri.query().unwrap_or("").into(),
        json: Vec::new(),
        files: Vec::new(),
        process: text(header::AUTHORIZATION).strip_prefix("Bot ").and_then(process_of),
        proxied,
        at: Instant::now(),
    };
    // A body of any other type, or a broken form, leaves no JSON and is refused for that.
    let content_type = text(header::CONTENT_TYPE);
    if content_type.starts_with("application/json") {
        call.json = body.into();
    } else if content_type.starts_with("multipart/form-data")
        && let Some(form) = read_form(Request::from_parts(head, body.into())).await
    {
        (call.json, call.files) = form;
    }
    exchange::answer(shared, call).await.ok_or_else(|| io::Error::other("cut by a fault"))
}

/// `None` unless it holds only `payload_json` and files, each under a `files[n]` of its own.
async fn read_form(mut request: Request<Body>) -> Option<(Vec<u8>, Vec<File>)> {
    axum::extract::DefaultBodyLimit::disable().apply(&mut request);
    let mut form = axum::extract::Multipart::from_request(request, &()).await.ok()?;
    let (mut json, mut files, mut indices) = (Vec::new(), Vec::new(), HashSet::new());
    while let Some(field) = form.next_field().await.ok()? {
        match field.file_name().map(str::to_owned) {
            Some(name) => {
                let index: u64 = field.name()?.strip_prefix("files[")?.strip_suffix(']')?.parse().ok()?;
                indices.insert(index).then_some(())?;
                files.push(File::new(&name, field.bytes().await.ok()?));
            }
            None if field.name() == Some("payload_json") => json = field.bytes().await.ok()?.into(),
            None => return None,
        }
    }
    Some((json, files))
}
