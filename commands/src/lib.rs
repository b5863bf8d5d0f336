//! The engine's commands.
