//! Who is connected to a table.

use crate::table::Role;

/// One socket's claim to a place. A spectator's sockets share a tab number, so a reconnection
/// is not turned away by its own dead socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Viewer {
    Player(Role),
    Spectator { tab: u32 },
}

#[derive(Default)]
pub(super) struct Audience(Vec<Viewer>);

impl Audience {
    /// A tab may briefly hold a few sockets, but cannot use its number to pack the gallery.
    const SOCKETS_A_TAB: usize = 4;

    /// Lets the viewer in, unless it is a spectator and the gallery's `places` are taken.
    pub(super) fn admit(&mut self, viewer: Viewer, places: u32) -> bool {
        let already = self.0.iter().filter(|&&other| other == viewer).count();
        let welcome = match viewer {
            Viewer::Player(_) => true,
            Viewer::Spectator { .. } if already > 0 => already < Self::SOCKETS_A_TAB,
            Viewer::Spectator { .. } => self.watchers() < places,
        };
        if welcome {
            self.0.push(viewer);
        }
        welcome
    }

    pub(super) fn release(&mut self, viewer: Viewer) {
        if let Some(place) = self.0.iter().position(|&other| other == viewer) {
            self.0.swap_remove(place);
        }
    }

    pub(super) fn here(&self) -> [bool; 2] {
        Role::ALL.map(|role| self.0.contains(&Viewer::Player(role)))
    }

    pub(super) fn watchers(&self) -> u32 {
        let tab = |viewer: &Viewer| match *viewer {
            Viewer::Spectator { tab } => Some(tab),
            Viewer::Player(_) => None,
        };
        let mut tabs: Vec<u32> = self.0.iter().filter_map(tab).collect();
        tabs.sort_unstable();
        tabs.dedup();
        tabs.len() as u32
    }
}
