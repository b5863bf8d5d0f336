//! A board with its best turn numbered on the pits.

use kalah_engine::{Effort, Game, Pit, Side, write_moves};
use kalah_model::{
    Ending,
    study::{BestTurn, Findings},
};

use crate::{
    board::{Badge, Phase, Scene},
    play::study::commentary,
    text::{Players, game as words, list, t},
};

/// A longer turn is read from the pits, or from the panel.
const HEADLINE_MOVES: usize = 5;
/// A badge has room for this many characters, and a mark to say that there are more.
const BADGE_LENGTH: usize = 4;

pub(super) fn scene(game: &Game, findings: &Findings) -> Scene {
    let (position, players) = (game.position(), Players::default());
    let options = words::variant(game.variant()).unwrap_or_default();
    let Some(mover) = position.turn() else {
        let result = players.result(Ending::Played, position);
        return Scene { options, ..Scene::new(game.clone(), players, Phase::Over, result) };
    };
    let turn = findings.best_turn(game.into());

    let headline = match &turn {
        _ if awaits_reply(game) => t!(tap_reply, side = mover),
        Some(BestTurn { pits, .. }) => {
            let moves = write_moves(pits.iter().copied().take(HEADLINE_MOVES));
            t!(
                play_moves,
                side = mover,
                moves = moves,
                more = pits.len().saturating_sub(HEADLINE_MOVES)
            )
        }
        None => t!(thinking),
    };
    let mut scene =
        Scene { options, ..Scene::new(game.clone(), players, Phase::YourMove, headline) };
    if let Some(turn) = turn {
        let outlook = commentary::outlook(mover, turn.value);
        let millions = findings.millions_of_nodes(game.into());
        scene.notice = match Effort::may_solve(position, game.variant()) {
            _ if turn.value.is_exact() => outlook,
            true => t!(outlook_proving, outlook = outlook, millions = millions),
            false => t!(outlook_out_of_reach, outlook = outlook),
        };
        mover.pits().for_each(|pit| scene.badges[pit.index()] = badge(&turn.pits, pit));
    }
    scene
}

/// The viewer's own row is the near one, South's.
pub(super) fn awaits_reply(game: &Game) -> bool {
    let south_has_moved = game.sowings().iter().any(|sowing| sowing.pit().side() == Side::South);
    south_has_moved && game.position().turn() == Some(Side::North)
}

/// The whole answer in a sentence.
pub(super) fn spoken(turn: &BestTurn) -> Option<String> {
    let side = turn.pits.first()?.side();
    let moves = write_moves(turn.pits.iter().copied());
    Some(t!(
        best_turn_spoken,
        side = side,
        moves = moves,
        outlook = commentary::outlook(side, turn.value)
    ))
}

fn badge(turn: &[Pit], pit: Pit) -> Option<Badge> {
    let numbers = (1..).zip(turn).filter(|&(_, &played)| played == pit);
    let numbers: Vec<String> = numbers.map(|(number, _): (u32, _)| number.to_string()).collect();
    let shown =
        (1..=numbers.len()).rfind(|&count| numbers[..count].join(",").len() <= BADGE_LENGTH)?;
    Some(Badge {
        text: numbers[..shown].join(",") + if shown < numbers.len() { "…" } else { "" },
        spoken: t!(turn_steps, numbers = list(numbers.clone())),
        is_best: turn[0] == pit,
        exact_value: None,
    })
}
