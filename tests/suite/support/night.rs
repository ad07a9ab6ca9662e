//! A full league night, for the tests and the benchmark.

const TEAMS: [(&str, [&str; 5]); 2] = [
    (
        "Pin Pals",
        [
            "Mia (avg 141)",
            "Cy (avg 150)",
            "Christopher (avg 163)",
            "Dee (avg 158)",
            "Ann (avg 172)",
        ],
    ),
    (
        "Gutter Gang",
        [
            "Bob (avg 131)",
            "Sue (avg 146)",
            "Priya (avg 155)",
            "Omar (avg 161)",
            "Gus (avg 178)",
        ],
    ),
];
const FRAMES: [&str; 13] = [
    "X", "9/", "81", "7/", "X", "9-", "S81", "8/", "63", "72", "6/", "8-", "X",
];

/// Nine frames of the last bowler's game, so that the match waits for his tenth.
pub const NINE_FRAMES: &str = "X 7/ 9- X 9/ 8/ 81 9/ X";

/// Two teams of five in their third game, with no two games alike. The last of them has bowled `last`.
pub fn two_teams(last: &str) -> Vec<String> {
    let mut lines = vec!["# Thursday league".to_owned()];
    let mut seed = 300;
    for game in 1..=3 {
        lines.push(format!("Game {game}"));
        for (team, bowlers) in TEAMS {
            lines.push(format!("Team: {team}"));
            for bowler in bowlers {
                let frames: Vec<&str> = (0..9).map(|_| random_frame(&mut seed)).collect();
                lines.push(format!("{bowler}: {} 9/8", frames.join(" ")));
            }
        }
    }
    lines.pop();
    lines.push(format!("Gus: {last}"));
    lines
}

/// Lehmer's generator, so that the night is the same on every run.
fn random_frame(seed: &mut u64) -> &'static str {
    *seed = *seed * 48_271 % 2_147_483_647;
    FRAMES[*seed as usize % FRAMES.len()]
}
