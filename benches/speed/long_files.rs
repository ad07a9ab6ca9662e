//! `bowl-cgi score` on files of many games.

use crate::builds::Builds;
use crate::games;
use crate::measure::medians;

const GAMES: usize = 100_000;

/// A line for each game's total, as the rivals print them.
fn totals_in(csv: &[u8]) -> Vec<u8> {
    const TOTAL_COLUMN: usize = 13;
    let mut totals = String::new();
    for row in str::from_utf8(csv).unwrap().lines().skip(1) {
        totals += row.split(',').nth(TOTAL_COLUMN).unwrap();
        totals += "\n";
    }
    totals.into_bytes()
}

/// The rivals read no names, so they get the same games as bare lines.
pub fn against_rivals(builds: &Builds) {
    let lines = games::sheet(GAMES, 40);
    let rows = lines.replace(':', "").replace(' ', ",");
    let with_header = format!("Name,1,2,3,4,5,6,7,8,9,10\n{rows}");
    let bare_file = builds.file("games.txt", games::sheet(GAMES, 0).as_bytes());
    let named_file = builds.file("named.txt", lines.as_bytes());
    let table_file = builds.file("table.csv", with_header.as_bytes());

    let bscore = builds.bscore().arguments([&bare_file]);
    let bowling = builds.bowling().arguments([&bare_file]);
    let unnamed = builds.score(&bare_file, "csv");
    let named = builds.score(&named_file, "csv");
    let table = builds.score(&table_file, "csv");
    let totals = bscore.output();
    assert!(bowling.output() == totals, "the rivals must agree");
    for ours in [&unnamed, &named, &table] {
        assert!(totals_in(&ours.output()) == totals, "all must agree");
    }

    let [bscore, named, table, unnamed, bowling] =
        medians([&bscore, &named, &table, &unnamed, &bowling], 11);
    for (shape, ours) in [
        ("unnamed lines", unnamed),
        ("named lines", named),
        ("a table", table),
    ] {
        println!(
            "{GAMES} games as {shape}: {:.0} ms, {:.2} x as fast as bscore, {:.1} x as bowling",
            ours * 1e3,
            bscore / ours,
            bowling / ours
        );
    }
}

/// Whether time grows in step with the games, and memory stays in bounds.
pub fn scaling(builds: &Builds) {
    for bowlers in [10, 10_000] {
        let small_file = builds.file("small.txt", games::sheet(GAMES / 10, bowlers).as_bytes());
        let large_file = builds.file("large.txt", games::sheet(GAMES, bowlers).as_bytes());
        for format in ["csv", "json", "text", "html"] {
            let small = builds.score(&small_file, format);
            let large = builds.score(&large_file, format);
            let [small_time, large_time] = medians([&small, &large], 5);
            let ratio = large_time / small_time;
            let fits = large.fits_in_mebibytes(256);
            println!(
                "{bowlers} bowlers, {format}: ten times the games takes {ratio:.1} x; \
                 fits in 256 MiB: {fits}"
            );
        }
    }
}
