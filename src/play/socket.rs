//! The browser's sockets, opened and closed as a [`Connection`] says.

use std::{cell::RefCell, rc::Rc};

use gloo_events::EventListener;
use kalah_model::{
    client::{Connection, Effect, SocketId},
    protocol::{BEAT, REFUSED},
};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{CloseEvent, MessageEvent, WebSocket};

use crate::browser::{self, now};

const SIGNS_OF_LIFE: [&str; 6] =
    ["online", "offline", "pageshow", "visibilitychange", "pointerdown", "keydown"];

pub(super) enum SocketEvent {
    /// An update as JSON.
    Update(String),
    /// With the server's reason, if it gave one.
    Down(Option<String>),
    /// The viewer is looking and the socket cannot be trusted: ask some other way.
    Stale,
    /// A command that was sent on it was not carried out.
    Refused,
}

pub(super) struct ReconnectingSocket {
    address: String,
    connection: RefCell<Connection>,
    open: RefCell<Vec<OpenSocket>>,
    tell: Box<dyn Fn(SocketEvent)>,
}

struct OpenSocket {
    id: SocketId,
    socket: WebSocket,
    _listeners: [EventListener; 2],
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}

impl ReconnectingSocket {
    /// It opens on the first tick.
    pub(super) fn new(path: &str, tell: impl Fn(SocketEvent) + 'static) -> Rc<Self> {
        let address =
            ["ws", browser::origin().strip_prefix("http").unwrap_or_default(), path].concat();
        let (connection, open) = Default::default();
        let this = Rc::new(Self { address, connection, open, tell: Box::new(tell) });
        for sign in SIGNS_OF_LIFE {
            let this = this.clone();
            browser::listen_always(&window(), sign, move |_| {
                if !document().hidden() {
                    this.check();
                }
            });
        }
        this
    }

    pub(super) fn tick(self: &Rc<Self>) {
        let effects = self.connection.borrow_mut().tick(now());
        self.carry_out(effects, None);
    }

    pub(super) fn check(self: &Rc<Self>) {
        let effects = self.connection.borrow_mut().check(now());
        self.carry_out(effects, None);
    }

    /// Says whether there was a socket to trust with it.
    pub(super) fn send(&self, message: &str) -> bool {
        let id = self.connection.borrow().trusted();
        id.is_some_and(|id| self.send_on(id, message))
    }

    fn send_on(&self, id: SocketId, message: &str) -> bool {
        let open = self.open.borrow();
        open.iter().any(|open| open.id == id && open.socket.send_with_str(message).is_ok())
    }

    fn carry_out(self: &Rc<Self>, effects: Vec<Effect>, mut reason: Option<String>) {
        for effect in effects {
            match effect {
                Effect::Open(id) => self.open(id),
                Effect::Close(id) => self.open.borrow_mut().retain(|open| open.id != id),
                Effect::Send(id, message) => _ = self.send_on(id, message),
                Effect::Stale => (self.tell)(SocketEvent::Stale),
                Effect::Down => (self.tell)(SocketEvent::Down(reason.take())),
            }
        }
    }

    fn open(self: &Rc<Self>, id: SocketId) {
        let Ok(socket) = WebSocket::new(&self.address) else { return };
        let (reader, closer) = (self.clone(), self.clone());
        let _listeners = [
            browser::listen(&socket, "message", move |event| {
                reader.heard(id, event.unchecked_ref())
            }),
            browser::listen(&socket, "close", move |event| {
                closer.closed(id, event.unchecked_ref())
            }),
        ];
        self.open.borrow_mut().push(OpenSocket { id, socket, _listeners });
    }

    fn heard(self: &Rc<Self>, id: SocketId, event: &MessageEvent) {
        let message = event.data().as_string().unwrap_or_default();
        let effects = self.connection.borrow_mut().heard(now(), id, &message);
        self.carry_out(effects, None);
        if message.starts_with(REFUSED) {
            (self.tell)(SocketEvent::Refused);
        } else if message != BEAT {
            (self.tell)(SocketEvent::Update(message));
        }
    }

    fn closed(self: &Rc<Self>, id: SocketId, event: &CloseEvent) {
        let effects = self.connection.borrow_mut().closed(now(), id, browser::random());
        self.carry_out(effects, Some(event.reason()).filter(|reason| !reason.is_empty()));
    }
}
