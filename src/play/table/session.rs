//! Connects a [`ClientTable`] to the server and to the board.

use std::rc::Rc;

use kalah_model::{
    Action, Command, Role, Time,
    client::{Attempt, ClientTable},
    protocol::Update,
    stored::{read_outbox, write_outbox},
};
use leptos::prelude::*;

use super::{
    scene,
    socket::{ReconnectingSocket, SocketEvent},
};
use crate::{
    api::{self, Failure},
    board::{BoardController, Phase},
    browser::{
        self, now,
        storage::{self, Key},
    },
    play::match_scene::title,
    text::t,
    ui::SheetId,
};

const TICK_MILLIS: u32 = 250;
/// During a rolling upgrade the next page may be outdated too, so reloads are spaced out.
const LEAST_LIFE_MILLIS: u32 = 2000;

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub(super) board: BoardController,
    pub(super) table: RwSignal<ClientTable>,
    pub(super) id: StoredValue<String>,
    link: StoredValue<Link, LocalStorage>,
}

struct Link {
    socket: Option<Rc<ReconnectingSocket>>,
    /// The latest move that was sent on the socket.
    sent: Option<Attempt>,
    build: String,
    cancelled_links: Option<u32>,
    /// The commands that the browser's storage holds.
    stored: String,
    /// The server runs another build than this page, or the seat's links have changed.
    outdated: bool,
}

impl Session {
    pub(super) fn new(id: String, seat: Option<Role>, update: Update) -> Self {
        let link = Link {
            socket: None,
            sent: None,
            build: update.build.clone(),
            cancelled_links: cancelled_links(&update, seat),
            stored: String::new(),
            outdated: false,
        };
        let table = ClientTable::new(seat, update);
        Self {
            board: BoardController::new(scene::current(&table)),
            table: RwSignal::new(table),
            id: StoredValue::new(id),
            link: StoredValue::new_local(link),
        }
    }

    pub(super) fn connect(self) {
        let mut path = format!("/t/{}/live?tab={}", self.id.read_value(), browser::random());
        if let Some(seat) = self.table.read_untracked().seat() {
            path += &format!("&as={seat}");
        }
        let socket = ReconnectingSocket::new(&path, move |event| self.receive(event));
        self.link.write_value().socket = Some(socket.clone());
        self.board.wake(move |pit| self.send(Command::Sow(pit)));
        self.board.queue(scene::introduction(&self.table.read_untracked()));
        self.link.write_value().stored =
            storage::get(Key::Outbox(&self.seat_id())).unwrap_or_default();
        self.change(&|table| table.restore(read_outbox(&self.link.read_value().stored)));

        let may_reload_at = now() + LEAST_LIFE_MILLIS;
        browser::spawn(async move {
            while !self.wants_reload(may_reload_at) {
                socket.tick();
                self.deliver();
                browser::sleep(TICK_MILLIS).await;
            }
            browser::reload();
        });
    }

    pub(super) fn send(self, command: Command) {
        self.change(&|table| table.send(command));
    }

    fn seat_id(self) -> String {
        let seat = self.table.read_untracked().seat();
        seat.map(|seat| format!("{}.{seat}", self.id.read_value())).unwrap_or_default()
    }

    fn wants_reload(self, earliest: Time) -> bool {
        let idle =
            self.table.read_untracked().pending().is_empty() && !untrack(|| self.board.is_busy());
        self.link.read_value().outdated && idle && now() >= earliest
    }

    fn receive(self, event: SocketEvent) {
        // A request can get through where the socket did not, and brings back the reason for a refusal.
        if !matches!(event, SocketEvent::Update(_))
            && let Some(attempt) = { self.link.write_value().sent.take() }
            && self.table.read_untracked().pending().contains(&attempt.action)
        {
            browser::spawn(self.request(attempt));
        }
        match event {
            SocketEvent::Update(json) => {
                let update = serde_json::from_str::<Update>(&json).ok();
                let seat = self.table.read_untracked().seat();
                self.link.update_value(|link| {
                    link.outdated |= update.as_ref().is_none_or(|update| {
                        update.build != link.build
                            || cancelled_links(update, seat) != link.cancelled_links
                    });
                });
                let Some(update) = update else { return };
                if update.table.version < self.table.read_untracked().version() {
                    self.look_soon();
                }
                self.change(&|table| table.update(update.clone()));
            }
            SocketEvent::Down(reason) => self.change(&|table| table.disconnected(reason.clone())),
            SocketEvent::Stale => self.look_soon(),
            SocketEvent::Refused => {}
        }
    }

    /// Makes whichever request is due.
    fn deliver(self) {
        let Some(attempt) = self.table.write_untracked().poll(now()) else { return };
        let (Action { seat, command, counter, sequence }, socket) =
            (attempt.action, self.link.read_value().socket.clone());
        if attempt.number > 1 {
            socket.iter().for_each(ReconnectingSocket::check);
            self.change(&|_| {});
        } else if let (Command::Sow(_), Some(socket)) = (command, socket)
            && let Ok(json) = serde_json::to_string(&api::Act {
                id: self.id.get_value(),
                seat,
                counter,
                command,
                sequence,
            })
            && socket.send(&json)
        {
            self.link.write_value().sent = Some(attempt);
            return;
        }
        browser::spawn(self.request(attempt));
    }

    async fn request(self, attempt: Attempt) {
        let action @ Action { seat, command, counter, sequence } = attempt.action;
        let failure = match api::act(self.id.get_value(), seat, counter, command, sequence).await {
            Ok(snapshot) => return self.change(&|table| table.answered(action, snapshot.clone())),
            Err(failure) if failure.retry => failure,
            // It may have been refused as a repeat of an earlier try, or of another tab's.
            Err(refusal) => match self.look().await {
                Err(failure) if failure.retry => failure,
                _ => return self.change(&|table| table.refused(action, refusal.message.clone())),
            },
        };
        self.change(&|table| table.failed(now(), attempt, failure.reason()));
    }

    fn look_soon(self) {
        browser::spawn(async move { _ = self.look().await });
    }

    async fn look(self) -> Result<(), Failure> {
        let known = self.table.read_untracked().version();
        let snapshot = api::look(self.id.get_value()).await?;
        // Older than what we knew before asking is no race: the database has been restored.
        let take =
            if snapshot.version < known { ClientTable::replace } else { ClientTable::receive };
        self.change(&|table| take(table, snapshot.clone()));
        Ok(())
    }

    /// Makes an edit, and queues all that follows from it.
    fn change(self, edit: &dyn Fn(&mut ClientTable)) {
        let mut table = self.table.write();
        edit(&mut table);
        let news = table.take_news();
        let (cues, players) = (scene::cues(&table, news), title(table.state(), table.seat()));
        let (joined, outbox) = (table.state().is_joined(), write_outbox(table.pending()));
        drop(table);
        // Only when this tab's own commands change, so as not to erase another tab's.
        if self.link.read_value().stored != outbox {
            storage::set(Key::Outbox(&self.seat_id()), &outbox);
            self.link.write_value().stored = outbox;
        }

        self.board.queue(cues);
        let turn = if self.board.latest(|scene| scene.phase) == Phase::YourMove {
            "yours"
        } else {
            "theirs"
        };
        document().set_title(&t!(tab_title, turn = turn, players = players));
        if joined && [SheetId::Invite, SheetId::SeatCpu].into_iter().any(SheetId::close) {
            self.board.focus_board();
        }
        self.deliver();
    }
}

fn cancelled_links(update: &Update, seat: Option<Role>) -> Option<u32> {
    seat.map(|seat| update.cancelled_links[seat.index()])
}
