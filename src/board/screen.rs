//! A whole game's page: the players, the board, the status line and the tools.

use kalah_engine::Side;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::{Board, Stage, Tool, keys, panel::side_panel};
use crate::browser;

#[component]
pub fn Screen<P: IntoView + 'static, T: IntoView + 'static>(
    stage: Stage,
    /// What goes in the side panel, above the viewer's options.
    panel: P,
    /// The tools under the board.
    children: TypedChildren<T>,
) -> impl IntoView {
    browser::on_start(move || {
        browser::listen(&window(), "keydown", move |event| {
            if stage.prefs.read_untracked().shortcuts {
                keys::on_page(stage, event.unchecked_ref());
            }
        });
    });
    let class = move || if stage.prefs.read().flipped { "screen flipped" } else { "screen" };

    view! {
        <div class=class translate="no">
            {Side::ALL.map(|side| player(stage, side))}
            <Board stage flips=true />
            <Status stage />
            <div class="tools">
                {children.into_inner()()}
                <Tool label="More" look="more" opens="panel" />
            </div>
            {side_panel(stage, panel)}
        </div>
    }
}

fn player(stage: Stage, side: Side) -> impl IntoView {
    let show = stage.show;
    let class = move || {
        let active = if show.read().active() == Some(side) { " active" } else { "" };
        format!("player {}{active}", side.name())
    };
    view! {
        <p class=class>
            <bdi>{move || show.read().scene.cast.names[side.index()].clone()}</bdi>
            <small>{move || show.read().scene.cast.notes[side.index()].clone()}</small>
        </p>
    }
}

#[component]
pub fn Status(stage: Stage) -> impl IntoView {
    let show = stage.show;
    view! {
        <div class=move || if stage.is_over() { "status over" } else { "status" }>
            <p class="headline">{move || show.read().headline()}</p>
            <p class="notice" hidden=move || show.read().scene.notice.is_empty().then_some("")>{move || show.read().scene.notice.clone()}</p>
            <p class=move || if show.read().remark.is_empty() { "caption" } else { "caption remark" }>{move || show.read().caption()}</p>
        </div>
    }
}

/// Fast-forward while seeds are moving, and otherwise the last turn again.
#[component]
pub fn Replay(
    stage: Stage,
    #[prop(into, default = Signal::stored(true))] shown: Signal<bool>,
) -> impl IntoView {
    let skip = move || (shown.get() && stage.is_moving()).then_some(true);
    let again = move || {
        (shown.get() && !stage.is_moving()).then(|| !stage.show.read().last_turn().is_empty())
    };
    view! {
        <Tool label="Fast-forward" look="skip" key="." state=Signal::derive(skip) press=move || stage.finish() />
        <Tool
            label="Last turn"
            look="replay"
            key="r"
            state=Signal::derive(again)
            press=move || stage.replay_last_turn()
        />
    }
}
