//! Buttons, sheets and fields. This is the only place that guards against a second press.

#[cfg(any(feature = "ssr", feature = "table", feature = "study"))]
mod copy_field;
pub(crate) mod guard;
mod icon;
mod picture;
pub(crate) mod sheet;
mod tool;

#[cfg(any(feature = "ssr", feature = "table", feature = "study"))]
pub(crate) use copy_field::{CopyButtons, copy_field};
pub(crate) use icon::Icon;
pub(crate) use picture::{face, face_path, picture};
pub(crate) use sheet::{Confirm, Sheet, SheetId};
pub(crate) use tool::{Availability, LinkTool, Toggle, Tool, line};
