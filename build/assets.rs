//! Embeds the browser's files. Only a release build runs Trunk, so lints and unit tests stay
//! quick; a debug build serves whatever `cargo xtask serve --dev` left in `dist/`.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    process::exit,
};

use walkdir::WalkDir;
use xshell::{Shell, cmd};

use crate::{browser_tools, glue};

const SOURCES: [&str; 12] = [
    "src",
    "build",
    "engine",
    "model",
    "locales",
    "migrations",
    "style",
    "public",
    "web",
    "Trunk.toml",
    "Cargo.toml",
    "Cargo.lock",
];

pub(crate) fn embed(out: &Path) {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("set by cargo"));
    let release = env::var("PROFILE").is_ok_and(|profile| profile == "release");

    let bundle = if release { out.join("dist") } else { root.join("dist") };
    if release {
        if let Err(error) = run_trunk(&bundle, out) {
            eprintln!("The browser's code could not be built: {error:#}");
            exit(1);
        }
        println!("cargo::rustc-env=KALAH_BUILD={:016x}", fingerprint());
    } else {
        fs::create_dir_all(&bundle).expect("the checkout is writable");
        println!("cargo::rerun-if-changed=dist");
        println!("cargo::rerun-if-changed=public");
        println!("cargo::rustc-env=KALAH_BUILD=dev");
    }

    for (name, folder) in [("bundle", bundle), ("public", root.join("public"))] {
        let code = memory_serve::assets_to_code(name, &folder, out, release, |_| {});
        fs::write(out.join(format!("{name}.rs")), code).expect("OUT_DIR is writable");
    }
}

fn run_trunk(dist: &Path, out: &Path) -> anyhow::Result<()> {
    let sh = Shell::new()?;
    browser_tools::install(&sh)?;
    // The outer cargo holds the lock on its own folder, four levels above OUT_DIR.
    let target = out.ancestors().nth(4).unwrap_or(out).join("browser");
    let trunk = browser_tools::with_tools(cmd!(sh, "trunk build --dist {dist}"));
    trunk.env("CARGO_TARGET_DIR", target).run()?;
    let mut scripts = sh.read_dir(dist)?;
    scripts.retain(|file| file.extension().is_some_and(|extension| extension == "js"));
    Ok(scripts.iter().try_for_each(|script| glue::shrink(script))?)
}

fn fingerprint() -> u64 {
    let mut hasher = DefaultHasher::new();
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        for entry in WalkDir::new(source).sort_by_file_name().into_iter().flatten() {
            fs::read(entry.path()).unwrap_or_default().hash(&mut hasher);
        }
    }
    hasher.finish()
}
