//! This build against the second release, which had no workbooks, standings or pins.

use crate::builds::Builds;
use crate::games;
use crate::long_files::{GAMES, score};
use crate::measure::{Job, medians_of_copies};
use crate::requests::{ONE_GAME, get, post};
use crate::support::http::Answer;
use crate::visits;

const RELEASE: &str = "61d1e74";

pub fn compare(ours: &Builds) {
    let release = ours.of_commit(RELEASE);
    let report = |name: &str, rounds: usize, job: &dyn Fn(&Builds) -> Job| {
        let [their_time, our_time] = medians_of_copies([&job(&release), &job(ours)], rounds);
        let memory = job(ours).peak_kib();
        println!(
            "{name}: {:.2} x the release, {memory} KiB",
            our_time / their_time
        );
    };

    report("one game", 5000, &|builds| get(&builds.cgi, ONE_GAME));
    report("one game, with gzip", 5000, &|builds| {
        get(&builds.cgi, ONE_GAME).with("HTTP_ACCEPT_ENCODING", "gzip")
    });

    let named = ours.file("named.txt", games::sheet(GAMES, 40).as_bytes());
    report("100,000 named games", 45, &|builds| {
        score(&builds.command, &named, "csv")
    });

    // The release ignores the lanes and `establish`, and gives its season page.
    let league = games::league(24, 28, 3);
    let post_league =
        |builds: &Builds| post(ours, &builds.cgi, &league).with("QUERY_STRING", "establish=9");
    for builds in [&release, ours] {
        assert_eq!(Answer::parse(&post_league(builds).output()).status, 200);
    }
    report("10,000 games by 24 teams", 105, &post_league);

    visits::against_release(&ours.cgi, &release.cgi);
}
