//! A one-move lesson inside the rules, on the real board.

use kalah_engine::{Capture, Game, Pit, Position, Side};
use leptos::prelude::*;

use crate::{
    board::{Board, Cast, Phase, Scene, Stage, Status, Tool},
    browser,
};

#[island]
pub fn Lesson(position: String, answer: String, task: String, praise: String) -> impl IntoView {
    let start: Position = position.parse().expect("a lesson starts from a legal position");
    let before = Scene {
        game: Game::from_position(start, Capture::Standard),
        cast: Cast { you: Some(Side::South), ..Cast::default() },
        phase: Phase::YourMove,
        headline: task,
        ..Scene::idle("")
    };
    let stage = Stage::new(before.clone());
    let before = StoredValue::new(before);

    let sow = move |pit: Pit| {
        let mut scene = before.get_value();
        _ = scene.game.play(pit);
        let headline = if pit.to_string() == answer { &praise } else { "Not that one. Try again!" };
        stage.present(Scene { phase: Phase::Over, headline: headline.into(), ..scene });
    };
    browser::on_start(move || stage.wake(sow));

    view! {
        <div class="lesson" translate="no">
            <Status stage />
            <Board stage />
            <Tool
                label="Try again"
                look="plain"
                state=Signal::derive(move || Some(stage.is_over()))
                press=move || stage.present(before.get_value())
            />
        </div>
    }
}
