//! Whether a standing sheet's time grows in step with the league.

use crate::builds::Builds;
use crate::games;
use crate::long_files::score;
use crate::measure::medians;

/// The aim is at most 12 times the time.
pub fn scaling(builds: &Builds) {
    let small_file = builds.file("small.csv", games::league(24, 28, 3).as_bytes());
    let larger_leagues = [
        ("teams", games::league(240, 28, 3)),
        ("nights", games::league(24, 280, 3)),
        ("games a night", games::league(24, 28, 30)),
    ];
    for (what, league) in larger_leagues {
        let large_file = builds.file("large.csv", league.as_bytes());
        for format in ["html", "json"] {
            let [small, large] = [&small_file, &large_file]
                .map(|file| score(&builds.command, file, format).arguments(["--establish", "9"]));
            let [small_time, large_time] = medians([&small, &large], 9);
            let ratio = large_time / small_time;
            println!("a league, {format}: ten times the {what} takes {ratio:.1} x");
        }
    }
}
