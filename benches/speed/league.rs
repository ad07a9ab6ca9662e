//! What the league file costs, and whether a league's time grows in step with its size.

use crate::builds::Builds;
use crate::games;
use crate::measure::medians;
use crate::requests::upload;

/// The aim is 3 times the standing sheet from text, and 32 MB.
pub fn file_against_text(builds: &Builds) {
    let text = games::league(24, 28, 3);
    let file = builds
        .score(&builds.file("league.csv", text.as_bytes()), "xlsx")
        .output();
    let from_text = upload(builds, "", text.as_bytes());
    let writing = upload(builds, "format=xlsx", text.as_bytes());
    let reading = upload(builds, "", &file);
    let [text_time, writing_time, reading_time] = medians([&from_text, &writing, &reading], 31);
    for (verb, job, time) in [
        ("written", writing, writing_time),
        ("read", reading, reading_time),
    ] {
        let (ratio, memory) = (time / text_time, job.peak_kib());
        println!(
            "the league file, {verb}: {ratio:.2} x its standing sheet from text, {memory} KiB"
        );
    }
}

/// The aim is at most 12 times the time.
pub fn scaling(builds: &Builds) {
    let small_file = builds.file("small.csv", games::league(24, 28, 3).as_bytes());
    for (what, league) in [
        ("teams", games::league(240, 28, 3)),
        ("weeks", games::league(24, 280, 3)),
    ] {
        let large_file = builds.file("large.csv", league.as_bytes());
        for format in ["html", "json", "xlsx"] {
            let [small, large] = [&small_file, &large_file].map(|file| builds.score(file, format));
            let [small_time, large_time] = medians([&small, &large], 9);
            let ratio = large_time / small_time;
            println!("a league, {format}: ten times the {what} takes {ratio:.1} x");
        }
    }
}
