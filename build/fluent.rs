//! Flattens a Fluent message into the one line that `src/text/catalogue.rs` reads, so that a page
//! needs no Fluent parser.

use std::collections::{BTreeSet, HashMap};

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

/// In the order of their digits in a catalogue's first line.
pub(crate) const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub(crate) type Patterns<'a> = HashMap<&'a str, &'a Pattern<&'a str>>;

/// One wording of a message, and the values of its arguments that call for it.
#[derive(Clone, Default)]
struct Wording<'a> {
    conditions: BTreeSet<(&'a str, &'a str)>,
    parts: Vec<Part<'a>>,
}

#[derive(Clone, Copy)]
enum Part<'a> {
    Text(&'a str),
    Argument(&'a str),
}

pub(crate) struct Flattened<'a> {
    pub(crate) arguments: Vec<&'a str>,
    /// The other messages that this one includes.
    pub(crate) includes: Vec<&'a str>,
    pub(crate) line: String,
}

pub(crate) fn flatten<'a>(id: &str, patterns: &Patterns<'a>) -> Flattened<'a> {
    let mut flat = Flattened { arguments: Vec::new(), includes: Vec::new(), line: String::new() };
    let mut wordings: Vec<Wording> = Vec::new();
    for wording in flat.expand(Wording::default(), patterns[id], patterns) {
        // The first wording whose conditions hold is used, so this one never would be.
        if !wordings.iter().any(|earlier| earlier.conditions.is_subset(&wording.conditions)) {
            wordings.push(wording);
        }
    }
    flat.arguments.sort_unstable();
    flat.arguments.dedup();
    assert!(flat.arguments.len() <= 10, "{id} has more than ten arguments");
    let written: Vec<_> = wordings.iter().map(|wording| flat.write(wording)).collect();
    flat.line = written.join("\t");
    flat
}

impl<'a> Flattened<'a> {
    /// Every way for `pattern` to follow `start`, the defaults last.
    fn expand(
        &mut self,
        start: Wording<'a>,
        pattern: &'a Pattern<&'a str>,
        patterns: &Patterns<'a>,
    ) -> Vec<Wording<'a>> {
        pattern.elements.iter().fold(vec![start], |wordings, element| {
            wordings.into_iter().flat_map(|wording| self.add(wording, element, patterns)).collect()
        })
    }

    fn add(
        &mut self,
        mut wording: Wording<'a>,
        element: &'a PatternElement<&'a str>,
        patterns: &Patterns<'a>,
    ) -> Vec<Wording<'a>> {
        let expression = match element {
            PatternElement::Placeable { expression } => expression,
            PatternElement::TextElement { value } => {
                wording.parts.push(Part::Text(value));
                return vec![wording];
            }
        };
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                wording.parts.push(Part::Text(value));
                vec![wording]
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.arguments.push(id.name);
                wording.parts.push(Part::Argument(id.name));
                vec![wording]
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                self.includes.push(id.name);
                let included = patterns.get(id.name);
                self.expand(wording, included.unwrap_or_else(|| panic!("no {id:?}")), patterns)
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                self.arguments.push(id.name);
                let mut variants: Vec<_> = variants.iter().collect();
                variants.sort_by_key(|variant| variant.default);
                let mut wordings = Vec::new();
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    let mut wording = wording.clone();
                    wording.conditions.extend((!variant.default).then_some((id.name, key)));
                    wordings.extend(self.expand(wording, &variant.value, patterns));
                }
                wordings
            }
            other => panic!("the catalogue does not support {other:?}"),
        }
    }

    fn write(&self, wording: &Wording) -> String {
        let index = |name: &str| self.arguments.binary_search(&name).expect("it was collected");
        let mut line = String::new();
        for &(name, key) in &wording.conditions {
            line += &match PLURALS.iter().position(|&plural| plural == key) {
                Some(plural) => format!("{}#{plural} ", index(name)),
                None => format!("{}{key} ", index(name)),
            };
        }
        line.push('|');
        for part in &wording.parts {
            line += &match *part {
                Part::Text(text) => {
                    assert!(!text.contains(['{', '\t']), "{text:?} has a brace or a tab");
                    text.replace("\r\n", " ").replace('\n', " ")
                }
                Part::Argument(name) => format!("{{{}", index(name)),
            };
        }
        line
    }
}
