//! "Your games": those saved here or held at tables.

mod entry;
mod forget;
mod state;
mod unsent;

use leptos::prelude::*;

use crate::{
    browser,
    text::t,
    ui::{Availability, LinkTool, SheetId, Tool, guard, line},
};
use entry::{Entry, Progress};
use forget::ConfirmForget;
use state::{FIRST, Games};

/// How many more each press of "Show more" lists.
const PAGE: usize = 24;

/// `children` are the ways to start a game, which go between the list and "Forget me".
#[island]
pub fn GameList(children: Children) -> impl IntoView {
    let games @ Games { saved, seats, removed, message, farewell, is_cut_off, more, .. } =
        Games::default();
    browser::on_start(move || games.start());

    let entries = Memo::new(move |_| games.entries());
    let show_more = move || {
        *more.write() += PAGE;
        games.read_saved();
    };
    let listed = Memo::new(move |_| listed(&entries.read(), more.get()));
    let order = Memo::new(move |before: Option<&Vec<String>>| {
        let order: Vec<_> = listed.read().iter().map(|entry| entry.href.clone()).collect();
        if before.is_some_and(|before| !order.starts_with(before)) {
            // Games have moved up or down, perhaps under a finger.
            browser::find(".shelf").inspect(|list| guard::rest(list));
            keep_focus(&order);
        }
        order
    });
    let row = move |href: String| {
        let entry =
            Memo::new(move |_| listed.read().iter().find(|entry| entry.href == href).cloned());
        move || entry.get().map(|entry| entry.view(move |entry| games.press(entry)))
    };
    let class = move || match (
        entries.read().is_empty() && removed.read().is_empty(),
        seats.read().is_some() || is_cut_off.get(),
    ) {
        (false, true) => "yours some known",
        (false, false) => "yours some",
        (true, true) if !is_cut_off.get() => "yours none",
        (true, _) => "yours",
    };
    let trouble = Signal::derive(move || {
        if is_cut_off.get() {
            t!(tables_need_network, listed = seats.read().is_some())
        } else {
            String::new()
        }
    });
    let shown_if = |test: Box<dyn Fn() -> bool + Send + Sync>| {
        Availability::derive(move || Availability::shown_if(test()))
    };
    view! {
        <p class="your-room" translate="no"><LinkTool label=t!(your_room) href=games.room.into() /></p>
        <section class=class translate="no" aria-labelledby="yours">
            <div class="choices">
                <h2 id="yours" tabindex="-1">{t!(your_games)}</h2>
                <Tool label=t!(put_back) state=shown_if(Box::new(move || !removed.read().is_empty())) press=move || games.put_back() />
                <Tool label=t!(show_more) state=shown_if(Box::new(move || entries.read().len() > listed.read().len())) press=show_more />
            </div>
            <ul class="shelf"><For each=move || order.get() key=String::clone children=row /></ul>
            <p class="quiet" aria-live="polite">{move || message.get()}</p>
            {line("quiet", trouble)}
        </section>
        {children()}
        <div class="choices leaving" translate="no">
            <Tool label=t!(forget_me) state=shown_if(Box::new(move || saved.read().is_some())) opens=SheetId::Forget press=move || games.take_stock() />
            <p class="quiet" role="status" tabindex="-1">{move || farewell.get()}</p>
            <ConfirmForget games />
        </div>
    }
}

/// A row that moves or goes loses the keyboard's focus, so this gives it to that game or to the next.
fn keep_focus(order: &[String]) -> Option<()> {
    let links = || browser::find(".shelf").map(|list| browser::find_all(&list, "li > a"));
    let focused = browser::find(".shelf li:focus-within > a")?;
    let stayed = order.iter().position(|href| focused.get_attribute("href").as_ref() == Some(href));
    let index = stayed.or(links()?.iter().position(|link| *link == focused))?;
    browser::before_paint(move || {
        let links = links().unwrap_or_default();
        let next = links.get(index).or(links.last()).cloned().or_else(|| browser::find("#yours"));
        next.inspect(browser::focus_in_place);
    });
    Some(())
}

/// Every game that awaits a move is listed, and none that was put away until more are asked for.
fn listed(entries: &[Entry], more: usize) -> Vec<Entry> {
    let before = |progress: Progress| entries.partition_point(|entry| entry.progress < progress);
    let first = before(Progress::OnThisDevice).max(FIRST).min(before(Progress::PutAway));
    entries.iter().take(first + more).cloned().collect()
}
