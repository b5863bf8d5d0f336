//! Questions and answers, written once for both the page and its structured data.

use axum::{extract::State, response::Response};
use leptos::prelude::*;
use serde_json::json;

use super::shell::{Kind, Page};
use crate::server::{App, Caller, Config};

pub(super) async fn page(State(app): State<App>, caller: Caller) -> Response {
    let questions = questions(&app.config);
    let entries = questions.iter().map(|(question, answer)| {
        json!({
            "@type": "Question",
            "name": question,
            "acceptedAnswer": { "@type": "Answer", "text": answer },
        })
    });
    let data = json!({
        "@context": "https://schema.org",
        "@type": "FAQPage",
        "mainEntity": entries.collect::<Vec<_>>(),
    });
    let page = Page {
        title: "Questions about Kalah".into(),
        description: "Who can play Kalah, what it costs, how to invite a friend, playing offline, \
                      and what this site stores.",
        path: Some("/faq"),
        kind: Kind::Prose,
    };
    page.render(&caller, || {
        let pairs =
            questions.map(|(question, answer)| view! { <h2>{question}</h2> <p>{answer}</p> });
        view! {
            <div class="prose questions">
                <h1>"Questions and answers"</h1>
                {pairs}
                <div class="choices"><a class="button primary" href="/play">"Play"</a></div>
            </div>
            <script type="application/ld+json" inner_html=data.to_string()></script>
        }
    })
}

fn questions(config: &Config) -> [(&'static str, String); 10] {
    [
        (
            "How many people can play?",
            format!(
                "Two. Play a friend by link, share one device, or play the CPU. Up to {} more \
                 people can watch a table.",
                config.spectators
            ),
        ),
        (
            "How old do you need to be?",
            "About five, or old enough to count seeds. That is only a guide: we never ask or check. \
             There is no chat, and no one can reach your table without its link."
                .into(),
        ),
        ("What does it cost?", "Nothing. There are no adverts and no accounts either.".into()),
        (
            "How long does a game take?",
            "Five to ten minutes. There is no clock, so you can stop and come back days later. \
             No one loses by being away."
                .into(),
        ),
        (
            "Does it work on a phone?",
            "Yes, in the browser, with nothing to install. If you like, choose “Add to Home Screen” \
             in your browser’s menu and it will open like an app."
                .into(),
        ),
        (
            "How do I invite a friend?",
            "Press Play, then Open table, then Invite link. Send the link, or let your friend scan \
             its code. The first person to press Join gets the seat."
                .into(),
        ),
        (
            "Can I carry on from another device?",
            "At a table, yes: open Links and send yourself the resume link. Keep it private, since \
             it gives away your seat. Games with the CPU stay in the browser that started them."
                .into(),
        ),
        (
            "Can I play offline?",
            "Yes. After one visit, the rules, the CPU, games on one device, reviews and puzzles all work with no \
             network. Only tables with friends need a connection."
                .into(),
        ),
        (
            "What is stored, and for how long?",
            format!(
                "For a table, the server keeps the names that you typed and the moves. {} One cookie \
                 remembers which seats are yours. Other games and your settings stay in your own \
                 browser. Nothing is sent to anyone else.",
                config.retention
            ),
        ),
        (
            "How do I clear a shared device?",
            "Press Play, then Forget me. You will see which seats and saved games would go before \
             anything is cleared."
                .into(),
        ),
    ]
}
