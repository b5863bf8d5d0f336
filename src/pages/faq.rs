//! Questions and answers, written once for both the page and its structured data.

use axum::{extract::State, response::Response};
use kalah_model::room::MOST_PLAYERS;
use leptos::prelude::*;
use serde_json::json;

use super::shell::{Kind, Page};
use crate::{
    server::{App, Caller, Config, Retention},
    text::{Language, localised, t},
};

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
    "inLanguage": Language::current().code(),
        "mainEntity": entries.collect::<Vec<_>>(),
    });
    Page::public("/faq", Kind::Prose, t!(faq_title), t!(faq_description)).render(&caller, || {
        let pairs =
            questions.map(|(question, answer)| view! { <h2>{question}</h2> <p>{answer}</p> });
        view! {
            <div class="prose questions">
                <h1>{t!(faq_heading)}</h1>
                {pairs}
                <div class="choices"><a class="button primary" href=localised("/play")>{t!(play)}</a><a class="button" href=localised("/solve")>{t!(solve_heading)}</a></div>
            </div>
            <script type="application/ld+json" inner_html=data.to_string()></script>
        }
    })
}

/// How long tables are kept, in a sentence.
pub(super) fn retention(kept: Retention) -> String {
    t!(
        retention,
        unjoined = t!(days, days = kept.keep_unjoined_days),
        joined = t!(days, days = kept.keep_days)
    )
}

pub(super) fn room_retention(kept: Retention) -> String {
    t!(room_retention, days = t!(days, days = kept.keep_days))
}

fn questions(config: &Config) -> [(String, String); 21] {
    [
        (t!(faq_players), t!(faq_players_answer, spectators = config.spectators)),
        (t!(faq_age), t!(faq_age_answer)),
        (t!(faq_cost), t!(faq_cost_answer)),
        (t!(faq_length), t!(faq_length_answer)),
        (t!(faq_clock), t!(faq_clock_answer)),
        (t!(faq_notices), t!(faq_notices_answer, sends = !config.push_services.is_empty())),
        (t!(faq_class), t!(faq_class_answer, players = MOST_PLAYERS)),
        (t!(faq_phone), t!(faq_phone_answer)),
        (t!(faq_invite), t!(faq_invite_answer)),
        (t!(faq_device), t!(faq_device_answer)),
        (t!(faq_locked_out), t!(faq_locked_out_answer)),
        (t!(faq_offline), t!(faq_offline_answer)),
        (t!(faq_avalanche), t!(faq_avalanche_answer)),
        (t!(faq_solve), t!(faq_solve_answer)),
        (t!(faq_better), t!(faq_better_answer)),
        (t!(faq_progress), t!(faq_progress_answer)),
        (t!(faq_languages), t!(faq_languages_answer)),
        (t!(faq_stored), t!(faq_stored_answer, retention = retention(config.retention))),
        (t!(faq_children), t!(faq_children_answer, retention = room_retention(config.retention))),
        (t!(faq_sent), t!(faq_sent_answer)),
        (t!(faq_clear), t!(faq_clear_answer)),
    ]
}
