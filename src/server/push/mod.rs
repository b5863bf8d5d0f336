//! Web Push: encrypts a message for one browser, signs it as this site, and posts it to the
//! browser's push service. The client follows no redirect.

mod services;
mod subscribe;

use std::time::Duration;

use anyhow::Context;
use axum::{
    body::Body,
    http::{Request, StatusCode, header},
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::{TokioExecutor, TokioTimer},
};
use p256::{
    PublicKey,
    ecdsa::{Signature, SigningKey, signature::Signer},
};
use serde_json::json;
use tokio::time::timeout;
use url::Url;
use web_push_native::{Auth, WebPushBuilder};

use super::{Error, metrics::METRICS, now, store::Store};
pub(super) use services::KNOWN;
pub(crate) use services::PushServices;

pub(super) const SEND_TIME: Duration = Duration::from_secs(10);
/// How long a push service may hold a message for a device that is off: the longest turn.
const KEEP: Duration = Duration::from_secs(14 * 24 * 60 * 60);
const SIGNATURE_SECONDS: u32 = 12 * 60 * 60;
/// Real ones are under 600 bytes.
const LONGEST_ENDPOINT: usize = 2048;

/// A browser's subscription. Its keys are in base64url.
pub(crate) struct Recipient {
    pub(crate) endpoint: String,
    pub(crate) public_key: String,
    pub(crate) auth: String,
    /// The address at which it knows this site, which its service is given as a contact.
    pub(crate) site: String,
    pub(crate) language: crate::text::Language,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Delivery {
    Sent,
    /// The subscription has ended.
    Gone,
    /// Sending it again would do no good.
    Refused,
    /// It may work after at least this long.
    Later {
        seconds: u32,
    },
}

pub(crate) struct Push {
    key: SigningKey,
    public_key: String,
    services: PushServices,
    client: Client<HttpsConnector<HttpConnector>, Body>,
}

impl Push {
    pub(super) async fn start(store: &Store, services: PushServices) -> anyhow::Result<Self> {
        let secret = store.push_key(BASE64.encode(rand::random::<[u8; 32]>())).await?;
        let key = decode(&secret).and_then(|secret| SigningKey::from_slice(&secret).ok());
        let key = key.context("the database's push key is damaged: delete the row in push_key")?;
        #[expect(
            deprecated,
            reason = "sqlx builds ring already, and the other provider needs a long C build"
        )]
        let ciphers = rustls::crypto::ring::default_provider();
        // Roots of its own, since the database's settings may have replaced the system's.
        let connector = HttpsConnectorBuilder::new()
            .with_provider_and_webpki_roots(ciphers)?
            .https_or_http()
            .enable_http1()
            .build();
        let client =
            Client::builder(TokioExecutor::new()).pool_timer(TokioTimer::new()).build(connector);
        let public_key = BASE64.encode(key.verifying_key().to_encoded_point(false));
        Ok(Self { key, public_key, services, client })
    }

    /// What a browser subscribes with, unless the operator has turned pushing off.
    pub(crate) fn public_key(&self) -> Option<&str> {
        (!self.services.is_empty()).then_some(&self.public_key)
    }

    fn check(&self, recipient: &Recipient) -> Result<(Url, PublicKey, Auth), Error> {
        let url = self.services.admit(&recipient.endpoint).ok_or(Error::UnknownPushService)?;
        let key =
            decode(&recipient.public_key).and_then(|key| PublicKey::from_sec1_bytes(&key).ok());
        match (key, decode(&recipient.auth).and_then(Auth::from_exact_iter)) {
            (Some(key), Some(auth)) if url.as_str().len() <= LONGEST_ENDPOINT => {
                Ok((url, key, auth))
            }
            _ => Err(Error::BadSubscription),
        }
    }

    /// The service replaces any message that it still holds on the same `topic`.
    pub(super) async fn send(
        &self,
        recipient: &Recipient,
        topic: &str,
        message: String,
    ) -> Delivery {
        let Some(request) = self.request(recipient, topic, message) else {
            return Delivery::Refused;
        };
        let response =
            timeout(SEND_TIME, self.client.request(request)).await.ok().and_then(Result::ok);
        let status = response.as_ref().map(|response| response.status());
        METRICS.pushes.get_or_create(&[("status", status.map_or(0, u16::from))]).inc();
        match status {
            Some(status) if status.is_success() => Delivery::Sent,
            Some(StatusCode::NOT_FOUND | StatusCode::GONE) => Delivery::Gone,
            Some(status)
                if status != StatusCode::TOO_MANY_REQUESTS && !status.is_server_error() =>
            {
                tracing::warn!(%status, "a push service refused a notice");
                Delivery::Refused
            }
            _ => {
                let asked = response.and_then(|response| {
                    response.headers().get(header::RETRY_AFTER)?.to_str().ok()?.parse().ok()
                });
                Delivery::Later { seconds: asked.unwrap_or(0) }
            }
        }
    }

    fn request(
        &self,
        recipient: &Recipient,
        topic: &str,
        message: String,
    ) -> Option<Request<Body>> {
        let (url, key, auth) = self.check(recipient).ok()?;
        let builder = WebPushBuilder::new(url.as_str().parse().ok()?, key, auth);
        let mut request = builder.with_valid_duration(KEEP).build(message).ok()?;
        let authorization = self.authorization(&url, &recipient.site);
        // Without the urgency, a sleeping phone hears only when it next wakes.
        for (name, value) in
            [("authorization", &*authorization), ("topic", topic), ("urgency", "high")]
        {
            request.headers_mut().insert(name, value.parse().ok()?);
        }
        Some(request.map(Body::from))
    }

    /// The token of RFC 8292. The library's own would bring in every other kind of signature.
    fn authorization(&self, url: &Url, site: &str) -> String {
        let (audience, expiry) =
            (url.origin().ascii_serialization(), now().seconds() + SIGNATURE_SECONDS);
        let parts = [
            json!({ "typ": "JWT", "alg": "ES256" }),
            json!({ "aud": audience, "exp": expiry, "sub": site }),
        ];
        let signed = parts.map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = self.key.sign(signed.as_bytes());
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public_key)
    }
}

fn decode(base64: &str) -> Option<Vec<u8>> {
    BASE64.decode(base64.trim_end_matches('=')).ok()
}
