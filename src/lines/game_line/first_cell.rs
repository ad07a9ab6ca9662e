//! A line of cells with no header, whose first cell may be a name: `Ann,X,7/`.

use super::GameLine;
use crate::game::{Game, Rules};
use crate::lines::cells::{self, Cell};
use crate::lines::name::Who;
use crate::lines::source::Shape;
use crate::lines::terms;
use crate::lines::tokens::{DELIMITERS, is_padding};
use crate::lines::typed_game::TypedGame;
use crate::lines::words::{is_word, is_words, looks_like_throws, words};
use crate::message::Refusal;
use crate::notation::chars::fold;
use crate::notation::{Marks, Span, is_mark, is_word_letter};

type Games<'text> = Result<Vec<TypedGame<'text>>, Refusal>;

/// `None` if the line is only throws, with no name and no quoted cell.
pub fn read(line: Span<'_>, rules: Rules) -> Result<Option<GameLine<'_>>, Refusal> {
    if let Some(delimiter) = delimiter_outside_quotes(&line) {
        let cells = cells::of(line, delimiter)?;
        if cells.iter().any(|cell| cell.was_quoted) {
            return read_quoted(line, &cells, delimiter, rules).map(Some);
        }
    }
    if let Some(cut) = Cut::after_surname_and_name(line, rules)
        && let Ok(Some(game)) = cut.read()
        && game.is_finished()
    {
        return Ok(Some(game));
    }
    for delimiter in DELIMITERS {
        if let Some(cut) = Cut::at_first(delimiter, line, rules)
            && let Some(game) = cut.read()?
        {
            return Ok(Some(game));
        }
    }
    Ok(None)
}

/// `None` too for a line with no quotes.
fn delimiter_outside_quotes(line: &str) -> Option<char> {
    if !line.contains('"') {
        return None;
    }
    let outside_quotes = || line.split('"').step_by(2);
    let mut delimiters = DELIMITERS.into_iter();
    delimiters.find(|&delimiter| outside_quotes().any(|part| part.contains(delimiter)))
}

fn read_quoted<'text>(
    line: Span<'text>,
    cells: &[Cell<'text>],
    delimiter: char,
    rules: Rules,
) -> Result<GameLine<'text>, Refusal> {
    let after_name = line.after(cells[0].text);
    let throws = match after_name.split_once(|c| c == delimiter) {
        Some((_, throws)) => throws,
        None => after_name,
    };
    let cut = Cut {
        first: cells[0],
        delimiter,
        throws,
        rules,
    };
    if cut.may_be_name() {
        let games = plays_in(&cells[1..], TypedGame::all_after_name, rules);
        if let Some(game) = cut.if_named(Ok(games))? {
            return Ok(game);
        }
    }
    let games = plays_in(cells, TypedGame::all_in, rules);
    let shape = Shape::Unnamed { throws: line };
    Ok(GameLine::new(Who::default(), games, shape))
}

/// Cells that are all totals, or else all throws.
fn plays_in<'text>(
    cells: &[Cell<'text>],
    read: fn(Span<'text>, Rules) -> Games<'text>,
    rules: Rules,
) -> Vec<TypedGame<'text>> {
    let is_total = |game: &TypedGame| !game.has_marks() && game.is_finished();
    let mut totals = Vec::new();
    for cell in cells.iter().filter(|cell| !cell.text.is_empty()) {
        match read(cell.text, rules) {
            Ok(games) if games.iter().all(is_total) => totals.extend(games),
            _ => return vec![as_throws(cells, rules)],
        }
    }
    if totals.is_empty() {
        return vec![as_throws(cells, rules)];
    }
    totals
}

fn as_throws<'text>(cells: &[Cell<'text>], rules: Rules) -> TypedGame<'text> {
    let mut marks = Marks::new(rules);
    for cell in cells {
        marks.push_cell(cell.text, None);
    }
    TypedGame::of_marks(marks, false)
}

/// A line, cut where its name would end.
struct Cut<'text> {
    first: Cell<'text>,
    delimiter: char,
    throws: Span<'text>,
    rules: Rules,
}

impl<'text> Cut<'text> {
    fn at_first(delimiter: char, line: Span<'text>, rules: Rules) -> Option<Self> {
        let (name, throws) = line.split_once(|c| c == delimiter)?;
        // A narrower delimiter belongs to the name only in the likes of `Smith, Ann;X;7/`.
        if name.contains(DELIMITERS) && !is_words(&name) {
            return None;
        }
        Some(Self {
            first: Cell::unquoted(name),
            delimiter,
            throws,
            rules,
        })
    }

    /// Cuts `Smith, Ann,X,7/` at its second comma.
    fn after_surname_and_name(line: Span<'text>, rules: Rules) -> Option<Self> {
        let is_comma = |c| c == ',';
        let is_one_name = |part: Span| !part.contains(DELIMITERS) && is_words(&part);
        let (surname, rest) = line.split_once(is_comma)?;
        let (first_name, throws) = rest.split_once(is_comma)?;
        if !(first_name.starts_with(' ') && is_one_name(surname) && is_one_name(first_name)) {
            return None;
        }
        Some(Self {
            first: Cell::unquoted(line.until(throws).strip_suffix(is_comma)?),
            delimiter: ',',
            throws,
            rules,
        })
    }

    fn read(&self) -> Result<Option<GameLine<'text>>, Refusal> {
        if !self.may_be_name() {
            return Ok(None);
        }
        self.if_named(TypedGame::all_after_name(self.throws, self.rules))
    }

    /// The first cell, without a handicap in brackets.
    fn name(&self) -> Span<'text> {
        terms::split_from(self.first.text, self.rules).0
    }

    fn may_be_name(&self) -> bool {
        let name = self.name();
        name.starts_with(char::is_alphabetic) && !is_all_marks(name, self.rules)
    }

    /// `None` if the first cell is not surely a name: in `Ann X, 7/` the X may be a strike.
    fn if_named(&self, games: Games<'text>) -> Result<Option<GameLine<'text>>, Refusal> {
        let is_name = self.is_followed_by_whole_games(&games)
            || self.is_set_apart()
            || is_words(&self.name())
            || self.ends_in_no_ball();
        if !is_name {
            return Ok(None);
        }
        let who = Who::read(self.first.text, self.first.was_quoted, self.rules)?;
        let shape = Shape::FirstCell {
            name: self.first.text,
            throws: self.throws,
        };
        Ok(Some(GameLine::new(who, games?, shape)))
    }

    /// Ten frames leave no room for a ball before them, but a total could follow any throws.
    fn is_followed_by_whole_games(&self, games: &Games) -> bool {
        let Ok(games) = games else {
            return false;
        };
        let leaves_no_room =
            |game: &TypedGame| game.has_marks() || !looks_like_throws(&self.name());
        games
            .iter()
            .all(|game| game.is_finished() && leaves_no_room(game))
    }

    /// Quotes or a tab make a name of `Malcolm X`.
    fn is_set_apart(&self) -> bool {
        let name = self.name();
        let opens_with_word = words(&name).next().is_some_and(is_word);
        (self.first.was_quoted || self.delimiter == '\t')
            && opens_with_word
            && name.contains(is_word_letter)
            && !looks_like_throws(&name)
    }

    /// In `Ann 2,X,7/` the 2 can't be a ball, so it is part of the name.
    fn ends_in_no_ball(&self) -> bool {
        let Some((words, number)) = self.name().text.rsplit_once(' ') else {
            return false;
        };
        let is_digit = matches!(number.as_bytes(), [b'1'..=b'9']);
        let with_ball = format!("{number},{}", self.throws.text);
        is_digit && is_words(words) && Game::parse(&with_ball, self.rules).is_err()
    }
}

/// A lone `S` is no mark, so it may be a name.
fn is_all_marks(name: Span, rules: Rules) -> bool {
    if rules.rack().has_letters() {
        return Marks::of(name, rules).are_surely_throws();
    }
    let is_of_throws = |c| is_mark(c) || is_padding(c) || fold(c) == '.';
    name.chars().all(is_of_throws) && !name.eq_ignore_ascii_case("s")
}
