//! `/room/ID/results.csv`: a row for each player, with their standing and each round's game.

use axum::{
    extract::{Path, State},
    http::header,
    response::{IntoResponse, Response},
};
use kalah_model::room::{Room, Round, Standing};

use super::{name_of, or_explain, organised};
use crate::{
    server::{App, Caller},
    text::{game as words, t},
};

/// Without it, Excel reads the file in the computer's old code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub(super) async fn download(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"kalah-results.csv\""),
    ];
    let file =
        organised(&app, &caller, &id).await.map(|room| (headers, write(&room)).into_response());
    or_explain(&caller, Some(&id), file)
}

fn write(room: &Room) -> Vec<u8> {
    let mut headings = vec![
        t!(column_place),
        t!(column_name),
        t!(column_points),
        t!(column_opponents),
        t!(column_seeds),
    ];
    for round in 1..=room.rounds().len() {
        let columns = ["opponent", "side", "points", "seeds"];
        headings.extend(columns.map(|column| t!(column_of_round, round = round, column = column)));
    }
    let mut file = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for record in
        [headings].into_iter().chain(room.standings().iter().map(|standing| row(room, standing)))
    {
        file.write_record(record).expect("rows are of one length, and memory takes any");
    }
    file.into_inner().expect("memory takes any")
}

fn row(room: &Room, standing: &Standing) -> Vec<String> {
    let points = |halves: u32| (f64::from(halves) / 2.0).to_string();
    let game = |round: &Round| {
        let (index, side) = round.place_of(standing.player)?;
        let board = &round.boards()[index];
        Some([
            as_text(&name_of(room, board.player(side.other()))),
            words::side(side),
            board.winner().map(|winner| points(winner.half_points(side))).unwrap_or_default(),
            board.seeds().map(|seeds| seeds[side.index()].to_string()).unwrap_or_default(),
        ])
    };
    let own = [
        standing.place.to_string(),
        as_text(&name_of(room, Some(standing.player))),
        points(standing.half_points),
        points(standing.opponents_half_points),
        standing.seeds.to_string(),
    ];
    own.into_iter()
        .chain(room.rounds().iter().flat_map(|round| game(round).unwrap_or_default()))
        .collect()
}

/// Puts an apostrophe before whatever could start a formula. In countries that write `1,5`, a
/// spreadsheet starts a new cell at every semicolon as well.
fn as_text(name: &str) -> String {
    let guard = |cell: &str| {
        let is_formula = cell
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{cell}", if is_formula { "'" } else { "" })
    };
    name.split(';').map(guard).collect::<Vec<_>>().join(";")
}
