//! Games and positions, from the command line or from standard input.

use std::io::{BufRead, Read, stdin};

use anyhow::{Context, Result, anyhow, ensure};
use kalah_engine::{Game, Position, Rules, Start, Variant};
use kalah_model::address::{AddressError, Fault};
use kalah_model::game_text::{self, TextError};

use crate::Common;

const LONGEST_LINE: usize = 4096;

#[derive(Debug, clap::Args)]
pub(crate) struct GameInput {
    /// The moves, like "S3 S6 N2" or 362, or a shared game or link; - reads them from standard input
    #[arg(required = true)]
    moves: Vec<String>,
    /// Start here instead of at the opening
    #[arg(long)]
    position: Option<Position>,
}

impl GameInput {
    pub(crate) fn read(&self, common: Common) -> Result<Game> {
        let start = self.position.map_or(Start::Usual(common.seeds), Start::from);
        let asked = Rules { start, variant: common.variant()? };
        let text = if self.moves == ["-"] {
            read_text(game_text::MAX_BYTES, |input, bytes| input.read_to_end(bytes))
                .context("cannot read the moves")?
        } else {
            self.moves.join(" ")
        };
        if kalah_engine::is_blank_text(&text) {
            return Ok(Game::new(asked));
        }
        let game = game_text::read(&text, asked).and_then(|query| Ok(query.game()?));
        let game = game.map_err(|error| anyhow!(explain(error)))?;
        let (given, usual) = (game.rules(), Rules::default());
        Variant::new(given.variant.sowing(), common.capture)?;
        ensure!(
            [usual.start, given.start].contains(&asked.start)
                && common.capture.is_none_or(
                    |rule| rule == given.variant.capture() || rule == usual.variant.capture()
                )
                && common.sowing.is_none_or(|rule| rule == given.variant.sowing()),
            "the text gives other rules than the flags do; leave the flags out"
        );
        Ok(game)
    }
}

fn explain(error: TextError) -> String {
    match error {
        TextError::NoGame => "there is no game in the text; write moves like S3 S6 N2".into(),
        TextError::TooLong => format!("the text is over {} bytes", game_text::MAX_BYTES),
        TextError::OtherLink => "that link does not hold a game".into(),
        TextError::SecondGame { line } => format!("line {line} starts a second game"),
        TextError::Unclear { word, line } => {
            format!(
                "line {line}: \"{word}\" may be part of the game; give only moves, like S3 S6 N2"
            )
        }
        TextError::Fault(AddressError { parameter, fault }) => match fault {
            Fault::Word(error) => error.to_string(),
            Fault::Position(error) => error.to_string(),
            Fault::Moves(error) => error.to_string(),
            Fault::Rules(error) => error.to_string(),
            Fault::AlreadyStarted => {
                format!("{parameter} cannot be given for a game that has already been set up")
            }
            Fault::Clock => "a clock must be like 180+2 or 3d".into(),
            Fault::Number => format!("{parameter} must be a whole number"),
        },
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct PositionsInput {
    /// Positions like 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S; - reads one a line from standard input
    /// [default: the opening]
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
}

impl PositionsInput {
    /// Answers each position in turn. Arguments are all checked before any is answered, and a line
    /// of standard input is answered before the next is read.
    pub(crate) fn for_each(
        &self,
        common: Common,
        mut answer: impl FnMut(Position) -> Result<()>,
    ) -> Result<()> {
        if self.positions.is_empty() {
            return answer(Position::opening(common.seeds));
        }
        let check = |(number, text): (usize, &String)| {
            let position = (text != "-").then(|| unfinished(text)).transpose();
            position.with_context(|| format!("position {number}"))
        };
        let arguments: Vec<_> = (1..).zip(&self.positions).map(check).collect::<Result<_>>()?;
        arguments.into_iter().try_for_each(|argument| match argument {
            Some(position) => answer(position),
            None => for_each_line(&mut answer),
        })
    }
}

fn for_each_line(mut answer: impl FnMut(Position) -> Result<()>) -> Result<()> {
    for number in 1u64.. {
        let place = || format!("line {number}");
        let line = read_text(LONGEST_LINE, |input, bytes| input.read_until(b'\n', bytes));
        match line.with_context(place)?.as_str() {
            "" => break,
            line if kalah_engine::is_blank_text(line) => {}
            line => answer(unfinished(line).with_context(place)?)?,
        }
    }
    Ok(())
}

fn unfinished(text: &str) -> Result<Position> {
    let position: Position = text.parse()?;
    ensure!(position.turn().is_some(), "the game is over, so there is no move to find");
    Ok(position)
}

/// What `read` takes from standard input, which is cut off just past `limit` bytes.
fn read_text(
    limit: usize,
    read: impl FnOnce(&mut dyn BufRead, &mut Vec<u8>) -> std::io::Result<usize>,
) -> Result<String> {
    let mut bytes = Vec::new();
    read(&mut stdin().lock().take(limit as u64 + 1), &mut bytes)?;
    ensure!(bytes.len() <= limit, "the text is longer than the limit of {limit} bytes");
    String::from_utf8(bytes).ok().context("the text is not UTF-8")
}
