//! One browser: a cookie, and the requests that its pages would make.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use http_body_util::BodyExt;
use hyper::{HeaderMap, Request, header};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::TokioExecutor,
};
use serde_json::{Value, json};

use crate::Socket;

#[derive(Clone)]
pub struct Visitor {
    /// The node that requests go to, as `127.0.0.1:PORT`.
    pub address: String,
    pub cookie: String,
    /// Sent with every request. They replace the usual ones of the same name.
    pub headers: Vec<(&'static str, String)>,
    pub client: Client<HttpConnector, String>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Reply {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }

    /// `null` if the body is not JSON.
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_default()
    }

    /// The value of the page's first attribute with this name.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.body.split_once(&format!(" {name}=\""))?.1.split('"').next()
    }

    /// The path of the page's `/join/` or `/resume/` link.
    pub fn link(&self, kind: &str) -> Option<String> {
        let rest = &self.body[self.body.find(&format!("/{kind}/"))?..];
        Some(rest[..rest.find(['"', '&'])?].to_owned())
    }
}

impl Visitor {
    pub fn new(address: &str) -> Self {
        let mut connector = HttpConnector::new();
        connector.set_nodelay(true);
        let client = Client::builder(TokioExecutor::new())
            .pool_idle_timeout(Duration::from_secs(20))
            .build(connector);
        Self { address: address.into(), cookie: String::new(), headers: Vec::new(), client }
    }

    /// Another browser that shares this one's connections, as browsers behind a proxy do.
    pub fn stranger(&self) -> Self {
        Self { cookie: String::new(), ..self.clone() }
    }

    pub async fn get(&mut self, path: &str) -> Result<Reply> {
        self.send("GET", path, "text/plain", String::new()).await
    }

    pub async fn submit(&mut self, path: &str, form: &str) -> Result<Reply> {
        self.send("POST", path, "application/x-www-form-urlencoded", form.into()).await
    }

    /// Calls a server function.
    pub async fn call(&mut self, function: &str, arguments: Value) -> Result<Reply> {
        self.send("POST", &format!("/api/{function}"), "application/json", arguments.to_string())
            .await
    }

    pub async fn act(
        &mut self,
        id: &str,
        seat: &str,
        counter: u32,
        command: Value,
    ) -> Result<Reply> {
        self.call("act", json!({ "id": id, "seat": seat, "counter": counter, "command": command }))
            .await
    }

    /// Opens a table, and returns its id and the path of its invite.
    pub async fn open(&mut self, form: &str) -> Result<(String, String)> {
        let opened = self.submit("/t", form).await?;
        let id = opened.header("location").strip_prefix("/t/");
        let id = id.with_context(|| format!("no table was opened: status {}", opened.status))?;
        let invite = self.get(&format!("/t/{id}")).await?.link("join").context("no invite link")?;
        Ok((id.into(), invite))
    }

    pub async fn join(&mut self, invite: &str) -> Result<()> {
        self.get(invite).await?;
        let joined = self.submit(invite, "name=Guest").await?;
        ensure!(joined.status == 303, "could not join: status {}", joined.status);
        Ok(())
    }

    pub async fn watch(&self, id: &str) -> Result<Socket> {
        self.connect(&format!("/t/{id}/live")).await
    }

    pub async fn connect(&self, path: &str) -> Result<Socket> {
        Socket::open(&self.address, path, self.all_headers()?).await
    }

    fn all_headers(&self) -> Result<HeaderMap> {
        let usual =
            [("origin", format!("http://{}", self.address)), ("cookie", self.cookie.clone())];
        let mut headers = HeaderMap::new();
        for (name, value) in usual.iter().chain(&self.headers) {
            headers.insert(*name, value.parse()?);
        }
        Ok(headers)
    }

    async fn send(&mut self, method: &str, path: &str, kind: &str, body: String) -> Result<Reply> {
        let request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let mut request = request.header(header::CONTENT_TYPE, kind).body(body)?;
        request.headers_mut().extend(self.all_headers()?);
        let (head, body) = self.client.request(request).await?.into_parts();
        let body = String::from_utf8_lossy(&body.collect().await?.to_bytes()).into_owned();
        let reply = Reply { status: head.status.as_u16(), headers: head.headers, body };
        if let Some((cookie, _)) = reply.header("set-cookie").split_once(';') {
            self.cookie = cookie.into();
        }
        Ok(reply)
    }
}
