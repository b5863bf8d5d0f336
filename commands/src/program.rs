//! Someone else's Kalah program, spoken to as `kalah move -` is.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use kalah_engine::{Game, Pit, Position, Variant, is_blank_text};

/// More than this is cut off, and is no move anyway.
const LONGEST_ANSWER: u64 = 200;
/// Added to the first move's time, for an interpreter to load.
const START_TIME: Duration = Duration::from_secs(2);

/// It is ended when dropped.
pub(crate) struct Program {
    child: Child,
    questions: mpsc::Sender<Position>,
    answers: Receiver<String>,
    move_time: Duration,
    has_answered: bool,
}

impl Program {
    pub(crate) fn start(words: &[OsString], move_time: Duration) -> Result<Program> {
        let (name, arguments) = words.split_first().context("no program was named")?;
        let child =
            Command::new(name).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot start {}", name.display()))?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (mut input, output) = pipes.context("the program has no input or output")?;

        // On threads, so that a program that neither reads nor writes is late and not waited for.
        let (questions, asked) = mpsc::channel();
        thread::spawn(move || {
            asked
                .iter()
                .try_for_each(|position| input.write_all(format!("{position}\n").as_bytes()))
        });
        let (answered, answers) = mpsc::sync_channel(0);
        thread::spawn(move || pass_on_lines(output, &answered));
        Ok(Program { child, questions, answers, move_time, has_answered: false })
    }

    /// Its move, or what was wrong with its answer.
    pub(crate) fn choose(&mut self, position: Position, variant: Variant) -> Result<Pit> {
        let extra = if self.has_answered { Duration::ZERO } else { START_TIME };
        let deadline = Instant::now() + self.move_time + extra;
        // If it has stopped reading, its answer or its silence says more than this failure would.
        let _ = self.questions.send(position);
        let answer = loop {
            let left = deadline.checked_duration_since(Instant::now());
            match left
                .map_or(Err(RecvTimeoutError::Timeout), |left| self.answers.recv_timeout(left))
            {
                Ok(line) if is_blank_text(&line) => {}
                Ok(line) => break line,
                Err(RecvTimeoutError::Timeout) => bail!(
                    "late move: no answer to {position} within {} ms. \
                     End each move with a line break and flush it, or allow more with --ms",
                    self.move_time.as_millis()
                ),
                Err(RecvTimeoutError::Disconnected) => {
                    bail!("the program stopped without answering {position}")
                }
            }
        };
        self.has_answered = true;

        let mut game = Game::from_position(position, variant);
        let fault = match (game.play_text(&answer), game.sowings()) {
            (Ok(()), [only]) => return Ok(only.pit()),
            (Ok(()), _) => "answer with one move, like S3; an extra turn is asked for again".into(),
            (Err(error), _) => error.fault.to_string(),
        };
        bail!("illegal move {:?} in {position}: {fault}", answer.trim())
    }
}

fn pass_on_lines(output: ChildStdout, lines: &SyncSender<String>) {
    let (mut output, mut line) = (BufReader::new(output), Vec::new());
    while output
        .by_ref()
        .take(LONGEST_ANSWER)
        .read_until(b'\n', &mut line)
        .is_ok_and(|read| read > 0)
        && lines.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
    {
        line.clear();
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
