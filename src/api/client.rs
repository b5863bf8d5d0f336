//! Calls a server function from the page. The browser's own JSON does the reading and writing,
//! which keeps a parser and a copy of the request's code for each function out of every bundle.

use js_sys::{JSON, Object, Reflect};
use leptos::{prelude::window, server_fn::ServerFn};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{RequestInit, Response};

use super::Failure;
use crate::browser::settled;

pub(crate) async fn call<F>(arguments: F) -> Result<F::Output, Failure>
where
    F: ServerFn<Output: DeserializeOwned> + Serialize,
{
    read(post(F::PATH, to_json(&arguments)).await?).ok_or_else(Failure::unreached)
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    stringify(&serde_wasm_bindgen::to_value(value).unwrap_or_default())
}

pub(crate) fn from_json<T: DeserializeOwned>(json: &str) -> Option<T> {
    read(JSON::parse(json).ok()?)
}

pub(crate) fn stringify(value: &JsValue) -> String {
    JSON::stringify(value).map(String::from).unwrap_or_default()
}

/// For arguments that are JSON already.
pub(crate) async fn post(path: &str, json: String) -> Result<JsValue, Failure> {
    let (request, headers) = (RequestInit::new(), Object::new());
    _ = Reflect::set(&headers, &"content-type".into(), &"application/json".into());
    request.set_method("POST");
    request.set_headers(&headers);
    request.set_body(&json.into());
    let response = settled(Ok(window().fetch_with_str_and_init(path, &request))).await;
    let response: Response = response.ok_or_else(Failure::unreached)?.unchecked_into();
    match settled(response.json()).await {
        Some(answer) if response.ok() => Ok(answer),
        // Anything but our own refusal is a proxy's page.
        answer => Err(answer.and_then(read).unwrap_or_else(Failure::unreached)),
    }
}

fn read<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    serde_wasm_bindgen::from_value(value).ok()
}
