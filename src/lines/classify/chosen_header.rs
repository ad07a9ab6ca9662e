//! The header that has the titles which a user has named, on the Columns page or with `--column`.
//! It is looked for before any line is read, since what stands above it is only the sheet's title.

use super::top::with_wrapped_titles;
use crate::lines::choices::TableChoices;
use crate::lines::header::Titles;
use crate::lines::tokens::lines;
use crate::notation::Span;

const LINES_SEARCHED: usize = 200;

/// The first row with all the named titles, or else the one with most, if it has more than half.
pub fn find<'text>(text: Span<'text>, choices: &TableChoices) -> Option<Titles<'text>> {
    let wanted = choices.wanted_titles().count();
    if wanted == 0 {
        return None;
    }
    let mut best = None;
    let mut most_found = wanted / 2;
    for line in lines(text).take(LINES_SEARCHED) {
        let row = with_wrapped_titles(line, text);
        if let Some((titles, found)) = Titles::most_chosen(row, choices)
            && found > most_found
        {
            best = Some(titles);
            most_found = found;
        }
        if most_found == wanted {
            break;
        }
    }
    best
}
