//! Lists the files of `public/` to build in.

use std::{env, fs, io, path::Path};

/// The ladder, the openings and the models in a folder, each by its path from `public/`.
fn shelved_in(folder: &str) -> Vec<String> {
    let models = fs::read_dir(format!("../public/{folder}models")).into_iter().flatten().flatten();
    let models = models.map(|entry| format!("models/{}", entry.file_name().display()));
    let files =
        models.filter(|name| name.ends_with(".onnx")).chain(["ladder.json".into(), "openings.txt".into()]);
    files
        .map(|name| format!("{folder}{name}"))
        .filter(|path| Path::new("../public").join(path).is_file())
        .collect()
}

/// Writes an array of each built-in file's path from `public/`, and its bytes. Each further game has a folder there.
fn list_files() -> io::Result<()> {
    let mut names = shelved_in("");
    for entry in fs::read_dir("../public")? {
        names.extend(shelved_in(&format!("{}/", entry?.file_name().display())));
    }
    names.sort();
    let public = std::path::absolute("../public")?;
    let entries: Vec<_> =
        names.iter().map(|name| format!("({name:?}, include_bytes!({:?}))", public.join(name))).collect();
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join("shelf.rs"), format!("&[{}]", entries.join(",")))
}

fn main() {
    list_files().expect("public/ can be read");
    println!("cargo::rerun-if-changed=../public");
}
