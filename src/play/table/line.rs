//! A socket that never gives up.
//!
//! A phone's socket can look open long after it has died, so silence is what counts: past a
//! missed beat, or a moment after asking. Every sign of life from the viewer prompts the asking.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{CloseEvent, MessageEvent, WebSocket};

use crate::{
    browser::{self, now},
    table::{BEAT, BEAT_SECONDS, SYNC},
};

// All in milliseconds.
const TICK: u32 = 250;
const ANSWER_WAIT: u64 = 1200;
/// The least time between checks, however fast the presses come.
const CHECK_GAP: u64 = 700;
/// A press restarts a dial only after this long, or a slow network would never get through.
const DIAL_GRACE: u64 = 2500;
const BEAT_WAIT: u64 = (BEAT_SECONDS as u64 + 3) * 1000;
const DIAL_WAIT: u64 = 6000;
const LONGEST_PAUSE: u64 = 4000;

pub(super) enum News {
    /// An update as JSON.
    Update(String),
    /// The line is down, with the server's reason if it gave one.
    Down(String),
    /// The viewer is looking and the line cannot be trusted: ask some other way.
    Doubt,
}

pub(super) struct Line {
    address: String,
    state: RefCell<State>,
    /// Whether a check is wanted, and when the last was made.
    checks: Cell<(bool, u64)>,
    tell: Box<dyn Fn(News)>,
}

#[derive(Default)]
struct State {
    /// The socket that last delivered. It is kept while in doubt, in case it was only slow.
    socket: Option<WebSocket>,
    dialling: Option<(WebSocket, u64)>,
    up: bool,
    /// When silence will mean that the line is down, or when to dial again once it is.
    deadline: u64,
    /// When to admit to the viewer that a line in doubt is down.
    alarm: Option<u64>,
    failures: u32,
}

impl Line {
    pub(super) fn open(path: &str, tell: impl Fn(News) + 'static) -> Rc<Self> {
        let origin = window().location().origin().unwrap_or_default();
        let address = ["ws", origin.strip_prefix("http").unwrap_or_default(), path].concat();
        let line = Rc::new(Self {
            address,
            state: RefCell::default(),
            checks: Cell::default(),
            tell: Box::new(tell),
        });

        for sign in ["online", "offline", "pageshow", "visibilitychange", "pointerdown", "keydown"]
        {
            let line = line.clone();
            browser::listen(&window(), sign, move |_| {
                if !document().hidden() {
                    line.check();
                }
            });
        }
        let ticking = line.clone();
        browser::spawn(async move {
            loop {
                ticking.tick();
                browser::sleep(TICK).await;
            }
        });
        line
    }

    /// Makes sure, within moments, that what is on screen is true.
    pub(super) fn check(self: &Rc<Self>) {
        let (_, last) = self.checks.get();
        if now().abs_diff(last) < CHECK_GAP {
            return self.checks.set((true, last));
        }
        self.checks.set((false, now()));
        let mut state = self.state.borrow_mut();
        if state.up {
            state.deadline = state.deadline.min(now() + ANSWER_WAIT);
            state.socket.iter().for_each(|socket| _ = socket.send_with_str(SYNC));
            return;
        }
        let redial = state.dialling.as_ref().is_none_or(|(_, at)| now() > at + DIAL_GRACE);
        drop(state);
        if redial {
            self.dial();
        }
        (self.tell)(News::Doubt);
    }

    fn tick(self: &Rc<Self>) {
        let mut state = self.state.borrow_mut();
        let alarmed = state.alarm.take_if(|at| now() >= *at).is_some();
        let overdue = now() >= state.deadline;
        let silent = overdue && (state.up || state.dialling.is_some());
        if silent {
            state.alarm = Some(now() + ANSWER_WAIT);
        }
        drop(state);

        if overdue {
            self.dial();
        }
        if silent {
            (self.tell)(News::Doubt);
        }
        if alarmed {
            (self.tell)(News::Down(String::new()));
        }
        if self.checks.get().0 {
            self.check();
        }
    }

    fn dial(self: &Rc<Self>) {
        let mut state = self.state.borrow_mut();
        (state.up, state.deadline) = (false, now() + DIAL_WAIT);
        // Browsers open one socket to a host at a time, so a hung attempt would block this one.
        hang_up(state.dialling.take().map(|(socket, _)| socket));
        let Ok(socket) = WebSocket::new(&self.address) else { return };
        for name in ["message", "close"] {
            let (line, this) = (self.clone(), socket.clone());
            browser::listen(&socket, name, move |event| match name {
                "message" => line.heard(&this, event.unchecked_ref()),
                _ => line.closed(&this, event.unchecked_ref()),
            });
        }
        state.dialling = Some((socket, now()));
    }

    fn heard(&self, socket: &WebSocket, event: &MessageEvent) {
        let old = self.state.replace(State {
            socket: Some(socket.clone()),
            up: true,
            deadline: now() + BEAT_WAIT,
            ..State::default()
        });
        for other in [old.socket, old.dialling.map(|(socket, _)| socket)] {
            hang_up(other.filter(|other| other != socket));
        }
        match event.data().as_string().unwrap_or_default() {
            beat if beat == BEAT => _ = socket.send_with_str(if old.up { BEAT } else { SYNC }),
            json => (self.tell)(News::Update(json)),
        }
    }

    fn closed(&self, socket: &WebSocket, event: &CloseEvent) {
        let mut state = self.state.borrow_mut();
        let ours = state.socket.take_if(|open| open == socket).is_some()
            || state.dialling.take_if(|(dialling, _)| dialling == socket).is_some();
        if !ours || state.dialling.is_some() {
            return;
        }
        // Jittered, so that a restarted server is not met by everyone at once.
        let pause = (250 << state.failures.min(8)).min(LONGEST_PAUSE);
        state.deadline = now() + pause / 2 + u64::from(browser::random()) % pause;
        (state.up, state.alarm, state.failures) = (false, None, state.failures + 1);
        drop(state);
        (self.tell)(News::Down(event.reason()));
    }
}

fn hang_up(socket: Option<WebSocket>) {
    socket.iter().for_each(|socket| _ = socket.close());
}
