//! Connects a [`ClientTable`] to the server and to the board.

use std::rc::Rc;

use kalah_engine::Pit;
use kalah_model::{
    Command, Role, Time,
    client::{Attempt, ClientTable, ServerTime, Trouble},
    protocol::{Snapshot, Update},
    stored::{read_outbox, write_outbox},
};
use leptos::prelude::*;

use super::{attention::Attention, scene};
use crate::{
    api::{self, Failure},
    board::{BoardController, CLOCK_TICK_MILLIS, Phase},
    browser::{
        self, now,
        storage::{self, Key},
    },
    play::{
        match_scene::title,
        socket::{ReconnectingSocket, SocketEvent},
    },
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
    /// A move is sent only once its player has confirmed it.
    pub(super) confirms: RwSignal<bool>,
    link: StoredValue<Link, LocalStorage>,
}

struct Link {
    socket: Option<Rc<ReconnectingSocket>>,
    /// The latest move that was sent on the socket.
    sent: Option<Attempt>,
    time: ServerTime,
    build: String,
    cancelled_links: Option<u32>,
    /// The commands that the browser's storage holds.
    stored: String,
    /// The server runs another build than this page, or the seat's links have changed.
    outdated: bool,
}

impl Session {
    pub(super) fn new(id: String, seat: Option<Role>, update: Update) -> Self {
        let (sent_at, mut time) = (update.table.sent_at, ServerTime::default());
        if cfg!(feature = "hydrate") {
            time.observe(browser::steady_now(), sent_at);
        }
        let link = Link {
            socket: None,
            sent: None,
            time,
            build: update.build.clone(),
            cancelled_links: cancelled_links(&update, seat),
            stored: String::new(),
            outdated: false,
        };
        let table = ClientTable::new(seat, update);
        let board = BoardController::new(scene::current(&table));
        board.show_clocks(table.state(), sent_at, false);
        Self {
            board,
            confirms: RwSignal::new(is_of_days(&table)),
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
        storage::get(self.confirm_key()).inspect(|value| self.confirms.set(*value == "on"));
        self.board.wake(move |pit| self.press(pit));
        self.board.queue(scene::introduction(&self.table.read_untracked()));
        self.link.write_value().stored =
            storage::get(Key::Outbox(&self.seat_id())).unwrap_or_default();
        self.change(&|table| table.restore(read_outbox(&self.link.read_value().stored)));

        if self.table.read_untracked().state().time_control().is_some() {
            browser::spawn(self.show_clocks());
        }
        let mut attention = Attention::default();
        let may_reload_at = now() + LEAST_LIFE_MILLIS;
        browser::spawn(async move {
            while !self.wants_reload(may_reload_at) {
                socket.tick();
                self.deliver();
                attention.tick(&self.id.read_value(), &self.table.read_untracked(), &socket);
                browser::sleep(TICK_MILLIS).await;
            }
            browser::reload();
        });
    }

    pub(super) fn send(self, command: Command) {
        self.change(&|table| table.send(command));
    }

    /// Sows a pit, or marks it if it has yet to be confirmed.
    pub(super) fn press(self, pit: Pit) {
        if self.confirms.get_untracked() && untrack(|| self.board.chosen()) != Some(pit) {
            self.board.choose(Some(pit), t!(confirm_pit, number = pit.number()));
        } else {
            self.board.choose(None, String::new());
            self.send(Command::Sow(pit));
        }
    }

    pub(super) fn toggle_confirming(self) {
        *self.confirms.write() ^= true;
        storage::set(self.confirm_key(), if self.confirms.get_untracked() { "on" } else { "off" });
    }

    /// What suits a game of days would be too slow for any other, so each has its own setting.
    fn confirm_key(self) -> Key<'static> {
        Key::Confirm(if is_of_days(&self.table.read_untracked()) { "days" } else { "other" })
    }

    async fn show_clocks(self) {
        loop {
            let now = self.link.read_value().time.now(browser::steady_now());
            self.table.with_untracked(|table| {
                self.board.show_clocks(table.state(), now, table.trouble().is_some())
            });
            browser::sleep(CLOCK_TICK_MILLIS).await;
        }
    }

    fn note_time(self, snapshot: &Snapshot) {
        self.link.write_value().time.observe(browser::steady_now(), snapshot.sent_at);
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
                let update = api::from_json::<Update>(&json);
                let seat = self.table.read_untracked().seat();
                self.link.update_value(|link| {
                    link.outdated |= update.as_ref().is_none_or(|update| {
                        update.build != link.build
                            || cancelled_links(update, seat) != link.cancelled_links
                    });
                });
                let Some(update) = update else { return };
                self.note_time(&update.table);
                if update.table.version < self.table.read_untracked().version() {
                    self.look_soon();
                }
                self.change(&|table| table.update(update.clone()));
            }
            SocketEvent::Down(reason) => {
                self.link.write_value().time.doubt();
                self.change(&|table| table.disconnected(reason.clone()));
            }
            SocketEvent::Stale => self.look_soon(),
            SocketEvent::Refused => {}
        }
    }

    /// Makes whichever request is due.
    fn deliver(self) {
        let Some(attempt) = self.table.write_untracked().poll(now()) else { return };
        let (action, socket) = (attempt.action, self.link.read_value().socket.clone());
        if attempt.number > 1 {
            socket.iter().for_each(ReconnectingSocket::check);
            self.change(&|_| {});
        } else if let (Command::Sow(_), Some(socket)) = (action.command, socket)
            && socket.send(&api::to_json(&api::Act::new(self.id.get_value(), action)))
        {
            self.link.write_value().sent = Some(attempt);
            return;
        }
        browser::spawn(self.request(attempt));
    }

    async fn request(self, attempt: Attempt) {
        let action = attempt.action;
        let failure = match api::call(api::Act::new(self.id.get_value(), action)).await {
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

    /// Asks only while the server is giving a reason for turning the socket away.
    pub(super) async fn is_deleted(self) -> bool {
        let is_refused =
            matches!(self.table.read_untracked().trouble(), Some(Trouble::Explained(_)));
        is_refused && self.look().await.is_err_and(|failure| !failure.retry)
    }

    fn look_soon(self) {
        browser::spawn(async move { _ = self.look().await });
    }

    async fn look(self) -> Result<(), Failure> {
        let known = self.table.read_untracked().version();
        let snapshot = api::call(api::Look { id: self.id.get_value() }).await?;
        self.note_time(&snapshot);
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

pub(super) fn is_of_days(table: &ClientTable) -> bool {
    table.state().time_control().is_some_and(|control| control.days().is_some())
}

fn cancelled_links(update: &Update, seat: Option<Role>) -> Option<u32> {
    seat.map(|seat| update.cancelled_links[seat.index()])
}
