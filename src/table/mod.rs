//! A file or a paste to grids, and each grid to a draft by its mapping.
//!
//! ```text
//! bytes → text → typed lines and grids → a mapping for each, or a question → draft
//!         file   divide                  guess                               reader
//! ```

pub mod answers;
mod blocks;
mod divide;
mod errors;
pub mod file;
mod game_cell;
mod grid;
mod guess;
mod header;
mod how_read;
mod mapping;
mod preamble;
mod preview;
mod reader;
mod role;
mod row;
mod rows_of_sums;
mod throws_cells;
mod vocabulary;

pub use divide::worksheet_started_by;
pub use guess::{CellInDoubt, CellKind, LikelyColumn};
pub use how_read::{HowRead, SumsChecked};
pub use preview::Preview;
pub use role::Role;
pub use rows_of_sums::is_label as is_label_of_sums;

use answers::Answers;
use divide::{Part, divide};
use grid::Grid;
use guess::{Question, Suggestion};
use header::TOP_LINES;
use mapping::Mapping;
use reader::{Above, GridReader};

use crate::game::Rules;
use crate::lines::heading::Heading;
use crate::lines::tokens::{bare, lines, undoubled};
use crate::lines::{self, DraftBuilder, Options};
use crate::message::{Code, Quote, Refusal};
use crate::notation::Span;
use crate::notation::chars::quotable;

const COLUMN_MISSING: Code = Code::asking("column-missing", "Has a title changed?").told_each();

/// Adds all of a text to the draft, its typed lines too. `None` if it has no table.
pub fn read<'text>(
    text: Span<'text>,
    answers: &'text Answers,
    builder: &mut DraftBuilder,
) -> Result<Option<HowRead>, Refusal> {
    let options = builder.options;
    let parts = divide(text, answers, options.settings.rules)?;
    let grids = grids_in(&parts);
    if grids.is_empty() {
        for part in &parts {
            if let Part::Typed(lines, _) = part {
                lines::reader::read(*lines, builder)?;
            }
        }
        return Ok(None);
    }
    let mappings = guess::guess(&grids, answers, options)
        .map_err(|question| refusal(question, &grids, answers, options))?;
    let read: Vec<&Grid> = grids
        .iter()
        .zip(&mappings)
        .filter(|(_, it)| it.is_some())
        .map(|(grid, _)| *grid)
        .collect();
    let mut tables = Tables {
        answers,
        builder,
        how_read: HowRead::default(),
        above: Above::default(),
        shared_titles: shared_titles(&read),
        read,
    };
    let mut mappings = mappings.iter();
    for part in &parts {
        match part {
            Part::Typed(lines, None) => lines::reader::read(*lines, tables.builder)?,
            Part::Typed(_, Some(worksheet)) => tables.pass_over(*worksheet),
            Part::Table(grid) => tables.add(grid, mappings.next().and_then(Option::as_ref))?,
        }
    }
    Ok(Some(tables.finish()))
}

/// Whether a line would change how those below it are read.
pub fn starts_a_table(line: &str, rules: Rules) -> bool {
    let parts = divide(Span::new(line), &Answers::default(), rules);
    parts.is_ok_and(|parts| !grids_in(&parts).is_empty())
}

fn grids_in<'a, 'text>(parts: &'a [Part<'text>]) -> Vec<&'a Grid<'text>> {
    let grids = parts.iter().filter_map(|part| match part {
        Part::Table(grid) => Some(grid),
        Part::Typed(..) => None,
    });
    grids.collect()
}

/// A title that every worksheet has is the whole sheet's. These are the first one's.
fn shared_titles<'text>(grids: &[&Grid<'text>]) -> Vec<Span<'text>> {
    let worksheets = grids.iter().filter(|grid| grid.opens_worksheet());
    let mut tops = worksheets.map(|grid| lines(grid.above).take(TOP_LINES).map(bare));
    let mut shared: Vec<Span> = tops.next().into_iter().flatten().collect();
    for top in tops {
        shared.retain(|title| top.clone().any(|own| own.text == title.text));
    }
    shared
}

/// A question, for those who can't see the Columns page.
fn refusal<'text>(
    question: Question,
    grids: &[&Grid<'text>],
    answers: &'text Answers,
    options: Options,
) -> Refusal {
    let grid = grids[question.grid];
    let pairs = Suggestion::of(grid, grids, answers, options).news().pairs();
    let flag = |(key, value): &(&str, String)| {
        format!(" --{key} '{}'", quotable(value).replace('\'', r"'\''"))
    };
    let mut flags: String = pairs.iter().map(flag).collect();
    if flags.is_empty() {
        flags = " --column 'TITLE=score'".into();
    }
    let words = format!(
        "{} Say what it holds, as in{flags}. An address has keys of the same names.",
        question.why
    );
    Code::BAD_HEADER.says(words).at(grid.first_row.trim())
}

struct Tables<'a, 'text> {
    answers: &'text Answers,
    builder: &'a mut DraftBuilder,
    how_read: HowRead,
    above: Above,
    read: Vec<&'a Grid<'text>>,
    shared_titles: Vec<Span<'text>>,
}

impl<'text> Tables<'_, 'text> {
    fn add(&mut self, grid: &Grid<'text>, mapping: Option<&Mapping>) -> Result<(), Refusal> {
        let Some(mapping) = mapping else {
            return self.leave_out(grid);
        };
        if let Some(worksheet) = grid.worksheet.filter(|_| grid.opens_worksheet()) {
            self.how_read.worksheets_read.push(Quote::of(&worksheet));
            self.builder.seating.follow(&Heading::Team(String::new()));
            self.builder.seating.game = None;
        }
        let team = blocks::name_above(grid)
            .filter(|_| mapping.has_blocks && mapping.titled_by_team.is_none());
        let is_wanted = |title: Span| {
            let is_it = |other: &Span| other.bytes() == title.bytes();
            !team.iter().any(is_it)
                && (grid.worksheet.is_none() || self.shared_titles.iter().any(is_it))
        };
        preamble::read(grid.above, is_wanted, self.builder)?;
        if let Some(team) = team {
            self.above.lone_name = Some(team.text.into());
        }
        let refusal =
            Code::NO_GAMES.says("This reads as a header row, but no game stands below it.");
        self.builder.if_no_games = Some(refusal.at(grid.first_row));
        let table = (grid, mapping, self.answers);
        GridReader::new(table, self.builder, &mut self.how_read, &mut self.above).read()
    }

    fn leave_out(&mut self, grid: &Grid) -> Result<(), Refusal> {
        let is_in_use =
            |other: &&Grid| other.worksheet.map(Span::bytes) == grid.worksheet.map(Span::bytes);
        match grid.worksheet {
            Some(worksheet) if !self.read.iter().any(is_in_use) => self.pass_over(worksheet),
            _ => {
                preamble::read(grid.above, |_| grid.worksheet.is_none(), self.builder)?;
                let words = format!(
                    "The table under {} has no games to read, and is left out.",
                    Quote::of(&grid.first_row)
                );
                self.builder
                    .notices
                    .push(Code::LINE_LEFT_OUT.says(words).at(grid.first_row));
            }
        }
        Ok(())
    }

    fn pass_over(&mut self, worksheet: Span) {
        let name = undoubled(&worksheet);
        if self.how_read.unused_worksheets.last() != Some(&name) {
            self.how_read.unused_worksheets.push(name);
        }
    }

    fn finish(mut self) -> HowRead {
        for title in self.answers.titles() {
            if !self.how_read.is_own && !self.read.iter().any(|grid| grid.has_title(title)) {
                let words = format!(
                    "A role is given to the column {}, but no header row has that column.",
                    Quote::of(&title.typed)
                );
                self.builder.notices.push(COLUMN_MISSING.says(words));
            }
        }
        if self.builder.seating.teams.is_empty() && !self.how_read.is_own {
            self.how_read.forget_matches();
        }
        self.how_read.tell(&mut self.builder.notices);
        self.how_read
    }
}
