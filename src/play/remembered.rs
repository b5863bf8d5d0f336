//! Keeps the choices that a form was last sent with, and fills them in the next time.

use js_sys::Reflect;
use kalah_model::address::Query;
use web_sys::{Element, HtmlElement};

use crate::browser::{
    self,
    storage::{self, Key},
};

/// Each choice that is not its field's default.
const CHANGED: &str = "[type=radio]:checked:not([checked]), option:checked:not(:first-child)";

/// A form with no name is left as the server filled it in.
pub(super) fn remember(form: &Element) {
    let Some(name) = form.get_attribute("aria-labelledby") else { return };
    // Someone was quicker than the page, or the form has come back with a problem.
    if browser::find_in(form, &format!("{CHANGED}, .alert")).is_none() {
        restore(form, &Query::parse(&storage::get(Key::Choices(&name)).unwrap_or_default()));
    }
    let sent = form.clone();
    browser::listen_always(form, "submit", move |_| {
        let mut choices = Query::default();
        for (field, value) in browser::find_all(&sent, CHANGED).iter().filter_map(field_and_value) {
            choices.set(&field, &value);
        }
        storage::set(Key::Choices(&name), &choices.to_string());
    });
}

/// Backwards, so that of two choices with one value the more prominent is left chosen.
fn restore(form: &Element, choices: &Query) {
    for choice in browser::find_all(form, "[type=radio], option").iter().rev() {
        if field_and_value(choice).is_some_and(|(field, value)| choices.get(&field) == Some(&value))
        {
            let property = if choice.tag_name() == "OPTION" { "selected" } else { "checked" };
            _ = Reflect::set(choice, &property.into(), &true.into());
        }
    }
}

fn field_and_value(choice: &HtmlElement) -> Option<(String, String)> {
    Some((choice.closest("[name]").ok()??.get_attribute("name")?, choice.get_attribute("value")?))
}
