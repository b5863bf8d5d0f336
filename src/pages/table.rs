//! `/t/ID`: a table, for whoever is looking. Only a seat's own page holds that seat's links.

use axum::{
    extract::{Path, Query, State},
    http::header,
    response::{IntoResponse, Response},
};
use leptos::prelude::*;
use serde::Deserialize;
use url::{Host, Url};

use super::{
    game::framed,
    message::or_explain,
    qr,
    shell::{Kind, Page},
};
use crate::{
    board::Sheet,
    play::{link_box::LinkBox, table::TablePlay},
    server::{App, Caller, Error},
    table::Role,
};

#[derive(Deserialize)]
pub(super) struct Asked {
    #[serde(rename = "as")]
    role: Option<String>,
}

pub(super) async fn page(
    State(app): State<App>,
    Path(id): Path<String>,
    Query(asked): Query<Asked>,
    caller: Caller,
) -> Response {
    let role = Role::ALL.into_iter().find(|role| Some(role.name()) == asked.role.as_deref());
    or_explain(&app, &caller, render(&app, &caller, &id, role).await)
}

async fn render(
    app: &App,
    caller: &Caller,
    id: &str,
    asked: Option<Role>,
) -> Result<Response, Error> {
    let id = id.parse().map_err(|_| Error::NoTable)?;
    let (record, update) = app.tables.look(id).await?;
    let seat = record.seat(id, caller.browser, asked);
    let holder = caller.browser.zip(seat);

    let site = &caller.site;
    let resume =
        holder.map(|(browser, role)| format!("{site}/resume/{}", browser.resume_link(id, role)));
    let invite = holder
        .filter(|_| !update.table.is_joined())
        .map(|(browser, _)| format!("{site}/join/{}", browser.invite_link(id)));

    let page = Page {
        title: "A game of Kalah".into(),
        description: "Watch this game of Kalah (mancala) as it is played.",
        path: None,
        kind: Kind::Table,
    };
    let watch = format!("{site}/t/{id}");
    let page = framed(page, caller, move || {
        let table = view! { <TablePlay id=id.to_string() seat update /> };
        (table, invite.map(invitation), links(watch, resume)).into_any()
    });
    let renewal = holder.map(|(browser, _)| [(header::SET_COOKIE, caller.cookie(Some(browser)))]);
    Ok((renewal, page).into_response())
}

fn invitation(link: String) -> impl IntoView {
    let code = qr::svg(&link).ok().map(|svg| {
        view! { <div class="qr" role="img" aria-label="The same link as a QR code" inner_html=svg></div> }
    });
    let warning = is_loopback(&link).then(|| {
        view! {
            <p class="quiet">
                <b class="alert">"This link works only on this computer. "</b>
                "To reach other devices, start the server with " <code>"--listen 0.0.0.0:3000"</code>
                " and open it by this computer’s network address, or set " <code>"--public-url"</code> "."
            </p>
        }
    });
    view! {
        <Sheet id="invite" title="Invite a friend">
            <LinkBox kind="invite".into() label="The first to press Join gets the seat".into() link />
            {code}
            {warning}
        </Sheet>
    }
}

fn links(watch: String, resume: Option<String>) -> impl IntoView {
    let resume = resume.map(|link| {
        let label = "Resume link: your seat on another device. Keep it private".into();
        view! { <LinkBox kind="resume".into() label link /> }
    });
    view! {
        <Sheet id="links" title="Links">
            <LinkBox kind="watch".into() label="Watch link: for anyone who wants to look on".into() link=watch />
            {resume}
        </Sheet>
    }
}

fn is_loopback(link: &str) -> bool {
    Url::parse(link).is_ok_and(|url| match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Domain(name)) => name.rsplit('.').next() == Some("localhost"),
        None => false,
    })
}
