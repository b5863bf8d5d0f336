//! Turns each folder of `locales/` into a catalogue, and makes a struct for each message, whose fields
//! are its arguments. The compiler then finds any message that is missing, unused or wrongly called.

use std::{collections::HashSet, fmt::Write, fs, path::Path, process::exit};

use crate::{fluent::PLURALS, locale::Locale};

const ENGLISH: &str = "en";
/// The messages that only the build reads.
const DIRECTION: &str = "language-direction";
const HAS_SPACES: &str = "language-has-spaces";
const BUNDLES: [&str; 4] = ["home", "local", "table", "study"];

/// Each file, and the WebAssembly bundles whose pages are sent it.
const FILES: [(&str, &[&str]); 23] = [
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
    ("language", &[]),
    ("pages", &[]),
    ("rules", &[]),
    ("faq", &[]),
    ("refusals", &[]),
    ("notices", &[]),
    ("rooms", &[]),
];

pub(crate) fn generate(out: &Path) {
    println!("cargo::rerun-if-changed=locales");
    let read = |code: &str| {
        Locale::read(code, &FILES.map(|(file, _)| file), |path| {
            fs::read_to_string(path).unwrap_or_default()
        })
    };
    let folders = fs::read_dir("locales")
        .expect("the checkout has locales")
        .flatten()
        .filter(|entry| entry.path().is_dir());
    let mut codes: Vec<String> =
        folders.map(|folder| folder.file_name().to_string_lossy().into()).collect();
    codes.sort_by_key(|code| (code != ENGLISH, code.clone()));
    let (english, mut languages) = (read(ENGLISH), String::new());
    let mut faults = Vec::new();
    for code in &codes {
        let mut locale = read(code);
        locale.check(&english);
        faults.append(&mut locale.faults);
        fs::write(out.join(format!("{code}.txt")), catalogue(&locale, &english))
            .expect("OUT_DIR is writable");
        _ = write!(
            languages,
            "({code:?}, include_str!(concat!(env!(\"OUT_DIR\"), \"/{code}.txt\"))),"
        );
    }
    if !faults.is_empty() {
        eprintln!("{}", faults.join("\n"));
        exit(1);
    }

    let mut code = format!(
        "#[cfg(feature = \"ssr\")] pub(super) static LANGUAGES: [(&str, &str); {}] = [{languages}];\n",
        codes.len()
    );
    let included: HashSet<_> =
        english.messages.values().flat_map(|(_, message)| &message.includes).collect();
    for (number, id) in (1..).zip(&english.order) {
        let (file, message) = &english.messages[id];
        let (arguments, bundles) = (message.arguments(), bundles_of(file));
        assert!(arguments.len() <= 10, "{id} has more than ten arguments");
        // Markup is trusted, so it may hold nothing that a user wrote.
        assert!(
            !id.ends_with("-html") || (arguments.is_empty() && bundles.is_empty()),
            "{id} may not hold markup"
        );
        code += &declare(
            id,
            number,
            &arguments,
            bundles,
            included.contains(id) || [DIRECTION, HAS_SPACES].contains(id),
        );
    }
    fs::write(out.join("messages.rs"), code).expect("OUT_DIR is writable");
}

fn bundles_of(file: &str) -> &'static [&'static str] {
    FILES.iter().find(|(name, _)| *name == file).map_or(&[], |(_, bundles)| bundles)
}

/// Each line starts with the bundles that need it, and a tab.
fn catalogue(locale: &Locale, english: &Locale) -> String {
    let digit =
        |plural: &&str| PLURALS.iter().position(|other| other == plural).unwrap_or(0).to_string();
    let (plurals, direction) = (
        locale.plurals.iter().map(digit).collect::<String>(),
        if locale.plain(DIRECTION) == "rtl" { "rtl" } else { "ltr" },
    );
    let prefix = if locale.code == ENGLISH { String::new() } else { format!("/{}", locale.code) };
    let line_end = if locale.plain(HAS_SPACES) == "no" { "" } else { " " };
    let mut text = format!("\t{plurals}{direction}{prefix}\n");
    for id in &english.order {
        let (file, original) = &english.messages[id];
        let line = locale
            .messages
            .get(id)
            .map(|(_, message)| message.line(&original.arguments(), line_end));
        let line = line.unwrap_or_default().replace("href=\"/", &format!("href=\"{prefix}/"));
        _ = writeln!(text, "{}\t{line}", bundles_of(file).join(" "));
    }
    text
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
