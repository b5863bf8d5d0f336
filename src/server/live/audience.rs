//! Who is connected to a table.

use kalah_model::Role;
use serde::{Deserialize, Serialize};

/// One socket's claim to a place. A spectator's sockets share a tab number, so a reconnection
/// is not turned away by its own dead socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::server) enum Viewer {
    Player(Role),
    Spectator { tab: u32 },
}

#[derive(Default)]
pub(in crate::server) struct Audience {
    pub(in crate::server) local: Vec<Viewer>,
    /// Connected to other nodes.
    pub(in crate::server) remote: Vec<Viewer>,
}

impl Audience {
    /// A tab may briefly hold a few sockets, but cannot use its number to pack the gallery.
    const SOCKETS_A_TAB: usize = 4;

    /// Lets the viewer in, unless it is a spectator and the gallery's `places` are taken.
    pub(in crate::server) fn admit(&mut self, viewer: Viewer, places: u32) -> bool {
        let already = self.all().filter(|&other| other == viewer).count();
        let welcome = match viewer {
            Viewer::Player(_) => true,
            Viewer::Spectator { .. } if already > 0 => already < Self::SOCKETS_A_TAB,
            Viewer::Spectator { .. } => self.watchers() < places,
        };
        if welcome {
            self.local.push(viewer);
        }
        welcome
    }

    /// Says whether the viewer was there.
    pub(in crate::server) fn release(&mut self, viewer: Viewer) -> bool {
        let place = self.local.iter().position(|&other| other == viewer);
        place.map(|place| self.local.swap_remove(place)).is_some()
    }

    pub(in crate::server) fn here(&self) -> [bool; 2] {
        Role::ALL.map(|role| self.all().any(|viewer| viewer == Viewer::Player(role)))
    }

    pub(in crate::server) fn watchers(&self) -> u32 {
        let tab = |viewer: Viewer| match viewer {
            Viewer::Spectator { tab } => Some(tab),
            Viewer::Player(_) => None,
        };
        let mut tabs: Vec<u32> = self.all().filter_map(tab).collect();
        tabs.sort_unstable();
        tabs.dedup();
        tabs.len() as u32
    }

    fn all(&self) -> impl Iterator<Item = Viewer> {
        self.local.iter().chain(&self.remote).copied()
    }
}
