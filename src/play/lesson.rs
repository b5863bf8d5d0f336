//! A one-move lesson inside the rules, on the real board.

use kalah_engine::{Game, Pit, Position, Side};
use leptos::prelude::*;

use crate::{
    board::{Board, BoardController, Cue, Phase, Scene, Status},
    browser,
    text::{Players, game as words, t},
    ui::{Availability, Tool},
};

#[island]
pub fn Lesson(
    position: String,
    #[prop(optional)] variant: Option<String>,
    answer: String,
    task: String,
    praise: String,
) -> impl IntoView {
    let start: Position = position.parse().expect("a lesson starts from a legal position");
    let players = Players { you: Some(Side::South), ..Players::default() };
    let before = Scene::new(
        Game::from_position(start, variant.and_then(|name| name.parse().ok()).unwrap_or_default()),
        players,
        Phase::YourMove,
        task,
    );
    let board = BoardController::new(before.clone());
    let before = StoredValue::new(before);

    let sow = move |pit: Pit| {
        let mut scene = before.get_value();
        let Ok(sowing) = scene.game.play(pit) else { return };
        // A wrong move is shown, and then the seeds go back for another try.
        let (words, after) = if pit.to_string() == answer {
            (praise.clone(), Scene { phase: Phase::Over, headline: praise.clone(), ..scene })
        } else {
            let notice = t!(lesson_wrong, landing = words::place(sowing.landing()));
            (notice.clone(), Scene { notice, ..before.get_value() })
        };
        board.queue(vec![Cue::Move(sowing), Cue::show(after), Cue::Say(words)]);
    };
    let restart = move || {
        let scene = before.get_value();
        let task = Cue::Say(scene.headline.clone());
        board.cut_to(scene, vec![task]);
    };
    browser::on_start(move || board.wake(sow));

    view! {
        <div class="lesson" translate="no">
            <Status board />
            <Board board />
            <Tool
                label=t!(try_again)
                state=Availability::derive(move || Availability::ready_if(board.is_over() || board.scene(|scene| !scene.notice.is_empty())))
                press=restart
            />
        </div>
    }
}
