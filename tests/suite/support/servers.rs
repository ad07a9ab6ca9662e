//! Real web servers on loopback, started from the blocks that `docs/deployment.md` prints.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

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

pub struct Server {
    pub port: u16,
    _processes: Vec<Running>,
    root: TempDir,
}

impl Server {
    /// Serves `binary` as `bowl-cgi`, and again as `score.cgi`.
    pub fn start(name: &str, binary: &Path) -> Self {
        let project = Path::new(env!("CARGO_MANIFEST_DIR"));
        let (root, port) = (TempDir::new().unwrap(), free_port());
        fs::set_permissions(&root, fs::Permissions::from_mode(0o755)).unwrap();
        let www = root.path().join("www");
        fs::create_dir_all(www.join("cgi-bin")).unwrap();
        // Another thread's child could inherit a file that we held open to write, and make it busy.
        let copy = |from: &Path, to: &str| {
            assert!(
                Command::new("cp")
                    .arg(from)
                    .arg(www.join(to))
                    .status()
                    .unwrap()
                    .success()
            )
        };
        ["index.html", "bowl.css"]
            .iter()
            .for_each(|file| copy(&project.join("public").join(file), file));
        ["cgi-bin/bowl-cgi", "cgi-bin/score.cgi"]
            .iter()
            .for_each(|file| copy(binary, file));

        let page = fs::read_to_string(project.join("docs/deployment.md")).unwrap();
        let section = page
            .split("\n##")
            .find(|section| section.starts_with(&format!("# {name}\n")))
            .unwrap();
        let section = section
            .replace("8080", &port.to_string())
            .replace("/srv/bowl", root.path().to_str().unwrap());
        let mut processes = Vec::new();
        for (language, text) in section
            .split("```")
            .skip(1)
            .step_by(2)
            .map(|block| block.split_once('\n').unwrap())
        {
            match language {
                "sh" => processes.extend(text.lines().map(shell)),
                _ => {
                    fs::write(text.lines().next().unwrap().trim_start_matches("# "), text).unwrap()
                }
            }
        }
        let sockets: Vec<&str> = section
            .split("unix:")
            .skip(1)
            .filter_map(|rest| rest.split([';', '\n']).next())
            .collect();
        wait_until(name, || {
            is_listening(port) && sockets.iter().all(|socket| Path::new(socket).exists())
        });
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

fn shell(line: &str) -> Running {
    let line = if line.contains("exec ") {
        line.into()
    } else {
        format!("exec {line}")
    };
    Running::start(
        Command::new("sh")
            .args(["-c", &line])
            .env("PATH", "/usr/sbin:/usr/bin:/sbin:/bin")
            .stderr(Stdio::null()),
    )
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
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
