//! A game as text, for going out and coming back. The page and the commands share this reader. It
//! takes what people paste, and gives the one game in it or names the doubt.

mod prose;
mod scan;
#[cfg(test)]
mod tests;

use kalah_engine::{Capture, Deal, Game, HeadStart, Rules, SowingRule, Start, Variant};

use crate::address::{AddressError, Query};
use scan::Text;

pub const MAX_BYTES: usize = 1 << 20;
const LABELS: [&str; 5] = ["seeds", "position", "capture", "sowing", "moves"];

#[derive(Clone, Debug, PartialEq)]
pub enum TextError {
    NoGame,
    TooLong,
    /// A link to some other page.
    OtherLink,
    /// A second game starts on this line.
    SecondGame {
        line: usize,
    },
    /// It stands among the moves, or may be one.
    Unclear {
        word: String,
        line: usize,
    },
    Fault(AddressError),
}

impl From<AddressError> for TextError {
    fn from(error: AddressError) -> Self {
        Self::Fault(error)
    }
}

pub fn write(game: &Game) -> String {
    let start = match game.rules().start {
        Start::Usual(seeds) => format!("Seeds: {seeds}"),
        Start::Custom(position) => format!("Position: {position}"),
    };
    let label = if game.variant() == Variant::Avalanche { "Sowing" } else { "Capture" };
    format!("{start}\n{label}: {}\nMoves: {}\n", game.variant(), game.moves_text())
}

/// The address of the game in `pasted`, played under `rules` unless it gives its own.
pub fn read(pasted: &str, rules: Rules) -> Result<Query, TextError> {
    if pasted.len() > MAX_BYTES {
        return Err(TextError::TooLong);
    }
    let mut text = Text::new(pasted);
    if let Some(query) = link(&text)? {
        return game_in(&query).map(|_| query);
    }
    let mut query = settings(&mut text)?;
    let given = query != Query::default();
    let defaults = Query::from_game(&Game::new(rules));
    let has_start = query.get("seeds").or(query.get("position")).is_some();
    for name in &LABELS[if has_start { 2 } else { 0 }..] {
        if let (None, Some(value)) = (query.get(name), defaults.get(name)) {
            query.set(name, &value);
        }
    }

    let aside = prose::remove(&mut text)?;
    query.set("moves", &text.slice(0..text.len()));
    let game = game_in(&query)?;
    match aside.doubt(game.position().turn().is_none()) {
        Some(doubt) => Err(doubt),
        None if game.sowings().is_empty() && !given => Err(TextError::NoGame),
        None => Ok(Query::from_game(&game)),
    }
}

/// A start that has yet to be dealt is no game.
fn game_in(query: &Query) -> Result<Game, TextError> {
    let game = query.game()?;
    if query.setup()?.deal == Deal::Usual { Ok(game) } else { Err(TextError::NoGame) }
}

/// The query of the one link in the text, if it has any.
fn link(text: &Text) -> Result<Option<Query>, TextError> {
    let (mut found, mut other, mut at) = (None, false, 0);
    while at < text.len() {
        let mut end = text.skip(at, |c| !c.is_whitespace() && !"()<>[]\"`#".contains(c));
        let word = text.slice(at..end);
        let holds_game =
            |query: &str| LABELS.iter().any(|&name| Query::parse(query).get(name).is_some());
        match word.split_once('?').filter(|(path, query)| path.contains('/') && holds_game(query)) {
            Some((path, _)) => {
                // Spaces or a line end in its moves must not cut the game short.
                let next = |end: usize| text.skip(end, |c| c.is_whitespace() || c == '-');
                while text.is_pit_at(next(end)) {
                    end = text.skip(next(end), |c| !c.is_whitespace());
                }
                let query = text.slice(at + path.chars().count() + 1..end);
                let query = Query::parse(
                    query.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '-'),
                );
                if found.get_or_insert_with(|| query.clone()) != &query {
                    return Err(TextError::SecondGame { line: text.line_of(at) });
                }
            }
            None => other |= word.contains("://"),
        }
        at = end + 1;
    }
    if other && found.is_none() { Err(TextError::OtherLink) } else { Ok(found) }
}

/// Takes the position and the labelled options out of the text.
fn settings(text: &mut Text) -> Result<Query, TextError> {
    let (mut query, mut at) = (Query::default(), 0);
    let mut keep = |text: &mut Text, name: &str, value: std::ops::Range<usize>| {
        if query.get(name).is_some() {
            return Err(TextError::SecondGame { line: text.line_of(value.start) });
        }
        query.set(name, &text.slice(value.clone()));
        text.blank(value);
        Ok(())
    };
    let mut has_position = false;
    while let Some(position) = text.position_from(at) {
        (at, has_position) = (position.end, true);
        keep(text, "position", position)?;
    }
    // Said in passing, it still changes what every move does.
    let mut named_avalanche = None;
    at = 0;
    while at < text.len() {
        let end = text.skip(at, char::is_alphabetic);
        let word = text.slice(at..end);
        if let Some(name) =
            LABELS.into_iter().chain(["start", "head"]).find(|name| word.eq_ignore_ascii_case(name))
        {
            let start = text.skip(end, |c| " \t:=".contains(c));
            let mut value = start..text.skip(start, char::is_alphanumeric);
            let marked = text.slice(end..start).contains([':', '=']);
            let is_label = match name {
                "seeds" => marked || text.slice(value.clone()).parse::<u32>().is_ok(),
                "capture" => marked || text.slice(value.clone()).parse::<Capture>().is_ok(),
                "sowing" => marked || text.slice(value.clone()).parse::<SowingRule>().is_ok(),
                "start" => marked && text.slice(value.clone()).parse::<Deal>().is_ok(),
                "head" => marked && text.slice(value.clone()).parse::<HeadStart>().is_ok(),
                "position" => marked || has_position,
                _ => true,
            };
            if is_label && name != "moves" && !(name == "position" && has_position) {
                if name == "position" {
                    value.end = text.skip(start, |c| c != '\n');
                }
                keep(text, name, value)?;
            }
            if is_label {
                text.blank(at..start);
            }
        } else if word.parse() == Ok(SowingRule::Avalanche) && named_avalanche.is_none() {
            named_avalanche = Some(at..end);
        }
        at = end + 1;
    }
    match (named_avalanche, query.read("sowing")?) {
        (Some(word), Some(SowingRule::Single)) => {
            return Err(TextError::Unclear {
                word: text.slice(word.clone()),
                line: text.line_of(word.start),
            });
        }
        (Some(_), _) => query.set("sowing", &SowingRule::Avalanche),
        (None, _) => {}
    }
    Ok(query)
}
