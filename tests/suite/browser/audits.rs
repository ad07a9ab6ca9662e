//! Every kind of page, under the accessibility checker and the HTML validator in `tests/tools`.

use std::process::Command;

use serde_json::json;

use crate::support::browsing::{FOUR_NAMES, address_of, four_bowlers, start_browser};
use crate::support::chromium::{PHONE, Setup, Size};
use crate::support::files::{project, read, static_binary};
use crate::support::http::{SCORER, request};
use crate::support::night::{NINE_FRAMES, two_teams};
use crate::support::program::{run, utf8};
use crate::support::samples::{BY_PINS, CLASSIC, LEAGUE, NIGHT};
use crate::support::servers::Server;

/// The address of one page of each kind. A new kind of page belongs here.
pub fn pages() -> Vec<String> {
    let third_game = |throws| four_bowlers(&["XXXXXXXXXXXX", CLASSIC, throws]);
    let night = two_teams(NINE_FRAMES);
    let season = [
        "Week,Lane,Team,Name,Score",
        &format!("1,7,A,{},150", FOUR_NAMES[0]),
        ",7,B,Bo,140",
        &format!("2,7,A,{},160", FOUR_NAMES[0]),
    ];
    let every_mark = ["Ann: X S7/ F9 7", "Bo (+18): X", "Cy: 7 out", "Di: vacant"];
    let wrong_series = ["Name,G1,G2,Series", "Ann,150,160,300", "Bo,140,130,270"];
    let refused = [
        "Zoë: X 7/ 9 9",
        NIGHT[1],
        "Cy: X = 11",
        "Di: 7/2 8/1",
        "\u{FFFF}<b>",
        &"W".repeat(300),
    ];
    let longest_name = [format!("{}: X 721 - ", "W".repeat(100))];
    vec![
        "/".into(),
        SCORER.into(),
        format!("{SCORER}/lost"),
        address_of(&[""], ""),
        address_of(&every_mark, ""),
        address_of(&[CLASSIC], ""),
        address_of(&[CLASSIC], "&tap=1#up"),
        address_of(&[CLASSIC], "&view=result"),
        address_of(&["10-7-3-9-0"], ""),
        address_of(&third_game("X 7"), ""),
        address_of(&third_game(CLASSIC), "&view=result"),
        address_of(&four_bowlers(&[""]), "&lineup=open"),
        address_of(&night, ""),
        address_of(&two_teams(CLASSIC), "&tap=1#up"),
        address_of(&night, "&view=edit"),
        address_of(&night, "&view=result#share"),
        address_of(&night, "&lineup=open"),
        address_of(&night, "&lineup=save&average-2=high"),
        address_of(&season, ""),
        address_of(&season, "&view=result"),
        address_of(&LEAGUE, "&establish=3"),
        address_of(&LEAGUE[..8], "&establish=3&view=matches"),
        "/cgi-bin/bowl-cgi?view=rules&establish=9&pairs=listed".into(),
        address_of(&wrong_series, ""),
        address_of(
            &[
                "Liga,,2031",
                "Wer,Eins,Zwei,Drei,Summe",
                "Ann,150,160,170,480",
            ],
            "",
        ),
        address_of(
            &["Wer,Punkte", "Ann,150", "Preis,Wein"],
            "&column=Wer%3Dname&column=Punkte%3Dscore",
        ),
        address_of(&refused, "&add=bob"),
        address_of(&["Ann: X 9{10}/ 8{7-10}"], "&pad=pins"),
        address_of(
            &["Ann: A 2 2, 13 /, 5 - 10, 12", "Bo: L"],
            "&rules=fivepin&pad=counts",
        ),
        address_of(&["Week 1", BY_PINS, "Week 2", BY_PINS], ""),
        address_of(&longest_name, "&rules=candlepin"),
        address_of(&["9 7/ 9 81 X 9 9 72 8/ 9X9"; 50], "&rules=notap9"),
    ]
}

/// Opens some folded parts, since axe skips what is hidden, and gives what it then finds.
const FIND_VIOLATIONS: &str = "
    const [done] = arguments;
    document.querySelectorAll('details').forEach((details, index) => {
        details.removeAttribute('name');
        details.open ||= index < 4 || details.matches('.new-teams, .new-bowler');
    });
    const describe = rule => rule.nodes.map(node => `${rule.id}: ${node.html}`);
    axe.run().then(found => done(found.violations.flatMap(describe)));";

async fn audit_every_page(setup: Setup) {
    let axe = read("tests/tools/node_modules/axe-core/axe.min.js");
    let script = format!("{axe};{FIND_VIOLATIONS}");
    let fits = "document.documentElement.scrollWidth <= innerWidth";
    let browser = start_browser(setup).await;
    for page in pages() {
        browser.open(&page).await;
        let violations = browser.client.execute_async(&script, Vec::new()).await;
        assert_eq!(violations.unwrap(), json!([]), "{page}, {setup:?}");
        assert_eq!(browser.measure(fits).await, true, "{page}, {setup:?}");
    }
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd, the deployment build and `npm ci` in tests/tools"]
async fn every_page_fits_and_passes_axe_in_both_schemes() {
    let laptop = Size {
        width: 1200,
        height: 800,
    };
    for size in [PHONE.size, laptop] {
        for is_dark in [false, true] {
            let setup = Setup {
                has_javascript: true,
                is_dark,
                size,
                ..PHONE
            };
            audit_every_page(setup).await;
        }
    }
}

#[test]
#[ignore = "needs Java, lighttpd, the deployment build and `npm ci` in tests/tools"]
fn every_page_is_valid_html() {
    let server = Server::start("lighttpd", &static_binary());
    let folder = tempfile::tempdir().unwrap();
    let jar = project("tests/tools/node_modules/vnu-jar/build/dist/vnu.jar");
    let mut validator = Command::new("java");
    validator.arg("-jar").arg(jar).arg("--errors-only");
    for (index, page) in pages().iter().enumerate() {
        let file = folder.path().join(format!("{index}.html"));
        std::fs::write(&file, request(server.port, "GET", page, "").body).unwrap();
        validator.arg(file);
    }
    let output = run(&mut validator, b"");
    assert!(output.status.success(), "{}", utf8(&output.stderr));
}
