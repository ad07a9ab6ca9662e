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

/// Two teams of five in their third game, with no two games alike. The last of them has bowled `last`.
pub fn two_teams(last: &str) -> Vec<String> {
    let (mut lines, mut seed) = (vec!["# Thursday league".to_owned()], 300_u64);
    let mut frame = || {
        seed = seed * 48_271 % 2_147_483_647;
        FRAMES[seed as usize % FRAMES.len()]
    };
    for game in 1..=3 {
        lines.push(format!("Game {game}"));
        for (team, bowlers) in TEAMS {
            lines.push(format!("Team: {team}"));
            lines
                .extend(bowlers.map(|bowler| {
                    format!("{bowler}: {} 9/8", [(); 9].map(|()| frame()).join(" "))
                }));
        }
    }
    lines.pop();
    lines.push(format!("Gus: {last}"));
    lines
}
