//! The release archive: the one binary, its licence and its manual.

use std::env;

use anyhow::Result;
use xshell::{Shell, cmd};

pub(crate) fn archive(sh: &Shell) -> Result<()> {
    crate::build_release(sh)?;
    let target = crate::target_folder();
    let name =
        format!("kalah-{}-{}-{}", env!("CARGO_PKG_VERSION"), env::consts::ARCH, env::consts::OS);
    let (dist, binary) = (target.join("dist"), target.join("release/kalah"));
    let folder = dist.join(&name);
    sh.remove_path(&folder)?;
    sh.create_dir(&folder)?;
    cmd!(sh, "cp -R {binary} LICENSE README.md docs {folder}").run()?;
    cmd!(sh, "tar -czf {dist}/{name}.tar.gz -C {dist} {name}").run()?;
    println!("{}", dist.join(name + ".tar.gz").display());
    Ok(())
}
