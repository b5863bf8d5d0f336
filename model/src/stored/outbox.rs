//! Commands that the server has yet to judge, a line each: `host 4 9 sow S3` is the seat, the
//! counter, the sequence and the command.

use std::fmt::Write;

use crate::{Action, Command};

pub fn write_outbox(actions: &[Action]) -> String {
    let mut text = String::new();
    for Action { seat, command, counter, sequence } in actions {
        let (word, detail): (&str, &dyn std::fmt::Display) = match command {
            Command::Sow(pit) => ("sow", pit),
            Command::Offer(proposal) => ("offer", proposal),
            Command::Accept(offer) => ("accept", offer),
            Command::Decline(offer) => ("decline", offer),
            Command::Resign => ("resign", &""),
            Command::SeatCpu(level) => ("seat_cpu", level),
        };
        _ = writeln!(text, "{seat} {counter} {} {word} {detail}", sequence.unwrap_or(0));
    }
    text
}

pub fn read_outbox(text: &str) -> Vec<Action> {
    let read = |line: &str| {
        let mut words = line.split(' ');
        let mut next = || words.next().unwrap_or_default();
        let (seat, counter, sequence) =
            (next().parse().ok()?, next().parse().ok()?, next().parse().ok());
        let command = match (next(), next()) {
            ("sow", pit) => Command::Sow(pit.parse().ok()?),
            ("offer", proposal) => Command::Offer(proposal.parse().ok()?),
            ("accept", offer) => Command::Accept(offer.parse().ok()?),
            ("decline", offer) => Command::Decline(offer.parse().ok()?),
            ("resign", _) => Command::Resign,
            ("seat_cpu", level) => Command::SeatCpu(level.parse().ok()?),
            _ => return None,
        };
        Some(Action { seat, command, counter, sequence })
    };
    text.split('\n').filter_map(read).collect()
}

#[cfg(test)]
mod tests {
    use kalah_engine::Level;

    use super::*;
    use crate::{
        Role,
        matches::tests::{DRAW, after, sow},
    };

    #[test]
    fn every_command_comes_back() {
        let state = after(&[(Role::Host, sow("S1"))]);
        let answers = [Command::Accept(3), Command::Decline(4), Command::Resign];
        let commands = [sow("N2"), DRAW, Command::SeatCpu(Level::EASY)].into_iter().chain(answers);
        let actions: Vec<_> = commands.map(|command| state.action(Role::Guest, command)).collect();
        assert_eq!(read_outbox(&write_outbox(&actions)), actions);
    }
}
