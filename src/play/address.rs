//! A game as a query string: `seeds` or `position`, `capture`, and `moves`.

use std::{fmt::Display, str::FromStr};

use kalah_engine::{Capture, Game, Position, Seeds, Side};

/// Looks a parameter up by name.
pub type Parameters<'a> = &'a dyn Fn(&str) -> Option<String>;

/// An optional parameter, or a sentence on what is wrong with it.
pub fn read<T: FromStr<Err: Display>>(get: Parameters, name: &str) -> Result<Option<T>, String> {
    get(name).map(|text| text.parse().map_err(|error| complaint(name, &error))).transpose()
}

fn complaint(name: &str, error: &dyn Display) -> String {
    format!("Cannot read “{name}”: {error}.")
}

/// `coin` settles `side=random`.
pub fn read_side(get: Parameters, coin: bool) -> Result<Side, String> {
    match get("side") {
        Some(side) if side.eq_ignore_ascii_case("random") => Ok(Side::ALL[usize::from(coin)]),
        _ => Ok(read(get, "side")?.unwrap_or(Side::South)),
    }
}

pub fn read_game(get: Parameters) -> Result<Game, String> {
    let opening = Position::opening(read(get, "seeds")?.unwrap_or_default());
    let start = read(get, "position")?.unwrap_or(opening);
    let mut game = Game::from_position(start, read(get, "capture")?.unwrap_or_default());
    game.play_text(&get("moves").unwrap_or_default())
        .map_err(|error| complaint("moves", &error))?;
    Ok(game)
}

/// The seeds a pit, if the game began from an opening position.
pub fn seeds_of(game: &Game) -> Option<Seeds> {
    Seeds::ALL.into_iter().find(|&seeds| Position::opening(seeds) == game.start())
}

/// Nothing that this writes needs escaping.
pub fn write_game(game: &Game) -> String {
    let mut query = match seeds_of(game) {
        Some(seeds) => format!("seeds={seeds}"),
        None => format!("position={}", game.start()),
    };
    if game.capture() != Capture::Standard {
        query += &format!("&capture={}", game.capture());
    }
    if !game.sowings().is_empty() {
        query += &format!("&moves={}", moves_in_query(game));
    }
    query
}

pub fn moves_in_query(game: &Game) -> String {
    game.moves_text().chars().map(|c| if c == ' ' { '-' } else { c }).collect()
}

/// The query, with the viewer's side if they have one.
pub fn with_side(query: String, side: Option<Side>) -> String {
    query + &side.map(|side| format!("&side={side}")).unwrap_or_default()
}

/// The review of a game, told to whoever played `side`.
pub fn review_link(game: &Game, side: Option<Side>) -> String {
    format!("/analysis?{}", with_side(write_game(game), side))
}

#[cfg(test)]
pub(super) fn parameters(query: &str) -> impl Fn(&str) -> Option<String> {
    move |name| {
        let mut pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        pairs.find(|(key, _)| *key == name).map(|(_, value)| value.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_comes_back_from_its_address() {
        for query in [
            "seeds=4",
            "seeds=6&capture=off&moves=S1-S2-N3",
            "position=0,0,2,0,2,0:7/0,1,0,0,2,3:19/N&capture=empty&moves=N5",
        ] {
            assert_eq!(write_game(&read_game(&parameters(query)).unwrap()), query);
        }
    }

    #[test]
    fn a_bad_parameter_is_named() {
        for name in ["seeds", "capture", "position", "moves"] {
            let problem = read_game(&parameters(&format!("{name}=9"))).unwrap_err();
            assert!(problem.contains(name), "{problem}");
        }
    }
}
