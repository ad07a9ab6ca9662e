//! The programs under test. The rivals are fetched into the target folder, and are no dependency.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::Job;
use crate::support::files::{BINARY, project};

/// As the deployment build is made.
const RUST_FLOOR_FLAGS: &str =
    "-O -Clto -Cpanic=abort -Cstrip=symbols -Ctarget-feature=+crt-static -Crelocation-model=static";

const BSCORE_MANIFEST: &str = "
[package]
name = 'rival'
edition = '2024'

[dependencies]
bscore = '=1.2.1'

[profile.release]
lto = true
codegen-units = 1

[workspace]
";

pub struct Builds {
    folder: PathBuf,
    /// The deployment build.
    pub cgi: PathBuf,
    /// The build that has `score`.
    command: PathBuf,
}

impl Builds {
    pub fn new() -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
        fs::create_dir_all(&folder).unwrap();
        let builds = Self {
            cgi: folder.join("bowl-cgi"),
            command: BINARY.into(),
            folder,
        };
        // In a target folder of its own, or it would replace the command.
        builds.run_in(&project(""), env!("CARGO"), "build-static");
        builds.copy("release/bowl-cgi", "bowl-cgi");
        builds
    }

    /// Writes a file in the benchmark's folder.
    pub fn file(&self, name: &str, contents: &[u8]) -> PathBuf {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    pub fn score(&self, file: &Path, format: &str) -> Job {
        let job = Job::new(&self.command).arguments(["score", "--format", format, "--file"]);
        job.arguments([file])
    }

    /// A table as LibreOffice saves it, in a `kind` of workbook such as `ods`.
    pub fn workbook(&self, table: &str, kind: &str) -> Vec<u8> {
        self.file("saved.csv", table.as_bytes());
        self.run(
            "soffice",
            &format!("--headless --convert-to {kind} saved.csv"),
        );
        fs::read(self.folder.join(format!("saved.{kind}"))).unwrap()
    }

    /// A static C program that only writes `response`.
    pub fn floor_in_c(&self, response: &[u8]) -> PathBuf {
        self.file("response", response);
        self.file("floor.c", include_bytes!("floor.c"));
        self.run("ld", "-r -b binary -z noexecstack response -o response.o");
        self.run("cc", "-O2 -static -s floor.c response.o -o c.linked");
        self.copy("c.linked", "c")
    }

    /// The same in Rust.
    pub fn floor_in_rust(&self, response: &[u8]) -> PathBuf {
        self.file("response", response);
        self.file("floor.rs", include_bytes!("floor.rs"));
        self.run(
            "rustc",
            &format!("{RUST_FLOOR_FLAGS} floor.rs -o rust.linked"),
        );
        self.copy("rust.linked", "rust")
    }

    /// Every program is timed from a copy, as it would be deployed.
    fn copy(&self, from: &str, to: &str) -> PathBuf {
        fs::copy(self.folder.join(from), self.folder.join(to)).unwrap();
        self.folder.join(to)
    }

    /// The rival in Rust.
    pub fn bscore(&self) -> Job {
        self.file("bscore/Cargo.toml", BSCORE_MANIFEST.as_bytes());
        self.file("bscore/src/main.rs", include_bytes!("rivals/bscore.rs"));
        self.run(
            env!("CARGO"),
            "build --release --manifest-path bscore/Cargo.toml",
        );
        Job::new(self.folder.join("release/rival"))
    }

    /// The rival in JavaScript.
    pub fn bowling(&self) -> Job {
        self.run("npm", "install --prefix . --ignore-scripts bowling@1.4.3");
        let node = self.run("node", "-p process.execPath");
        let script = self.file("bowling.js", include_bytes!("rivals/bowling.js"));
        Job::new(node.trim()).arguments([script])
    }

    fn run(&self, program: &str, arguments: &str) -> String {
        self.run_in(&self.folder, program, arguments)
    }

    /// Gives what the program prints. `arguments` has spaces between them.
    fn run_in(&self, folder: &Path, program: &str, arguments: &str) -> String {
        let output = Command::new(program)
            .args(arguments.split(' '))
            .current_dir(folder)
            .env("CARGO_TARGET_DIR", &self.folder)
            .output()
            .unwrap_or_else(|error| panic!("{program}: {error}"));
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{program}: {stderr}");
        String::from_utf8(output.stdout).unwrap()
    }
}
