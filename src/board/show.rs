//! What is on screen: the true scene, and how far the motion has got in showing it.
//! No browser is involved, and the motion never changes the scene.

use kalah_engine::{Game, Pit, Place, Side, Sowing, Value};

use super::{
    Phase, Scene,
    motion::{self, Beat, Frame},
    words,
};

/// More moves than this at once means we were away: only the last turn is worth showing.
const LONGEST_BACKLOG: usize = 12;

pub(super) struct Show {
    pub(super) scene: Scene,
    /// The page has come alive, and takes input.
    pub(super) awake: bool,
    /// How many of the game's moves have been shown to their end, and how many announced.
    pub(super) shown: usize,
    told: usize,
    pub(super) frame: Option<Frame>,
    /// The pit under the pointer or the keyboard's focus.
    pub(super) pointed: Option<Pit>,
    /// The one pit that Tab stops at.
    pub(super) focus: Option<Pit>,
    pub(super) hint: Option<Pit>,
    /// Stands in for the last move's caption until the board next changes.
    pub(super) remark: String,
}

impl Show {
    pub(super) fn new(scene: Scene) -> Self {
        let moves = scene.game.sowings().len();
        Self {
            scene,
            awake: false,
            shown: moves,
            told: moves,
            frame: None,
            pointed: None,
            focus: None,
            hint: None,
            remark: String::new(),
        }
    }

    pub(super) fn restart(&mut self, scene: Scene) {
        *self = Self { awake: self.awake, focus: self.focus, ..Self::new(scene) };
    }

    /// Takes a new truth, and says whether it carries on from the old one. If it does not, the
    /// board jumps straight to it.
    pub(super) fn follow(&mut self, scene: Scene) -> bool {
        let (old, new) = (&self.scene.game, &scene.game);
        let carries_on = continues(old, new);
        if old != new || (scene.phase == Phase::Over) != (self.scene.phase == Phase::Over) {
            self.hint = None;
            self.remark.clear();
        }
        if scene.notice != self.scene.notice && !scene.notice.is_empty() {
            self.remark.clear();
        }
        self.scene = scene;
        if !carries_on {
            self.skip_motion();
            self.told = self.shown;
        }
        carries_on
    }

    fn sowings(&self) -> &[Sowing] {
        self.scene.game.sowings()
    }

    pub(super) fn last_turn(&self) -> &[Sowing] {
        words::turns(self.sowings()).next_back().unwrap_or_default()
    }

    pub(super) fn skip_motion(&mut self) {
        self.shown = self.sowings().len();
        self.frame = None;
    }

    pub(super) fn rewind_last_turn(&mut self) {
        self.shown = self.sowings().len() - self.last_turn().len();
    }

    pub(super) fn skip_backlog(&mut self) {
        if self.sowings().len() - self.shown > LONGEST_BACKLOG {
            self.rewind_last_turn();
        }
    }

    /// The move that is in motion, or next to be.
    pub(super) fn current(&self) -> Option<Sowing> {
        self.sowings().get(self.shown).copied()
    }

    pub(super) fn is_moving(&self) -> bool {
        self.current().is_some()
    }

    /// Sentences for the moves that the motion has reached, each given out once.
    pub(super) fn take_announcements(&mut self) -> Vec<String> {
        let reached = (self.shown + 1).min(self.sowings().len()).max(self.told);
        let told = std::mem::replace(&mut self.told, reached);
        self.sowings()[told..reached].iter().map(|&s| self.scene.cast.announcement(s)).collect()
    }

    pub(super) fn count(&self, place: Place) -> u8 {
        let settled = self.current().map_or(self.scene.game.position(), Sowing::before);
        self.frame.map_or_else(|| motion::counts(settled), |frame| frame.counts)[place.index()]
    }

    /// What pressing `pit` would do right now, if anything.
    pub(super) fn playable(&self, pit: Pit) -> Option<Sowing> {
        let game = &self.scene.game;
        let open = self.awake && self.scene.phase == Phase::YourMove && !self.is_moving();
        game.position().play(pit, game.capture()).ok().filter(|_| open)
    }

    pub(super) fn why_not(&self, pit: Pit) -> &'static str {
        match self.scene.phase {
            Phase::Over => "The game is over.",
            Phase::Waiting => "It is not your turn yet.",
            Phase::Watching => "You are watching this game.",
            Phase::YourMove if self.active() == Some(pit.side()) => "That pit is empty.",
            Phase::YourMove => "That is the other row. Pick a pit with a gold ring.",
        }
    }

    /// The side that is sowing, or about to.
    pub(super) fn active(&self) -> Option<Side> {
        let to_move = self.scene.game.position().turn().filter(|_| self.scene.phase != Phase::Over);
        self.current().map(|sowing| sowing.pit().side()).or(to_move)
    }

    /// The row that the viewer plays from, now or when their turn comes.
    pub(super) fn own_side(&self) -> Side {
        let to_move = self.scene.game.position().turn();
        let mine = to_move.filter(|_| self.scene.phase == Phase::YourMove);
        mine.or(self.scene.cast.you).or(to_move).unwrap_or(Side::South)
    }

    pub(super) fn tab_stop(&self) -> Option<Pit> {
        self.focus.or(self.own_side().pits().next())
    }

    /// The ring or badge that a place wears, named for the style sheet.
    pub(super) fn mark(&self, place: Place) -> Option<&'static str> {
        if let Some(frame) = self.frame {
            let dropped = frame.beat == Beat::Drop && frame.hand.0 == place;
            return frame.lit[place.index()].then_some("taken").or(dropped.then_some("dropped"));
        }
        let preview = self.pointed.and_then(|pit| self.playable(pit));
        if preview.is_some_and(|sowing| sowing.landing() == place) {
            Some("preview")
        } else if self.hint.map(Place::Pit) == Some(place) {
            Some("hint")
        } else {
            self.latest().filter(|sowing| sowing.landing() == place).map(|_| "landed")
        }
    }

    /// A pit's value, and whether no other is better.
    pub(super) fn worth(&self, pit: Pit) -> Option<(Value, bool)> {
        let analysis = self.scene.analysis.filter(|_| self.playable(pit).is_some())?;
        analysis.pits[pit.index()].map(|value| (value, value == analysis.value))
    }

    pub(super) fn label(&self, place: Place) -> String {
        let count = self.scene.game.position().count(place);
        let mut label = format!("{}, {}", words::place(place), words::seeds(count));
        if let Place::Pit(pit) = place
            && let Some(sowing) = self.playable(pit)
        {
            label += &format!(", playable, {}", words::preview(sowing));
            if let Some((value, best)) = self.worth(pit) {
                let certainty = if value.is_exact() { "exact" } else { "estimated" };
                label += &format!(
                    ", {certainty} value {}{}",
                    value.margin(),
                    if best { ", best" } else { "" }
                );
            }
        }
        label
    }

    fn latest(&self) -> Option<Sowing> {
        self.sowings()[..self.shown].last().copied()
    }

    /// The moves whose motion has ended.
    pub(super) fn settled(&self) -> &[Sowing] {
        &self.sowings()[..self.shown]
    }

    pub(super) fn headline(&self) -> String {
        match self.current() {
            Some(sowing) => self.scene.cast.sowing(sowing),
            None => self.scene.headline.clone(),
        }
    }

    pub(super) fn caption(&self) -> String {
        match (self.latest(), self.scene.phase) {
            _ if !self.remark.is_empty() => self.remark.clone(),
            (Some(sowing), _) => self.scene.cast.caption(sowing),
            (None, Phase::YourMove) if !self.is_moving() => "Pick a pit with a gold ring.".into(),
            (None, _) => String::new(),
        }
    }

    /// The few words that float over the board when something happens.
    pub(super) fn bubble(&self) -> Option<String> {
        let sowing = self.current()?;
        match self.frame?.beat {
            Beat::Again => Some("extra turn!".into()),
            Beat::Capture => words::capture(sowing),
            Beat::Sweep => Some(format!("final sweep: {}", sowing.swept()?.iter().sum::<u8>())),
            Beat::Carry | Beat::Drop => None,
        }
    }
}

/// Whether `new` is `old` with nothing but moves added.
pub fn continues(old: &Game, new: &Game) -> bool {
    old.start() == new.start() && new.sowings().starts_with(old.sowings())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scene(moves: &str) -> Scene {
        let mut scene = Scene { phase: Phase::YourMove, ..Scene::idle("") };
        scene.game.play_text(moves).unwrap();
        scene
    }

    #[test]
    fn each_move_is_announced_once_and_in_order_even_when_skipped_or_replayed() {
        let mut show = Show::new(scene(""));
        assert!(show.follow(scene("S3 S6 N1")));
        let mut spoken = show.take_announcements();
        assert_eq!(spoken.len(), 1);
        show.skip_motion();
        spoken.extend(show.take_announcements());
        show.rewind_last_turn();
        spoken.extend(show.take_announcements());

        assert_eq!(spoken.len(), 3);
        for (sentence, pit) in spoken.iter().zip(["South pit 3", "South pit 6", "North pit 1"]) {
            assert!(sentence.contains(&format!("from {pit}")), "{sentence}");
        }
    }

    #[test]
    fn an_undo_in_mid_flight_jumps_to_the_true_board() {
        let mut show = Show::new(scene("S3"));
        show.follow(scene("S3 S6 N1"));
        assert!(!show.follow(scene("")));
        assert!(!show.is_moving());
        assert_eq!(show.count(Place::Store(Side::South)), 0);
    }

    #[test]
    fn no_pit_is_playable_during_motion() {
        let pit = "S6".parse().unwrap();
        let mut show = Show { awake: true, ..Show::new(scene("")) };
        show.follow(scene("S3"));
        assert!(show.playable(pit).is_none());
        show.skip_motion();
        assert!(show.playable(pit).is_some());
    }
}
