//! The product as other people install it, run from outside the checkout.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::commands::serve;
use crate::support::files::project;
use crate::support::http::request;
use crate::support::program::{bare_command, run, utf8};

/// The target folder of these builds, which must not replace the binary under test.
fn target_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("installed")
}

fn cargo_in(folder: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(folder);
    cargo.env("CARGO_TARGET_DIR", target_folder());
    cargo
}

fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {stderr}");
}

/// `source` tells `cargo install` where the product is.
fn installs_and_works(source: &[&str]) {
    let root = tempfile::tempdir().unwrap();
    let install = ["install", "--locked", "--debug", "--root", "."];
    succeed(cargo_in(root.path()).args(install).args(source));
    let binary = root.path().join("bin/bowl-cgi");

    let mut command = bare_command(&binary);
    command.current_dir(&root).args(["score", "X 7/ 9-"]);
    let card = run(&mut command, b"").stdout;
    assert!(utf8(&card).contains("| 20 | 39 | 48 |"));

    let (_running, port) = serve(&binary);
    assert!(request(port, "GET", "/", "").body.contains("<form"));
    let stylesheet = request(port, "GET", "/bowl.css", "");
    assert!(stylesheet.body.contains(".ways-in"));
}

#[test]
#[ignore = "builds the product again, and needs git"]
fn it_installs_from_git() {
    // A repository of its own, so that the checkout may be shallow or hold uncommitted work.
    let repository = tempfile::tempdir().unwrap();
    for step in ["init", "add --all", "commit --message test"] {
        let mut git = Command::new("git");
        git.current_dir(project(""))
            .env("GIT_DIR", repository.path())
            .env("GIT_WORK_TREE", project(""))
            .args(["-c", "user.name=test", "-c", "user.email=test@localhost"])
            .args(step.split(' '));
        succeed(&mut git);
    }
    installs_and_works(&["--git", &format!("file://{}", repository.path().display())]);
}

#[test]
#[ignore = "builds the product again, and needs tar"]
fn it_installs_from_its_packaged_crate() {
    succeed(cargo_in(&project("")).args(["package", "--no-verify", "--allow-dirty"]));
    let name = format!("bowl-cgi-{}", env!("CARGO_PKG_VERSION"));
    let archive = target_folder().join(format!("package/{name}.crate"));

    let unpacked = tempfile::tempdir().unwrap();
    let mut tar = Command::new("tar");
    succeed(tar.current_dir(&unpacked).arg("-xmf").arg(archive));
    installs_and_works(&["--path", unpacked.path().join(name).to_str().unwrap()]);
}
