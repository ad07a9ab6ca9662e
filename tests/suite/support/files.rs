//! Where the binaries and the project's files are.

use std::path::{Path, PathBuf};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_bowl-cgi");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The file that `cargo build-static` leaves.
pub fn static_binary() -> PathBuf {
    let target_folder = Path::new(BINARY).ancestors().nth(2).unwrap();
    let binary = target_folder.join("release/bowl-cgi");
    assert!(binary.exists(), "run `cargo build-static` first");
    binary
}

/// The text of a file, by its path from the top of the project.
pub fn read(path: &str) -> String {
    std::fs::read_to_string(project(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The rows of a tab-separated file, without its header.
pub fn rows(path: &str) -> Vec<Vec<String>> {
    let cells = |line: &str| line.split('\t').map(String::from).collect();
    read(path).lines().skip(1).map(cells).collect()
}

/// The values in a file that has one line of JSON for each.
pub fn json_lines(path: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    read(path).lines().map(parse).collect()
}

/// The first block of code after `lead` on a page of the manual, without its fences.
pub fn code_block_after(page: &str, lead: &str) -> String {
    let text = read(page);
    let (_, rest) = text
        .split_once(lead)
        .unwrap_or_else(|| panic!("{page} doesn't say {lead:?}"));
    let block = rest.split("```").nth(1).unwrap();
    let (_language, code) = block.split_once('\n').unwrap();
    code.to_owned()
}
