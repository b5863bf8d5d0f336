//! A socket, as a page uses it.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use hyper::HeaderMap;
use serde::Deserialize;
use serde_json::Value;
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, Utf8Bytes, client::IntoClientRequest, protocol::WebSocketConfig},
};

/// Longer than any recovery should take.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(45);

#[derive(Debug, Deserialize)]
pub struct Update {
    pub table: TableState,
    pub legal: String,
    pub here: [bool; 2],
    pub watchers: u32,
}

#[derive(Debug, Deserialize)]
pub struct TableState {
    pub counter: u32,
    pub game: GameState,
    pub south: String,
    pub guest: Value,
    #[serde(default)]
    pub clock: Value,
}

#[derive(Debug, Deserialize)]
pub struct GameState {
    pub moves: String,
}

pub struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub(crate) async fn open(address: &str, path: &str, headers: HeaderMap) -> Result<Self> {
        let mut request = format!("ws://{address}{path}").into_client_request()?;
        request.headers_mut().extend(headers);
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let stream = TcpStream::connect(address).await?;
        Ok(Self(client_async_with_config(request, stream, Some(config)).await?.0))
    }

    pub async fn next(&mut self) -> Result<Update> {
        Ok(serde_json::from_str(&self.text().await?)?)
    }

    /// The next message. Answers heartbeats meanwhile, and fails with the reason if closed.
    pub async fn text(&mut self) -> Result<Utf8Bytes> {
        loop {
            match self.0.next().await.context("the socket ended")?? {
                Message::Text(text) if text == "beat" => self.say("beat").await?,
                Message::Text(text) if text.starts_with("refused") => bail!("{text}"),
                Message::Text(text) => return Ok(text),
                Message::Close(Some(frame)) => bail!("closed {}: {}", frame.code, frame.reason),
                _ => {}
            }
        }
    }

    pub async fn until(&mut self, wanted: impl Fn(&Update) -> bool) -> Result<Update> {
        let search = async {
            loop {
                let update = self.next().await?;
                if wanted(&update) {
                    return Ok(update);
                }
            }
        };
        timeout(TIMEOUT, search).await.context("the awaited update never came")?
    }

    pub async fn say(&mut self, text: &str) -> Result<()> {
        Ok(self.0.send(Message::text(text)).await?)
    }
}
