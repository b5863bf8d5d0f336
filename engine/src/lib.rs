//! The rules of Kalah.
