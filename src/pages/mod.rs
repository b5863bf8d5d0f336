//! Everything rendered on the server: prose, forms, and the frames around the islands.

mod carry_on;
mod diagram;
mod faq;
mod fields;
mod game;
mod invite;
mod languages;
mod learn;
mod links;
mod message;
mod offline;
mod play;
mod qr;
mod resume;
mod room;
mod router;
mod rules;
mod shell;
mod styles;
mod table;

pub(crate) use router::router;
