//! Flattens a Fluent message into the one line that `src/text/catalogue.rs` reads, so that a page
//! needs no Fluent parser.

use std::collections::{BTreeSet, HashMap};

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

/// In the order of their digits in a catalogue's first line.
pub(crate) const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// Between the parts of a line.
const PART_END: &str = "\u{c}";

pub(crate) type Patterns<'a> = HashMap<&'a str, &'a Pattern<&'a str>>;

/// One wording of a part of a message, and the values of its arguments that call for it.
#[derive(Clone, Default)]
struct Wording<'a> {
    conditions: BTreeSet<(&'a str, &'a str)>,
    pieces: Vec<Piece<'a>>,
}

#[derive(Clone, Copy)]
enum Piece<'a> {
    Text(&'a str),
    Argument(&'a str),
}

#[derive(Default)]
pub(crate) struct Flattened<'a> {
    /// The arguments that are printed.
    pub(crate) shown: BTreeSet<&'a str>,
    /// Each selector's argument and keys.
    pub(crate) selectors: Vec<(&'a str, Vec<&'a str>)>,
    /// The other messages that this one includes.
    pub(crate) includes: Vec<&'a str>,
    /// Each is worded on its own, so that two selectors make the sum of their wordings and not the product.
    parts: Vec<Vec<Wording<'a>>>,
}

pub(crate) fn flatten<'a>(id: &'a str, patterns: &Patterns<'a>) -> Result<Flattened<'a>, String> {
    let mut flat = Flattened { parts: vec![vec![Wording::default()]], ..Flattened::default() };
    flat.add_parts(patterns[id], patterns, &[id])?;
    Ok(flat)
}

impl<'a> Flattened<'a> {
    /// In order.
    pub(crate) fn arguments(&self) -> Vec<&'a str> {
        let selected = self.selectors.iter().map(|&(name, _)| name);
        selected.chain(self.shown.iter().copied()).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn add_parts(
        &mut self,
        pattern: &'a Pattern<&'a str>,
        patterns: &Patterns<'a>,
        path: &[&'a str],
    ) -> Result<(), String> {
        for element in &pattern.elements {
            if let PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::MessageReference { id, .. }),
            } = element
            {
                let included = self.include(id.name, patterns, path)?;
                self.add_parts(included, patterns, &[path, &[id.name]].concat())?;
                continue;
            }
            let wordings = self.add(Wording::default(), element, patterns, path)?;
            match (self.parts.last_mut().map(Vec::as_mut_slice), &wordings[..]) {
                (Some([last]), [only]) => last.pieces.extend(&only.pieces),
                _ => self.parts.push(wordings),
            }
        }
        Ok(())
    }

    fn include(
        &mut self,
        id: &'a str,
        patterns: &Patterns<'a>,
        path: &[&'a str],
    ) -> Result<&'a Pattern<&'a str>, String> {
        self.includes.push(id);
        patterns
            .get(id)
            .copied()
            .filter(|_| !path.contains(&id))
            .ok_or(format!("it cannot include `{id}`"))
    }

    /// Every way for `pattern` to follow `start`, the defaults last.
    fn expand(
        &mut self,
        start: Wording<'a>,
        pattern: &'a Pattern<&'a str>,
        patterns: &Patterns<'a>,
        path: &[&'a str],
    ) -> Result<Vec<Wording<'a>>, String> {
        pattern.elements.iter().try_fold(vec![start], |wordings, element| {
            let longer =
                wordings.into_iter().map(|wording| self.add(wording, element, patterns, path));
            Ok(longer.collect::<Result<Vec<_>, String>>()?.concat())
        })
    }

    fn add(
        &mut self,
        mut wording: Wording<'a>,
        element: &'a PatternElement<&'a str>,
        patterns: &Patterns<'a>,
        path: &[&'a str],
    ) -> Result<Vec<Wording<'a>>, String> {
        let piece = match element {
            PatternElement::TextElement { value }
            | PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::StringLiteral { value }),
            } => {
                if value.contains(['{', '\t', '\\']) {
                    return Err("it has a brace, a tab or a backslash".into());
                }
                Piece::Text(value)
            }
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    self.shown.insert(id.name);
                    Piece::Argument(id.name)
                }
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                    let included = self.include(id.name, patterns, path)?;
                    return self.expand(wording, included, patterns, &[path, &[id.name]].concat());
                }
                Expression::Select {
                    selector: InlineExpression::VariableReference { id },
                    variants,
                } => {
                    let mut variants: Vec<_> = variants.iter().collect();
                    variants.sort_by_key(|variant| variant.default);
                    let (mut wordings, mut keys) = (Vec::new(), Vec::new());
                    for variant in variants {
                        let (VariantKey::Identifier { name: key }
                        | VariantKey::NumberLiteral { value: key }) = variant.key;
                        let mut wording = wording.clone();
                        wording.conditions.extend((!variant.default).then_some((id.name, key)));
                        wordings.extend(self.expand(wording, &variant.value, patterns, path)?);
                        keys.push(key);
                    }
                    self.selectors.push((id.name, keys));
                    return Ok(wordings);
                }
                _ => return Err("terms and functions are not supported".into()),
            },
        };
        wording.pieces.push(piece);
        Ok(vec![wording])
    }

    /// `arguments` are those that the code passes, in order. `line_end` stands for a line's end in the source.
    pub(crate) fn line(&self, arguments: &[&str], line_end: &str) -> String {
        let index = |name: &str| arguments.binary_search(&name).unwrap_or(0);
        let write = |wording: &Wording| {
            let conditions = wording.conditions.iter().map(|&(name, key)| {
                match PLURALS.iter().position(|&plural| plural == key) {
                    Some(plural) => format!("{}#{plural} ", index(name)),
                    None => format!("{}{key} ", index(name)),
                }
            });
            let pieces = wording.pieces.iter().map(|piece| match *piece {
                Piece::Text(text) => text.replace('\r', "").replace('\n', line_end),
                Piece::Argument(name) => format!("{{{}", index(name)),
            });
            conditions.chain(["|".into()]).chain(pieces).collect::<String>()
        };
        let part = |wordings: &Vec<Wording>| {
            // The first wording whose conditions hold is used, so some never would be.
            let is_reached = |&(at, wording): &(usize, &Wording)| {
                !wordings[..at]
                    .iter()
                    .any(|earlier| earlier.conditions.is_subset(&wording.conditions))
            };
            wordings
                .iter()
                .enumerate()
                .filter(is_reached)
                .map(|(_, wording)| write(wording))
                .collect::<Vec<_>>()
                .join("\t")
        };
        self.parts.iter().map(part).filter(|part| part != "|").collect::<Vec<_>>().join(PART_END)
    }
}
