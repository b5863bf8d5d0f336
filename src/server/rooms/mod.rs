//! The one way to change a room: judge, commit, and then bring its tables into line.
//!
//! The room's record says how its tables should be. A commit that changes that also marks the room
//! unsettled, so that whatever a crash interrupts, any node finishes.

mod live;

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Weak},
};

use futures_util::{StreamExt, stream};
use kalah_model::{
    room::{Code, Room, RoomCommand, RoomEvent, RoomRefusal},
    table::{Browser, Request, RoomId},
};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::{Caller, Error, Server, Tables, cluster::Cluster, http::network, jobs::cpu, now};
pub(crate) use live::{LiveRoom, RoomView};

/// Tables written together, over all rooms: a few commits seat the largest round, and moves go between.
const AT_ONCE: usize = 32;
/// How often a command is judged again because another node changed the room first.
const TRIES: usize = 100;

/// Pairing takes a core, so rounds that start together take turns.
static PAIRING: Semaphore = Semaphore::const_new(1);
static SEATING: Semaphore = Semaphore::const_new(AT_ONCE);

pub(crate) struct Rooms {
    tables: Arc<Tables>,
    cluster: Option<Arc<Cluster>>,
    live: Mutex<HashMap<RoomId, Weak<LiveRoom>>>,
}

impl Rooms {
    pub(super) fn new(tables: Arc<Tables>, cluster: Option<Arc<Cluster>>) -> Self {
        Self { tables, cluster, live: Mutex::default() }
    }

    /// Does nothing if the room is there already.
    pub(crate) async fn open(
        &self,
        id: RoomId,
        organiser: Browser,
        address: IpAddr,
    ) -> Result<(), Error> {
        let store = &self.tables.store;
        let room = Room::open(
            now(),
            id,
            organiser,
            store.reserve_code(id).await?,
            &network(address).to_string(),
        );
        store.save_room(&room, false).await?;
        store.note_visitor(organiser, id).await
    }

    /// The room with its results, for a page that does not follow it.
    pub(crate) async fn read(&self, id: RoomId) -> Result<Room, Error> {
        self.tables.store.load_room(id).await
    }

    /// The address of the browser's newest room, while that lets people in or has games in play.
    pub(crate) async fn way_back(&self, browser: Browser) -> Result<Option<String>, Error> {
        let Some(newest) = self.tables.store.rooms_of(browser).await?.into_iter().next() else {
            return Ok(None);
        };
        let is_current = newest.code(now()).is_some() || self.read(newest.id()).await?.is_playing();
        Ok(is_current.then(|| format!("/room/{}", newest.id())))
    }

    /// Keeps the room up to date in memory for as long as the result is held.
    pub(crate) fn live(&self, id: RoomId) -> Arc<LiveRoom> {
        let mut rooms = self.live.lock();
        rooms.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = LiveRoom::start(id, self.tables.clone(), self.cluster.clone());
            rooms.insert(id, Arc::downgrade(&room));
            room
        })
    }

    pub(super) fn forget_idle(&self) {
        self.live.lock().retain(|_, room| room.strong_count() > 0);
    }

    /// Sends every room's pages off to reconnect.
    pub(super) fn close_all(&self) {
        self.live.lock().values().filter_map(Weak::upgrade).for_each(|room| room.close());
    }

    pub(crate) async fn apply(
        self: &Arc<Self>,
        id: RoomId,
        who: Browser,
        command: RoomCommand,
    ) -> Result<Room, Error> {
        // In a task of its own, so that a caller who hangs up cannot stop it halfway.
        let rooms = self.clone();
        let change = tokio::spawn(async move { rooms.commit(id, who, Arc::new(command)).await });
        change.await.map_err(|_| Error::Storage)?
    }

    async fn commit(
        &self,
        id: RoomId,
        who: Browser,
        command: Arc<RoomCommand>,
    ) -> Result<Room, Error> {
        let (store, live) = (&self.tables.store, self.live(id));
        let _order = live.write_lock.lock().await;
        for _ in 0..TRIES {
            let (room, events) = match *command {
                // A whole class may come in at once, and needs no results to do it.
                RoomCommand::Enter { .. } | RoomCommand::TakeOver(_) => {
                    let judged = store.load_room_record(id).await?.apply(now(), who, &command)?;
                    store.note_visitor(who, id).await?;
                    judged
                }
                RoomCommand::Order(_) => {
                    let (room, command) = (store.load_room(id).await?, command.clone());
                    let _turn = PAIRING.acquire().await;
                    let judging =
                        tokio::task::spawn_blocking(move || room.apply(now(), who, &command));
                    judging.await.map_err(|_| Error::Storage)??
                }
            };
            let is_unsettled = events.iter().any(|event| event.concerns_tables());
            if !events.is_empty() && !store.save_room(&room, is_unsettled).await? {
                continue;
            }
            if is_unsettled {
                let is_only_new = events == [RoomEvent::RoundStarted];
                // The command stands whether or not this works, and upkeep will try again.
                _ = self.settle(&room, if is_only_new { room.rounds().len() } else { 1 }).await;
            }
            return Ok(room);
        }
        Err(Error::Storage)
    }

    /// Finishes what a crash or a failed write left undone.
    pub(super) async fn settle_all(&self) -> Result<(), Error> {
        for id in self.tables.store.unsettled_rooms().await? {
            let live = self.live(id);
            // One that is being changed here is about to be settled anyway.
            if let Ok(_order) = live.write_lock.try_lock()
                && let Ok(room) = self.tables.store.load_room(id).await
            {
                _ = self.settle(&room, 1).await;
            }
        }
        Ok(())
    }

    /// Opens, reseats and stops tables as the room wants. Rounds before `from` are taken to be right.
    async fn settle(&self, room: &Room, from: usize) -> Result<(), Error> {
        let stored = self.tables.store.room_tables(room.id(), from).await?;
        let stored: HashMap<_, _> = stored.into_iter().map(|table| (table.id(), table)).collect();
        let earlier = room.rounds().iter().take(from - 1).map(|round| round.boards().len()).sum();
        let seatings: Vec<_> = room.seatings().skip(earlier).collect();
        let settled = stream::iter(seatings).map(|(id, seating)| {
            let stored = stored.get(&id);
            async move {
                let _place = SEATING.acquire().await;
                let follow = Request::Follow(seating.clone());
                let table = match (stored, room.opening(now(), id, &seating)) {
                    (Some(table), _) => table.table.clone(),
                    (None, Some(first)) => {
                        self.tables.open(first.clone()).await.map(|_| first.table)?
                    }
                    // It has expired.
                    (None, None) => return Ok(()),
                };
                if table.apply(now(), &follow)?.is_some() {
                    self.tables.commit(id, &follow).await?;
                } else if table.state().cpu_due().is_some() {
                    cpu::play(&self.tables, id, room.id().to_string());
                }
                Ok(())
            }
        });
        let outcomes: Vec<Result<(), Error>> = settled.buffer_unordered(AT_ONCE).collect().await;
        outcomes.into_iter().collect::<Result<(), _>>()?;
        self.tables.store.mark_settled(room).await
    }

    pub(crate) async fn delete(&self, id: RoomId, who: Browser) -> Result<(), Error> {
        let room = self.tables.store.load_room_record(id).await?;
        room.is_organiser(who).then_some(()).ok_or(RoomRefusal::NotOrganiser)?;
        self.tables.store.delete_room(id).await?;
        room.seatings().for_each(|(table, _)| self.tables.doubt(table));
        Ok(())
    }
}

impl Server {
    /// The room that a code leads to, if it still works or the caller is in that room already.
    ///
    /// Only a code that could be a guess counts against an address. A class shares one with its
    /// teacher, or with the first of them to come in, so its own code works whatever else is tried.
    pub(crate) async fn find_room(&self, code: Code, caller: &Caller) -> Result<Room, Error> {
        let store = &self.tables.store;
        let room = match store.room_with(code).await? {
            Some(id) => match store.load_room_record(id).await {
                Err(Error::NoRoom) => None,
                room => Some(room?),
            },
            None => None,
        };
        let is_inside = |room: &Room| {
            caller
                .browser
                .is_some_and(|who| room.is_organiser(who) || room.player_at(who).is_some())
        };
        let room = room.filter(|room| room.entrance(now(), code).is_some() || is_inside(room));
        let network = network(caller.address).to_string();
        if !room.as_ref().is_some_and(|room| is_inside(room) || room.knows_network(&network)) {
            self.limits.guess(caller.address)?;
        }
        Ok(room.ok_or(RoomRefusal::WrongCode)?)
    }
}
