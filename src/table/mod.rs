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
use mapping::Mapping;
use reader::{Above, GridReader};

use crate::game::Rules;
use crate::lines::heading::Heading;
use crate::lines::tokens::undoubled;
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
    let mapped = grids.iter().zip(&mappings);
    let read = mapped.filter_map(|(&grid, mapping)| mapping.as_ref().and(Some(grid)));
    let mut tables = Tables {
        answers,
        builder,
        how_read: HowRead::default(),
        above: Above::default(),
        read: read.collect(),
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

/// A question, for those who can't see the Columns page.
fn refusal(question: Question, grids: &[&Grid], answers: &Answers, options: Options) -> Refusal {
    let grid = grids[question.grid];
    let pairs = Suggestion::of(grid, grids, answers, options).news().pairs();
    let flag = |(key, value): &(&str, String)| {
        format!(" --{key} '{}'", quotable(value).replace('\'', r"'\''"))
    };
    let flags: String = pairs.iter().map(flag).collect();
    let how = match flags.as_str() {
        "" => " such as --column".into(),
        flags => format!(", as in{flags}"),
    };
    let why = question.why;
    let words = format!("{why} Answer with flags{how}. An address has keys of the same names.");
    Code::BAD_HEADER.says(words).at(grid.first_row.trim())
}

struct Tables<'a, 'text> {
    answers: &'text Answers,
    builder: &'a mut DraftBuilder,
    how_read: HowRead,
    above: Above,
    read: Vec<&'a Grid<'text>>,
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
        // A workbook's title is that of its first worksheet.
        let has_titles = grid.worksheet.is_none()
            || (grid.opens_worksheet() && self.how_read.worksheets_read.len() == 1);
        let is_wanted = |title: Span| has_titles && team.map(Span::bytes) != Some(title.bytes());
        preamble::read(grid, is_wanted, self.builder)?;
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
                preamble::read(grid, |_| grid.worksheet.is_none(), self.builder)?;
                let header = Quote::of(&grid.first_row);
                let words =
                    format!("The table under {header} has no games to read, and is left out.");
                let notice = Code::LINE_LEFT_OUT.says(words).at(grid.first_row);
                self.builder.notices.push(notice);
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
