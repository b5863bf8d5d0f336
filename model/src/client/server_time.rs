//! The server's time, for a page whose device may have any time at all.

use crate::Time;

/// Goes by a steady local time, which setting the device's clock does not change.
#[derive(Clone, Copy, Debug, Default)]
pub struct ServerTime {
    /// How far the server's time is ahead of it.
    lead: u64,
    /// The next reading replaces that, since it may come from another node.
    is_stale: bool,
}

impl ServerTime {
    /// Every reading is late by the time that it took to come, so the latest-running one is truest.
    pub fn observe(&mut self, steady: Time, server: Time) {
        let lead = server.0.saturating_sub(steady.0);
        self.lead = if std::mem::take(&mut self.is_stale) { lead } else { self.lead.max(lead) };
    }

    pub fn doubt(&mut self) {
        self.is_stale = true;
    }

    pub fn now(self, steady: Time) -> Time {
        Time(steady.0 + self.lead)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_answer_does_not_set_the_time_back_but_a_new_connection_may() {
        let mut time = ServerTime::default();
        time.observe(Time(100), Time(50_000));
        time.observe(Time(3100), Time(51_000));
        assert_eq!(time.now(Time(4100)), Time(54_000));
        time.doubt();
        time.observe(Time(5100), Time(52_000));
        assert_eq!(time.now(Time(5100)), Time(52_000));
    }
}
