//! An archive of the binary and the site.

use std::{
    env::consts::{ARCH, OS},
    fs::{self, File},
    io,
    path::Path,
};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};

use crate::{project::Project, site};

/// Builds both, packs them, and prints the archive's path.
pub fn run(project: &Project) -> Result<()> {
    let binary = project.build_binary()?;
    site::build(project, site::Tract::Always)?;
    let name = format!("reversi-zero-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let archive = project.target.join("package").join(format!("{name}.tar.gz"));
    let contents = [binary, project.dist(), project.root.join("LICENSE"), project.root.join("README.md")];
    pack(&archive, Path::new(&name), &contents)
        .with_context(|| format!("cannot write {}", archive.display()))?;
    println!("{}", archive.display());
    Ok(())
}

/// Packs files and folders side by side under `top`.
fn pack(archive: &Path, top: &Path, contents: &[impl AsRef<Path>]) -> io::Result<()> {
    archive.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(archive)?, Compression::default()));
    for path in contents.iter().map(AsRef::as_ref) {
        let name = top.join(path.file_name().unwrap_or_default());
        if path.is_dir() { tar.append_dir_all(name, path) } else { tar.append_path_with_name(path, name) }?;
    }
    tar.into_inner()?.finish().map(drop)
}

#[cfg(test)]
mod tests {
    use flate2::read::GzDecoder;

    use super::*;

    #[test]
    fn the_archive_unpacks_into_one_folder() {
        let folder = tempfile::tempdir().unwrap();
        let at = |path| folder.path().join(path);
        fs::create_dir_all(at("dist/bench")).unwrap();
        fs::write(at("dist/bench/index.html"), "page").unwrap();
        fs::write(at("reversi"), "binary").unwrap();

        pack(&at("package/all.tar.gz"), Path::new("top"), &[at("reversi"), at("dist")]).unwrap();

        tar::Archive::new(GzDecoder::new(File::open(at("package/all.tar.gz")).unwrap()))
            .unpack(at("out"))
            .unwrap();
        assert_eq!(fs::read_to_string(at("out/top/reversi")).unwrap(), "binary");
        assert_eq!(fs::read_to_string(at("out/top/dist/bench/index.html")).unwrap(), "page");
    }
}
