//! "Forget me": says what would go, and then clears the device.

use leptos::prelude::*;

use super::{Games, name_field};
use crate::{
    api,
    browser::{
        self,
        storage::{self, Key},
    },
    text::t,
    ui::{Confirm, SheetId},
};

#[component]
pub(super) fn ConfirmForget(games: Games) -> impl IntoView {
    let Games { saved, seats, removed, message } = games;
    let forget = move || {
        browser::spawn(async move {
            // Seats go only once their owner has been told which they are.
            let unseated = seats.read_untracked().is_some() && api::forget().await.is_ok();
            storage::forget();
            saved.set(Some(Vec::new()));
            removed.set(Vec::new());
            if unseated {
                seats.set(Some(Vec::new()));
                name_field().inspect(|field| field.set_value(&field.default_value()));
            }
            message.set(if unseated { t!(forgotten) } else { t!(forgotten_offline) });
        });
    };
    let games = move || {
        let titles: Vec<_> = seats.read().iter().flatten().map(|seat| seat.title.clone()).collect();
        let known = match *seats.read() {
            None => "unknown",
            Some(_) if titles.is_empty() => "none",
            Some(_) => "some",
        };
        let count = saved.read().as_ref().map_or(0, Vec::len);
        t!(forget_losses, known = known, seats = titles.join("; "), games = count)
    };
    let others = move || {
        let has = |key: Key| saved.read().is_some() && storage::get(key).is_some();
        let unsent = saved.read().is_some() && !storage::ids(Key::Outbox("")).is_empty();
        let losses = [
            unsent.then(|| t!(forget_unsent)),
            has(Key::Streak).then(|| t!(forget_streak)),
            Key::SETTINGS.into_iter().any(has).then(|| t!(forget_settings)),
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
