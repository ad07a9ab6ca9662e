//! A sheet's title and comments, as they are met.

use crate::notation::chars::as_words;
use crate::sheet::Note;

/// Notes after the title are kept only for links, and this many would not fit in one.
const MOST_NOTES: usize = 1000;

#[derive(Default)]
pub struct Notes {
    pub list: Vec<Note>,
    first_heading: FirstHeading,
}

#[derive(Clone, Copy, Default)]
enum FirstHeading {
    #[default]
    ToCome,
    IsTitle,
    IsNoTitle,
}

impl Notes {
    pub fn add(&mut self, words: &str, records_above: usize) {
        if self.is_full() {
            return;
        }
        let text = as_words(words);
        if !text.is_empty() {
            self.list.push(Note {
                records_above,
                text,
            });
        }
    }

    pub fn is_full(&self) -> bool {
        self.list.len() == MOST_NOTES
    }

    /// `Week 3` at the top is the title too, unless other headings show that it covers only a part.
    /// `as_title` is the heading's text, if it could be a title.
    pub fn meet_heading(&mut self, as_title: Option<&str>) {
        self.first_heading = match (as_title, self.first_heading) {
            (Some(words), FirstHeading::ToCome) if self.list.is_empty() => {
                self.add(words, 0);
                FirstHeading::IsTitle
            }
            (Some(_), FirstHeading::IsTitle) => FirstHeading::IsTitle,
            (None, FirstHeading::IsTitle) => {
                self.list.remove(0);
                FirstHeading::IsNoTitle
            }
            _ => FirstHeading::IsNoTitle,
        };
    }
}
