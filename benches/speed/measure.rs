//! Whole processes, timed from start to exit.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

/// Two copies of one program can differ by a tenth in a short run, by where they lie in memory.
const COPIES: usize = 15;

/// A program with its arguments, variables and input, to be run many times.
#[derive(Clone)]
pub struct Job {
    command_line: Vec<OsString>,
    variables: Vec<(&'static str, String)>,
    input: Option<PathBuf>,
}

impl Job {
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        Self {
            command_line: vec![program.as_ref().into()],
            variables: Vec::new(),
            input: None,
        }
    }

    pub fn arguments(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        for argument in arguments {
            self.command_line.push(argument.as_ref().into());
        }
        self
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    pub fn reading(self, input: PathBuf) -> Self {
        Self {
            input: Some(input),
            ..self
        }
    }

    /// The same job, run from a new copy of its program.
    fn copied_to(&self, path: &Path) -> Self {
        std::fs::copy(&self.command_line[0], path).unwrap();
        let mut job = self.clone();
        job.command_line[0] = path.into();
        job
    }

    /// `wrapper` is the words of a command that runs this one, or none.
    fn command_under(&self, wrapper: &[&str]) -> Command {
        let mut words: Vec<OsString> = wrapper.iter().map(OsString::from).collect();
        words.extend_from_slice(&self.command_line);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command.env_clear().envs(self.variables.clone());
        if let Some(input) = &self.input {
            command.stdin(std::fs::File::open(input).unwrap());
        }
        command
    }

    pub fn output(&self) -> Vec<u8> {
        let output = self.command_under(&[]).output().unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        output.stdout
    }

    /// With its output read through a pipe, as a web server reads it.
    fn seconds(&self) -> f64 {
        let mut command = self.command_under(&[]);
        command.stderr(Stdio::null());
        let start = Instant::now();
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let pipe = child.stdout.take().unwrap();
        let mut reader = io::BufReader::with_capacity(1 << 16, pipe);
        io::copy(&mut reader, &mut io::sink()).unwrap();
        assert!(child.wait().unwrap().success());
        start.elapsed().as_secs_f64()
    }

    pub fn peak_kib(&self) -> u64 {
        let output = self
            .command_under(&["/usr/bin/time", "-f", "%M"])
            .output()
            .expect("GNU time is installed");
        let said = String::from_utf8(output.stderr).unwrap();
        said.lines().last().unwrap().parse().unwrap()
    }

    /// Address space, not just memory in use.
    pub fn fits_in_mebibytes(&self, limit: u64) -> bool {
        let script = format!("ulimit -v {} && exec \"$0\" \"$@\"", limit * 1024);
        self.command_under(&["/bin/sh", "-c", &script])
            .stdout(Stdio::null())
            .status()
            .unwrap()
            .success()
    }
}

/// Each job's usual time in seconds. The machine's speed drifts, so the jobs run in turn, and each is
/// measured against the first in its own round.
pub fn medians<const JOBS: usize>(jobs: [&Job; JOBS], rounds: usize) -> [f64; JOBS] {
    let times: Vec<_> = (0..rounds).map(|_| jobs.map(Job::seconds)).collect();
    against_the_first(&times)
}

/// The same for different programs, with the rounds shared among copies of each.
pub fn medians_of_copies<const JOBS: usize>(jobs: [&Job; JOBS], rounds: usize) -> [f64; JOBS] {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut times_by_copy = Vec::new();
    for copy in 0..COPIES {
        let copies: [Job; JOBS] = std::array::from_fn(|job| {
            jobs[job].copied_to(&folder.path().join(format!("{job}-{copy}")))
        });
        times_by_copy.push(medians(copies.each_ref(), rounds / COPIES));
    }
    against_the_first(&times_by_copy)
}

fn against_the_first<const JOBS: usize>(rounds: &[[f64; JOBS]]) -> [f64; JOBS] {
    let first_time = median(rounds.iter().map(|times| times[0]).collect());
    std::array::from_fn(|job| {
        let ratios = rounds.iter().map(|times| times[job] / times[0]);
        first_time * median(ratios.collect())
    })
}

pub fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
