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

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub(super) stage: Stage,
    pub(super) sitting: RwSignal<Sitting>,
    /// The server runs another build than this page.
    pub(super) outdated: RwSignal<bool>,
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
            origin: StoredValue::new_local(Origin { id, build: update.build, line: None }),
        }
    }

    pub(super) fn connect(self) {
        let mut path = format!("/t/{}/live?tab={}", self.id(), browser::random());
        if let Some(seat) = self.sitting.read_untracked().seat {
            path += &format!("&as={}", seat.name());
        }
        let line = Line::open(&path, move |news| self.receive(news));
        self.origin.write_value().line = Some(line);
        self.stage.wake(move |pit| self.sow(pit));
        self.present(None);
    }

    /// Sends a command until the server has judged it. The counter makes repeats harmless.
    pub(super) fn send(self, command: Command) {
        let Sitting { seat: Some(seat), table, .. } = self.sitting.get_untracked() else { return };
        browser::spawn(async move {
            let mut patience = FIRST_PATIENCE;
            loop {
                let request = pin!(api::act(self.id(), seat, table.counter(), command));
                let answer = match select(request, pin!(browser::sleep(patience))).await {
                    Either::Left((answer, _)) => answer,
                    Either::Right(_) => Err(Failure::unreachable()),
                };
                self.sitting.write().held_up = None;
                match answer {
                    Ok(table) => return self.change(|sitting| sitting.learn(table)),
                    Err(failure) if failure.retry => {
                        self.change(|sitting| sitting.held_up.replace(failure.message).and(None));
                    }
                    Err(failure) => {
                        return self.refused(command, &failure, patience > FIRST_PATIENCE).await;
                    }
                }
                self.check_line();
                browser::sleep(RETRY_PAUSE).await;
                patience = (patience + 1000).min(LONGEST_PATIENCE);
            }
        });
    }

    /// Looks before undoing anything: the move may stand, sent by an earlier try or another tab.
    async fn refused(self, command: Command, failure: &Failure, repeated: bool) {
        self.look().await;
        self.present(None);
        let is_move = matches!(command, Command::Sow(_));
        let unsettled = self.sitting.read_untracked().hoped.as_ref().is_some_and(|hoped| {
            command == hoped.game().sowings().last().map_or(command, |s| Command::Sow(s.pit()))
        });
        if unsettled {
            self.change(|sitting| sitting.hoped.take().and(None));
            self.stage.remark(&format!("Your move was taken back. {failure}"));
        } else if !is_move && !repeated {
            self.stage.remark(&failure.message);
        }
    }

    fn sow(self, pit: Pit) {
        self.sitting.write().hope(pit);
        self.present(None);
        self.send(Command::Sow(pit));
    }

    fn receive(self, news: News) {
        match news {
            News::Update(json, first) => match serde_json::from_str::<Update>(&json) {
                Ok(update) => {
                    self.outdated.set(update.build != self.origin.read_value().build);
                    self.change(|sitting| sitting.hear(update, first));
                }
                Err(_) => self.outdated.set(true),
            },
            News::Down(reason) => self.change(|sitting| sitting.cut_off.replace(reason).and(None)),
            News::Doubt => browser::spawn(self.look()),
        }
    }

    async fn look(self) {
        if let Ok(table) = api::look(self.id()).await {
            self.change(|sitting| sitting.learn(table));
        }
    }

    /// Edits the picture and shows the result, with any remark that the edit returns.
    fn change(self, edit: impl FnOnce(&mut Sitting) -> Option<&'static str>) {
        let remark = edit(&mut self.sitting.write());
        self.present(remark);
    }

    fn present(self, remark: Option<&str>) {
        let sitting = self.sitting.get_untracked();
        let scene = sitting.scene();
        let turn = if scene.phase == Phase::YourMove { "Your turn · " } else { "" };
        document().set_title(&format!("{turn}{} · Kalah", sitting.players()));
        if sitting.table.is_joined() {
            ["invite", "seat-cpu"].into_iter().for_each(browser::close_popover);
        }
        self.stage.present(scene);
        remark.into_iter().for_each(|remark| self.stage.remark(remark));
    }

    fn check_line(self) {
        let line = self.origin.read_value().line.clone();
        line.iter().for_each(Line::check);
    }

    fn id(self) -> String {
        self.origin.read_value().id.clone()
    }
}
