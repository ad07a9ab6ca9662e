//! The programs under test. The rivals are fetched into the target folder, and are no dependency.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::Job;

pub struct Builds {
    folder: PathBuf,
    pub cgi: PathBuf,
    pub command: PathBuf,
}

impl Builds {
    pub fn new() -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
        fs::create_dir_all(&folder).unwrap();
        let builds = Self {
            cgi: folder.join("bowl-cgi"),
            command: env!("CARGO_BIN_EXE_bowl-cgi").into(),
            folder,
        };
        // In a target folder of its own, or it would replace the command.
        builds.run_in(
            Path::new(env!("CARGO_MANIFEST_DIR")),
            env!("CARGO"),
            &["build-static"],
        );
        builds.file_copy("release/bowl-cgi", "bowl-cgi");
        builds
    }

    pub fn file(&self, name: &str, contents: &[u8]) -> PathBuf {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// Static programs that only write `response`: one in C, and one in Rust.
    pub fn floors(&self, response: &[u8]) -> [PathBuf; 2] {
        self.file("response", response);
        self.file("floor.c", include_bytes!("floor.c"));
        self.file("floor.rs", include_bytes!("floor.rs"));
        self.run(
            "ld",
            &[
                "-r",
                "-b",
                "binary",
                "-z",
                "noexecstack",
                "response",
                "-o",
                "response.o",
            ],
        );
        self.run(
            "cc",
            &[
                "-O2",
                "-static",
                "-s",
                "floor.c",
                "response.o",
                "-o",
                "c.linked",
            ],
        );
        let flags = "-O -Clto -Cpanic=abort -Cstrip=symbols -Ctarget-feature=+crt-static -Crelocation-model=static";
        self.run(
            "rustc",
            &flags
                .split(' ')
                .chain(["floor.rs", "-o", "rust.linked"])
                .collect::<Vec<_>>(),
        );
        ["c", "rust"].map(|name| self.file_copy(&format!("{name}.linked"), name))
    }

    /// Every program is timed from a copy, as it would be deployed.
    fn file_copy(&self, from: &str, to: &str) -> PathBuf {
        fs::copy(self.folder.join(from), self.folder.join(to)).unwrap();
        self.folder.join(to)
    }

    pub fn bscore(&self) -> Job {
        let manifest = "[package]\nname = 'rival'\nedition = '2024'\n[dependencies]\nbscore = '=1.2.1'\n\
                        [profile.release]\nlto = true\ncodegen-units = 1\n[workspace]";
        self.file("bscore/Cargo.toml", manifest.as_bytes());
        self.file("bscore/src/main.rs", include_bytes!("rivals/bscore.rs"));
        self.run(
            env!("CARGO"),
            &["build", "--release", "--manifest-path", "bscore/Cargo.toml"],
        );
        Job::new(self.folder.join("release/rival"))
    }

    pub fn bowling(&self) -> Job {
        self.run(
            "npm",
            &[
                "install",
                "--prefix",
                ".",
                "--ignore-scripts",
                "bowling@1.4.3",
            ],
        );
        let node = self.run("node", &["-p", "process.execPath"]);
        Job::new(node.trim())
            .arguments([self.file("bowling.js", include_bytes!("rivals/bowling.js"))])
    }

    fn run(&self, program: &str, arguments: &[&str]) -> String {
        self.run_in(&self.folder, program, arguments)
    }

    fn run_in(&self, folder: &Path, program: &str, arguments: &[&str]) -> String {
        let mut command = Command::new(program);
        let output = command
            .args(arguments)
            .current_dir(folder)
            .env("CARGO_TARGET_DIR", &self.folder)
            .output();
        let output = output.unwrap_or_else(|error| panic!("{program}: {error}"));
        assert!(
            output.status.success(),
            "{program}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }
}
