//! `format=text`: the cards, standings and statistics in 80 columns.

use std::io::{self, Write};

use super::grid::{Grid, paragraph};
use super::{phrases, verdict};
use crate::game::{FRAMES, Game};
use crate::notation::tidy;
use crate::sheet::{Diagnostic, Entry, Series, Sheet, Teams, Totals};

const TOTAL_WIDTH: usize = 7;
/// Room for `S8 / S8`.
const TENTH_WIDTH: usize = 7;

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let rules = sheet.rules.definition();
    paragraph(
        &sheet.title().map_or(rules.label.into(), |title| {
            format!("{title} ({})", rules.label)
        }),
        out,
    )?;
    paragraph(rules.note, out)?;
    for (index, night) in sheet.nights.iter().enumerate() {
        let teams = sheet.teams_in(index);
        let opening = night.label.iter().map(|label| format!("Night: {label}"));
        for line in opening.chain(verdict::of_match(sheet, &teams).map(|result| result + ".")) {
            writeln!(out)?;
            paragraph(&line, out)?;
        }
        night
            .rounds
            .clone()
            .try_for_each(|round| cards(sheet, round, &teams, out))?;
        team_series(sheet, &teams, out)?;
    }
    if sheet.entries.len() > 1 {
        series(sheet, out)?;
    }
    if sheet
        .entries
        .iter()
        .any(|entry| entry.score.game().is_some())
    {
        statistics(sheet, out)?;
    }
    notices(sheet, out)
}

/// `source:line:column: message`, as compilers write them and editors read them.
pub fn diagnostic_lines(
    source: &str,
    diagnostics: &[Diagnostic],
    out: &mut impl Write,
) -> io::Result<()> {
    diagnostics
        .iter()
        .try_for_each(|diagnostic| match diagnostic.line_and_column() {
            Some((line, column)) => writeln!(
                out,
                "{source}:{line}:{column}: {}",
                phrases::with_fix(diagnostic)
            ),
            None => writeln!(out, "{source}: {}", diagnostic.message),
        })
}

fn notices(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    for kind in phrases::by_code(&sheet.notices) {
        writeln!(out)?;
        paragraph(
            &format!(
                "Notice, {}: {}",
                phrases::lines(&kind),
                phrases::with_fix(kind[0])
            ),
            out,
        )?;
    }
    Ok(())
}

/// A card for each team.
fn cards(sheet: &Sheet, round: usize, teams: &Teams, out: &mut impl Write) -> io::Result<()> {
    let frame_width = usize::from(sheet.rules.definition().balls_per_frame) + 2;
    let widths: Vec<usize> = (1..FRAMES)
        .map(|_| frame_width)
        .chain([TENTH_WIDTH])
        .collect();
    let frameless = Grid::new(vec![
        widths.iter().sum::<usize>() + widths.len() - 1,
        TOTAL_WIDTH,
    ]);
    let grid = Grid::new([&widths[..], &[TOTAL_WIDTH]].concat());
    for (team, seats) in sheet.seats_by_team(round) {
        let entries = || seats.iter().map(|&seat| sheet.seat(round, seat));
        writeln!(out)?;
        if let Some(team) = team {
            paragraph(
                &format!(
                    "{}: {}",
                    phrases::team(sheet, team),
                    phrases::sum(Totals::of(entries()))
                ),
                out,
            )?;
        }
        let titles = (1..=FRAMES)
            .map(|frame| frame.to_string())
            .chain(["Total".into()]);
        grid.titles(
            &format!("Game {}", sheet.rounds[round].number),
            titles.collect(),
            out,
        )?;
        for entry in entries() {
            let name = sheet.name(entry).unwrap_or_default();
            match entry.score.game() {
                Some(game) => grid.row(
                    name,
                    &beside_totals(entry, frame_lines(game, frame_width)),
                    out,
                )?,
                None => {
                    let reason = phrases::reason(&entry.score).unwrap_or_default().join(": ");
                    frameless.row(name, &beside_totals(entry, vec![vec![reason]]), out)?;
                }
            }
            grid.rule(out)?;
        }
    }
    let sentences = verdict::round(sheet, round, teams)
        .into_iter()
        .chain(phrases::everyone(sheet, round));
    sentences
        .into_iter()
        .try_for_each(|sentence| paragraph(&(sentence + "."), out))
}

/// The marks, and under them the running totals.
fn frame_lines(game: &Game, frame_width: usize) -> Vec<Vec<String>> {
    let working = game.working();
    let marks = working
        .frames
        .iter()
        .map(|rolls| match tidy::spaced(rolls) {
            spaced if spaced.len() > frame_width && rolls[0].frame < FRAMES => tidy::packed(rolls),
            spaced => spaced,
        });
    let running = working
        .running
        .iter()
        .map(|total| total.map(|total| total.to_string()).unwrap_or_default());
    let mut lines: Vec<Vec<String>> = vec![marks.collect(), running.collect()];
    lines
        .iter_mut()
        .for_each(|line| line.resize(FRAMES.into(), String::new()));
    lines
}

/// `lines` with a last column of the total, the maximum and the handicap.
fn beside_totals(entry: &Entry, mut lines: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let mut totals = vec![entry.total.to_string()];
    totals.extend(
        entry
            .score
            .in_play()
            .map(|game| format!("max {}", game.max())),
    );
    totals.extend(entry.score.is_out().then(|| "out".into()));
    if entry.totals().handicap > 0 {
        totals.extend([
            format!("+ {}", entry.handicap),
            format!("= {}", entry.totals().with_handicap()),
        ]);
    }
    lines.resize(
        lines.len().max(totals.len()),
        vec![String::new(); lines[0].len()],
    );
    totals.resize(lines.len(), String::new());
    lines
        .iter_mut()
        .zip(totals)
        .for_each(|(line, total)| line.push(total));
    lines
}

/// Opens a table of series.
fn series_grid(label: &str, last: &str, out: &mut impl Write) -> io::Result<Grid> {
    let (titles, grid) = (
        ["Games", "Scratch", "Handicap", "Total", last],
        Grid::new(vec![10; 5]),
    );
    writeln!(out)?;
    grid.titles(label, titles.map(String::from).into(), out)
        .map(|()| grid)
}

fn figures(games: usize, totals: Totals, last: Option<impl ToString>) -> [Vec<String>; 1] {
    let figures = [
        games as u32,
        totals.scratch,
        totals.handicap,
        totals.with_handicap(),
    ]
    .map(|it| it.to_string());
    [figures
        .into_iter()
        .chain([last.map(|last| last.to_string()).unwrap_or_default()])
        .collect()]
}

fn team_series(sheet: &Sheet, teams: &Teams, out: &mut impl Write) -> io::Result<()> {
    if teams.list.is_empty() {
        return Ok(());
    }
    let grid = series_grid("Teams", "Points", out)?;
    for team in &teams.list {
        grid.row(
            &phrases::team(sheet, team.team),
            &figures(team.games.len(), team.series.totals, team.points),
            out,
        )?;
    }
    grid.rule(out)
}

fn series(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let grid = series_grid("Series", "Average", out)?;
    for bowler in &sheet.bowlers {
        let Series {
            totals, average, ..
        } = Series::of(sheet.entries_of(bowler));
        grid.row(
            phrases::name(bowler.name.as_deref()),
            &figures(bowler.entries.len(), totals, average),
            out,
        )?;
    }
    if sheet.bowlers.len() > 1 && sheet.teams.is_empty() {
        grid.rule(out)?;
        grid.row(
            "Everyone",
            &figures(sheet.entries.len(), Totals::of(&sheet.entries), None::<u32>),
            out,
        )?;
    }
    grid.rule(out)
}

fn statistics(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let labels =
        phrases::statistics(&Default::default()).map(|statistic| statistic.label.to_owned());
    let grid = Grid::new(labels.iter().map(|label| label.len().max(9)).collect());
    writeln!(out)?;
    grid.titles("Bowler", labels.into(), out)?;
    for bowler in &sheet.bowlers {
        let (figures, asides) = phrases::statistics(&sheet.stats(bowler))
            .into_iter()
            .map(|it| (it.figure, it.aside))
            .unzip();
        grid.row(
            bowler.name.as_deref().unwrap_or_default(),
            &[figures, asides],
            out,
        )?;
    }
    grid.rule(out)
}
