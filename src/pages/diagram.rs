//! A still picture of the board, worked out by the engine so that it cannot contradict the rules.

use kalah_engine::{Game, Place, Position, Seeds, Variant};
use leptos::prelude::*;

use crate::board::{Bowl, place_class};

/// The opening position after `moves`, with the last landing place in dashes.
#[component]
pub(super) fn Diagram(
    #[prop(optional)] moves: &'static str,
    #[prop(optional)] variant: Variant,
    /// Rings the playable pits.
    #[prop(optional)]
    ringed: bool,
    caption: String,
) -> impl IntoView {
    let mut game = Game::from_position(Position::opening(Seeds::default()), variant);
    game.play_text(moves).expect("a diagram's moves are legal");
    let position = game.position();
    let landed = game.sowings().last().map(|sowing| sowing.landing());

    let draw = |place: Place| {
        let (kind, name) = match place {
            Place::Pit(pit) if ringed && position.legal().any(|legal| legal == pit) => {
                ("place pit ringed", Some(pit.to_string()))
            }
            Place::Pit(pit) => ("place pit", Some(pit.to_string())),
            Place::Store(_) => ("place store", None),
        };
        let store = name.is_none();
        view! {
            <div class=place_class(kind, place) data-name=name data-mark=(landed == Some(place)).then_some("landed")>
                <Bowl seeds=Signal::stored(position.count(place)) store />
            </div>
        }
    };
    view! {
        <figure>
            <div class="tabletop" aria-hidden="true">
                <div class="board">{Place::all().map(draw).collect_view()}</div>
            </div>
            <figcaption>{caption}</figcaption>
        </figure>
    }
}
