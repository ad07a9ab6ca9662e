//! A cell that holds a whole game, or several.

use crate::game::Rules;
use crate::lines::figure::whole_number;
use crate::lines::tokens::is_padding;
use crate::lines::typed_game::{TypedGame, absence, absent, without_out};
use crate::message::Refusal;
use crate::notation::{Marks, Span};
use crate::sheet::Given;

/// League software puts one of these before or after a score: `a140`, `140b`.
const LETTERS: [(&str, Given); 3] = [
    ("a", Given::Blind),
    ("b", Given::Blind),
    ("v", Given::Vacant),
];
/// These may stand alone too.
const WORDS: [(&str, Given); 5] = [
    ("abs", Given::Blind),
    ("absent", Given::Blind),
    ("blind", Given::Blind),
    ("vac", Given::Vacant),
    ("vacant", Given::Vacant),
];
const MOST_IN_A_LIST: usize = 20;

/// A total, an absence, or all the throws of a game that is over.
pub fn read(text: Span, rules: Rules) -> Result<TypedGame, Refusal> {
    let refusal = match TypedGame::of_total(text, rules) {
        Ok(total) => return Ok(total),
        Err(refusal) => refusal,
    };
    if let Some(absence) = absence_in(text, rules) {
        return absence;
    }
    let (throws, is_out) = without_out(text);
    let is_figure = whole_number(&throws, rules.best_score()).is_some_and(|figure| figure > 9);
    let bowled = TypedGame::of_marks(Marks::of(throws, rules), is_out);
    if bowled.is_finished() && !is_figure {
        Ok(bowled)
    } else {
        Err(refusal)
    }
}

/// In full, or as league software shortens it.
pub fn absence_in<'text>(text: Span, rules: Rules) -> Option<Result<TypedGame<'text>, Refusal>> {
    if let Some(in_full) = absence(text, rules) {
        return Some(in_full);
    }
    let figure = text.trim_by(|c| !c.is_ascii_digit());
    let word = text.replacen(figure.text, "", 1);
    let word = word.trim_matches([' ', '.', '(', ')']);
    let letters = if figure.len() > 1 { &LETTERS[..] } else { &[] };
    let mut known = WORDS.iter().chain(letters);
    let &(_, kind) = known.find(|(known, _)| word.eq_ignore_ascii_case(known))?;
    Some(absent(kind, figure, rules))
}

/// Whether a cell holds several games: `150, 160, 170` or `150-160-170`.
pub fn is_list(text: Span, rules: Rules) -> bool {
    // Lower figures may be balls, or the two halves of `187,00`.
    let is_total = |item: Span| whole_number(&item, rules.best_score()) > Some(20);
    let is_game = |item: Span| is_total(item) || absence_in(item, rules).is_some();
    let is_several = (2..=MOST_IN_A_LIST).contains(&items(text).count());
    is_several
        && items(text).all(is_game)
        && items(text).any(|item| is_total(item) && item.len() > 2)
        && read(text, rules).is_err()
}

/// The games of a cell that may hold several.
pub fn read_list(text: Span, rules: Rules) -> Result<Vec<TypedGame>, Refusal> {
    match read(text, rules) {
        Ok(only) => Ok(vec![only]),
        Err(refusal) if !(2..=MOST_IN_A_LIST).contains(&items(text).count()) => Err(refusal),
        Err(_) => items(text).map(|item| read(item, rules)).collect(),
    }
}

fn items(list: Span) -> impl Iterator<Item = Span> {
    let items = list.split(|c| is_padding(c) || matches!(c, '-' | '–' | '/' | '+'));
    items.filter(|item| !item.is_empty())
}
