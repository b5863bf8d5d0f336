//! The list of branches. Each is written out, with what sets it apart in bold.

use kalah_engine::{Sowing, write_moves};
use leptos::prelude::*;

use super::{lines::Branch, session::Session};
use crate::{
    browser,
    text::t,
    ui::{Icon, guard},
};

#[component]
pub(super) fn Branches(session: Session) -> impl IntoView {
    let lines = Memo::new(move |_| session.state.read().lines.clone());
    let rows = move || {
        let lines = lines.read();
        let written = |moves: &[Sowing]| write_moves(moves.iter().map(|sowing| sowing.pit()));
        let branch = |Branch { line, shared, common, own }: Branch| {
            let ply = shared + common.len() + 1;
            (
                line,
                ply,
                format!("{}. {}", shared + 1, written(common)).trim_end().to_owned(),
                written(own),
            )
        };
        let mut rows: Vec<_> = lines.branches().map(branch).collect();
        if !rows.is_empty() {
            let left_at = lines.branches().find(|branch| branch.line == lines.current());
            rows.insert(
                0,
                (
                    0,
                    left_at.map_or(lines.ply(), |branch| branch.shared),
                    String::new(),
                    t!(the_game),
                ),
            );
        }
        let row = |(line, ply, common, own): (usize, usize, String, String)| {
            let label = t!(delete_branch, moves = format!("{common} {own}"));
            view! {
                <li>
                    <button aria-current=(line == lines.current()).then_some("true") on:click=move |_| session.show_place(line, ply)>
                        {common} " " <b>{own}</b>
                    </button>
                    <button class="tool" aria-label=label hidden=(line == 0).then_some("") on:click=move |_| delete(session, line)>
                        {Icon::No.view()}
                    </button>
                </li>
            }
        };
        rows.into_iter().map(row).collect_view()
    };
    view! { <ul class="branches" aria-label=t!(branches)>{rows}</ul> }
}

fn delete(session: Session, line: usize) {
    // The next branch moves up under the same finger.
    browser::find(".branches").inspect(|list| guard::rest(list));
    session.delete_branch(line);
    browser::find(".panel").inspect(browser::focus_in_place);
}
