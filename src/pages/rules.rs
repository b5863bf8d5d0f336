//! The front page: what Kalah is and how to play it.

use axum::response::Response;
use kalah_engine::Variant;
use leptos::prelude::*;

use super::{
    diagram::Diagram,
    game::Keys,
    shell::{Kind, Page},
};
use crate::{
    play::{lesson::Lesson, resume::Continue},
    server::Caller,
    text::{localised, t},
    ui::picture,
};

pub(super) async fn page(caller: Caller) -> Response {
    render(&caller, None)
}

/// A reader who came from an `invite` is led back to it.
pub(super) fn render(caller: &Caller, invite: Option<String>) -> Response {
    let mut page = Page::public("/", Kind::Lessons, t!(rules_title), t!(rules_description));
    if let Some(invite) = &invite {
        (page.path, page.rules_path) = (None, format!("{invite}/rules"));
    }
    page.render(caller, || {
        view! {
            {hero(play_links(invite.clone()), invite.is_none().then(shortcuts))}
            <div class="prose">
                {[family(), how_to_play(), options(), using_the_site()].map(|part| view! { <section>{part}</section> })}
                {play_links(invite)}
                <p class="quiet" inner_html=t!(rules_changed_html)></p>
            </div>
        }
    })
}

fn play_links(invite: Option<String>) -> AnyView {
    let links = match invite {
        Some(invite) => {
            view! { <a class="button primary wide" href=invite>{t!(back_to_invite)}</a> }.into_any()
        }
        None => view! {
            <a class="button primary" href=localised("/play")>{t!(play)}</a>
            <a class="button" href=localised("/play/cpu")>{t!(play_vs_cpu)}</a>
        }
        .into_any(),
    };
    view! { <div class="choices">{links}</div> }.into_any()
}

fn shortcuts() -> AnyView {
    view! {
        <div class="tiles">
            <a class="tile" href=localised("/puzzles")>{picture("puzzle")} <b>{t!(todays_puzzle)}</b></a>
            <a class="tile" href=localised("/learn")><span class="faces">{["700", "1200", "1800"].map(picture)}</span> <b>{t!(learn_tile)}</b></a>
            <a class="tile solve" href=localised("/solve")>{picture("solve")} <b>{t!(solve_heading)}</b></a>
            <Continue />
        </div>
    }
    .into_any()
}

fn hero(links: AnyView, shortcuts: Option<AnyView>) -> AnyView {
    view! {
        <div class="hero">
            <Diagram ringed=true caption=t!(rules_opening_caption) />
            <div>
                <h1>{t!(rules_heading)}</h1>
                {links}
                {shortcuts}
                <p class="lede">{t!(rules_lede)}</p>
            </div>
            <ul class="facts" inner_html=t!(rules_facts_html)></ul>
        </div>
    }
    .into_any()
}

fn family() -> AnyView {
    view! {
        <h2>{t!(rules_family)}</h2>
        <p>{t!(rules_family_text)}</p>
    }
    .into_any()
}

fn rule(number: u8, name: String, text: String) -> impl IntoView {
    view! {
        <h3><span class="step">{number}</span> {name}</h3>
        <p>{text}</p>
    }
}

fn how_to_play() -> AnyView {
    view! {
        <h2>{t!(rules_how)}</h2>
        <p inner_html=t!(rules_how_html)></p>

        {rule(1, t!(rules_sow), t!(rules_sow_text))}
        <Diagram moves="S5" caption=t!(rules_sow_caption) />

        {rule(2, t!(rules_again), t!(rules_again_text))}
        <Lesson
            position="4,4,4,4,4,4:0/4,4,4,4,4,4:0/S".into()
            answer="S3".into()
            task=t!(rules_again_task)
            praise=t!(rules_again_praise)
        />

        {rule(3, t!(rules_capture), t!(rules_capture_text))}
        <Lesson
            position="1,2,3,0,4,2:10/3,1,5,2,4,2:9/S".into()
            answer="S2".into()
            task=t!(rules_capture_task)
            praise=t!(rules_capture_praise)
        />

        {rule(4, t!(rules_sweep), t!(rules_sweep_text))}
        <Lesson
            position="0,0,0,0,0,1:25/2,0,3,1,0,0:16/S".into()
            answer="S6".into()
            task=t!(rules_sweep_task)
            praise=t!(rules_sweep_praise)
        />
    }
    .into_any()
}

fn options() -> AnyView {
    view! {
        <h2>{t!(rules_options)}</h2>
        <p>{t!(rules_options_text)}</p>
        <h3>{t!(seeds_per_pit)}</h3>
        <p>{t!(rules_seeds_text)}</p>
        <h3>{t!(capture_rule)}</h3>
        <ul inner_html=t!(rules_captures_html)></ul>
        <Diagram moves="S6 N1 S2" variant=Variant::EmptyCapture caption=t!(rules_empty_caption) />
        <h3 id="avalanche">{t!(variant_name, variant = Variant::Avalanche)}</h3>
        <p>{t!(rules_avalanche_text)}</p>
        <Lesson
            position="1,2,0,2,0,0:19/2,0,3,1,0,2:16/S".into()
            variant=Variant::Avalanche.to_string()
            answer="S2".into()
            task=t!(rules_avalanche_task)
            praise=t!(rules_avalanche_praise)
        />
        <h3>{t!(start)}</h3>
        <ul inner_html=t!(rules_starts_html)></ul>
        <h3>{t!(head_start)}</h3>
        <p>{t!(rules_head_text)}</p>
        <h3>{t!(clock)}</h3>
        <p>{t!(rules_clock_text)}</p>
    }
    .into_any()
}

fn using_the_site() -> AnyView {
    view! {
        <h2>{t!(rules_reading)}</h2>
        <ul inner_html=t!(rules_reading_html)></ul>
        <h3>{t!(rules_keyboard)}</h3>
        <p>{t!(rules_keyboard_text)}</p>
        <Keys />

        <h2>{t!(rules_cpu)}</h2>
        <p>{t!(rules_cpu_text)}</p>
        <h2>{t!(solve_heading)}</h2>
        <p inner_html=t!(rules_solve_html)></p>
        <p inner_html=t!(rules_more_html)></p>
    }
    .into_any()
}
