//! Real web servers on loopback, started from the blocks that `docs/deployment.md` prints.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::files::{project, read};

/// A process of ours, ended by its id when this is dropped.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        // In a group of its own, since Apache signals its whole group when it stops.
        let child = command.stdin(Stdio::null()).process_group(0).spawn();
        Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // A polite signal lets a server take its workers with it.
        Command::new("sh")
            .args(["-c", &format!("kill {}", self.0.id())])
            .status()
            .ok();
        self.0.wait().ok();
    }
}

/// A web server with a site of its own, which lasts until this is dropped.
pub struct Server {
    pub port: u16,
    _processes: Vec<Running>,
    root: TempDir,
}

impl Server {
    /// Serves `binary` as `bowl-cgi`, and again as `score.cgi`. `name` is a heading of the page.
    pub fn start(name: &str, binary: &Path) -> Self {
        let root = site_with(binary);
        let port = free_port();
        let section = section_about(name)
            .replace("8080", &port.to_string())
            .replace("/srv/bowl", root.path().to_str().unwrap());
        let processes = follow(&section);
        wait_until(name, || is_listening(port));
        for socket in sockets_in(&section) {
            wait_until(name, || Path::new(socket).exists());
        }
        Self {
            port,
            _processes: processes,
            root,
        }
    }

    #[allow(dead_code, reason = "for the benchmark")]
    pub fn add_file(&self, name: &str, text: &str) {
        fs::write(self.root.path().join("www").join(name), text).unwrap();
    }
}

/// A folder whose `www` holds the static form and the scorer.
fn site_with(binary: &Path) -> TempDir {
    let root = TempDir::new().unwrap();
    fs::set_permissions(&root, fs::Permissions::from_mode(0o755)).unwrap();
    let www = root.path().join("www");
    fs::create_dir_all(www.join("cgi-bin")).unwrap();
    for file in ["index.html", "bowl.css"] {
        copy(&project("public").join(file), &www.join(file));
    }
    for name in ["bowl-cgi", "score.cgi"] {
        copy(binary, &www.join("cgi-bin").join(name));
    }
    root
}

/// By `cp`, since another thread's child could inherit a file that we held open to write, and make
/// it busy.
fn copy(from: &Path, to: &Path) {
    let status = Command::new("cp").arg(from).arg(to).status().unwrap();
    assert!(status.success());
}

fn section_about(server: &str) -> String {
    let page = read("docs/deployment.md");
    let (_, rest) = page.split_once(&format!("\n### {server}\n")).unwrap();
    rest.split("\n##").next().unwrap().to_owned()
}

/// Runs each line of a section's shell blocks. Any other block is a file, named in its first line.
fn follow(section: &str) -> Vec<Running> {
    let mut processes = Vec::new();
    for block in section.split("```").skip(1).step_by(2) {
        let (language, text) = block.split_once('\n').unwrap();
        if language == "sh" {
            processes.extend(text.lines().map(start_in_shell));
        } else {
            let path = text.lines().next().unwrap().trim_start_matches("# ");
            fs::write(path, text).unwrap();
        }
    }
    processes
}

/// The path after each `unix:`.
fn sockets_in(section: &str) -> impl Iterator<Item = &str> {
    let mentions = section.split("unix:").skip(1);
    mentions.filter_map(|rest| rest.split([';', '\n']).next())
}

/// The program replaces the shell, so that the id we hold is its own.
fn start_in_shell(line: &str) -> Running {
    let script = if line.contains("exec ") {
        line.to_owned()
    } else {
        format!("exec {line}")
    };
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).stderr(Stdio::null());
    shell.env("PATH", "/usr/sbin:/usr/bin:/sbin:/bin");
    Running::start(&mut shell)
}

pub fn free_port() -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.local_addr().unwrap().port()
}

pub fn is_listening(port: u16) -> bool {
    TcpStream::connect(("127.0.0.1", port)).is_ok()
}

pub fn wait_until(name: &str, is_ready: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_ready() {
        assert!(
            start.elapsed() < Duration::from_secs(30),
            "{name} did not start. Is it installed?"
        );
        std::thread::sleep(Duration::from_millis(20));
    }
}
