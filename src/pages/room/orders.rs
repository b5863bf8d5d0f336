//! `POST /room/ID?do=…`: every order that the organiser's forms can give.

use axum::{
    extract::{Path, RawQuery, State},
    response::{IntoResponse, Redirect, Response},
};
use kalah_model::{
    address::Query,
    room::{Options, Order, PlayerId, RoomCommand, Winner},
    table::{Name, RoundSeed},
};

use super::{or_explain, organised, organiser, organiser_path};
use crate::server::{App, Caller, Error};

pub(super) async fn give(
    State(app): State<App>,
    Path(id): Path<String>,
    RawQuery(query): RawQuery,
    caller: Caller,
    body: String,
) -> Response {
    let given = async {
        let room = organised(&app, &caller, &id).await?;
        let form = Query::parse(&format!("{}&{body}", query.unwrap_or_default()));
        let number =
            |name: &'static str| form.read(name).map_err(Error::BadOption)?.ok_or(Error::BadOrder);
        let player = || number("player").map(PlayerId);
        let name = || form.get("name").unwrap_or_default().parse::<Name>().map_err(Error::BadName);
        let code = || app.tables.store.reserve_code(room.id());
        let order = match form.get("do").unwrap_or_default() {
            "start" => {
                Order::StartRound { round: number("round")?, seed: RoundSeed::new(rand::random()) }
            }
            "end" => Order::EndRound { round: number("round")? },
            "correct" => Order::Correct {
                round: number("round")?,
                board: number("board")?.wrapping_sub(1),
                winner: Winner::ALL
                    .into_iter()
                    .find(|winner| form.get("winner") == Some(winner.token())),
            },
            "options" => Order::SetOptions(Options::read(&form).map_err(Error::BadOption)?),
            "add" => Order::Add { name: name()?, code: code().await?, after: player()? },
            "rename" => Order::Rename { player: player()?, name: name()? },
            "pause" => Order::Pause { player: player()?, is_paused: true },
            "resume" => Order::Pause { player: player()?, is_paused: false },
            "remove" => Order::Remove(player()?),
            "seat" => Order::GiveSeatCode { player: player()?, code: Some(code().await?) },
            "unseat" => Order::GiveSeatCode { player: player()?, code: None },
            "lock" => Order::Lock(true),
            "unlock" => Order::Lock(false),
            "code" => Order::NewCode(code().await?),
            _ => return Err(Error::BadOrder),
        };
        let command = RoomCommand::Order(order.clone());
        let room = app.rooms.apply(room.id(), organiser(&room, &caller)?, command).await?;
        // An order that makes a code for one seat leads to where that is shown.
        let shown = match order {
            Order::GiveSeatCode { player, .. } => Some(player),
            Order::Add { after, .. } => {
                let added = room
                    .players()
                    .filter(|(player, member)| *player >= after && member.browser().is_none());
                added.last().map(|(player, _)| player)
            }
            _ => None,
        };
        let page = match (shown, order) {
            (Some(player), _) => format!("/players/{}", player.0),
            (_, Order::Correct { round, .. }) if round < room.rounds().len() => "/results".into(),
            // The keyboard's focus goes back to what was pressed.
            (_, Order::Lock(_)) => "#lock".into(),
            (_, Order::Rename { player, .. } | Order::Pause { player, .. }) => {
                format!("#player-{}", player.0)
            }
            _ => String::new(),
        };
        Ok(Redirect::to(&(organiser_path(room.id()) + &page)).into_response())
    };
    or_explain(&caller, Some(&id), given.await)
}
