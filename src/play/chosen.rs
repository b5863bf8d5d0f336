//! Keeps the choices under a form's "Details" possible, and in view even when that is closed.

use kalah_engine::{Deal, SowingRule, fair_deals};
use kalah_model::address::Query;
use leptos::{html::Span, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

use super::remembered::remember;
use crate::browser;

#[derive(Clone, Copy)]
struct Chosen {
    sowing: SowingRule,
    /// A random start is standing in for a fair one, which these options do not have.
    wants_fair: bool,
}

/// Lists the `data-summary` of each checked choice.
#[island]
pub fn ChosenDetails() -> impl IntoView {
    let (root, words) = (NodeRef::<Span>::new(), RwSignal::new(String::new()));
    // There is nothing earlier at first, so a form that the browser has restored keeps its start.
    let earlier = StoredValue::new(None::<Chosen>);
    let update = move || {
        let Some(details) = root.get_untracked().and_then(|root| root.closest("details").ok()?)
        else {
            return;
        };
        earlier.set_value(reconcile(&details, earlier.get_value()));
        let chosen = browser::find_all(&details, ":checked");
        let chosen: Vec<_> =
            chosen.iter().filter_map(|choice| choice.get_attribute("data-summary")).collect();
        words.set(chosen.join(" · "));
    };
    browser::on_start(move || {
        if browser::find("[name=sowing]:focus").is_some() {
            earlier.set_value(Some(Chosen { sowing: SowingRule::Single, wants_fair: false }));
        }
        if let Some(form) = root.get_untracked().and_then(|root| root.closest("form").ok()?) {
            remember(&form);
            // The choices go back once the event is over, and a typed name is not one of them.
            browser::listen_always(&form.clone(), "reset", move |_| {
                let name = browser::find_in(&form, "[name=name]")
                    .map(JsCast::unchecked_into::<HtmlInputElement>);
                let name = name.map(|field| (field.value(), field));
                browser::after(0, move || {
                    name.inspect(|(typed, field)| field.set_value(typed));
                    earlier.set_value(None);
                    update();
                });
            });
        }
        update();
        for event in ["change", "pageshow"] {
            browser::listen_always(&window(), event, move |_| update());
        }
    });
    view! { <span class=move || if words.read().is_empty() { "chosen" } else { "chosen some" } translate="no" node_ref=root>{move || words.get()}</span> }
}

/// Offers a fair start only where one is proven, and picks it for a newly chosen avalanche, whose
/// usual start is a rout.
fn reconcile(details: &Element, earlier: Option<Chosen>) -> Option<Chosen> {
    let input = |selector: &str| {
        browser::find_in(details, selector).map(JsCast::unchecked_into::<HtmlInputElement>)
    };
    let start = |deal: Deal| input(&format!("[name=start][value={deal}]"));
    let sowing = input("[name=sowing]:checked")?.value().parse().ok()?;
    if sowing == SowingRule::Avalanche {
        input("[name=capture]")?.set_checked(true);
    }
    let mut query = Query::default();
    for name in ["seeds", "sowing", "capture", "start"] {
        query.set(name, &input(&format!("[name={name}]:checked"))?.value());
    }
    let setup = query.setup().ok()?;
    let has_fair = fair_deals(setup.seeds, query.variant().ok()?).next().is_some();
    let changed = earlier.is_some_and(|earlier| earlier.sowing != sowing);
    let stood_in = earlier.is_some_and(|earlier| earlier.wants_fair) && setup.deal == Deal::Random;
    let wanted = match (if stood_in { Deal::Fair } else { setup.deal }, sowing) {
        (Deal::Usual, SowingRule::Avalanche) if changed => Deal::Fair,
        (Deal::Fair, SowingRule::Single) if changed => Deal::Usual,
        (deal, _) => deal,
    };
    let wants_fair = wanted == Deal::Fair && !has_fair;
    start(if wants_fair { Deal::Random } else { wanted })?.set_checked(true);
    start(Deal::Fair)?.set_disabled(!has_fair);
    Some(Chosen { sowing, wants_fair })
}
