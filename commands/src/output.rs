//! Results go to standard output and everything else to standard error. Either may be closed.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Context, Result};

use crate::Common;

impl Common {
    /// Prints one result in the form that was asked for.
    pub(crate) fn print(self, text: impl Display, json: serde_json::Value) -> Result<()> {
        let line: &dyn Display = if self.json { &json } else { &text };
        writeln!(io::stdout(), "{line}").context("cannot write the result")
    }
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub(crate) fn tell(text: impl Display) {
    let _ = write!(io::stderr(), "{text}");
}

/// A reader such as `head` that has seen enough is not an error.
pub(crate) fn forgive_closed_pipe(error: anyhow::Error) -> Result<()> {
    match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(io::ErrorKind::BrokenPipe) => Ok(()),
        _ => Err(error),
    }
}
