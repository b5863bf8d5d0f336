//! When to open, question and give up on a table's socket.
//!
//! A phone's socket can look open long after it has died, so silence is what counts: past a
//! missed beat, or a moment after asking. Every sign of life from the viewer prompts the asking.

use crate::{
    Time,
    protocol::{BEAT, BEAT_SECONDS, SYNC},
};

// All in milliseconds.
const ANSWER_WAIT: u32 = 1200;
/// The least time between checks, however fast the presses come.
const CHECK_GAP: u32 = 700;
/// A check restarts an attempt only after this long, or a slow network would never get through.
const OPEN_GRACE: u32 = 2500;
const BEAT_WAIT: u32 = (BEAT_SECONDS + 3) * 1000;
const OPEN_WAIT: u32 = 6000;
const LONGEST_PAUSE: u32 = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SocketId(u32);

/// What the page must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Open(SocketId),
    /// Close it, and stop listening to it.
    Close(SocketId),
    Send(SocketId, &'static str),
    /// The socket cannot be trusted, so ask for the table some other way.
    Stale,
    /// Tell the viewer that the connection is lost.
    Down,
}

#[derive(Debug, Default)]
pub struct Connection {
    opened: u32,
    /// The socket that last delivered. It is kept while in doubt, in case it was only slow.
    socket: Option<SocketId>,
    opening: Option<(SocketId, Time)>,
    up: bool,
    /// When silence will mean that the socket is dead, or when to try again once it is.
    deadline: Time,
    /// When to admit that a socket in doubt is down.
    alarm: Option<Time>,
    failures: u32,
    checked_at: Time,
    check_wanted: bool,
}

impl Connection {
    /// Call a few times a second. The first call opens the socket.
    pub fn tick(&mut self, now: Time) -> Vec<Effect> {
        let mut effects = Vec::new();
        if self.alarm.take_if(|at| now >= *at).is_some() {
            effects.push(Effect::Down);
        }
        // A deadline too far ahead means that the device's clock has been put back.
        if now >= self.deadline || now.until(self.deadline) > BEAT_WAIT {
            if self.up || self.opening.is_some() {
                self.alarm = Some(now + ANSWER_WAIT);
                effects.push(Effect::Stale);
            }
            self.open(now, &mut effects);
        }
        if self.check_wanted {
            effects.extend(self.check(now));
        }
        effects
    }

    /// The socket to send on, unless it is in doubt.
    pub fn trusted(&self) -> Option<SocketId> {
        self.socket.filter(|_| self.up)
    }

    /// Makes sure, within moments, that what is on screen is true.
    pub fn check(&mut self, now: Time) -> Vec<Effect> {
        self.check_wanted = now.0.abs_diff(self.checked_at.0) < CHECK_GAP.into();
        if self.check_wanted {
            return Vec::new();
        }
        self.checked_at = now;
        if let Some(socket) = self.trusted() {
            self.deadline = self.deadline.min(now + ANSWER_WAIT);
            return vec![Effect::Send(socket, SYNC)];
        }
        let mut effects = vec![Effect::Stale];
        if self.opening.is_none_or(|(_, since)| now > since + OPEN_GRACE) {
            self.open(now, &mut effects);
        }
        effects
    }

    /// `socket` has delivered `message`.
    pub fn heard(&mut self, now: Time, socket: SocketId, message: &str) -> Vec<Effect> {
        let others = [self.socket.replace(socket), self.opening.take().map(|(other, _)| other)];
        let others = others.into_iter().flatten().filter(|&other| other != socket);
        let mut effects: Vec<_> = others.map(Effect::Close).collect();
        if message == BEAT {
            effects.push(Effect::Send(socket, if self.up { BEAT } else { SYNC }));
        }
        (self.up, self.deadline, self.alarm, self.failures) = (true, now + BEAT_WAIT, None, 0);
        effects
    }

    /// `random` spreads out the next attempts, so that a restarted server is not met by all at once.
    pub fn closed(&mut self, now: Time, socket: SocketId, random: u32) -> Vec<Effect> {
        self.socket.take_if(|open| *open == socket);
        self.opening.take_if(|(opening, _)| *opening == socket);
        if self.opening.is_some() {
            return vec![Effect::Close(socket)];
        }
        let pause = (250 << self.failures.min(8)).min(LONGEST_PAUSE);
        self.deadline = now + pause / 2 + random % pause;
        (self.up, self.alarm, self.failures) = (false, None, self.failures + 1);
        vec![Effect::Close(socket), Effect::Down]
    }

    fn open(&mut self, now: Time, effects: &mut Vec<Effect>) {
        (self.up, self.deadline) = (false, now + OPEN_WAIT);
        self.opened += 1;
        let socket = SocketId(self.opened);
        // Browsers open one socket to a host at a time, so a hung attempt would block this one.
        effects.extend(self.opening.replace((socket, now)).map(|(hung, _)| Effect::Close(hung)));
        effects.push(Effect::Open(socket));
    }
}

#[cfg(test)]
mod tests {
    use super::{Effect::*, *};

    const START: Time = Time(1_000_000);
    const FIRST: SocketId = SocketId(1);
    const SECOND: SocketId = SocketId(2);

    fn connected() -> Connection {
        let mut connection = Connection::default();
        assert_eq!(connection.tick(START), [Open(FIRST)]);
        assert_eq!(connection.heard(START, FIRST, "{}"), []);
        connection
    }

    #[test]
    fn a_missed_beat_opens_another_socket_and_the_first_to_speak_wins() {
        let mut connection = connected();
        assert_eq!(connection.tick(START + 22_999), []);
        assert_eq!(connection.tick(START + 23_000), [Stale, Open(SECOND)]);
        assert_eq!(connection.heard(START + 23_100, SECOND, "{}"), [Close(FIRST)]);
        assert_eq!(connection.tick(START + 25_000), []);
    }

    #[test]
    fn an_unanswered_check_is_admitted_within_three_seconds() {
        let mut connection = connected();
        assert_eq!(connection.check(START), [Send(FIRST, SYNC)]);
        assert_eq!(connection.tick(START + 1200), [Stale, Open(SECOND)]);
        assert_eq!(connection.tick(START + 2400), [Down]);
        assert_eq!(connection.tick(START + 7200), [Stale, Close(SECOND), Open(SocketId(3))]);
    }

    #[test]
    fn a_storm_of_presses_is_one_check_now_and_one_later() {
        let mut connection = connected();
        assert_eq!((0..200).flat_map(|millis| connection.check(START + millis)).count(), 1);
        connection.heard(START + 200, FIRST, "{}");
        assert_eq!(connection.tick(START + 750), [Send(FIRST, SYNC)]);
    }

    #[test]
    fn pauses_grow_to_a_limit_and_every_socket_is_let_go() {
        let (mut connection, mut now, mut pauses) = (connected(), START, Vec::new());
        for socket in (1..8).map(SocketId) {
            assert_eq!(connection.closed(now, socket, 0), [Close(socket), Down]);
            let pause = (0..).find(|&wait| !connection.tick(now + wait).is_empty()).unwrap();
            pauses.push(pause);
            now = now + pause;
        }
        assert_eq!(pauses, [125, 250, 500, 1000, 2000, 2000, 2000]);
    }

    #[test]
    fn a_clock_put_back_does_not_stop_the_watch() {
        assert_eq!(connected().tick(Time(5)), [Stale, Open(SECOND)]);
    }
}
