//! Small drawings. The server puts them in the page, so that a browser neither downloads them with
//! its code nor builds a document for each.

use kalah_engine::Level;
use leptos::prelude::*;

/// `name` is a file in `pictures/`, or a level.
pub(crate) fn picture(name: &str) -> impl IntoView + use<> {
    view! { <i class="picture" aria-hidden="true" inner_html=drawing(name)></i> }
}

#[cfg(feature = "ssr")]
fn drawing(name: &str) -> &'static str {
    macro_rules! files {
        ($folder:literal: $($name:literal)+) => {
            [$(($name, include_str!(concat!($folder, $name, ".svg")))),+]
        };
    }
    let pictures = files!("pictures/": "beside" "captures" "chains" "continue" "counting" "defence"
        "friend" "hoarding" "laps" "opening" "practice" "puzzle" "solve" "starving" "traps");
    let faces = files!("../../public/faces/": "400" "500" "600" "700" "800" "900" "1000" "1100" "1200"
        "1300" "1400" "1500" "1600" "1700" "1800" "1900" "2000" "2100" "2200" "2300" "2400");
    pictures.iter().chain(&faces).find(|(file, _)| *file == name).expect("a picture's name").1
}

/// Hydration leaves the server's drawing as it is.
#[cfg(not(feature = "ssr"))]
fn drawing(_: &str) -> &'static str {
    ""
}

pub(crate) fn face_path(level: Level) -> String {
    format!("/faces/{level}.svg")
}

/// A picture that is not known until the page has started. It is hidden while there is none.
pub(crate) fn face(path: Signal<Option<String>>) -> impl IntoView {
    view! { <img class="face" alt="" src=move || path.get() hidden=move || path.read().is_none().then_some("") /> }
}
