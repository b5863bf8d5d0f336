//! What `server_fn` needs of `wasm-streams` in order to compile. The real crate exports three classes,
//! which the linker must keep, and which add 5 KB to every page. No server function here streams; for
//! one that does, remove the patch from `Cargo.toml`.

use futures_util::stream::{self, Stream};
use wasm_bindgen::JsValue;

pub struct ReadableStream(web_sys::ReadableStream);

impl ReadableStream {
    pub fn from_raw(raw: web_sys::ReadableStream) -> Self {
        Self(raw)
    }

    pub fn into_raw(self) -> web_sys::ReadableStream {
        self.0
    }

    pub fn from_stream(_: impl Stream<Item = Result<JsValue, JsValue>>) -> Self {
        panic!("this build has no streams")
    }

    pub fn into_stream(self) -> impl Stream<Item = Result<JsValue, JsValue>> {
        stream::iter([Err("this build has no streams".into())])
    }
}
