//! Sheets and names that several tests use.

use super::files::project;

/// The game of the bowling kata, which scores 133.
pub const CLASSIC: &str = "1 4, 4 5, 6 /, 5 /, x, 0 1, 7 /, 6 /, x, 2 /, 6";

pub const CLASSIC_RUNNING: [&str; 10] =
    ["5", "14", "29", "49", "60", "61", "77", "97", "117", "133"];

/// Names that are markup, formulas or separators somewhere.
pub const AWKWARD_NAMES: [&str; 9] = [
    "<b>&\"Zoë\"",
    "O'Neil",
    "李雷",
    "=1+1",
    "Smith, Ann",
    "50% & more?",
    "Ann (Jr)",
    "Bo ❤\u{FE0F}",
    "</textarea><script>",
];

/// Two games each for two bowlers. Every accepted sample file holds these.
pub const NIGHT: [&str; 4] = [
    "Zoë: X 7/ 9- X -8 8/ -6 X X X81",
    "Bob: 14 45 6/ 5/ X -1 7/ 6/ X 2/6",
    "Zoë: X X X 72 S8/ F9 X 7/ 9- XX8",
    "Bob: 9/ 5F 5- F/ X -/ 81 X F/ X-/",
];

/// Three games between two teams of two, which Pin Pals win 3–1.
pub const MATCH: [&str; 7] = [
    "# Thursday league",
    "Team: Pin Pals",
    "Ann (avg 152): = 167 150 180",
    "Cy (avg 150): = 141 160 120",
    "Team: Gutter Gang",
    "Bob (avg 131): = 133 124 170",
    "Leo (avg 120): = 128 130 90",
];

/// A table of three games a bowler a night, with frames.
pub fn season(bowlers: usize, nights: usize) -> String {
    let games = [
        "X 7/ 9- X -8 8/ -6 X X X81",
        "14 45 6/ 5/ X -1 7/ 6/ X 2/6",
        "X X X 72 S8/ F9 X 7/ 9- XX8",
    ];
    let mut table = String::from("Week,Name,Avg,Game,Throws\n");
    let mut row = 0;
    for night in 1..=nights {
        for bowler in 0..bowlers {
            let average = 120 + bowler % 80;
            for game in 1..=3 {
                let throws = games[(row * row + night) % games.len()];
                table += &format!("Week {night},Bowler {bowler},{average},{game},{throws}\n");
                row += 1;
            }
        }
    }
    table
}

/// The text made for each number from 0 up to `count`, run together.
pub fn numbered(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

/// A file in `tests/cases/sheets`.
pub struct SampleFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub fn sample_files() -> Vec<SampleFile> {
    let mut samples = Vec::new();
    for file in std::fs::read_dir(project("tests/cases/sheets")).unwrap() {
        let file = file.unwrap();
        let name = file.file_name().into_string().unwrap();
        if name != "README.md" {
            let bytes = std::fs::read(file.path()).unwrap();
            samples.push(SampleFile { name, bytes });
        }
    }
    samples
}

/// The lines at fault in a sample, with what each message must say.
pub fn faults_in(sample: &str) -> &'static [(u64, &'static str)] {
    match sample {
        "refused-wrong-total.txt" => &[(1, "The throws make 167, not 176.")],
        "refused-no-colon.txt" => &[(1, "A name needs a colon")],
        "refused-two-bad-lines.txt" => &[
            (1, "Frame 3: only 1 pin was standing"),
            (3, "Frame 2: a ball is missing"),
        ],
        "refused-empty-frame.csv" => &[(2, "Frame 2: its cell is empty, but frame 3 has balls")],
        _ => &[],
    }
}

/// Two weeks of four teams. Di has no entering average, and Sam stands in for Ann and then for Cy.
pub const LEAGUE: [&str; 14] = [
    "Thursday league",
    "Week,Lane,Team,Bowler,Avg,Game 1,Game 2,Game 3",
    "1,1,Herons,Sam,140,142,181,160",
    "1,1,Herons,Eve,170,170,170,170",
    "1,2,Otters,Bob,131,133,124,170",
    "1,2,Otters,Flo,180,blind,blind,blind",
    "1,3,Wrens,Cy,150,blind,171,133",
    "1,4,Moles,Di,,128,130,90",
    "2,1,Herons,Ann,152,150,150,150",
    "2,1,Herons,Eve,170,200,100,180",
    "2,2,Otters,Bob,131,120,120,120",
    "2,2,Otters,Flo,180,190,190,190",
    "2,3,Wrens,Sam,140,140,140,140",
    "2,4,Moles,Di,,100,100,110",
];

/// A game with its leaves. She faces the 10 pin three times, and makes it twice.
pub const BY_PINS: &str =
    "X 9{10}/ 8{7-10}1{7} 7{3-6-10}/ 9{10}- X 8{2-8}/ 6{1-2-4-7}3{7} 9{10}/ X9{7}/";
