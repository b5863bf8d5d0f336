//! Reads one folder of `locales/`, and checks it against the English one.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Resource},
    parser,
};
use intl_pluralrules::{PluralRuleType, PluralRules};

use crate::fluent::{self, Flattened, PLURALS, Patterns};

/// A selector may name these counts in place of their plural categories.
const COUNTS: [(&str, &str); 3] = [("0", "zero"), ("1", "one"), ("2", "two")];

pub(crate) struct Locale {
    pub(crate) code: String,
    /// By id, with the file that each is in.
    pub(crate) messages: BTreeMap<&'static str, (&'static str, Flattened<'static>)>,
    /// The ids, in the order of their files.
    pub(crate) order: Vec<&'static str>,
    /// The plural category of each count below 200. Above that, plural rules repeat every hundred.
    pub(crate) plurals: Vec<&'static str>,
    pub(crate) faults: Vec<String>,
}

impl Locale {
    pub(crate) fn read(code: &str, files: &[&'static str], load: impl Fn(&str) -> String) -> Self {
        let (mut patterns, mut found, mut faults) = (Patterns::new(), Vec::new(), Vec::new());
        for &file in files {
            let path = format!("locales/{code}/{file}.ftl");
            let source: &str = load(&path).leak();
            let resource = parser::parse(source.trim_start_matches('\u{feff}')).unwrap_or_else(
                |(rest, errors)| {
                    let line =
                        |at: usize| source.as_bytes()[..at].split(|&byte| byte == b'\n').count();
                    faults.extend(
                        errors
                            .iter()
                            .map(|error| format!("{path}:{}: {error}", line(error.pos.start))),
                    );
                    rest
                },
            );
            let resource: &Resource<&str> = Box::leak(Box::new(resource));
            for entry in &resource.body {
                let Entry::Message(message) = entry else { continue };
                match message
                    .value
                    .as_ref()
                    .map(|pattern| patterns.insert(message.id.name, pattern))
                {
                    Some(None) => found.push((message.id.name, file)),
                    _ => faults
                        .push(format!("{path}: `{}` is empty, or defined twice", message.id.name)),
                }
            }
        }
        let mut messages = BTreeMap::new();
        for &(id, file) in &found {
            match fluent::flatten(id, &patterns) {
                Ok(message) => _ = messages.insert(id, (file, message)),
                Err(fault) => faults.push(format!("locales/{code}/{file}.ftl: `{id}`: {fault}")),
            }
        }
        let order =
            found.into_iter().map(|(id, _)| id).filter(|id| messages.contains_key(id)).collect();
        Self { code: code.into(), messages, order, plurals: plurals(code), faults }
    }

    /// A message that has no arguments.
    pub(crate) fn plain(&self, id: &str) -> String {
        self.messages
            .get(id)
            .map(|(_, message)| message.line(&[], " ").replacen('|', "", 1))
            .unwrap_or_default()
    }

    /// Notes each message that is missing, unused or wrongly argued.
    pub(crate) fn check(&mut self, english: &Self) {
        let mut keys = BTreeSet::new();
        for (name, known) in english.messages.values().flat_map(|(_, message)| &message.selectors) {
            keys.extend(known.iter().map(|key| (*name, *key)));
        }
        let included: BTreeSet<_> =
            self.messages.values().flat_map(|(_, message)| &message.includes).collect();
        let mut faults = Vec::new();
        let mut fault = |file: &str, id: &str, what: String| {
            faults.push(format!("locales/{}/{file}.ftl: `{id}` {what}", self.code))
        };
        for (id, (file, _)) in &self.messages {
            if !english.messages.contains_key(id) && !included.contains(id) {
                fault(file, id, "is not used".into());
            }
        }
        for (id, (file, original)) in &english.messages {
            match self.messages.get(id) {
                Some((_, message)) => self
                    .compare(id, message, original, &keys)
                    .into_iter()
                    .for_each(|what| fault(file, id, what)),
                None => fault(file, id, "is missing".into()),
            }
        }
        self.faults.extend(faults);
    }

    fn compare(
        &self,
        id: &str,
        message: &Flattened,
        original: &Flattened,
        keys: &BTreeSet<(&str, &str)>,
    ) -> Vec<String> {
        let (arguments, given) = (message.arguments(), original.arguments());
        let mut faults: Vec<_> = arguments
            .iter()
            .filter(|name| !given.contains(name))
            .map(|name| format!("is given no ${name}"))
            .collect();
        faults.extend(
            original.shown.difference(&message.shown).map(|name| format!("does not show ${name}")),
        );

        let is_count = |key: &str| PLURALS.contains(&key) || key.parse::<u32>().is_ok();
        for (name, chosen) in &message.selectors {
            let is_known = |key: &str| {
                key == "other"
                    || self.plurals.contains(&key)
                    || key.parse::<u32>().is_ok()
                    || (!is_count(key) && keys.contains(&(name, key)))
            };
            faults.extend(
                chosen
                    .iter()
                    .filter(|key| !is_known(key))
                    .map(|key| format!("has [{key}], which ${name} never is")),
            );
            if chosen.iter().any(|&key| key != "other" && PLURALS.contains(&key)) {
                let has = |plural: &str| {
                    chosen.iter().any(|&key| key == plural || COUNTS.contains(&(key, plural)))
                };
                let lacking = PLURALS
                    .into_iter()
                    .filter(|plural| self.plurals.contains(plural) && !has(plural));
                faults.extend(lacking.map(|plural| format!("has no [{plural}] form for ${name}")));
            }
        }
        // A choice that English makes between words must still be made. The last key is the default.
        let choices = |message: &'_ Flattened<'_>| -> BTreeSet<(String, String)> {
            let all = message.selectors.iter().flat_map(|(name, keys)| {
                keys.iter().map(move |key| (name.to_string(), key.to_string()))
            });
            all.filter(|(_, key)| !is_count(key)).collect()
        };
        faults.extend(
            choices(original)
                .difference(&choices(message))
                .map(|(name, key)| format!("has no [{key}] for ${name}")),
        );

        // Markup is trusted, so it is only ever the English message's.
        let tags = |message: &Flattened| {
            let mut tags: Vec<_> = message
                .line(&given, " ")
                .split('<')
                .skip(1)
                .map(|tag| tag.split('>').next().map(String::from))
                .collect();
            tags.sort();
            tags
        };
        if tags(message) != tags(original) || (!id.ends_with("-html") && !tags(message).is_empty())
        {
            faults.push("has other markup than the English may".into());
        }
        faults
    }
}

fn plurals(code: &str) -> Vec<&'static str> {
    let language: unic_langid::LanguageIdentifier =
        code.parse().expect("a folder is named by its language's code");
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL)
        .expect("a language with known plurals");
    let category = |count: u32| {
        let category = format!("{:?}", rules.select(count).expect("a number")).to_lowercase();
        PLURALS.into_iter().find(|&name| name == category).expect("a category")
    };
    (0..200).map(category).collect()
}
