//! Packs the stylesheets, so that they can be written for a reader and still be light to send.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

const BASE: &str = "public/bowl.css";
const PARTS: &str = "templates/styles";
/// No page with a keypad uses these, and a tap would spend time on matching their rules.
const NOT_AT_THE_LANE: [&str; 6] = [
    "columns.css",
    "league.css",
    "lineup.css",
    "result.css",
    "season.css",
    "statistics.css",
];

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let mut for_taps = String::new();
    for path in stylesheets()? {
        let css = fs::read_to_string(&path)?;
        let packed = minifier::css::minify(&css)
            .map_err(io::Error::other)?
            .to_string();
        let name = path.file_name().unwrap_or_default();
        fs::write(out.join(name), &packed)?;
        if !NOT_AT_THE_LANE.iter().any(|other| name == *other) {
            for_taps += &packed;
        }
    }
    fs::write(out.join("for-taps.css"), &for_taps)?;

    let mut hasher = DefaultHasher::new();
    for_taps.hash(&mut hasher);
    let hash = hasher.finish();
    let mut cargo = io::stdout();
    writeln!(cargo, "cargo::rustc-env=STYLESHEET_HASH={hash:016x}")?;
    writeln!(cargo, "cargo::rerun-if-changed={BASE}")?;
    writeln!(cargo, "cargo::rerun-if-changed={PARTS}")
}

/// In order of name, as a page holds them.
fn stylesheets() -> io::Result<Vec<PathBuf>> {
    let mut paths = vec![PathBuf::from(BASE)];
    for entry in fs::read_dir(PARTS)? {
        let path = entry?.path();
        if path.extension() == Some("css".as_ref()) {
            paths.push(path);
        }
    }
    paths.sort_by_key(|path| path.file_stem().map(ToOwned::to_owned));
    Ok(paths)
}
