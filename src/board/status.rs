//! The words that go with a board.

use leptos::{html::Div, prelude::*};
use web_sys::Element;

use super::BoardController;
use crate::{browser, ui::line};

#[component]
pub(crate) fn Status(board: BoardController) -> impl IntoView {
    let (playback, root) = (board.playback, NodeRef::<Div>::new());
    browser::on_start(move || {
        let Some(root) = root.get_untracked().map(Element::from) else { return };
        let watched = root.clone();
        let refit = move || {
            let root = root.clone();
            browser::before_paint(move || fit(&root));
        };
        refit();
        browser::observe_text(&watched, refit.clone());
        browser::listen_always(&window(), "resize", move |_| refit());
    });
    view! {
        <div class=move || if playback.read().shows_result() { "status over" } else { "status" } node_ref=root>
            <p class="headline">{move || playback.read().headline()}</p>
            {line("notice", Signal::derive(move || playback.read().scene.notice.clone()))}
            <p class=move || if playback.read().remark.is_empty() { "caption" } else { "caption remark" }>
                {move || playback.read().caption()}
            </p>
            {line("options", Signal::derive(move || playback.read().scene.options.clone()))}
        </div>
    }
}

/// Its height is fixed so that the board never moves, so long words are made smaller instead.
fn fit(status: &Element) {
    for size in ["", "small", "small smaller", "small smaller smallest"] {
        if status.get_attribute("data-size").unwrap_or_default() != size {
            _ = status.set_attribute("data-size", size);
        }
        if status.scroll_height() <= status.client_height() {
            break;
        }
    }
}
