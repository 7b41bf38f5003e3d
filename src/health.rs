//! The optional listener: `/healthz` and `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;

use crate::metrics::Metrics;
use crate::store::Store;

const DATABASE_TIME: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Tells whether every shard is connected.
type GatewayCheck = Arc<dyn Fn() -> bool + Send + Sync>;

pub async fn listen(address: SocketAddr, store: Store, metrics: Arc<Metrics>, up: GatewayCheck) -> anyhow::Result<()> {
    let listener =
        TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address} (LISTEN_ADDR)"))?;
    tracing::info!("serving /healthz and /metrics on {}", listener.local_addr()?);
    let scrape = move || async move { ([(header::CONTENT_TYPE, OPEN_METRICS)], metrics.to_text()) };
    let routes = Router::new().route("/healthz", get(move || health(store, up))).route("/metrics", get(scrape));
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}

async fn health(store: Store, up: GatewayCheck) -> impl IntoResponse {
    let database = matches!(tokio::time::timeout(DATABASE_TIME, store.ping()).await, Ok(Ok(())));
    let gateway = up();
    let status = if database && gateway { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let body = serde_json::json!({"gateway": gateway, "database": database});
    (status, [(header::CONTENT_TYPE, "application/json")], format!("{body}\n"))
}
