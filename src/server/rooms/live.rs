//! A room in memory, for as long as a page or a request is using it.
//!
//! A few times a second it looks at its stored version and at its round's tables, which it keeps
//! live. That is the same on one node as on several, and a burst of moves costs one look.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use kalah_engine::Side;
use kalah_model::{
    room::{Code, PlayerId, Room, Standing},
    table::RoomId,
};
use parking_lot::Mutex;
use tokio::sync::watch;

use crate::server::{Error, Tables, cluster::Cluster, live::LiveTable, now, store::Stored};

const LOOK_PERIOD: Duration = Duration::from_millis(250);
const EXCHANGE_PERIOD: Duration = Duration::from_secs(2);
/// Longer than going from the room's page to a board, or back.
const AWAY_AFTER: Duration = Duration::from_secs(5);

/// A room as its pages are shown it.
#[derive(Clone)]
pub(crate) struct RoomView {
    pub(crate) room: Arc<Room>,
    pub(crate) standings: Arc<[Standing]>,
    /// The code on the wall, unless it has expired.
    pub(crate) code: Option<Code>,
    /// The latest round's, by board, as far as they have been opened.
    pub(crate) tables: Vec<Option<Arc<Stored>>>,
    /// The players who have had no page open for a while, in order.
    pub(crate) away: Arc<[PlayerId]>,
}

pub(crate) struct LiveRoom {
    id: RoomId,
    tables: Arc<Tables>,
    cluster: Option<Arc<Cluster>>,
    /// Held while changing the room, so that this node's commands go one at a time.
    pub(super) write_lock: tokio::sync::Mutex<()>,
    watched: tokio::sync::Mutex<Watched>,
    /// How many sockets each waiting player has here.
    waiting: Mutex<HashMap<PlayerId, usize>>,
    /// `None` before the first look, and once pages must leave.
    view: watch::Sender<Option<Arc<RoomView>>>,
    /// Changes as `view` does, except for moves and who is here, which a waiting player is not shown.
    outline: watch::Sender<()>,
}

#[derive(Default)]
struct Watched {
    tables: Vec<Arc<LiveTable>>,
    seen_at: HashMap<PlayerId, Instant>,
    elsewhere: Vec<PlayerId>,
    exchanged_at: Option<Instant>,
}

/// Counts a player as here until dropped.
pub(crate) struct Presence(Arc<LiveRoom>, PlayerId);

impl LiveRoom {
    pub(super) fn start(
        id: RoomId,
        tables: Arc<Tables>,
        cluster: Option<Arc<Cluster>>,
    ) -> Arc<Self> {
        let (write_lock, watched, waiting, view, outline) = Default::default();
        let live =
            Arc::new(Self { id, tables, cluster, write_lock, watched, waiting, view, outline });
        let weak = Arc::downgrade(&live);
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(LOOK_PERIOD).await;
                let Some(live) = weak.upgrade() else { return };
                if live.latest().is_some() && matches!(live.look().await, Err(Error::NoRoom)) {
                    live.close();
                }
            }
        });
        live
    }

    pub(crate) fn latest(&self) -> Option<Arc<RoomView>> {
        self.view.borrow().clone()
    }

    pub(crate) fn every_change(&self) -> watch::Receiver<Option<Arc<RoomView>>> {
        self.view.subscribe()
    }

    pub(crate) fn outline_changes(&self) -> watch::Receiver<()> {
        self.outline.subscribe()
    }

    pub(crate) fn wait_as(self: &Arc<Self>, player: PlayerId) -> Presence {
        *self.waiting.lock().entry(player).or_default() += 1;
        Presence(self.clone(), player)
    }

    pub(super) fn close(&self) {
        self.view.send_replace(None);
        self.outline.send_replace(());
    }

    /// The room as it is now. Its pages are told if that is news.
    pub(crate) async fn look(&self) -> Result<Arc<RoomView>, Error> {
        let mut watched = self.watched.lock().await;
        let (store, old) = (&self.tables.store, self.latest());
        let mut room = match &old {
            Some(old) if old.room.version() == store.room_version(self.id).await? => {
                old.room.clone()
            }
            _ => Arc::new(store.load_room(self.id).await?),
        };
        let tables = self.watch_tables(&room, &mut watched).await;
        let boards = room.rounds().last().map_or(&[][..], |round| round.boards());
        let news = boards.iter().zip(&tables).filter(|(board, _)| board.seeds().is_none());
        let news: Vec<_> = news
            .filter_map(|(board, table)| {
                Some((board.table(), table.as_ref()?.state().finished_game()?))
            })
            .collect();
        news.iter().for_each(|(table, finished)| Arc::make_mut(&mut room).learn(*table, finished));

        let (away, code) = (self.find_away(&room, &mut watched).await, room.code(now()));
        let same_room =
            old.as_ref().filter(|old| Arc::ptr_eq(&old.room, &room) && old.code == code);
        let versions = |tables: &[Option<Arc<Stored>>]| -> Vec<_> {
            tables.iter().map(|table| table.as_ref().map(|table| table.version())).collect()
        };
        if let Some(old) =
            same_room.filter(|old| *old.away == away && versions(&old.tables) == versions(&tables))
        {
            return Ok(old.clone());
        }
        let opened = |tables: &[Option<Arc<Stored>>]| tables.iter().flatten().count();
        let is_outline_new = same_room.is_none_or(|old| opened(&old.tables) != opened(&tables));
        let standings =
            same_room.map_or_else(|| room.standings().into(), |old| old.standings.clone());
        let view = Arc::new(RoomView { room, standings, code, tables, away: away.into() });
        self.view.send_replace(Some(view.clone()));
        self.outline.send_if_modified(|()| is_outline_new);
        Ok(view)
    }

    /// Keeps the latest round's tables live, so that each commit to one arrives here by itself.
    async fn watch_tables(&self, room: &Room, watched: &mut Watched) -> Vec<Option<Arc<Stored>>> {
        let boards = room.rounds().last().map_or(&[][..], |round| round.boards());
        if watched.tables.first().map(|live| live.id) != boards.first().map(|board| board.table()) {
            watched.tables =
                boards.iter().map(|board| self.tables.live.get_or_create(board.table())).collect();
        }
        for live in watched.tables.iter().filter(|live| live.table().is_none()) {
            match self.tables.refresh(live).await {
                // Upkeep then asks who is at it on other nodes.
                Ok(_) if self.cluster.is_some() => self.tables.doubt(live.id),
                Err(Error::Storage) => break,
                _ => tokio::task::yield_now().await,
            }
        }
        watched.tables.iter().map(|live| live.table()).collect()
    }

    async fn find_away(&self, room: &Room, watched: &mut Watched) -> Vec<PlayerId> {
        let mut here: Vec<_> = self.waiting.lock().keys().copied().collect();
        if let Some(cluster) = &self.cluster
            && watched.exchanged_at.is_none_or(|at| at.elapsed() > EXCHANGE_PERIOD)
        {
            watched.exchanged_at = Some(Instant::now());
            watched.elsewhere = cluster.exchange_waiting(self.id, &here).await.unwrap_or_default();
        }
        here.extend(&watched.elsewhere);
        for (board, live) in
            room.rounds().last().iter().flat_map(|round| round.boards()).zip(&watched.tables)
        {
            let Some(table) = live.table() else { continue };
            let is_here = |&side: &Side| live.here()[table.state().role_of(side).index()];
            here.extend(
                Side::ALL.into_iter().filter(is_here).filter_map(|side| board.player(side)),
            );
        }
        let now = Instant::now();
        watched.seen_at.extend(here.into_iter().map(|player| (player, now)));
        // Someone whom this node has not looked for before gets a moment to connect.
        let away = room.players().filter(|(player, member)| {
            member.browser().is_none()
                || now - *watched.seen_at.entry(*player).or_insert(now) > AWAY_AFTER
        });
        away.map(|(player, _)| player).collect()
    }
}

impl RoomView {
    pub(crate) fn is_away(&self, player: PlayerId) -> bool {
        self.away.binary_search(&player).is_ok()
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let mut waiting = self.0.waiting.lock();
        if let Some(more @ 1..) = waiting.remove(&self.1).map(|sockets| sockets - 1) {
            waiting.insert(self.1, more);
        }
    }
}
