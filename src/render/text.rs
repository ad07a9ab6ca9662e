//! `format=text`: the card in 80 columns, measured as a terminal shows them.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::phrases;
use crate::game::FRAMES;
use crate::notation::tidy::Tidy;
use crate::sheet::{Diagnostic, Entry, Sheet, Totals};

const WIDTH: usize = 80;
const TOTAL_WIDTH: usize = 7;
/// Room for `S8 / S8`.
const TENTH_WIDTH: usize = 7;

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let rules = sheet.rules.definition();
    paragraph(&sheet.title().map_or(rules.label.into(), |title| format!("{title} ({})", rules.label)), out)?;
    paragraph(rules.note, out)?;
    for round in 0..sheet.rounds.len() {
        writeln!(out)?;
        card(sheet, round, out)?;
        for sentence in [phrases::lead(sheet, round), phrases::team(sheet, round)].into_iter().flatten() {
            paragraph(&(sentence + "."), out)?;
        }
    }
    if sheet.entries.len() > 1 {
        writeln!(out)?;
        series(sheet, out)?;
    }
    statistics(sheet, out)?;
    notices(sheet, out)
}

/// `source:line:column: message`, as compilers write them and editors read them.
pub fn diagnostic_lines(source: &str, diagnostics: &[Diagnostic], out: &mut impl Write) -> io::Result<()> {
    diagnostics.iter().try_for_each(|diagnostic| match diagnostic.line_and_column() {
        Some((line, column)) => writeln!(out, "{source}:{line}:{column}: {}", phrases::with_fix(diagnostic)),
        None => writeln!(out, "{source}: {}", diagnostic.message),
    })
}

fn notices(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    for kind in phrases::by_code(&sheet.notices) {
        writeln!(out)?;
        paragraph(&format!("Notice, {}: {}", phrases::lines(&kind), phrases::with_fix(kind[0])), out)?;
    }
    Ok(())
}

fn card(sheet: &Sheet, round: usize, out: &mut impl Write) -> io::Result<()> {
    let frame_width = usize::from(sheet.rules.definition().balls_per_frame) + 2;
    let grid = Grid::new((1..FRAMES).map(|_| frame_width).chain([TENTH_WIDTH, TOTAL_WIDTH]).collect());
    let titles = (1..=FRAMES).map(|frame| frame.to_string()).chain(["Total".into()]);
    grid.heading(&format!("Game {}", sheet.rounds[round].number), titles.collect(), out)?;
    for entry in sheet.round(round) {
        grid.row(sheet.name(entry).unwrap_or_default(), &card_lines(entry, frame_width), out)?;
        grid.rule(out)?;
    }
    Ok(())
}

/// The marks, the running totals and, if there is one, the handicap.
fn card_lines(entry: &Entry, frame_width: usize) -> Vec<Vec<String>> {
    let line = |mut frames: Vec<String>, last: String| {
        frames.resize(FRAMES.into(), String::new());
        frames.push(last);
        frames
    };
    let marks = entry.score.game().map(|game| game.working().frames).unwrap_or_default().into_iter().map(|rolls| {
        match Tidy(rolls).spaced() {
            spaced if spaced.len() > frame_width && rolls[0].frame < FRAMES => Tidy(rolls).packed(),
            spaced => spaced,
        }
    });
    let running = entry
        .score
        .game()
        .map(|game| game.working().running)
        .unwrap_or_default()
        .into_iter()
        .map(|total| total.map(|total| total.to_string()).unwrap_or_default());
    let mut totals = vec![entry.total.to_string()];
    totals.extend((!entry.score.is_complete()).then(|| format!("max {}", entry.max())));
    if entry.totals().handicap > 0 {
        totals.extend([format!("+ {}", entry.totals().handicap), format!("= {}", entry.totals().with_handicap())]);
    }
    let mut totals = totals.into_iter();
    let mut lines =
        Vec::from([marks.collect(), running.collect()].map(|frames| line(frames, totals.next().unwrap_or_default())));
    lines.extend(totals.map(|total| line(Vec::new(), total)));
    lines
}

fn series(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let titles = ["Games", "Scratch", "Handicap", "Total", "Average"];
    let grid = Grid::new(vec![10; titles.len()]);
    let figures = |games: usize, totals: Totals, average: Option<u32>| {
        let totals = [totals.scratch, totals.handicap, totals.with_handicap()].map(Some);
        let figures = [Some(games as u32)].into_iter().chain(totals).chain([average]);
        [figures.map(|figure| figure.map(|figure| figure.to_string()).unwrap_or_default()).collect()]
    };
    grid.heading("Series", titles.map(String::from).into(), out)?;
    for bowler in &sheet.bowlers {
        let series = sheet.series(bowler);
        grid.row(
            phrases::name(bowler.name.as_deref()),
            &figures(bowler.entries.len(), series.totals, series.average),
            out,
        )?;
    }
    if sheet.bowlers.len() > 1 {
        grid.rule(out)?;
        grid.row("Team", &figures(sheet.entries.len(), Totals::of(&sheet.entries), None), out)?;
    }
    grid.rule(out)
}

fn statistics(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let labels = phrases::statistics(&Default::default()).map(|statistic| statistic.label.to_owned());
    let grid = Grid::new(labels.iter().map(|label| label.len().max(9)).collect());
    writeln!(out)?;
    grid.heading("Bowler", labels.into(), out)?;
    for bowler in &sheet.bowlers {
        let (figures, asides) =
            phrases::statistics(&sheet.stats(bowler)).into_iter().map(|it| (it.figure, it.aside)).unzip();
        grid.row(bowler.name.as_deref().unwrap_or_default(), &[figures, asides], out)?;
    }
    grid.rule(out)
}

/// A table whose first column takes the width that the others leave.
struct Grid {
    label_width: usize,
    widths: Vec<usize>,
}

impl Grid {
    fn new(widths: Vec<usize>) -> Self {
        let borders = widths.len() + 2;
        Self { label_width: WIDTH - borders - widths.iter().sum::<usize>(), widths }
    }

    fn rule(&self, out: &mut impl Write) -> io::Result<()> {
        [self.label_width].iter().chain(&self.widths).try_for_each(|&width| write!(out, "+{:-<width$}", ""))?;
        writeln!(out, "+")
    }

    fn heading(&self, label: &str, titles: Vec<String>, out: &mut impl Write) -> io::Result<()> {
        self.rule(out)?;
        self.row(label, &[titles], out)?;
        self.rule(out)
    }

    /// Text too wide for its column goes on below, whole.
    fn row(&self, label: &str, lines: &[Vec<String>], out: &mut impl Write) -> io::Result<()> {
        let label = wrap(label, self.label_width);
        let column = |(index, &width): (usize, &usize)| {
            let parts = lines.iter().map(|cells| wrap(&cells[index], width));
            parts.flat_map(|parts| if parts.is_empty() { vec![""] } else { parts }).collect()
        };
        let columns: Vec<Vec<&str>> = self.widths.iter().enumerate().map(column).collect();
        for line in 0..columns.iter().map(Vec::len).fold(label.len(), usize::max) {
            let part = label.get(line).unwrap_or(&"");
            write!(out, "|{part}{:1$}", "", self.label_width.saturating_sub(part.width()))?;
            for (column, &width) in columns.iter().zip(&self.widths) {
                write!(out, "|{:^width$}", column.get(line).unwrap_or(&""))?;
            }
            writeln!(out, "|")?;
        }
        Ok(())
    }
}

fn paragraph(text: &str, out: &mut impl Write) -> io::Result<()> {
    wrap(text, WIDTH).iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// Breaks at a space where it can, and inside a word where it must.
fn wrap(mut text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let mut ends = text.char_indices().map(|(at, c)| (at, at + c.len_utf8())).take(4 * WIDTH).skip(1);
        let overflow = match text.len() <= width {
            true => None,
            false => {
                ends.find(|&(start, end)| text[..end].width() > width || start >= 3 * WIDTH).map(|(start, _)| start)
            }
        };
        let end = overflow.map_or(text.len(), |at| {
            if text[at..].starts_with(' ') { at } else { text[..at].rfind(' ').unwrap_or(at) }
        });
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines
}
