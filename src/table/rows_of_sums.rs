//! Rows that are about the rows above them, and are no bowler's.

use super::answers::Answers;
use super::grid::cell_at;
use super::mapping::Mapping;
use super::role::Role;
use crate::lines::cells::Cell;
use crate::lines::sums::Counting;
use crate::lines::title_key::TitleKey;

/// As `TitleKey`s, each with what its row adds up. `None` is a row that can't be checked.
#[rustfmt::skip]
const LABELS: &[(Option<Counting>, &[&str])] = &[
    (Some(Counting::Either), &[
        "total", "totals", "teamtotal", "teamtotals", "subtotal", "sum", "totalpins", "pinfall",
    ]),
    (Some(Counting::Scratch), &["scratch", "scratchtotal", "totalscratch", "teamscratch"]),
    (Some(Counting::HandicapAlone), &["handicap", "hdcp", "hcp", "+ hdcp", "teamhandicap"]),
    (Some(Counting::WithHandicap), &[
        "totalwithhandicap", "totalwithhdcp", "totalw / hdcp", "totalw / handicap", "total + hdcp",
        "withhandicap", "handicaptotal", "hdcptotal",
    ]),
    (None, &[
        "average", "averages", "avg", "teamaverage", "grandtotal", "series", "high", "highgame",
        "points", "pointswon", "won", "lost",
    ]),
];

#[derive(Clone, Copy)]
pub struct SumsLabel<'text> {
    pub cell: Cell<'text>,
    pub counting: Option<Counting>,
}

/// Whether a row with this name would be taken for one.
pub fn is_label(name: &str) -> bool {
    counting_of(name).is_some()
}

/// The cell that says so: the row's name or its game's number or, with no name, any other label.
pub fn label<'text>(
    row: &[Cell<'text>],
    mapping: &Mapping,
    answers: &Answers,
) -> Option<SumsLabel<'text>> {
    if mapping.rows_stand_alone {
        return None;
    }
    let cell = |&column: &usize| Some((*row.get(column)?, &mapping.roles[column]));
    let columns = mapping.facts.iter().filter(|&&column| column > 0);
    let all = columns.map_while(cell);
    let mut cells = all.filter(|(cell, _)| !cell.is_empty());
    let mut roles = cells.clone().map(|(_, role)| role.kind());
    let has_name = roles.clone().any(|role| role == Role::Name);
    // Where a game needs no name, a note beside it such as `won` is no label.
    let is_game = !has_name
        && (mapping.names.is_empty() || !mapping.throws.is_empty())
        && (roles.clone().next() != Some(Role::Skip) || roles.any(Role::places_a_row));
    let team = mapping.column_of(Role::Team).map(|it| cell_at(row, it));
    cells.find_map(|(cell, &role)| {
        let is_name = role.kind() == Role::Name;
        let is_note = is_game && role.kind() == Role::Skip;
        let may_be_label =
            is_name || role == Role::GameNumber || !(has_name || is_note || role.gives_scores());
        // `cell=Won=Won` says that it is a name.
        if !may_be_label || (is_name && answers.reading_of(&cell.text) == Some(&cell.text)) {
            return None;
        }
        let counting = counting_of(&cell.text).or_else(|| {
            let whose = before_total(&cell.text)?;
            let is_teams = !is_name
                || team
                    .is_some_and(|team| team.is_empty() || team.text.eq_ignore_ascii_case(whose));
            (is_teams || mapping.has_blocks).then_some(Some(Counting::Either))
        })?;
        // `Ann,Total,250` adds up her own games, and not her team's.
        let counting = counting.filter(|_| is_name || !has_name);
        Some(SumsLabel { cell, counting })
    })
}

/// `None` if the text is no label.
fn counting_of(text: &str) -> Option<Option<Counting>> {
    let key = TitleKey::of(text)?;
    let (counting, _) = LABELS.iter().find(|(_, labels)| key.is_among(labels))?;
    Some(*counting)
}

/// `Pin Pals` of `Pin Pals Total`.
fn before_total(text: &str) -> Option<&str> {
    let (whose, last) = text.rsplit_once(' ')?;
    (last.eq_ignore_ascii_case("total") || last.eq_ignore_ascii_case("totals")).then_some(whose)
}
