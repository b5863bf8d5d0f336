//! Line icons for the tools. They are inline, since a browser builds a whole document for each SVG
//! image, which on a slow phone takes longer than the rest of a press.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Icon {
    Undo,
    Hint,
    Skip,
    Replay,
    Again,
    More,
    Link,
    Bell,
    Cpu,
    Draw,
    Yes,
    No,
    Close,
    Review,
    Edit,
    Back,
    Forward,
    Globe,
}

impl Icon {
    /// The class that it gives its tool, and its path.
    pub(super) fn look(self) -> (&'static str, &'static str) {
        match self {
            Self::Undo => ("undo", "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"),
            Self::Hint => (
                "hint",
                "m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
            ),
            Self::Skip => ("skip", "m4 6 7 6-7 6zm9 0 7 6-7 6z"),
            Self::Replay => ("replay", "M4 12a8 8 0 1 0 3-6.2L4 8m0-5v5h5m1.5 1.5v5l4-2.5z"),
            Self::Again => ("again", "M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5"),
            Self::More => ("more", "M4 7h16M4 12h16M4 17h16"),
            Self::Link => {
                ("link", "m9 15 6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1")
            }
            Self::Bell => ("bell", "M4 17h16l-2-3V9A6 6 0 0 0 6 9v5zm6 4h4"),
            Self::Cpu => ("cpu", "M5 8h14v11H5zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3"),
            Self::Draw => ("draw", "M5 9h14M5 15h14"),
            Self::Yes => ("yes", "m4 13 5 5L20 7"),
            Self::No => ("no", "M6 6l12 12M18 6 6 18"),
            Self::Close => ("close", "M6 6l12 12M18 6 6 18"),
            Self::Review => ("review", "M4 4v16h16M8 15l4-6 3 3 5-6"),
            Self::Edit => ("edit", "m4 20 1-5L16 4l4 4L9 19zm10-14 4 4"),
            Self::Back => ("back", "m15 5-7 7 7 7"),
            Self::Globe => (
                "language",
                "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18m-9-9c-5 5-5 13 0 18 5-5 5-13 0-18",
            ),
            Self::Forward => ("forward", "m9 5 7 7-7 7"),
        }
    }

    pub(crate) fn view(self) -> impl IntoView {
        view! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d=self.look().1 /></svg> }
    }
}
