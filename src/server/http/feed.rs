//! What every socket has in common, and the loop of one that only brings news.

use std::{num::NonZeroU32, time::Duration};

use axum::extract::{
    WebSocketUpgrade,
    ws::{CloseFrame, Message, WebSocket, close_code},
};
use governor::{Quota, RateLimiter};
use kalah_model::protocol::{BEAT, BEAT_SECONDS, SYNC};
use tokio::time::{Instant, interval_at, timeout};

use crate::server::{Error, Limit};

pub(super) const MAX_MESSAGE: usize = 256;
pub(super) const MESSAGES_A_SECOND: NonZeroU32 = NonZeroU32::new(20).unwrap();
pub(super) const BEAT_PERIOD: Duration = Duration::from_secs(BEAT_SECONDS as u64);
/// In bytes. A longer one breaks the protocol.
const LONGEST_REASON: usize = 123;
/// Close codes from 4000 up are ours: this plus the HTTP status, with a reason to show.
const OWN_CODES: u16 = 4000;

pub(crate) trait Feed: Send {
    /// Waits until there may be news.
    fn changed(&mut self) -> impl Future<Output = ()> + Send;

    /// What the page has yet to hear, which may be nothing. `None` sends it off to reconnect.
    fn news(&mut self) -> Option<String>;
}

pub(crate) fn limited(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(MAX_MESSAGE)
        .write_buffer_size(0)
        .max_frame_size(MAX_MESSAGE)
        .max_message_size(MAX_MESSAGE)
}

/// Passes on news until the page goes. `sync` is always answered, if only with an empty message.
pub(crate) async fn relay(socket: &mut WebSocket, mut feed: impl Feed) -> Option<()> {
    let allowance = RateLimiter::direct(Quota::per_second(MESSAGES_A_SECOND));
    let mut beats = interval_at(Instant::now() + BEAT_PERIOD, BEAT_PERIOD);
    let (mut answered, mut is_asked) = (true, true);
    loop {
        match feed.news() {
            None => return send(socket, Message::Close(Some(restart()))).await,
            Some(news) if is_asked || !news.is_empty() => send(socket, Message::text(news)).await?,
            Some(_) => {}
        }
        is_asked = tokio::select! {
            () = feed.changed() => false,
            _ = beats.tick() => {
                std::mem::take(&mut answered).then_some(())?;
                send(socket, Message::text(BEAT)).await?;
                false
            }
            message = socket.recv() => {
                answered = true;
                if allowance.check().is_err() {
                    refuse(socket, &Error::TooMany(Limit::Messages)).await;
                    return None;
                }
                message?.ok()?.to_text().is_ok_and(|text| text == SYNC)
            }
        };
    }
}

pub(crate) async fn say_once(socket: &mut WebSocket, message: String) {
    send(socket, Message::text(message)).await;
    send(socket, Message::Close(Some(restart()))).await;
}

/// A page cannot read why an upgrade failed, so refusals travel in the close frame.
pub(crate) async fn refuse(socket: &mut WebSocket, error: &Error) {
    send(socket, Message::Close(Some(refusal(error)))).await;
}

/// `None` if the reader has gone, or has stalled for a whole beat.
pub(super) async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(BEAT_PERIOD, socket.send(message)).await.ok()?.ok()
}

pub(super) fn refusal(error: &Error) -> CloseFrame {
    let words = error.to_string();
    let reason = words[..words.floor_char_boundary(LONGEST_REASON)].into();
    CloseFrame { code: OWN_CODES + error.status().as_u16(), reason }
}

pub(super) fn restart() -> CloseFrame {
    CloseFrame { code: close_code::RESTART, reason: "".into() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn every_reason_for_closing_fits_its_frame_in_every_language() {
        let limits = [Limit::Sockets, Limit::Messages].map(Error::TooMany);
        let others = [
            Error::TooLarge { bytes: MAX_MESSAGE },
            Error::ServerFull,
            Error::GalleryFull,
            Error::NoTable,
            Error::Storage,
            Error::Damaged,
        ];
        for (language, error) in Language::all()
            .flat_map(|language| limits.iter().chain(&others).map(move |error| (language, error)))
        {
            language.with(|| assert_eq!(refusal(error).reason.as_str(), error.to_string()));
        }
    }
}
