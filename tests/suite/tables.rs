//! Any league's table: its columns' roles, and the checks of its totals.

use serde_json::json;

use crate::support::answers::{answer, codes, each, errors, items, json, string};
#[cfg(feature = "cli")]
use crate::support::commands::score;
use crate::support::html::Page;
use crate::support::program::{as_text, post, throws};
use crate::support::uploads::{fixture, xlsx};

const SPANISH: &str = "Liga de los martes,,,,
Fecha,Jugador,Equipo,Linea,Puntos
2031-01-06,Ada,Rojo,1,150
2031-01-06,Ada,Rojo,2,160
2031-01-06,Ben,Rojo,1,140";

const TEAMS: &str = "Team,Bowler,Avg,Game 1,Game 2,Series
Red,Ann,152,142,181,323
Red,Cy,150,150,171,321
";

fn guessed(page: &Page) -> Vec<String> {
    page.attributes(".first-rows option[selected]", "value")
}

fn summary(sheet: &str) -> String {
    Page::posted(sheet).text(".how-read strong")
}

#[cfg(feature = "cli")]
#[test]
fn the_one_refusal_shows_flags_that_work() {
    let refused = score(&[], SPANISH.as_bytes());
    let message = String::from_utf8_lossy(&refused.stderr);
    assert_eq!(refused.status.code(), Some(1));

    assert!(
        message.contains("--column 'Jugador=name' --column 'Equipo=team'"),
        "{message}"
    );

    let flags = [
        "--column",
        "Jugador=name",
        "--column",
        "Puntos=score",
        "--format",
        "json",
    ];
    let answer: serde_json::Value =
        serde_json::from_slice(&score(&flags, SPANISH.as_bytes()).stdout).unwrap();
    assert_eq!(each(&answer["bowlers"], "scratch"), json!([310, 140]));
    assert_eq!(
        score(&["--column", "Puntos=pins"], b"").status.code(),
        Some(2)
    );
}

#[test]
fn unknown_titles_open_the_columns_page_with_a_guess_for_each() {
    let page = Page::posted(SPANISH);
    assert_eq!(
        guessed(&page),
        [
            "Fecha=date",
            "Jugador=name",
            "Equipo=team",
            "Linea=skip",
            "Puntos=score"
        ]
    );
    assert_eq!(page.texts(".first-rows tbody tr:first-child td")[1], "Ada");

    let scored = page.submit(&[]);
    assert!(scored.text(".how-read").contains("Read 3 games."));
    assert_eq!(
        each(&scored.json()["games"], "total"),
        json!([150, 160, 140])
    );
    assert_eq!(guessed(&scored.press(".to-columns")), guessed(&page));
}

#[test]
fn the_guess_tells_games_from_an_average_and_a_series() {
    let page = Page::posted(
        "Nr,Wer,Schnitt,I,II,III,Summe\n1,Ann,152,142,181,160,483\n2,Bo,99,90,91,92,273",
    );
    let expected = [
        "Nr=skip",
        "Wer=name",
        "Schnitt=average",
        "I=score",
        "II=score",
        "III=score",
        "Summe=series",
    ];
    assert_eq!(guessed(&page), expected);
    let numbered = Page::posted("Wer,Schnitt,Spiel 1,Spiel 2\nAnn,152,142,181");
    assert_eq!(
        guessed(&numbered),
        [
            "Wer=name",
            "Schnitt=average",
            "Spiel 1=score",
            "Spiel 2=score"
        ]
    );
    let like_frames = Page::posted("Wer,1,2,Total\nAnn,142,181,323");
    assert_eq!(
        guessed(&like_frames),
        ["Wer=name", "1=score", "2=score", "Total=series"]
    );
    let ten_titles = "Name,1,2,3,4,5,6,7,8,9,10";
    let scores_under = |row: &str| {
        let mut answers = guessed(&Page::posted(&format!("{ten_titles}\n{row}")));
        answers.retain(|answer| answer.ends_with("=score"));
        answers
    };
    let running_totals = "Ann,20,39,48,66,74,84,90,120,148,167";
    assert_eq!(scores_under(running_totals), ["10=score"]);
    assert_eq!(scores_under(&format!("Ann{}", ",150".repeat(10))).len(), 10);
    let by_bowler = Page::posted("Date,Ada,Ben\n2031-01-06,150,140");
    assert_eq!(
        guessed(&by_bowler),
        ["Date=date", "Ada=bowler", "Ben=bowler"]
    );
    let by_game = Page::posted(",Ada,Ben\nGame 1,150,140\nGame 2,160,141");
    assert_eq!(guessed(&by_game), ["#1=game", "Ada=bowler", "Ben=bowler"]);
    let with_total =
        Page::posted("Joueur,Partie 1,Partie 2,Total\nZoé,142,181,323\nLéo,150,160,310");
    assert_eq!(
        guessed(&with_total),
        [
            "Joueur=name",
            "Partie 1=score",
            "Partie 2=score",
            "Total=series"
        ]
    );
    let repeated = Page::posted("Bowler,G1,G2,G1,G2\nAda,150,160,160,170");
    assert_eq!(
        guessed(&repeated),
        ["Bowler=name", "#2=score", "#3=score", "#4=skip", "#5=skip"]
    );
}

#[test]
fn sending_the_columns_page_untouched_changes_no_game() {
    let sheets = [
        TEAMS,
        "First Name,Last Name,1,,2,,Total\nAnn,Lee,7,3,9,0,28",
        "Name,Hdcp,Scratch,Total\nAnn,20,150,170",
        "Name,Games,Total\nAda,150-160-170,480",
        "| | Game 1 | Game 2 |\n|---|---|---|\n| Ann | 150 | 160 |",
    ];
    for sheet in sheets {
        let sent = Page::posted(sheet).press(".to-columns").submit(&[]);
        assert_eq!(sent.json()["games"], json(sheet)["games"], "{sheet}");
    }
}

#[test]
fn the_columns_page_settles_blocks_of_teams() {
    let page = Page::posted("Name,Game 1\nHerons,\nAnn,150\nOtters,\nBob,140");
    let teams = &page.submit(&[]).json()["teams"];
    assert_eq!(each(teams, "name"), json!(["Herons", "Otters"]));
    let were_away = page.submit(&[("blocks", "none")]).json();
    assert_eq!(were_away["teams"], json!([]));
}

#[test]
fn the_columns_page_leaves_out_a_worksheet_that_is_no_night() {
    let file = xlsx(&[
        ("Week 1", "Name,Score\nAnn,150"),
        ("Week 2", "Name,Score\nAnn,160"),
        ("Averages", "Name,Score\nAnn,155"),
    ]);
    let scored = Page::at("").open_file(&file).submit(&[]).json();
    assert_eq!(each(&scored["games"], "total"), json!([150, 160]));
}

#[test]
fn a_banner_that_was_taken_for_the_header_can_be_left_out() {
    let page = Page::posted("Liga,Sede,Mes,Nota\nWer,Punkte,,\nAnn,150,,");
    assert_eq!(page.texts(".first-rows label")[0], "Liga");
    let untitled = page.press("button[name=header]");
    assert_eq!(guessed(&untitled)[0], "#1=name");
    let keys = "header=none&column=%231=name&column=%232=score&unreadable=skip";
    let read = answer(&["Liga,Sede,Mes,Nota", "Wer,Punkte,,", "Ann,150,,"], keys);
    assert_eq!(each(&read["bowlers"], "scratch"), json!([150]));
}

#[test]
fn her_bookmark_is_an_empty_form_that_reads_the_next_workbook_at_once() {
    let columns = Page::at("").open_file(&fixture("liga.xlsx"));

    let bookmark = columns.submit(&[]).follow(".keep-columns");
    assert_eq!(bookmark.attribute("#line-1", "placeholder"), "X 7/ 9- X -8");
    let next = bookmark.open_file(&fixture("liga-siguiente.xlsx"));
    assert!(next.texts(".how-read b").contains(&"Jugador".into()));
    assert!(!next.has(".errors, .first-rows"));
}

/// A tab for each week and one of fees. Beto is away in the second week.
fn liga(weeks: usize) -> Vec<u8> {
    let week = |beto: &str| {
        format!(
            "Liga de los martes
Equipo,Jugador,Promedio,L1,L2,Serie
Toros,Ana,150,160,145,305
,Beto,150,{beto},280
,Suma,,300,285,585
,Ventaja,,126,126,252
,Con ventaja,,426,411,837
Lobos,Carla,160,170,150,320
,Dani,140,135,141,276
,Suma,,305,291,596
,Ventaja,,126,126,252
,Con ventaja,,431,417,848"
        )
    };
    let (present, away) = (week("140,140"), week("Ausente,Ausente"));
    let tabs = [
        ("Cuotas", "Jugador,Cuota\nAna,100\nBeto,100"),
        ("Jornada 1", &present),
        ("Jornada 2", &away),
        ("Jornada 3", &present),
    ];
    xlsx(&tabs[..=weeks])
}

#[test]
fn a_spanish_league_with_its_own_labels_is_asked_about_only_once() {
    let scored = Page::at("").open_file(&liga(2)).submit(&[]);
    let next = scored.follow(".keep-columns").open_file(&liga(3));
    for (page, weeks) in [(scored, 2), (next, 3)] {
        assert!(!page.has(".errors, .first-rows, .hint"));
        let answer = page.json();
        assert_eq!(
            each(&answer["bowlers"], "name"),
            json!(["Ana", "Beto", "Carla", "Dani"])
        );
        assert_eq!(items(&answer["games"]).len(), 8 * weeks);
        let blinds = items(&answer["games"])
            .iter()
            .filter(|game| game["kind"] == "blind");
        let blinds: Vec<_> = blinds
            .map(|game| json!([game["night"], game["total"]]))
            .collect();
        assert_eq!(blinds, vec![json!(["Jornada 2", 140]); 2]);
    }
}

#[test]
fn lines_that_cannot_be_read_are_left_out_in_one_tap() {
    let page = Page::posted(&format!("{TEAMS}Prizes,a ham,a wine,,,\n,,,,Thanks!,"));
    let scored = page.press("button[name=unreadable]");
    assert_eq!(scored.texts(".hint .quotation"), ["Prizes,a ham,a wine,,,"]);
    assert!(
        scored
            .text(".how-read")
            .contains("Read 4 games. Checked 2 totals.")
    );
}

#[test]
fn all_totals_are_said_to_add_up_only_if_all_were_checked_and_are_right() {
    let with = |more: &str| summary(&format!("{TEAMS}{more}"));
    assert_eq!(
        with("Red,Total,,292,352,644"),
        "Read 4 games. All 5 totals add up."
    );
    assert_eq!(
        with("Red,Total,,292,362,644"),
        "Read 4 games. Checked 5 totals."
    );
    assert_eq!(with("Red,Di,140,,,0"), "Read 4 games. Both totals add up.");
    assert_eq!(
        with(",Scratch,,292,352,644\n,Handicap,,124,124,248\n,Total,,416,476,892"),
        "Read 4 games. All 11 totals add up."
    );

    assert_eq!(
        summary("Name,G1,G2,Hdcp Series\nAnn,150,160,350"),
        "Read 2 games. Not checked: “Hdcp Series”."
    );
    assert_eq!(
        summary("Name,G1\nAnn,150\nBo,140\nHandicap,45\nTotal,335"),
        "Read 2 games. Not checked: “G1”."
    );
}

#[test]
fn a_row_of_sums_that_is_not_a_teams_is_said_to_be_unchecked() {
    let sheet = "Team,Name,Game,Score
Red,Ann,1,100\nRed,Ann,2,110\nRed,Ann,Total,210\nRed,Bo,1,120\nRed,Bo,Total,120\nRed,Total,,330
Blue,Cy,1,130\nBlue,Total,,130\n,Grand total,,460";
    assert_eq!(
        summary(sheet),
        "Read 4 games. Checked 2 totals. Not checked: “Total” and “Grand total”."
    );
}

#[test]
fn every_wrong_figure_is_named_with_its_owner_and_marked() {
    let sheet = TEAMS.replace("323", "333").replace("321", "320") + "Red,Total,,292,452,644";
    let page = Page::posted(&sheet);
    let told = page.text(".hint");
    assert!(
        told.contains("“Series” for “Ann” should be 323, or 445 with handicap, not “333”."),
        "{told}"
    );
    assert!(told.contains("“Series” for “Cy” should be 321"), "{told}");
    assert!(told.contains("“Game 2” for “Red” should be 352"), "{told}");
    assert_eq!(page.texts(".hint mark")[..3], ["333", "320", "452"]);

    let text = as_text(&[sheet]);
    assert_eq!(text.matches("should be").count(), 3);
}

#[test]
fn season_totals_and_teams_side_by_side_are_each_refused_as_that() {
    let message = |sheet| string(&errors(&json(sheet))[0]["message"]).to_owned();
    assert!(message("Name,Games,Pinfall\nAda,2,280").contains("season totals"));
    assert!(message("Home,Score,Away,Score\nAda,150,Ben,140").contains("side by side"));
}

#[test]
fn a_nights_csv_pasted_into_its_own_page_gets_a_notice() {
    let night = "Ann: X 7/ 9- X -8 8/ -6 X X X81";
    let csv = post("format=csv", throws(&[night]).as_bytes()).body;
    let doubled = json(&format!("{night}\n{}", csv.trim_start_matches('\u{FEFF}')));
    assert_eq!(codes(items(&doubled["notices"])), ["repeated-games"]);
}

#[test]
fn the_formulas_fields_say_that_a_given_handicap_overrides_them() {
    assert!(
        Page::posted("Name,Hdcp,G1\nAnn,20,150")
            .edit()
            .text("#given-handicaps")
            .contains("overrides")
    );
    assert!(!Page::posted(TEAMS).edit().has("#given-handicaps"));
}

#[test]
fn the_flags_that_a_refusal_shows_give_the_names_and_every_game() {
    let message = |sheet| string(&errors(&json(sheet))[0]["message"]).to_owned();
    let many = "S 1,S 2,S 3,S 4,S 5,S 6,Wer,batch\n150,151,152,153,154,155,Ann,export_1";
    assert!(message(many).contains("as in --column 'S 1=score'"));
    assert!(message(many).contains("--column 'S 6=score' --column 'Wer=name'."));
    let of_teams = "site,school,game1\nhttp://a.example/,East,150\nhttp://b.example/,West,160";
    assert!(message(of_teams).contains("as in --column 'school=name'."));
    assert!(message("ID,G1,G2,Total\n1,77,60,137\n2,47,34,81").contains("'ID=name'"));
}
