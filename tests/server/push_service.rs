//! A stand-in push service on loopback. It checks each push's signature, and decrypts it as the
//! subscribed browser would.

use std::{collections::VecDeque, future::pending, sync::Arc, time::Duration};

use axum::{
    Router,
    body::Bytes,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::IntoResponse,
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use p256::{
    SecretKey,
    ecdsa::{Signature, VerifyingKey, signature::Verifier},
    elliptic_curve::sec1::ToEncodedPoint,
};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::{net::TcpListener, sync::mpsc, time::timeout};

const AUTH: [u8; 16] = [7; 16];
/// In place of a status: never answer.
pub(crate) const HANG: u16 = 0;

pub(crate) struct PushService {
    pub(crate) origin: String,
    shared: Arc<Shared>,
    posts: mpsc::UnboundedReceiver<(HeaderMap, Bytes)>,
}

struct Shared {
    /// The statuses for the next pushes. After those, 201.
    answers: Mutex<VecDeque<u16>>,
    posts: mpsc::UnboundedSender<(HeaderMap, Bytes)>,
}

pub(crate) struct Pushed {
    pub(crate) message: Value,
    pub(crate) topic: String,
    /// The public key that signed it.
    pub(crate) key: String,
}

fn secret() -> SecretKey {
    SecretKey::from_slice(&[9; 32]).unwrap()
}

impl PushService {
    pub(crate) async fn start() -> Self {
        Self::start_at("127.0.0.1:0").await
    }

    pub(crate) async fn start_at(address: &str) -> Self {
        let listener = TcpListener::bind(address).await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let (sender, posts) = mpsc::unbounded_channel();
        let shared = Arc::new(Shared { answers: Mutex::default(), posts: sender });
        tokio::spawn(
            axum::serve(listener, Router::new().fallback(receive).with_state(shared.clone()))
                .into_future(),
        );
        Self { origin, shared, posts }
    }

    pub(crate) fn flag(&self) -> String {
        format!("--push-services={}", self.origin)
    }

    pub(crate) fn answer(&self, statuses: &[u16]) {
        self.shared.answers.lock().extend(statuses);
    }

    pub(crate) fn is_quiet(&self) -> bool {
        self.posts.is_empty()
    }

    pub(crate) async fn next(&mut self) -> Pushed {
        let post = timeout(Duration::from_secs(45), self.posts.recv()).await;
        let (headers, body) = post.expect("no push came").unwrap();
        let header = |name: &str| headers[name].to_str().unwrap().to_owned();
        let authorization = header("authorization");
        let (token, key) =
            authorization.strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
        let (signed, signature) = token.rsplit_once('.').unwrap();
        let decode = |text: &str| BASE64.decode(text).unwrap();
        let signature = Signature::from_slice(&decode(signature)).unwrap();
        VerifyingKey::from_sec1_bytes(&decode(key))
            .unwrap()
            .verify(signed.as_bytes(), &signature)
            .unwrap();
        let claims: Value =
            serde_json::from_slice(&decode(signed.split_once('.').unwrap().1)).unwrap();
        assert_eq!(
            (&claims["aud"], header("content-encoding")),
            (&json!(self.origin), "aes128gcm".into())
        );

        let plain = web_push_native::decrypt(body.into(), &secret(), &AUTH.into()).unwrap();
        Pushed {
            message: serde_json::from_slice(&plain).unwrap(),
            topic: header("topic"),
            key: key.into(),
        }
    }
}

/// What a browser would hand over, having subscribed at `origin`.
pub(crate) fn subscription(origin: &str) -> Value {
    let key = BASE64.encode(secret().public_key().to_encoded_point(false));
    json!({ "endpoint": format!("{origin}/device"), "keys": { "p256dh": key, "auth": BASE64.encode(AUTH) } })
}

async fn receive(
    State(shared): State<Arc<Shared>>,
    headers: HeaderMap,
    body: Bytes,
) -> impl IntoResponse {
    let status = shared.answers.lock().pop_front().unwrap_or(201);
    _ = shared.posts.send((headers, body));
    if status == HANG {
        pending::<()>().await;
    }
    (StatusCode::from_u16(status).unwrap(), [("retry-after", "900"), ("location", "/elsewhere")])
}
