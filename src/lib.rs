//! Kalah on the web.
