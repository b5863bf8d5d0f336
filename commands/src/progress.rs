//! Signs of life on standard error during long work. Quick work shows nothing.

use std::cell::Cell;
use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

use crate::output::tell;

const QUIET_START: Duration = Duration::from_secs(1);
const TERMINAL_INTERVAL: Duration = Duration::from_millis(250);
const LOG_INTERVAL: Duration = Duration::from_secs(5);

/// On a terminal, one line that is rewritten and finally wiped. In a log, a line now and then.
pub(crate) struct Progress {
    started: Instant,
    due: Cell<Duration>,
    /// The length of the line that the terminal is showing.
    shown: Cell<usize>,
}

impl Progress {
    pub(crate) fn start() -> Progress {
        Progress { started: Instant::now(), due: Cell::new(QUIET_START), shown: Cell::new(0) }
    }

    pub(crate) fn report(&self, status: impl FnOnce() -> String) {
        let elapsed = self.started.elapsed();
        if elapsed < self.due.get() {
            return;
        }
        let line = format!("{} ({} s)", status(), elapsed.as_secs());
        if stderr().is_terminal() {
            tell(format_args!("\r{line:width$}", width = self.shown.replace(line.len())));
            self.due.set(elapsed + TERMINAL_INTERVAL);
        } else {
            tell(format_args!("{line}\n"));
            self.due.set(elapsed + LOG_INTERVAL);
        }
    }

    pub(crate) fn report_part(&self, work: &str, done: u64, total: u64) {
        self.report(|| format!("{work}: {}%", 100 * done / total.max(1)));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown.get() > 0 {
            tell(format_args!("\r{:width$}\r", "", width = self.shown.get()));
        }
    }
}
