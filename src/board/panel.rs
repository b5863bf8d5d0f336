//! The panel beside the board, which a phone opens with "More": moves, options and read-outs.

use kalah_engine::Side;
use leptos::prelude::*;

use super::{Speed, Stage, Toggle, Tool, prefs::Switch, show::Show, words};

pub(super) fn side_panel(stage: Stage, top: impl IntoView) -> impl IntoView {
    view! {
        <section id="panel" class="sheet panel" popover="" aria-label="Moves and options">
            <Tool label="Close" look="close" opens="panel" />
            {top}
            <h2>"Options"</h2>
            <div class="segments" role="group" aria-label="Speed">
                {Speed::ALL.map(|speed| speed_button(stage, speed))}
            </div>
            <div class="choices">
                {switch(stage, Switch::Flip, "Flip", Some("f"))}
                {switch(stage, Switch::Sound, "Sound", Some("m"))}
                {switch(stage, Switch::Shortcuts, "Shortcuts", None)}
            </div>
            <details>
                <summary>"Keys and reading aloud"</summary>
                <div class="choices">
                    {read_out(stage, "Read South’s row", "s", |show| row(show, Side::South))}
                    {read_out(stage, "Read North’s row", "n", |show| row(show, Side::North))}
                    {read_out(stage, "Read the score", "t", score)}
                    {read_out(stage, "Read the last turn", "l", last_turn)}
                    <Tool label="List the keys" look="plain" key="?" opens="keys" />
                </div>
            </details>
        </section>
    }
}

#[component]
pub fn MoveList(stage: Stage) -> impl IntoView {
    let turns = Memo::new(move |_| {
        let show = stage.show.read();
        words::turns(show.settled()).map(|turn| (turn[0].pit().side(), words::turn(turn))).collect()
    });
    let lines = move || {
        let turns: Vec<_> = turns.get();
        turns
            .into_iter()
            .map(|(side, text)| view! { <li class=side.name()>{text}</li> })
            .collect_view()
    };
    view! {
        <h2>"Moves"</h2>
        <div class="moves" role="region" aria-label="Moves" tabindex="0">
            <ol>{lines}</ol>
        </div>
    }
}

fn speed_button(stage: Stage, speed: Speed) -> impl IntoView {
    let chosen = Signal::derive(move || stage.prefs.read().speed == speed);
    view! { <Toggle label=speed.name() on=chosen press=move || stage.prefs.write().set_speed(speed) /> }
}

fn switch(
    stage: Stage,
    switch: Switch,
    label: &'static str,
    key: Option<&'static str>,
) -> impl IntoView {
    let on = Signal::derive(move || stage.prefs.read().is_on(switch));
    view! { <Toggle label nostrip:key=key on press=move || stage.prefs.write().toggle(switch) /> }
}

fn read_out(
    stage: Stage,
    label: &'static str,
    key: &'static str,
    words: fn(&Show) -> String,
) -> impl IntoView {
    view! { <Tool label look="plain" key press=move || stage.remark(&stage.peek(words)) /> }
}

fn row(show: &Show, side: Side) -> String {
    words::row(show.scene.game.position(), side)
}

fn score(show: &Show) -> String {
    words::score(show.scene.game.position())
}

fn last_turn(show: &Show) -> String {
    let sentences: Vec<_> =
        show.last_turn().iter().map(|&s| show.scene.cast.announcement(s)).collect();
    if sentences.is_empty() { "No one has moved yet.".into() } else { sentences.join(" ") }
}
