//! A file's bytes to text, for the one reader to read and the page to give back for editing.
//!
//! ```text
//! bytes → text
//!       → worksheets, as lines of CSV → those with the scores → one text
//!         workbook                      survey, choice          transcript
//! ```

mod choice;
mod survey;
mod text;
mod transcript;
mod workbook;

#[cfg(feature = "cli")]
pub use text::LONGEST_TEXT;
#[cfg(all(feature = "cli", any(test, fuzzing)))]
pub use text::decode;

use transcript::{Origins, Transcript};
use workbook::Workbook;

use crate::lines::Options;
use crate::message::{At, FileProblem, Messages, Place, Quote};
use crate::reading::Reading;

/// What is known of a file beyond its text. For a text file there is nothing.
#[derive(Default)]
pub struct OpenedFile {
    origins: Origins,
    notices: Messages,
    /// The names of the visible ones that hold anything.
    pub unused_worksheets: Vec<String>,
}

impl OpenedFile {
    /// Adds the file's own notices to the reading of its text, and says where each line came from.
    pub fn annotate(&self, reading: &mut Reading) {
        self.origins.name_in(&mut reading.refusals);
        self.origins.name_in(&mut reading.notices);
        reading.notices.append(self.notices.clone());
    }
}

/// Adds a file's lines below `text`. What the file holds decides how it is read, whatever its name.
///
/// Of a workbook it reads the `worksheet` that is named, or else those that have the scores.
pub fn open_below(
    text: &mut String,
    bytes: Vec<u8>,
    worksheet: Option<&str>,
    options: &Options,
) -> Result<OpenedFile, FileProblem> {
    if workbook::is_workbook(&bytes) {
        let workbook = workbook::read(bytes, worksheet)?;
        return transcribe_below(text, &workbook, options);
    }
    add_below(text, text::decode(&bytes)?);
    Ok(OpenedFile::default())
}

fn add_below(text: &mut String, more: String) {
    if text.is_empty() {
        *text = more;
    } else {
        text.push('\n');
        text.push_str(&more);
    }
}

fn transcribe_below(
    text: &mut String,
    workbook: &Workbook,
    options: &Options,
) -> Result<OpenedFile, FileProblem> {
    let choice = choice::choose(&workbook.worksheets, options);
    if choice.chosen.is_empty() {
        return Err(FileProblem::Empty);
    }
    let mut transcript = Transcript::below(text, &choice.chosen);
    if !choice.unused.is_empty() {
        let notice = FileProblem::WorksheetsUnused {
            read: choice
                .chosen
                .iter()
                .map(|survey| Quote::of(&survey.worksheet.name))
                .collect(),
            unused: choice.unused.iter().map(|name| Quote::of(name)).collect(),
        };
        transcript.notices.push(*notice.at(Place::Whole));
    }
    Ok(OpenedFile {
        origins: transcript.origins,
        notices: transcript.notices,
        unused_worksheets: choice.unused.into_iter().map(String::from).collect(),
    })
}
