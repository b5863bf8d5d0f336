//! The panel beside the board, which a phone opens with "More": options and read-outs.

use kalah_engine::{Place, Side};
use kalah_model::stored::Speed;
use leptos::prelude::*;

use crate::{
    board::{BoardController, Scene, Switch},
    text::{game as words, list, t},
    ui::{Availability, Icon, SheetId, Toggle, Tool},
};

pub(super) fn side_panel(
    board: BoardController,
    top: impl IntoView,
    shows_options: bool,
) -> impl IntoView {
    let has_clocks = Availability::derive(move || Availability::shown_if(board.has_clocks()));
    view! {
        <section id=SheetId::Panel.id() class="sheet panel" popover="" aria-label=t!(panel) tabindex="-1">
            <Tool label=t!(close) icon=Icon::Close opens=SheetId::Panel />
            {top}
            <details class="settings" open=shows_options.then_some("")>
                <summary>{t!(options)}</summary>
                <div class="segments" role="group" aria-label=t!(speed)>
                    {Speed::ALL.map(|speed| speed_button(board, speed))}
                </div>
                <div class="choices">
                    {switch(board, Switch::Flip, t!(flip), Some("f"))}
                    {switch(board, Switch::Sound, t!(sound), Some("m"))}
                    {switch(board, Switch::Shortcuts, t!(shortcuts), None)}
                </div>
            </details>
            <details>
                <summary>{t!(reading_aloud)}</summary>
                <div class="choices">
                    {read_out(board, t!(read_row, side = Side::South), "s", |scene| row(scene, Side::South))}
                    {read_out(board, t!(read_row, side = Side::North), "n", |scene| row(scene, Side::North))}
                    {read_out(board, t!(read_score), "t", |scene| words::score(scene.game.position()))}
                    {read_out(board, t!(read_last_turn), "l", last_turn)}
                    <Tool label=t!(read_clocks) key="c" state=has_clocks press=move || board.read_clocks() />
                    <Tool label=t!(list_keys) key="?" opens=SheetId::Keys />
                </div>
            </details>
            <Tool label=t!(language) icon=Icon::Globe opens=SheetId::Language />
            <p class="offline-ready">{t!(offline_ready)}</p>
        </section>
    }
}

fn speed_button(board: BoardController, speed: Speed) -> impl IntoView {
    let on = Signal::derive(move || board.speed() == speed);
    view! { <Toggle label=t!(speed_name, speed = speed.token()) on press=move || board.set_speed(speed) /> }
}

fn switch(
    board: BoardController,
    switch: Switch,
    label: String,
    key: Option<&'static str>,
) -> impl IntoView {
    let on = Signal::derive(move || board.is_on(switch));
    view! { <Toggle label nostrip:key=key on press=move || board.toggle(switch) /> }
}

fn read_out(
    board: BoardController,
    label: String,
    key: &'static str,
    words: fn(&Scene) -> String,
) -> impl IntoView {
    view! { <Tool label key press=move || board.remark(board.latest(words)) /> }
}

fn row(scene: &Scene, side: Side) -> String {
    let count = |place: Place| scene.game.position().count(place);
    let counts = side.pits().map(|pit| count(Place::Pit(pit)).to_string());
    t!(row, side = side, counts = list(counts), store = count(Place::Store(side)))
}

fn last_turn(scene: &Scene) -> String {
    let turn = scene.game.turns().next_back().unwrap_or_default();
    let sentences = turn.iter().map(|&sowing| scene.players.announcement(sowing));
    let all = sentences.reduce(|first, second| t!(sentences, first = first, second = second));
    all.unwrap_or_else(|| t!(no_one_moved))
}
