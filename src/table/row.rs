//! One row's cells to its bowler and her games. Position alone decides what each cell is.

use super::answers::Answers;
use super::grid::cell_at;
use super::mapping::Mapping;
use super::role::Role;
use super::{errors, game_cell, throws_cells};
use crate::game::Rules;
use crate::lines::cells::Cell;
use crate::lines::figure::is_blank_figure;
use crate::lines::fixtures::Clue;
use crate::lines::heading::{game_number_from, label};
use crate::lines::name::Who;
use crate::lines::sums::not_a_total;
use crate::lines::tokens::undoubled;
use crate::lines::typed_game::{TypedGame, absence, is_equals, without_out};
use crate::lines::words::looks_like_a_frame;
use crate::lines::{handover, terms};
use crate::message::{Code, Quote, Refusal};
use crate::notation::{Marks, Span, is_word_letter};
use crate::sheet::{Given, Score, Terms};

#[rustfmt::skip]
const YES: [&str; 14] = [
    "1", "1.0", "true", "yes", "y", "x", "✓", "✔", "si", "sí", "ja", "oui", "verdadero", "wahr",
];
const NO: [&str; 9] = [
    "0", "0.0", "false", "no", "n", "nein", "non", "falso", "falsch",
];

pub struct Row<'a, 'text> {
    pub cells: &'a [Cell<'text>],
    pub mapping: &'a Mapping,
    pub answers: &'a Answers,
    pub rules: Rules,
}

/// In a column of figures, `NA` and a lone dash are blank too.
pub fn is_blank(cell: &str) -> bool {
    cell.is_empty() || is_blank_figure(cell) || cell == errors::UNSAVED
}

/// `None` for a cell that says neither yes nor no.
pub fn flag(cell: &str) -> Option<bool> {
    let cell = cell.to_lowercase();
    YES.contains(&cell.as_str())
        .then_some(true)
        .or(NO.contains(&cell.as_str()).then_some(false))
}

/// A whole name, or a first name and a last.
pub fn joined_name(row: &[Cell], columns: &[usize]) -> String {
    let parts = columns.iter().map(|&column| cell_at(row, column));
    let filled = parts.filter(|part| !part.is_empty());
    filled.map(Cell::words).collect::<Vec<_>>().join(" ")
}

impl<'text> Row<'_, 'text> {
    /// The cells that hold something other than throws, each with its column and its role.
    pub fn filled(&self) -> impl Iterator<Item = (usize, Role, Cell<'text>)> + Clone {
        let cell =
            |&column: &usize| Some((column, self.mapping.roles[column], *self.cells.get(column)?));
        let all = self.mapping.facts.iter().map_while(cell);
        all.filter(|&(_, role, cell)| self.holds_something(role, cell))
    }

    /// The same, with the throws.
    pub fn all_filled(&self) -> impl Iterator<Item = (usize, Role, Cell<'text>)> + Clone {
        let all = (0..).zip(&self.mapping.roles).zip(self.cells);
        let all = all.map(|((column, &role), &cell)| (column, role, cell));
        all.filter(|&(_, role, cell)| self.holds_something(role, cell))
    }

    fn holds_something(&self, role: Role, cell: Cell) -> bool {
        let is_text = role.places_a_row() || matches!(role.kind(), Role::Name | Role::Throws);
        !cell.is_empty()
            && cell.text.text != errors::UNSAVED
            && (is_text || !is_blank(&cell.text) && !self.answers.skips(&cell.text))
    }

    pub fn cell(&self, wanted: Role) -> Option<Cell<'text>> {
        let cell = *self.cells.get(self.mapping.column_of(wanted)?)?;
        self.holds_something(wanted, cell).then_some(cell)
    }

    pub fn label(&self, role: Role) -> Result<Option<String>, Refusal> {
        self.cell(role)
            .map(|cell| label(cell.text, cell.was_quoted))
            .transpose()
    }

    pub fn game_number(&self) -> Option<u32> {
        let first = u32::from(!self.mapping.counts_from_zero);
        game_number_from(first, &self.cell(Role::GameNumber)?.text)
    }

    /// What it says of its team's match.
    pub fn clues(&self) -> Vec<Clue> {
        let kinds = [
            (Role::Opponent, Clue::Opponent as fn(String) -> Clue),
            (Role::Match, Clue::Label),
            (Role::Lane, Clue::of_lane),
        ];
        let clues = kinds
            .into_iter()
            .filter_map(|(role, clue)| self.label(role).ok()?.map(clue));
        clues.collect()
    }

    /// Refuses a cell past the last title, and an error in a column that is used.
    pub fn check_cells(&self) -> Result<(), Refusal> {
        let mut past_the_titles = self.cells.iter().skip(self.mapping.roles.len());
        if let Some(stray) = past_the_titles.find(|cell| !cell.is_empty()) {
            return Err(out_of_place(stray.text, "stands under no title"));
        }
        if !self.cells.iter().any(|cell| errors::is_error(&cell.text)) {
            return Ok(());
        }
        let has_score = || self.all_filled().any(|(_, role, _)| role.gives_scores());
        for (_, role, cell) in self.all_filled().filter(|it| errors::is_error(&it.2.text)) {
            // In a row with no score, an average or a series has nothing to work on.
            let is_worked_out = matches!(
                role.kind(),
                Role::Average | Role::Handicap | Role::Series(_)
            );
            let is_used = role.kind() != Role::Skip && (!is_worked_out || has_score());
            if is_used && !self.mapping.rows_stand_alone {
                return Err(errors::refusal(cell.text));
            }
        }
        Ok(())
    }

    /// Her name, with the terms that her cells give, or else those in its brackets.
    pub fn who(&self) -> Result<Who, Refusal> {
        let names = &self.mapping.names;
        let first = names
            .first()
            .map(|&it| cell_at(self.cells, it))
            .unwrap_or_default();
        let mut who = if names.len() == 1 && !first.text.contains(['\r', '\n']) {
            Who::read(first.text, first.was_quoted, self.rules)?
        } else {
            let joined = joined_name(self.cells, names);
            let who = Who::read(Span::new(&joined), false, self.rules);
            who.map_err(|refusal| refusal.at(first.text))?
        };
        let terms = if self.mapping.rows_stand_alone {
            self.saved_terms()
        } else {
            self.terms()
        };
        who.terms = terms?.or(who.terms);
        Ok(who)
    }

    /// Beside a handicap, an average is only kept for a blind, so one such as `new` does no harm.
    /// An average of 0 is none.
    fn terms(&self) -> Result<Option<Terms>, Refusal> {
        let figure = |role| Some(self.cell(role)?.text).filter(|text| !errors::is_error(text));
        let average = figure(Role::Average).map(|cell| terms::read_average(cell, self.rules));
        let Some(pins) = figure(Role::Handicap) else {
            return Ok(average
                .transpose()?
                .filter(|&terms| terms != Terms::Average(0)));
        };
        let pins = terms::read_pins(pins, self.rules)?;
        Ok(Some(match average {
            Some(Ok(average)) => pins.beside(average),
            _ => pins,
        }))
    }

    /// The scorer's own CSV has a handicap in every row, even where the sheet gave none or gave an
    /// average. So another column says what the sheet gave.
    fn saved_terms(&self) -> Result<Option<Terms>, Refusal> {
        match self.cell(Role::SavedTerms).map(|cell| cell.text) {
            Some(stated) if stated.text == terms::NONE_STATED => Ok(None),
            Some(stated) if stated.starts_with('+') => {
                terms::read_pins_and_any_average(stated, self.rules).map(Some)
            }
            Some(average) => terms::read_average(average, self.rules).map(Some),
            // Only for a vacancy does a handicap of 0 differ from none.
            None if self.kind() == "vacant" => self.terms(),
            None => Ok(self.terms()?.filter(|&terms| terms != Terms::SCRATCH)),
        }
    }

    fn kind(&self) -> &str {
        self.cell(Role::Kind).map_or("", |cell| cell.text.text)
    }

    /// A blank or a 0 is no game.
    pub fn games(&self) -> Result<Vec<TypedGame<'text>>, Refusal> {
        let only = self.one_game()?;
        let mut games = Vec::from_iter(only.map(|game| game.numbered(self.game_number())));
        for (_, role, cell) in self.filled() {
            match role {
                Role::Game(number) => games.push(self.game_in(cell)?.numbered(Some(number))),
                Role::GameList => games = game_cell::read_list(cell.text, self.rules)?,
                _ => {}
            }
        }
        games.retain(|game| game.has_score() || game.fault.is_some());
        if self.is_absent() {
            self.make_blinds(&mut games);
        }
        Ok(games)
    }

    /// A cell may hold what follows a name on a typed line, if it has a total or a handover.
    fn game_in(&self, cell: Cell<'text>) -> Result<TypedGame<'text>, Refusal> {
        let (text, handed_over) = handover::split_from(cell.text);
        let mut games = match text.contains(is_equals) {
            true => TypedGame::all_after_name(text, self.rules)?,
            false => vec![game_cell::read(text, self.rules)?],
        };
        if let Some(words) = handed_over {
            hand_over(words, &mut games, self.rules)?;
        }
        let only = games.pop().filter(|_| games.is_empty());
        only.ok_or_else(|| not_a_total(cell.text, self.rules.best_score()))
    }

    /// For a row that names a bowler who is yet to start.
    pub fn game_with_no_ball(&self) -> TypedGame<'text> {
        TypedGame::of_marks(Marks::new(self.rules), false).numbered(self.game_number())
    }

    /// A cell that is no flag is not used, and she is taken to be there.
    fn is_absent(&self) -> bool {
        let says = |role| self.cell(role).map(|cell| flag(&cell.text));
        let is_not_present = self.mapping.has(Role::Present)
            && says(Role::Present).is_none_or(|is_present| is_present == Some(false));
        is_not_present || says(Role::Absent) == Some(Some(true))
    }

    /// Her scores are blinds. A yes under Absent, with no scores, is a blind in every game.
    fn make_blinds(&self, games: &mut Vec<TypedGame>) {
        if games.is_empty() && self.cell(Role::Absent).is_some() {
            let numbers = self.mapping.roles.iter().filter_map(|role| match role {
                Role::Game(number) => Some(Some(*number)),
                Role::Score => Some(self.game_number()),
                _ => None,
            });
            games.extend(numbers.map(|number| TypedGame::default().numbered(number)));
        }
        for game in games.iter_mut().filter(|game| game.is_finished()) {
            if let Some(score) = game.score.as_mut().filter(|score| !score.is_absence()) {
                *score = Score::Given(Given::Blind, score.total());
            }
        }
    }

    /// Its throws, or else its first total. The other totals are to be checked.
    fn one_game(&self) -> Result<Option<TypedGame<'text>>, Refusal> {
        let again = self
            .filled()
            .filter_map(|(_, role, cell)| (role == Role::ScoreAgain).then_some(cell));
        let cells = self.cell(Role::Score).into_iter().chain(again);
        let mut totals: Vec<Span> = cells.map(|cell| cell.text).collect();
        let count = totals.len();
        totals.retain(|&total| !is_only_out(total));
        let mut game = self.throws(totals.len() < count || self.kind() == "out")?;
        if !game.is_finished() {
            if !game.has_marks() {
                return self.game_of_totals(totals);
            }
            self.check_nothing_spilled()?;
        }
        game.claims = totals;
        Ok(Some(game))
    }

    /// A word of absence may stand alone among the cells of throws.
    fn throws(&self, has_left: bool) -> Result<TypedGame<'text>, Refusal> {
        let cell = |&it: &usize| Some((&self.mapping.roles[it], &self.cells.get(it)?.text));
        let cells = self.mapping.throws.iter().filter_map(cell);
        let mut filled = cells.clone().filter(|(_, text)| !text.is_empty());
        if let (Some((_, &only)), None) = (filled.next(), filled.next())
            && let Some(absence) = absence(only, self.rules)
        {
            return absence;
        }
        let throws = cells.filter(|&(&role, &text)| !is_remark(role, text));
        throws_cells::read(throws, has_left, self.rules)
    }

    fn game_of_totals(
        &self,
        mut totals: Vec<Span<'text>>,
    ) -> Result<Option<TypedGame<'text>>, Refusal> {
        if totals.is_empty() {
            return Ok(None);
        }
        let total = totals.remove(0);
        let mut game = game_cell::read(total, self.rules)?;
        let absent = [("blind", Given::Blind), ("vacant", Given::Vacant)]
            .into_iter()
            .find(|(kind, _)| *kind == self.kind());
        if let (Some((_, absent)), Some(score)) = (absent, &mut game.score) {
            *score = Score::Given(absent, score.total());
        }
        totals.retain(|&other| game_cell::absence_in(other, self.rules).is_none());
        game.claims = totals;
        Ok(Some(game))
    }

    /// Refuses marks just after the throws, as in `Ann,X,7/` under `Name,Throws,Notes`.
    fn check_nothing_spilled(&self) -> Result<(), Refusal> {
        let last = self.mapping.throws.iter().copied().max().unwrap_or(0);
        let (Some([throws, next, ..]), Some(&role)) =
            (self.cells.get(last..), self.mapping.roles.get(last + 1))
        else {
            return Ok(());
        };
        let next_is_text = role == Role::Unused || role.places_a_row() || role.pairs_teams();
        if next_is_text
            && !throws.was_quoted
            && !throws.is_empty()
            && looks_like_a_frame(&next.text)
        {
            return Err(out_of_place(next.text, "looks like more throws"));
        }
        Ok(())
    }
}

/// A name in the `words` may have quotes, which the cell's own quotes have doubled.
pub fn hand_over(words: Span, games: &mut [TypedGame], rules: Rules) -> Result<(), Refusal> {
    let attached = handover::attach(Span::new(&undoubled(&words)), games, rules);
    attached.map_err(|refusal| refusal.at(words))
}

fn out_of_place(text: Span, fault: &str) -> Refusal {
    let advice =
        "Give its column a title or, if it belongs to the cell before, put quotes round both.";
    let words = format!("{} {fault}. {advice}", Quote::of(&text));
    Code::BAD_ROW.says(words).at(text)
}

fn is_only_out(text: Span) -> bool {
    let (before, says_out) = without_out(text);
    says_out && before.trim().is_empty()
}

/// A note in the untitled column after the tenth frame's.
fn is_remark(role: Role, text: Span) -> bool {
    let is_words = || text.matches(is_word_letter).count() > 1;
    matches!(role, Role::Ball(10, 2..)) && is_words() && !is_blank(&text) && !without_out(text).1
}
