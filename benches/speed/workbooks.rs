//! What opening a workbook costs.

use crate::builds::Builds;
use crate::games;
use crate::measure::{Job, medians};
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
