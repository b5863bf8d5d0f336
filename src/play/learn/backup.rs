//! Saves progress to a file, and merges one back in.

use js_sys::Array;
use kalah_model::progress::{
    Log, Streak,
    file::{FileError, MAX_BYTES, Progress},
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Blob, Event, File, HtmlElement, HtmlInputElement, Url};

use super::Stored;
use crate::{
    browser::{
        self,
        storage::{self, Key},
    },
    play::{progress, saved},
    text::{isolated, t},
    ui::{Availability, Tool},
};

/// Long enough for a download to have begun.
const LINK_MILLIS: u32 = 60_000;

pub(super) fn backup(
    stored: RwSignal<Stored>,
    refresh: impl Fn() + Copy + Send + 'static,
) -> impl IntoView {
    let (message, is_kept) = (RwSignal::new(String::new()), RwSignal::new(false));
    let is_blocked = RwSignal::new(false);
    browser::on_start(move || {
        is_blocked.set(storage::is_blocked());
        browser::spawn(async move {
            if progress::stored_level().is_some()
                || Log::ALL.map(progress::read).iter().any(|log| !log.is_empty())
            {
                is_kept.set(storage::persist().await);
            }
        });
    });
    let chosen = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        message.set(String::new());
        browser::spawn(async move {
            message.set(load(&file).await);
            refresh();
        });
    };
    let ready = Availability::derive(move || Availability::ready_if(stored.read().level.is_some()));
    view! {
        <h2>{t!(keep_progress)}</h2>
        <p class="quiet">{move || if is_blocked.get() { t!(keep_progress_blocked) } else { t!(keep_progress_about, promised = is_kept.get()) }}</p>
        <div class="choices">
            <Tool label=t!(save_to_file) state=ready press=move || message.set(save().unwrap_or_default()) />
            <Tool label=t!(load_from_file) state=ready press=|| _ = browser::find("[type=file]").inspect(|input| input.click()) />
            <input type="file" hidden="" on:change=chosen />
        </div>
        <p class="outcome" role="status">{move || message.get()}</p>
    }
}

fn here() -> Progress {
    let game = |id: String| Some((id.clone(), storage::get(Key::Game(&id))?));
    Progress {
        logs: Log::ALL.map(progress::read),
        games: storage::ids(Key::Game("")).into_iter().filter_map(game).collect(),
        streak: Streak::read(&storage::get(Key::Streak).unwrap_or_default()),
        level: progress::stored_level(),
    }
}

fn save() -> Option<String> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&here().to_string().into())).ok()?;
    let (url, name) = (
        Url::create_object_url_with_blob(&blob).ok()?,
        format!("kalah-{}.txt", browser::iso_date(browser::today())),
    );
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", &name).ok()?;
    link.click();
    browser::after(LINK_MILLIS, move || _ = Url::revoke_object_url(&url));
    Some(t!(file_offered, file = name))
}

/// Says what happened.
async fn load(file: &File) -> String {
    let name = isolated(&file.name());
    if file.size() > MAX_BYTES.into() {
        return t!(file_foreign, file = name);
    }
    let Some(text) = browser::settled(Ok(file.text())).await.and_then(|text| text.as_string())
    else {
        return t!(file_unreadable, file = name);
    };
    match Progress::read(&text) {
        Err(FileError::Foreign) => t!(file_foreign, file = name),
        Err(FileError::Newer) => t!(file_newer, file = name),
        Ok((loaded, is_damaged)) => {
            let before = here();
            let after = before.clone().merged(loaded);
            match store(&before, &after) {
                true => t!(
                    file_loaded,
                    file = name,
                    games = after.games.len() - before.games.len(),
                    damaged = is_damaged
                ),
                false => t!(file_no_room, file = name),
            }
        }
    }
}

/// Says whether the browser kept it all. The games come last, since they take the most room.
fn store(before: &Progress, after: &Progress) -> bool {
    let mut is_kept = true;
    for (&log, lines) in Log::ALL.iter().zip(&after.logs) {
        is_kept &= progress::change(log, &mut |stored| stored.clone_from(lines));
    }
    if after.streak != before.streak {
        is_kept &= storage::set(Key::Streak, &after.streak.to_string());
    }
    after.level.into_iter().for_each(progress::set_level);
    for (id, game) in after.games.iter().filter(|&(id, game)| before.games.get(id) != Some(game)) {
        if before.games.contains_key(id) {
            saved::reopen(id);
        }
        is_kept &= storage::set(Key::Game(id), game);
    }
    saved::latest(0);
    is_kept
}
