//! The one board. An island queues [`Cue`]s with a [`BoardController`], which plays them in order as
//! motion, speech, sound and notices. There is no game logic here.

mod appearance;
mod clocks;
mod controller;
mod keys;
mod layout;
mod playback;
mod pointer;
mod scene;
mod settings;
mod small;
mod sound;
mod speech;
mod status;
mod view;

pub(crate) use clocks::{CLOCK_TICK_MILLIS, clock};
pub(crate) use controller::BoardController;
pub(crate) use keys::listen_on_page;
pub(crate) use playback::Cue;
pub(crate) use scene::{Badge, Phase, Scene};
pub(crate) use settings::Switch;
pub(crate) use small::small_board;
pub(crate) use sound::Sound;
pub(crate) use status::Status;
pub(crate) use view::{Board, side_class};
#[cfg(any(feature = "ssr", feature = "study"))]
pub(crate) use view::{Bowl, place_class};
