//! "Forget me": says what would go, and then clears the device.

use kalah_model::progress::Log;
use leptos::prelude::*;

use super::Games;
use crate::{
    api,
    browser::{
        self, push,
        storage::{self, Key},
    },
    text::{list, t},
    ui::{Confirm, SheetId},
};

#[component]
pub(super) fn ConfirmForget(games: Games) -> impl IntoView {
    let Games { saved, saved_count, seats, rooms, removed, message, farewell, .. } = games;
    let forget = move || {
        browser::spawn(async move {
            // Seats go only once their owner has been told which they are.
            let unseated = seats.read_untracked().is_some()
                && rooms.read_untracked().is_some()
                && api::call(api::Forget {}).await.is_ok();
            storage::forget();
            games.read_saved();
            removed.set(Vec::new());
            if unseated {
                games.clear_seats();
            }
            message.set(String::new());
            farewell.set(if unseated { t!(forgotten) } else { t!(forgotten_offline) });
            // With no network the server still has the subscription, but can no longer use it.
            push::set_badge(0).await;
            push::close_notifications("").await;
            push::unsubscribe().await;
        });
    };
    let games = move || {
        let titles: Vec<_> = seats.read().iter().flatten().map(|seat| seat.title.clone()).collect();
        let known = match *seats.read() {
            None => "unknown",
            Some(_) if titles.is_empty() => "none",
            Some(_) => "some",
        };

        t!(forget_losses, known = known, seats = list(titles), games = saved_count.get())
    };
    let others = move || {
        let has = |key: Key| saved.read().is_some() && storage::get(key).is_some();
        let has_any = |kind: Key| saved.read().is_some() && !storage::ids(kind).is_empty();
        let has_settings = Key::SETTINGS.into_iter().any(has)
            || [Key::Confirm(""), Key::Choices("")].into_iter().any(has_any);
        let losses = [
            rooms.get().filter(|&count| count > 0).map(|count| t!(forget_rooms, count = count)),
            has_any(Key::Outbox("")).then(|| t!(forget_unsent)),
            has(Key::Notices).then(|| t!(forget_notices)),
            (has(Key::Level) || Log::ALL.map(Key::Log).into_iter().any(has))
                .then(|| t!(forget_progress)),
            has(Key::Streak).then(|| t!(forget_streak)),
            has_settings.then(|| t!(forget_settings)),
        ];
        losses.into_iter().flatten().map(|loss| view! { <p>{loss}</p> }).collect_view()
    };
    view! {
        <Confirm id=SheetId::Forget question=t!(forget_question) yes=t!(forget_yes) confirmed=forget>
            <p>{games}</p>
            {others}
            <p class="quiet">{t!(forget_advice)}</p>
        </Confirm>
    }
}
