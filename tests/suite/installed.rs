//! The product as other people install it, run from outside the checkout.

use std::path::Path;
use std::process::Command;

use crate::serve::serve;
use crate::support::http::request;
use crate::support::{project, run};

fn succeed(command: &mut Command) {
    let output = command
        .env(
            "CARGO_TARGET_DIR",
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("installed"),
        )
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
}

fn installs_and_works(source: [&str; 2]) {
    let root = tempfile::tempdir().unwrap();
    succeed(
        Command::new(env!("CARGO"))
            .current_dir(&root)
            .args(["install", "--locked", "--debug", "--root", "."])
            .args(source),
    );
    let binary = root.path().join("bin/bowl-cgi");
    let output = run(
        Command::new(&binary)
            .env_clear()
            .current_dir(&root)
            .args(["score", "X 7/ 9-"]),
        b"",
    );
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .contains("| 20 | 39 | 48 |")
    );
    let (_running, port) = serve(&binary);
    assert!(request(port, "GET", "/", "").body.contains("<form"));
    assert!(
        request(port, "GET", "/bowl.css", "")
            .body
            .contains(".ways-in")
    );
}

#[test]
#[ignore = "builds the product again, and needs git"]
fn it_installs_from_git() {
    // A repository of its own, so that the checkout may be shallow or hold uncommitted work.
    let repository = tempfile::tempdir().unwrap();
    let git = |arguments: &str| {
        let mut git = Command::new("git");
        git.current_dir(project(""))
            .env("GIT_DIR", repository.path())
            .env("GIT_WORK_TREE", project(""));
        succeed(
            git.args("-c user.name=test -c user.email=test@localhost".split(' '))
                .args(arguments.split(' ')),
        );
    };
    ["init", "add --all", "commit --message test"]
        .into_iter()
        .for_each(git);
    installs_and_works(["--git", &format!("file://{}", repository.path().display())]);
}

#[test]
#[ignore = "builds the product again, and needs tar"]
fn it_installs_from_its_packaged_crate() {
    let name = format!("bowl-cgi-{}", env!("CARGO_PKG_VERSION"));
    succeed(Command::new(env!("CARGO")).current_dir(project("")).args([
        "package",
        "--no-verify",
        "--allow-dirty",
    ]));
    let unpacked = tempfile::tempdir().unwrap();
    let archive =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("installed/package/{name}.crate"));
    succeed(
        Command::new("tar")
            .current_dir(&unpacked)
            .arg("-xmf")
            .arg(archive),
    );
    installs_and_works(["--path", unpacked.path().join(name).to_str().unwrap()]);
}
