//! `format=text`: the cards, series and statistics in 80 columns.

mod card;
mod grid;
mod league;
mod summaries;
mod table;

use std::io::{self, Write};

use card::Drawn;
use grid::paragraph;

use super::{phrases, remarks, verdict};
use crate::message::{Messages, Position};
use crate::reading::Reading;
use crate::report::{LeagueSeason, NightReport, Scheduled};
use crate::sheet::{NightId, Sheet};

pub fn write(reading: &Reading, out: &mut impl Write) -> io::Result<()> {
    let sheet = &reading.sheet;
    write_heading(sheet, out)?;
    if let Some(season) = LeagueSeason::of(sheet) {
        league::write(sheet, &season, out)?;
        write_nights_with_frames(sheet, out)?;
    } else if sheet.is_roster() {
        paragraph(
            "This is a roster. With --format xlsx it gives the league file, with a schedule.",
            out,
        )?;
    } else if !sheet.has_games() {
        league::write_matches_to_bowl(sheet, &Scheduled::up_to_week_after(sheet, None), out)?;
    } else {
        for night in sheet.nights() {
            write_night(sheet, night, Drawn::EveryGame, out)?;
        }
        if sheet.entries().len() > 1 {
            summaries::write_series(sheet, out)?;
        }
    }
    if sheet.entries().any(|entry| entry.score.game().is_some()) {
        summaries::write_statistics(sheet, out)?;
    }
    if sheet.has_leaves() {
        summaries::write_leaves(sheet, out)?;
    }
    write_notices(&reading.notices, out)
}

/// `source:line:column: message`, as compilers write them and editors read them.
pub fn message_lines(source: &str, messages: &Messages, out: &mut impl Write) -> io::Result<()> {
    for message in messages.kept() {
        let words = remarks::with_fix(message);
        match message.position() {
            Some(Position { line, column }) => writeln!(out, "{source}:{line}:{column}: {words}")?,
            None => writeln!(out, "{source}: {words}")?,
        }
    }
    match remarks::left_out(messages) {
        Some(more) => writeln!(out, "{source}: {more}"),
        None => Ok(()),
    }
}

fn write_heading(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let rules = sheet.rules().definition();
    match sheet.title() {
        Some(title) => paragraph(&format!("{title} ({})", rules.label), out)?,
        None => paragraph(rules.label, out)?,
    }
    paragraph(rules.note, out)
}

/// A night of totals has nothing to add to the standing sheet.
fn write_nights_with_frames(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    for night in sheet.nights() {
        if sheet
            .in_night(night)
            .any(|entry| entry.score.game().is_some())
        {
            write_night(sheet, night, Drawn::GamesWithFrames, out)?;
        }
    }
    Ok(())
}

fn write_night(
    sheet: &Sheet,
    night: NightId,
    drawn: Drawn,
    out: &mut impl Write,
) -> io::Result<()> {
    let report = NightReport::on_show(sheet, night);
    if let Some(label) = phrases::night(sheet, night) {
        writeln!(out)?;
        paragraph(&format!("Night: {label}"), out)?;
    }
    for played in &report.matches {
        writeln!(out)?;
        paragraph(&format!("{}.", verdict::of_match(sheet, played)), out)?;
    }
    for round in sheet.rounds_of(night) {
        card::write_round(sheet, round, drawn, out)?;
        for sentence in sheet.in_round(round).filter_map(phrases::substitution) {
            paragraph(&format!("{sentence}."), out)?;
        }
        let sentences = [
            verdict::round(sheet, round, &report),
            phrases::everyone(sheet, round),
        ];
        for sentence in sentences.into_iter().flatten() {
            paragraph(&format!("{sentence}."), out)?;
        }
    }
    if report.has_teams() {
        summaries::write_teams(sheet, &report, out)?;
    }
    Ok(())
}

/// Each kind is told once, unless each notice has a figure or a row of its own to name.
fn write_notices(notices: &Messages, out: &mut impl Write) -> io::Result<()> {
    for kind in remarks::by_code(notices) {
        let (told, _) = remarks::told_and_rest(&kind);
        // The last that is told also names the lines of the rest.
        let (apart, together) = kind.split_at(told.len() - 1);
        for alike in apart.chunks(1).chain([together]) {
            let place = match alike[0].position() {
                Some(_) => format!(", {}", remarks::lines(alike)),
                None => String::new(),
            };
            writeln!(out)?;
            paragraph(
                &format!("Notice{place}: {}", remarks::with_fix(alike[0])),
                out,
            )?;
        }
    }
    if let Some(more) = remarks::left_out(notices) {
        writeln!(out)?;
        paragraph(&more, out)?;
    }
    Ok(())
}
