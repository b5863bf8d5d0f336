//! Turns `locales/en/` into a catalogue, and a struct for each message, whose fields are its
//! arguments. The compiler then finds any message that is missing, unused or wrongly called.

use std::{collections::HashSet, fmt::Write, fs, path::Path};

use fluent_syntax::{ast::Entry, parser};
use intl_pluralrules::{PluralRuleType, PluralRules};

use crate::fluent::{self, PLURALS, Patterns};

const LANGUAGE: &str = "en";
const BUNDLES: [&str; 4] = ["home", "local", "table", "study"];

/// Each file, and the WebAssembly bundles whose pages are sent it.
const FILES: [(&str, &[&str]); 22] = [
    ("board", &BUNDLES),
    ("screen", &BUNDLES),
    ("match", &BUNDLES),
    ("events", &["local", "table"]),
    ("local", &["local"]),
    ("engine", &["local", "study"]),
    ("why", &["local", "study"]),
    ("table", &["table"]),
    ("links", &["table", "study"]),
    ("study", &["study"]),
    ("puzzles", &["study"]),
    ("course", &["study"]),
    ("chapters", &["home", "study"]),
    ("learn", &["home"]),
    ("home", &["home"]),
    ("room-live", &["home", "study"]),
    ("pages", &[]),
    ("rules", &[]),
    ("faq", &[]),
    ("refusals", &[]),
    ("notices", &[]),
    ("rooms", &[]),
];

pub(crate) fn generate(out: &Path) {
    println!("cargo::rerun-if-changed=locales");
    let sources = FILES
        .map(|(file, _)| fs::read_to_string(format!("locales/{LANGUAGE}/{file}.ftl")).expect(file));
    let resources = sources.each_ref().map(|source| {
        parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{errors:?} in {source}"))
    });

    let (mut patterns, mut ids) = (Patterns::new(), Vec::new());
    for (resource, (_, bundles)) in resources.iter().zip(FILES) {
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, pattern) = (message.id.name, message.value.as_ref().expect("a value"));
            assert!(patterns.insert(id, pattern).is_none(), "{id} is defined twice");
            ids.push((id, bundles));
        }
    }
    let messages: Vec<_> = ids.iter().map(|(id, _)| fluent::flatten(id, &patterns)).collect();
    let included: HashSet<_> = messages.iter().flat_map(|message| &message.includes).collect();

    let (mut code, mut catalogue) = (String::new(), format!("\t{}\n", plural_categories()));
    for (number, ((id, bundles), message)) in (1..).zip(ids.iter().zip(&messages)) {
        // Markup is trusted, so it may hold nothing that a user wrote.
        let markup = id.ends_with("-html") && message.arguments.is_empty() && bundles.is_empty();
        assert!(markup || !message.line.contains('<'), "{id} may not hold markup");
        _ = writeln!(catalogue, "{}\t{}", bundles.join(" "), message.line);
        code += &declare(id, number, &message.arguments, bundles, included.contains(id));
    }
    fs::write(out.join("messages.rs"), code).expect("OUT_DIR is writable");
    fs::write(out.join("catalogue.txt"), catalogue).expect("OUT_DIR is writable");
}

fn declare(id: &str, number: u16, arguments: &[&str], bundles: &[&str], included: bool) -> String {
    let name = id.replace('-', "_");
    let features: String = bundles.iter().map(|bundle| format!(", feature = {bundle:?}")).collect();
    let unused = if included { "#[allow(dead_code)]" } else { "" };
    let attributes = format!("#[cfg(any(feature = \"ssr\"{features}))] {unused}");
    let (declared, elided) = if arguments.is_empty() { ("", "") } else { ("<'a>", "<'_>") };
    let fields: String =
        arguments.iter().map(|field| format!("pub(crate) {field}: &'a dyn Display,")).collect();
    let values: String = arguments.iter().map(|field| format!("self.{field},")).collect();
    format!(
        "{attributes} pub(crate) struct {name}{declared} {{ {fields} }}
         {attributes} impl {name}{elided} {{
             #[inline(always)]
             pub(crate) fn words(self) -> String {{ words({number}, &[{values}]) }}
         }}\n"
    )
}

/// A digit for each count below 200. Above that, plural rules repeat every hundred.
fn plural_categories() -> String {
    let language: unic_langid::LanguageIdentifier = LANGUAGE.parse().expect("a language tag");
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).expect("a known language");
    let digit = |count: u32| {
        let category = format!("{:?}", rules.select(count).expect("a number")).to_lowercase();
        PLURALS.iter().position(|&name| name == category).expect("a category").to_string()
    };
    (0..200).map(digit).collect()
}
