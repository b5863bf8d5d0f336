//! What the board shows and says at one moment of its playback.

use kalah_engine::{Pit, Place, Side, Sowing};
use kalah_model::frames::FrameKind;

use super::{Badge, Phase, playback::Playback};
use crate::text::{game as words, t};

/// The ring or badge on a place.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    Taken,
    Dropped,
    Preview,
    Hint,
    Landed,
}

impl Mark {
    /// The value of `data-mark`.
    pub(super) fn token(self) -> &'static str {
        ["taken", "dropped", "preview", "hint", "landed"][self as usize]
    }
}

impl Playback {
    pub(super) fn count(&self, place: Place) -> u8 {
        match self.frame {
            Some(frame) => frame.counts[place.index()],
            None => self.sowing().map_or(self.scene.game.position(), Sowing::before).count(place),
        }
    }

    /// What pressing `pit` would do right now, if anything.
    pub(super) fn playable(&self, pit: Pit) -> Option<Sowing> {
        self.legal(pit).filter(|_| !self.resting)
    }

    /// The same, once the board has rested.
    pub(super) fn legal(&self, pit: Pit) -> Option<Sowing> {
        let game = &self.scene.game;
        let open = self.awake
            && matches!(self.scene.phase, Phase::YourMove | Phase::EarlyMove)
            && !self.is_busy();
        game.position().play(pit, game.variant()).ok().filter(|_| open)
    }

    pub(super) fn why_not(&self, pit: Pit) -> String {
        match self.scene.phase {
            Phase::Over => t!(game_over),
            Phase::Waiting => t!(not_your_turn_yet),
            Phase::Watching => t!(only_watching),
            _ if self.active() == Some(pit.side()) => t!(pit_empty),
            _ => t!(other_row),
        }
    }

    /// The side that is sowing, or about to.
    pub(super) fn active(&self) -> Option<Side> {
        let to_move = self.scene.game.position().turn().filter(|_| self.scene.phase != Phase::Over);
        self.sowing().map(|sowing| sowing.pit().side()).or(to_move)
    }

    /// The row that the viewer plays from, now or when their turn comes.
    pub(super) fn own_side(&self) -> Side {
        let to_move = self.scene.game.position().turn();
        let mine = to_move.filter(|_| self.scene.phase == Phase::YourMove);
        mine.or(self.scene.players.you).or(to_move).unwrap_or(Side::South)
    }

    pub(super) fn tab_stop(&self) -> Option<Pit> {
        self.focus.or(self.own_side().pits().next())
    }

    pub(super) fn mark(&self, place: Place) -> Option<Mark> {
        if let Some(frame) = self.frame {
            let dropped = frame.kind == FrameKind::Drop && frame.hand.at == place;
            return frame.lit[place.index()]
                .then_some(Mark::Taken)
                .or(dropped.then_some(Mark::Dropped));
        }
        let lands_here = |sowing: Sowing| sowing.landing() == place;
        let previewed =
            self.chosen.and_then(|pit| self.legal(pit)).or_else(|| self.playable(self.pointed?));
        if self.chosen.map(Place::Pit) == Some(place) {
            Some(Mark::Taken)
        } else if previewed.is_some_and(lands_here) {
            Some(Mark::Preview)
        } else if self.hint.map(Place::Pit) == Some(place) {
            Some(Mark::Hint)
        } else if self.scene.marked == Some(place) {
            Some(Mark::Taken)
        } else {
            self.last_move().is_some_and(lands_here).then_some(Mark::Landed)
        }
    }

    pub(super) fn badge(&self, pit: Pit) -> Option<&Badge> {
        self.scene.badges[pit.index()].as_ref().filter(|_| self.legal(pit).is_some())
    }

    pub(super) fn label(&self, place: Place) -> String {
        let seeds = self.latest().game.position().count(place);
        let label = t!(place_label, place = words::place(place), seeds = seeds);
        let Place::Pit(pit) = place else { return label };
        let Some(sowing) = self.playable(pit) else { return label };
        let (landing, effect) = (words::place(sowing.landing()), words::effect(sowing));
        let label = t!(place_label_playable, label = label, landing = landing, effect = effect);
        let Some(badge) = self.badge(pit) else { return label };
        t!(place_label_badge, label = label, badge = badge.spoken)
    }

    pub(super) fn shows_result(&self) -> bool {
        self.scene.phase == Phase::Over && self.sowing().is_none()
    }

    pub(super) fn headline(&self) -> String {
        let stalled = self.stalled && self.scene.phase == Phase::Waiting;
        let Some(sowing) = self.sowing() else {
            return if stalled { t!(stalled) } else { self.scene.headline.clone() };
        };
        let (players, side) = (&self.scene.players, sowing.pit().side());
        let (who, name) = (players.who(side), players.name(side));
        match self.frame.map(|frame| frame.handful) {
            Some(number @ 2..) => {
                t!(sowing_on, who = who, name = name, number = number, handfuls = sowing.handfuls())
            }
            _ => t!(sowing, who = who, name = name, seeds = sowing.seeds()),
        }
    }

    pub(super) fn caption(&self) -> String {
        match (self.last_move(), self.scene.phase) {
            _ if !self.remark.is_empty() => self.remark.clone(),
            (Some(sowing), _) => self.scene.players.caption(sowing),
            (None, Phase::YourMove) if !self.is_busy() => t!(pick_a_pit),
            (None, Phase::EarlyMove) if !self.is_busy() => t!(move_early),
            (None, _) => String::new(),
        }
    }

    /// The few words that float over the board when something happens.
    pub(super) fn bubble(&self) -> Option<String> {
        let sowing = self.sowing()?;
        match self.frame?.kind {
            FrameKind::ExtraTurn => Some(t!(bubble_extra_turn)),
            FrameKind::Capture => words::capture(sowing),
            FrameKind::Sweep => Some(t!(bubble_sweep, seeds = sowing.swept()?.iter().sum::<u8>())),
            FrameKind::Carry | FrameKind::Drop | FrameKind::Relay => None,
        }
    }

    fn last_move(&self) -> Option<Sowing> {
        self.scene.game.sowings().last().copied()
    }
}
