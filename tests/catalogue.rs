//! The build's check of each language against English.

#![allow(dead_code)]

#[path = "../build/fluent.rs"]
mod fluent;
#[path = "../build/locale.rs"]
mod locale;

use locale::Locale;

const ENGLISH: &str = "
seeds = { $seeds ->
    [one] a seed
   *[other] { $seeds } seeds
}
turn = { $who ->
    [you] Your turn
   *[other] { $name } to move
}
";

fn faults(code: &str, text: &str) -> Vec<String> {
    let mut locale = Locale::read(code, &["board"], |_| text.into());
    locale.check(&Locale::read("en", &["board"], |_| ENGLISH.into()));
    locale.faults
}

#[test]
fn a_missing_unused_or_wrongly_argued_message_is_named() {
    assert_eq!(faults("de", ENGLISH), [""; 0]);
    for (code, text, fault) in [
        ("de", ENGLISH.replace("turn =", "tum ="), "`turn` is missing"),
        ("de", format!("{ENGLISH}spare = x"), "`spare` is not used"),
        ("de", ENGLISH.replace("$name", "$nom"), "`turn` is given no $nom"),
        ("de", ENGLISH.replace("{ $name }", "Someone"), "`turn` does not show $name"),
        ("de", ENGLISH.replace("[you]", "[du]"), "`turn` has no [you] for $who"),
        ("de", ENGLISH.replace("Your", "<b>Your"), "`turn` has other markup"),
        ("de", ENGLISH.replace("a seed", "{ seeds }"), "cannot include `seeds`"),
        ("ar", ENGLISH.into(), "`seeds` has no [few] form for $seeds"),
        ("ja", ENGLISH.into(), "`seeds` has [one], which $seeds never is"),
    ] {
        let found = faults(code, &text);
        assert!(found.iter().any(|found| found.contains(fault)), "{fault} is not in {found:?}");
    }
}
