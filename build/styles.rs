//! Minifies each style sheet, and adds whatever the oldest supported browsers need.

use std::{fs, path::Path};

use lightningcss::{
    stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet},
    targets::{Browsers, Targets},
};

pub(crate) fn compile(out: &Path) {
    println!("cargo::rerun-if-changed=style");
    let version = |major: u32| Some(major << 16);
    let targets = Targets::from(Browsers {
        chrome: version(114),
        firefox: version(128),
        safari: version(17),
        ios_saf: version(17),
        ..Browsers::default()
    });
    for entry in fs::read_dir("style").expect("the checkout has styles").flatten() {
        let source = fs::read_to_string(entry.path()).expect("a style sheet is UTF-8");
        let filename = entry.path().display().to_string();
        let mut sheet =
            StyleSheet::parse(&source, ParserOptions { filename, ..Default::default() })
                .unwrap_or_else(|error| panic!("{error}"));
        sheet.minify(MinifyOptions { targets, ..Default::default() }).expect("it parsed");
        let css = sheet.to_css(PrinterOptions { minify: true, targets, ..Default::default() });
        fs::write(out.join(entry.file_name()), css.expect("it parsed").code)
            .expect("OUT_DIR is writable");
    }
}
