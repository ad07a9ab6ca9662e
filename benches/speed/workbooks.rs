//! What opening a workbook costs, and that a request with no file doesn't pay for it.

use std::env;
use std::path::Path;

use crate::builds::Builds;
use crate::games;
use crate::measure::{Job, medians};
use crate::requests::{ONE_GAME, get};
use crate::support::http::Answer;
use crate::support::uploads::{MULTIPART, multipart, xlsx};

const GAMES: usize = 4000;

fn upload(builds: &Builds, name: &str, file: &[u8]) -> Job {
    let body = multipart(&[], name, file);
    Job::new(&builds.cgi)
        .with("REQUEST_METHOD", "POST")
        .with("CONTENT_TYPE", MULTIPART)
        .with("CONTENT_LENGTH", &body.len().to_string())
        .reading(builds.file(name, &body))
}

/// The aim is 3 times the time, and 32 MB.
pub fn against_text(builds: &Builds) {
    let table = games::season(GAMES, 40);
    let text = upload(builds, "season.csv", table.as_bytes());
    let workbook = upload(builds, "season.xlsx", &xlsx(&[("Season", &table)]));
    for job in [&text, &workbook] {
        let answer = Answer::parse(&job.output());
        assert_eq!(answer.status, 200);
        assert!(answer.body.contains(&format!("{GAMES} games")));
    }
    let [text_time, workbook_time] = medians([&text, &workbook], 100);
    let ratio = workbook_time / text_time;
    let memory = workbook.peak_kib();
    println!("a workbook of {GAMES} games: {ratio:.2} x the same table as text, {memory} KiB");
}

/// `EARLIER_BUILD` is the path of a deployment build that opens no files. The aim is 1.1 times its time.
pub fn with_no_file(builds: &Builds) {
    let Some(path) = env::var_os("EARLIER_BUILD") else {
        println!("one game against an earlier build: not measured, as EARLIER_BUILD is not set");
        return;
    };
    for encoding in ["identity", "gzip"] {
        let earlier = get(Path::new(&path), ONE_GAME).with("HTTP_ACCEPT_ENCODING", encoding);
        let ours = get(&builds.cgi, ONE_GAME).with("HTTP_ACCEPT_ENCODING", encoding);
        let [earlier_time, our_time] = medians([&earlier, &ours], 5000);
        let ratio = our_time / earlier_time;
        println!("one game, as {encoding}: {ratio:.2} x the earlier build");
    }
}
