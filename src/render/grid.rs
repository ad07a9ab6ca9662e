//! Tables and paragraphs in 80 columns, measured as a terminal shows them.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

const WIDTH: usize = 80;

/// A table whose first column takes the width that the others leave.
pub struct Grid {
    label_width: usize,
    widths: Vec<usize>,
}

impl Grid {
    pub fn new(widths: Vec<usize>) -> Self {
        let borders = widths.len() + 2;
        Self {
            label_width: WIDTH - borders - widths.iter().sum::<usize>(),
            widths,
        }
    }

    pub fn rule(&self, out: &mut impl Write) -> io::Result<()> {
        [self.label_width]
            .iter()
            .chain(&self.widths)
            .try_for_each(|&width| write!(out, "+{:-<width$}", ""))?;
        writeln!(out, "+")
    }

    pub fn titles(&self, label: &str, titles: Vec<String>, out: &mut impl Write) -> io::Result<()> {
        self.rule(out)?;
        self.row(label, &[titles], out)?;
        self.rule(out)
    }

    /// Text too wide for its column goes on below, whole.
    pub fn row(&self, label: &str, lines: &[Vec<String>], out: &mut impl Write) -> io::Result<()> {
        let label = wrap(label, self.label_width);
        let column = |(index, &width): (usize, &usize)| {
            let parts = lines.iter().map(|cells| wrap(&cells[index], width));
            parts
                .flat_map(|parts| if parts.is_empty() { vec![""] } else { parts })
                .collect()
        };
        let columns: Vec<Vec<&str>> = self.widths.iter().enumerate().map(column).collect();
        for line in 0..columns.iter().map(Vec::len).fold(label.len(), usize::max) {
            let part = label.get(line).unwrap_or(&"");
            write!(
                out,
                "|{part}{:1$}",
                "",
                self.label_width.saturating_sub(part.width())
            )?;
            for (column, &width) in columns.iter().zip(&self.widths) {
                write!(out, "|{:^width$}", column.get(line).unwrap_or(&""))?;
            }
            writeln!(out, "|")?;
        }
        Ok(())
    }
}

pub fn paragraph(text: &str, out: &mut impl Write) -> io::Result<()> {
    wrap(text, WIDTH)
        .iter()
        .try_for_each(|line| writeln!(out, "{line}"))
}

/// Breaks at a space where it can, and inside a word where it must.
fn wrap(mut text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let mut ends = text
            .char_indices()
            .map(|(at, c)| (at, at + c.len_utf8()))
            .take(4 * WIDTH)
            .skip(1);
        let overflow = match text.len() <= width {
            true => None,
            false => ends
                .find(|&(start, end)| text[..end].width() > width || start >= 3 * WIDTH)
                .map(|(start, _)| start),
        };
        let end = overflow.map_or(text.len(), |at| {
            if text[at..].starts_with(' ') {
                at
            } else {
                text[..at].rfind(' ').unwrap_or(at)
            }
        });
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines
}
