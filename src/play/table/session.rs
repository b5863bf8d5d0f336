//! Keeps a table's page in step with the server.

use std::{pin::pin, rc::Rc};

use futures_util::future::{Either, select};
use kalah_engine::Pit;
use leptos::prelude::*;

use super::{
    Sitting,
    line::{Line, News},
};
use crate::{
    api::{self, Failure},
    board::{Phase, Stage},
    browser,
    table::{Command, Role, Update},
};

// In milliseconds.
const FIRST_PATIENCE: u32 = 2000;
const LONGEST_PATIENCE: u32 = 10_000;
const RETRY_PAUSE: u32 = 700;
const HOLD: u32 = 600;
/// During a rolling upgrade the next page may be outdated too, so reloads are spaced out.
const LEAST_LIFE: u64 = 2000;

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub(super) stage: Stage,
    pub(super) sitting: RwSignal<Sitting>,
    /// The server runs another build than this page.
    pub(super) outdated: RwSignal<bool>,
    /// While this is above 0 the offer buttons rest: they have just changed, perhaps under a finger.
    pub(super) holds: RwSignal<u32>,
    origin: StoredValue<Origin, LocalStorage>,
}

struct Origin {
    id: String,
    build: String,
    line: Option<Rc<Line>>,
}

impl Session {
    pub(super) fn new(id: String, seat: Option<Role>, update: Update) -> Self {
        let sitting = Sitting { here: update.here, ..Sitting::new(seat, update.table) };
        Self {
            stage: Stage::new(sitting.scene()),
            sitting: RwSignal::new(sitting),
            outdated: RwSignal::new(false),
            holds: RwSignal::new(0),
            origin: StoredValue::new_local(Origin { id, build: update.build, line: None }),
        }
    }

    pub(super) fn connect(self) {
        let mut path = format!("/t/{}/live?tab={}", self.id(), browser::random());
        if let Some(seat) = self.sitting.read_untracked().seat {
            path += &format!("&as={}", seat.name());
        }
        let opened = browser::now();
        let line = Line::open(&path, move |news| self.receive(news, opened));
        self.origin.write_value().line = Some(line);
        self.stage.wake(move |pit| self.sow(pit));
        self.change(|_| {});
    }

    pub(super) fn send(self, command: Command) {
        let Sitting { seat: Some(seat), table, .. } = self.sitting.get_untracked() else { return };
        if !matches!(command, Command::Sow(_)) {
            self.hold();
        }
        browser::spawn(async move {
            self.deliver(seat, table.counter(), command).await;
            self.change(|sitting| sitting.held_up = None);
        });
    }

    /// Sends a command until it has been judged. The counter makes repeats harmless.
    async fn deliver(self, seat: Role, counter: u32, command: Command) {
        let is_move = matches!(command, Command::Sow(_));
        // A move is settled, one way or the other, once the board has changed.
        let settled = || {
            let sitting = self.sitting.read_untracked();
            is_move && (sitting.hoped.is_none() || sitting.table.counter() != counter)
        };
        let mut patience = FIRST_PATIENCE;
        while !settled() {
            let first_try = patience == FIRST_PATIENCE;
            let request = pin!(api::act(self.id(), seat, counter, command));
            let failure = match select(request, pin!(browser::sleep(patience))).await {
                Either::Left((Ok(table), _)) => return self.change(|sitting| sitting.learn(table)),
                Either::Left((Err(failure), _)) => failure,
                Either::Right(_) => Failure::unreachable(),
            };
            if !failure.retry {
                // It may have been refused as a repeat of an earlier try, or of another tab's.
                self.look().await;
                if is_move && !settled() {
                    self.change(|sitting| sitting.hoped = None);
                    self.stage.remark(&format!("Your move was taken back. {failure}"));
                } else if !is_move && first_try {
                    self.stage.remark(&failure.message);
                }
                return;
            }
            if !settled() {
                // One failure may be only the answer going astray, so it is not yet news.
                if !first_try {
                    self.change(|sitting| sitting.held_up = Some(failure.message));
                }
                self.check_line();
                browser::sleep(RETRY_PAUSE).await;
            }
            patience = (patience + 1000).min(LONGEST_PATIENCE);
        }
    }

    fn sow(self, pit: Pit) {
        self.change(|sitting| sitting.hope(pit));
        self.send(Command::Sow(pit));
    }

    fn receive(self, news: News, opened: u64) {
        match news {
            News::Update(json) => {
                let update = serde_json::from_str::<Update>(&json).ok();
                if update
                    .as_ref()
                    .is_none_or(|update| update.build != self.origin.read_value().build)
                {
                    browser::spawn(async move {
                        browser::sleep((opened + LEAST_LIFE).saturating_sub(browser::now()) as u32)
                            .await;
                        self.outdated.set(true);
                    });
                }
                let Some(update) = update else { return };
                if update.table.version() < self.sitting.read_untracked().table.version() {
                    browser::spawn(self.look());
                }
                self.change(|sitting| sitting.hear(update));
            }
            News::Down(reason) => self.change(|sitting| sitting.cut_off = Some(reason)),
            News::Doubt => browser::spawn(self.look()),
        }
    }

    async fn look(self) {
        let known = self.sitting.read_untracked().table.version();
        let Ok(table) = api::look(self.id()).await else { return };
        // Older than what we knew before asking is no race: the database has been restored.
        let restored = table.version() < known;
        self.change(|sitting| if restored { sitting.accept(table) } else { sitting.learn(table) });
    }

    fn change(self, edit: impl FnOnce(&mut Sitting)) {
        let before = self.sitting.get_untracked();
        edit(&mut self.sitting.write());
        self.present(&before);
    }

    fn present(self, before: &Sitting) {
        let sitting = self.sitting.get_untracked();
        let scene = sitting.scene();
        let turn = if scene.phase == Phase::YourMove { "Your turn · " } else { "" };
        document().set_title(&format!("{turn}{} · Kalah", sitting.players()));
        self.stage.present(scene);
        sitting.remark(before).into_iter().for_each(|remark| self.stage.remark(remark));
        sitting.comings_and_goings(before).for_each(|news| self.stage.speak(&news));

        if sitting.table.offer() != before.table.offer() {
            self.hold();
        }
        if sitting.table.is_joined()
            && ["invite", "seat-cpu"].into_iter().any(browser::close_popover)
        {
            self.stage.focus_board();
        }
    }

    fn hold(self) {
        *self.holds.write() += 1;
        browser::spawn(async move {
            browser::sleep(HOLD).await;
            *self.holds.write() -= 1;
        });
    }

    fn check_line(self) {
        let line = self.origin.read_value().line.clone();
        line.iter().for_each(Line::check);
    }

    fn id(self) -> String {
        self.origin.read_value().id.clone()
    }
}
