//! The game in sentences, for the status line, the move list and screen readers.

use kalah_engine::{
    Deal, HeadStart, Outcome, Place, Position, Rules, Seeds, Side, Sowing, Value, Variant,
};
use kalah_model::{Ending, Match, Player, Role, TimeControl};

use super::{clock, isolated, t};

/// What sentences call the two sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Players {
    /// By [`Side::index`].
    pub(crate) names: [String; 2],
    /// The side that sentences call "you".
    pub(crate) you: Option<Side>,
}

impl Default for Players {
    fn default() -> Self {
        Self { names: Side::ALL.map(side), you: None }
    }
}

pub(crate) fn side(side: Side) -> String {
    t!(side, side = side)
}

pub(crate) fn place(place: Place) -> String {
    match place {
        Place::Pit(pit) => t!(pit, side = pit.side(), number = pit.number()),
        Place::Store(side) => t!(store, side = side),
    }
}

/// `+8`, `−4` or `0`.
pub(crate) fn signed(value: Value) -> String {
    let sign = ["−", "", "+"][(value.margin().signum() + 1) as usize];
    format!("{sign}{}", value.margin().unsigned_abs())
}

/// The `$certainty` of a message.
pub(crate) fn certainty(exact: bool) -> &'static str {
    if exact { "exact" } else { "estimate" }
}

/// The `$effect` of a message: what a move did besides dropping seeds.
pub(crate) fn effect(sowing: Sowing) -> &'static str {
    match sowing.captured() {
        Some(0) => "bank",
        Some(_) => "capture",
        None if sowing.extra_turn() => "again",
        None => "none",
    }
}

/// "captured 5 + 1": the facing seeds, and the one that landed.
pub(crate) fn capture(sowing: Sowing) -> Option<String> {
    sowing.captured().map(|facing| t!(capture, facing = facing))
}

pub(crate) fn variant(variant: Variant) -> Option<String> {
    (variant != Variant::default()).then(|| t!(option_variant, variant = variant))
}

pub(crate) fn seeds_per_pit(seeds: Seeds) -> Option<String> {
    (seeds != Seeds::default()).then(|| t!(seeds, seeds = seeds))
}

pub(crate) fn deal(deal: Deal) -> Option<String> {
    (deal != Deal::default()).then(|| t!(option_deal, deal = deal))
}

pub(crate) fn head_start(head: HeadStart) -> String {
    t!(option_head, side = head.side(), seeds = head.seeds())
}

/// The options that differ from the usual game, as `avalanche · fair start`.
pub(crate) fn options(rules: Rules, control: Option<TimeControl>) -> String {
    let [seeds, deal, head] = match rules.setup() {
        Some(setup) => [seeds_per_pit(setup.seeds), deal(setup.deal), setup.head.map(head_start)],
        None => [None, Some(t!(option_position)), None],
    };
    let mut all = String::new();
    for option in [seeds, variant(rules.variant), deal, head, control.map(clock::control)]
        .into_iter()
        .flatten()
    {
        all.extend([if all.is_empty() { "" } else { " · " }, &option]);
    }
    all
}

/// `2`, `½` or `1½`.
pub(crate) fn points(halves: u32) -> String {
    let whole = if halves == 1 { String::new() } else { (halves / 2).to_string() };
    whole + if halves % 2 == 1 { "½" } else { "" }
}

pub(crate) fn score(position: Position) -> String {
    let [south, north] = Side::ALL.map(|side| position.count(Place::Store(side)));
    t!(score, south = south, north = north)
}

impl Players {
    /// The players of a match, as the viewer in `seat` knows them.
    pub(crate) fn of(state: &Match, seat: Option<Role>) -> Self {
        let has_moved =
            |side: Side| state.game().sowings().iter().any(|sowing| sowing.pit().side() == side);
        let name = |side: Side| match state.player(state.role_of(side)) {
            None if has_moved(side) => self::side(side),
            None => t!(empty_seat),
            Some(Player::Person(name)) => name.clone(),
            Some(Player::Cpu(level)) => t!(opponent, level = level),
            Some(Player::Local) if seat.is_some() => t!(you),
            Some(Player::Local) => self::side(side),
        };
        Self { names: Side::ALL.map(name), you: seat.map(|seat| state.side_of(seat)) }
    }

    /// The `$who` of a message.
    pub(crate) fn who(&self, side: Side) -> &'static str {
        if self.you == Some(side) { "you" } else { "other" }
    }

    pub(crate) fn name(&self, side: Side) -> String {
        isolated(&self.names[side.index()])
    }

    pub(crate) fn turn(&self, side: Side) -> String {
        t!(turn, who = self.who(side), name = self.name(side))
    }

    /// How a game that stands at `position` ended.
    pub(crate) fn result(&self, ending: Ending, position: Position) -> String {
        let store = |side: Side| position.count(Place::Store(side));
        match (ending, ending.outcome(position)) {
            (Ending::Agreed, _) => t!(draw_agreed),
            (Ending::Resigned(side), _) => t!(
                resigned,
                who = self.who(side),
                name = self.name(side),
                winner_who = self.who(side.other()),
                winner = self.name(side.other()),
            ),
            (Ending::OutOfTime(side), outcome) if outcome == Some(Outcome::Win(side)) => {
                t!(
                    out_of_time_won,
                    who = self.who(side),
                    name = self.name(side),
                    most = store(side)
                )
            }
            (Ending::OutOfTime(side), _) => t!(
                out_of_time,
                who = self.who(side),
                name = self.name(side),
                winner_who = self.who(side.other()),
                winner = self.name(side.other())
            ),
            (Ending::Awarded(Some(side)), _) => {
                t!(awarded, who = self.who(side), name = self.name(side))
            }
            (Ending::Awarded(None), _) => t!(awarded_draw),
            (Ending::Played, Some(Outcome::Win(side))) => t!(
                won,
                who = self.who(side),
                name = self.name(side),
                most = store(side),
                least = store(side.other())
            ),
            (Ending::Played, _) => t!(drawn, each = store(Side::South)),
        }
    }

    /// What a move did, short enough for the status line.
    pub(crate) fn caption(&self, sowing: Sowing) -> String {
        let side = sowing.pit().side();
        let sown = t!(
            move_caption,
            who = self.who(side),
            name = self.name(side),
            number = sowing.pit().number(),
            handfuls = sowing.handfuls(),
            effect = effect(sowing),
            facing = sowing.captured().unwrap_or(0),
        );
        self.with_sweep(sown, sowing)
    }

    /// What a move did, for someone who cannot see the board.
    pub(crate) fn announcement(&self, sowing: Sowing) -> String {
        let side = sowing.pit().side();
        let sown = t!(
            move_spoken,
            who = self.who(side),
            name = self.name(side),
            seeds = sowing.seeds(),
            from = place(Place::Pit(sowing.pit())),
            to = place(sowing.landing()),
            handfuls = sowing.handfuls(),
            banked = sowing.banked(),
            effect = effect(sowing),
            facing = sowing.captured().unwrap_or(0),
        );
        t!(sentences, first = self.with_sweep(sown, sowing), second = score(sowing.after()))
    }

    fn with_sweep(&self, mut text: String, sowing: Sowing) -> String {
        for (side, seeds) in Side::ALL.into_iter().zip(sowing.swept().unwrap_or_default()) {
            if seeds > 0 {
                let swept = t!(swept, who = self.who(side), name = self.name(side), seeds = seeds);
                text = t!(sentences, first = text, second = swept);
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use kalah_engine::Game;

    use super::*;

    fn ann_and_me() -> Players {
        Players { names: ["Me".into(), "Ann".into()], you: Some(Side::South) }
    }

    #[test]
    fn a_capture_is_told_with_its_count_and_the_score() {
        let mut game = Game::new(Rules::default());
        game.play_text("S6 N3 S1").unwrap();
        assert_eq!(
            ann_and_me().announcement(game.sowings()[2]),
            "You sowed 5 seeds from South pit 1 to South pit 6 and captured 5 + 1. South 7, North 1."
        );
    }

    #[test]
    fn an_avalanche_is_summed_up_in_one_sentence() {
        let sowing = Game::new(Rules::usual(Seeds::default(), Variant::Avalanche))
            .play("S1".parse().unwrap())
            .unwrap();
        assert_eq!(
            ann_and_me().announcement(sowing),
            "You sowed 14 handfuls from South pit 1 to South pit 5, putting 5 in the store. South 5, North 0."
        );
    }

    #[test]
    fn the_sweep_is_told_and_counted_in_the_result() {
        let start = "0,0,0,0,0,1:22/1,2,0,0,0,1:21/S".parse().unwrap();
        let mut game = Game::from_position(start, Variant::Standard);
        let last = game.play("S6".parse().unwrap()).unwrap();
        assert_eq!(ann_and_me().caption(last), "You sowed pit 6. Ann swept up 4 seeds.");
        assert_eq!(ann_and_me().result(Ending::Played, game.position()), "Ann wins, 25 to 23");
    }
}
