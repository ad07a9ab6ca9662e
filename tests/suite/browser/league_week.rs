//! A secretary's season, by the guide's steps: a roster, one file, and links out and back.

use std::path::{Path, PathBuf};

use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use crate::support::browsing::start_browser;
use crate::support::chromium::{Browser, PHONE};
use crate::support::league::{Games, Row, Standings, TEAMS, standings, table};
use crate::support::selectors;
use crate::support::servers::wait_until;

const NAMES: [&str; 5] = ["Ann", "Bob", "Cy", "Di", "Eve"];
const TOTAL_FIELDS: [&str; 3] = ["total", "second-total", "third-total"];
/// The title, the rules and the header.
const ROWS_ABOVE: usize = 3;

struct Secretary {
    browser: Browser,
    downloads: tempfile::TempDir,
    file: PathBuf,
}

impl Secretary {
    async fn start() -> Self {
        let browser = start_browser(PHONE).await;
        let downloads = tempfile::tempdir().unwrap();
        let behaviour = json!({"behavior": "allow", "downloadPath": downloads.path()});
        browser
            .devtools("Browser.setDownloadBehavior", behaviour)
            .await;
        let file = downloads.path().join("league");
        Self {
            browser,
            downloads,
            file,
        }
    }

    async fn open_file(&self, links: &[String]) {
        self.browser.open("/").await;
        self.browser.paste(&links.join("\n")).await;
        self.browser
            .type_into("#file", self.file.to_str().unwrap())
            .await;
        self.browser.submit(".open-file").await;
        assert_eq!(self.browser.texts(".errors, .hint").await, [""; 0]);
    }

    /// She saves it in place of her old one.
    async fn download(&self, button: &str) {
        self.browser.scroll_and_click(button).await;
        let saved = || {
            let mut paths = self
                .downloads
                .path()
                .read_dir()
                .unwrap()
                .map(|entry| entry.unwrap().path());
            paths.find(|path| path.extension().is_some_and(|kind| kind == "xlsx"))
        };
        // Chromium holds the name with an empty file, until the whole one takes its place.
        let is_whole = |path: PathBuf| calamine::open_workbook::<Xlsx<_>, _>(path).is_ok();
        wait_until("the download", || saved().is_some_and(is_whole));
        std::fs::rename(saved().unwrap(), &self.file).unwrap();
    }

    async fn links(&self) -> Vec<String> {
        let links = self
            .browser
            .measure("[...document.querySelectorAll('.to-bowl a')].map(link => link.href)");
        serde_json::from_value(links.await).unwrap()
    }

    async fn standings(&self) -> Standings {
        let cells = self.browser.texts(".standings tbody tr > *").await;
        let standing = |row: &[String]| {
            (
                row[1].clone(),
                (
                    row[2].parse().unwrap(),
                    row[5].parse().unwrap(),
                    row[4].parse().unwrap(),
                ),
            )
        };
        cells.chunks(8).map(standing).collect()
    }
}

fn cells_of(file: &Path) -> Vec<Vec<Data>> {
    let mut workbook: Xlsx<_> = calamine::open_workbook(file).unwrap();
    workbook
        .worksheet_range("League")
        .unwrap()
        .rows()
        .map(<[Data]>::to_vec)
        .collect()
}

/// Each row of the schedule, with the games that she will bowl.
fn season_in(file: &Path) -> Vec<Row> {
    let row = |(index, cells): (usize, &Vec<Data>)| {
        let figure = |column: usize| cells[column].to_string().parse::<usize>().unwrap();
        Row {
            week: figure(0),
            day: 7 * (figure(0) as i32 - 1),
            lane: figure(2),
            team: cells[3].to_string(),
            name: cells[4].to_string(),
            entering: figure(5) as u32,
            games: Games::Bowled([37, 53, 71].map(|step| 110 + (index as u32 * step) % 97)),
        }
    };
    cells_of(file)[ROWS_ABOVE..]
        .iter()
        .enumerate()
        .map(row)
        .collect()
}

/// As she would in a spreadsheet: these rows get their dates and their scores.
fn type_into_file(file: &Path, rows: &[&Row]) {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let worksheet = workbook.add_worksheet().set_name("League").unwrap();
    for (number, cells) in (0..).zip(cells_of(file)) {
        let text = |cell: &Data| match cell {
            Data::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            other => other.to_string(),
        };
        let mut cells: Vec<String> = cells.iter().map(text).collect();
        if let Some(row) = rows
            .iter()
            .find(|row| cells[0] == row.week.to_string() && cells[4] == row.name)
        {
            cells[1] = row.date();
            cells[6..].clone_from_slice(&row.cells());
        }
        worksheet.write_row(number, 0, cells).unwrap();
    }
    workbook.save(file).unwrap();
}

/// A captain opens her link, says who is missing, enters the card's totals and shares the result.
async fn bowl(captain: &Browser, link: &str, rows: &[&Row]) -> String {
    captain.client.goto(link).await.unwrap();
    captain.submit(selectors::LINEUP).await;
    for (seat, row) in (1..).zip(rows) {
        if row.games == Games::Blind {
            captain.choose(seat, "blind").await;
        } else if row.name == "Sam" {
            captain.choose(seat, "replaced").await;
            captain
                .type_into(&format!("#substitute-{seat}"), "Sam")
                .await;
            captain
                .type_into(
                    &format!("#substitute-average-{seat}"),
                    &row.entering.to_string(),
                )
                .await;
        }
    }
    captain.submit(selectors::SAVE_LINEUP).await;
    captain.submit(selectors::LINEUP).await;
    for (seat, row) in (1..).zip(rows).filter(|(_, row)| row.games != Games::Blind) {
        for (field, total) in TOTAL_FIELDS.iter().zip(row.cells()) {
            let field = format!("#{field}-{seat}");
            if captain.texts(&field).await == [""] {
                captain.type_into(&field, &total).await;
            }
        }
    }
    captain.submit(selectors::SAVE_LINEUP).await;
    captain.submit(selectors::SHARE).await;
    captain
        .texts(selectors::SHARED_ADDRESS_ON_SHOW)
        .await
        .remove(0)
}

/// The standing sheet's first `matches` links go out and come back, and she saves the new file.
async fn by_links(secretary: &Secretary, rows: &[&Row], matches: usize) {
    secretary.open_file(&[]).await;
    let mut shared = Vec::new();
    for (link, rows) in secretary
        .links()
        .await
        .iter()
        .zip(rows.chunks(4))
        .take(matches)
    {
        shared.push(bowl(&secretary.browser, link, rows).await);
    }
    secretary.open_file(&shared).await;
    let added = secretary.browser.texts(".added ul").await.concat();
    assert_eq!(added.matches("Week ").count(), matches);
    assert!(!added.contains("captain saw"), "{added:?}");
    secretary.download(".added button").await;
}

async fn assert_agrees(secretary: &Secretary, season: &[Row], is_bowled: impl Fn(&Row) -> bool) {
    secretary.open_file(&[]).await;
    let so_far: Vec<Row> = season
        .iter()
        .filter(|row| is_bowled(row))
        .cloned()
        .collect();
    assert_eq!(secretary.standings().await, standings(&so_far));
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn eight_teams_go_from_a_roster_through_four_weeks_in_one_file() {
    let secretary = Secretary::start().await;
    let mut roster = String::from("Thursday league\nTeam,Bowler,Avg\n");
    for (average, team) in (130..).step_by(7).zip(TEAMS) {
        roster += &format!(
            "{team},Ann {team},{average}\n{team},Bob {team},{}\n",
            average + 20
        );
    }
    secretary.browser.start_with_paste(&roster).await;
    secretary
        .browser
        .type_into("#first-night", "09032026")
        .await;
    secretary.browser.type_into("#establish", "3").await;
    secretary.download(".main-action").await;

    let mut season = season_in(&secretary.file);
    let fourth = season.iter().position(|row| row.week == 4).unwrap();
    (season[fourth].name, season[fourth].entering) = ("Sam".into(), 165);
    season[fourth + 3].games = Games::Blind;
    season[fourth + 5].day -= 2;
    let week = |week: usize| Vec::from_iter(season.iter().filter(|row| row.week == week));

    for number in [1, 2] {
        by_links(&secretary, &week(number), 4).await;
        assert_agrees(&secretary, &season, |row| row.week <= number).await;
    }
    type_into_file(&secretary.file, &week(3));
    assert_agrees(&secretary, &season, |row| row.week <= 3).await;

    type_into_file(&secretary.file, &[&season[fourth + 5]]);
    by_links(&secretary, &week(4), 3).await;
    assert_agrees(&secretary, &season, |row| (row.week, row.lane) < (4, 7)).await;
    let to_bowl = secretary
        .browser
        .texts(".to-bowl tbody td:first-child")
        .await;
    assert_eq!(to_bowl, ["Week 4", "Week 5", "Week 5", "Week 5", "Week 5"]);
    by_links(&secretary, &week(4)[12..], 1).await;
    assert_agrees(&secretary, &season, |row| row.week <= 4).await;
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn eight_teams_of_five_print_on_two_pages_with_next_weeks_lanes() {
    let row = |index: usize| {
        let (week, team) = (index / 40 + 1, index / 5 % 8);
        Row {
            week,
            day: 7 * week as i32,
            lane: (team + week) % 8 + 1,
            team: TEAMS[team].into(),
            name: format!("{} {}", NAMES[index % 5], TEAMS[team]),
            entering: 150,
            games: if week < 4 {
                Games::Bowled([140, 150, 100 + index as u32])
            } else {
                Games::ToCome
            },
        }
    };
    let browser = start_browser(PHONE).await;
    browser
        .start_with_paste(&table(&Vec::from_iter((0..160).map(row))).join("\n"))
        .await;
    assert_eq!(browser.texts(".to-bowl tbody th").await.len(), 4);
    browser.assert_layout_is_sound("the standing sheet").await;
    for (width, height) in [(8.5, 11.0), (8.27, 11.69)] {
        let paper = json!({"paperWidth": width, "paperHeight": height});
        assert_eq!(browser.printed_pages(&paper).await, 2);
    }
}
