//! What spreadsheets and exports do to throws.

use super::line::{Hint, Line};
use crate::diagnostic::{At, Code, FigureDoubt, MarkDoubt, Quote, TableDoubt};
use crate::game::{FRAMES, Outcome, PERFECT_SCORE, PINS};
use crate::notation::{Marks, Span};
use crate::syntax::Shape;
use crate::syntax::figure::whole_number;
use crate::syntax::play::absence;
use crate::syntax::tokens::{DELIMITERS, is_padding};
use crate::syntax::vocabulary::Column;
use crate::syntax::words::is_date;

fn cells(text: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    text.split(|c| DELIMITERS.contains(&c))
        .map(|cell| cell.trim().trim_by(|c| c == '"'))
}

/// `8/1` saved as `1-Aug`
pub fn frame_as_date(line: &Line) -> Option<Hint> {
    let (refusal, record) = (
        line.refusal()
            .filter(|refusal| refusal.code() != Code::BAD_FIGURE)?,
        line.text,
    );
    let fault = refusal.bytes()?.start;
    let cell = cells(record)
        .skip(1)
        .find(|cell| cell.bytes().contains(&fault))
        .filter(|cell| is_date(cell))?;
    let above = line.reread(record.until(cell).trim_end_matches('"'), line.rules());
    let frame = above.and_then(|games| games.first()?.score.game()?.lane().frame_in_play());
    Some(
        MarkDoubt::FrameAsDate(Quote::of(&cell))
            .at(cell)
            .in_frame(frame.or(refusal.frame)),
    )
}

/// `9-` saved as the number `-9`, which changes the bonus before it
pub fn miss_moved(line: &Line) -> Option<Hint> {
    let refusal = line
        .refusal()
        .filter(|refusal| refusal.code() == Code::WRONG_TOTAL)?;
    let is_negative = |cell: &Span| matches!(cell.as_bytes(), [b'-', b'1'..=b'9']);
    let negative: Vec<Span> = cells(line.text)
        .filter(is_negative)
        .take(FRAMES.into())
        .collect();
    // Some may be real: try them all, then all but one, then each alone.
    let all = (1_u16 << negative.len()) - 1;
    let singles = (0..negative.len()).map(|index| 1 << index);
    let fix = [all]
        .into_iter()
        .chain(singles.clone().map(|one| all ^ one))
        .chain(singles)
        .find_map(|chosen| {
            let cells = negative
                .iter()
                .enumerate()
                .filter(|(index, _)| chosen & (1 << index) != 0);
            line.fix_pieces(cells.map(|(_, &cell)| (cell, format!("{}-", &cell[1..]))))
        })?;
    Some(line.hint(
        refusal.problem.explained_by(MarkDoubt::MissMoved),
        line.text,
        Some(fix),
    ))
}

/// `Ann,152,X,7/` and `Ann,152.3,142,181,323`, or totals under the titles of frames
pub fn header_missing(line: &Line) -> Option<Hint> {
    let fault = line.fault()?;
    let is_large = |cell: &Span| {
        matches!(
            cell.text.split('.').next().map(str::parse::<u16>),
            Some(Ok(100..10_000))
        )
    };
    if let Some(header) = line.header() {
        let is_short =
            header.throws.len() < FRAMES.into() && header.columns.contains(&Column::Frame(1));
        let cell = cells(line.text)
            .find(|cell| is_short && is_large(cell) && cell.bytes().contains(&fault))?;
        return Some(line.hint(FigureDoubt::TotalUnderFrame(Quote::of(&cell)), cell, None));
    }
    let Shape::FirstCell { name, throws } = line.shape else {
        return None;
    };
    let figure = cells(throws)
        .take(3)
        .find(is_large)
        .filter(|figure| figure.bytes().start <= fault)?;
    let after = throws.after(figure).trim_by(is_padding);
    // In `Ann,187,blind,201` it could as well be a game.
    let is_average =
        throws.until(figure).trim_by(is_padding).is_empty() && absence(after).is_none();
    let average = whole_number(&figure, PERFECT_SCORE).filter(|_| is_average);
    let fix = average.and_then(|average| {
        let fix = line.fix_all(&format!("{} (avg {average}): {}", name.text, after.text))?;
        (!fix.totals.contains(&average)).then_some(fix)
    });
    Some(line.hint(TableDoubt::HeaderMissing(Quote::of(&figure)), figure, fix))
}

/// `10,0,7,3` and `[10,null]`: a list with two places for every frame
pub fn padded_strike(line: &Line) -> Option<Hint> {
    let throws = line.refusal().and_then(|_| line.throws())?;
    let items: Vec<Span> = throws
        .split(|c| is_padding(c) || "[]".contains(c))
        .filter(|it| !it.is_empty())
        .take(22)
        .collect();
    let is_empty = |item: &Span| {
        ["0", "-", "null", "none", "nan"]
            .iter()
            .any(|empty| item.eq_ignore_ascii_case(empty))
    };
    let is_strike = |item: &Span| ["10", "X", "x"].contains(&item.text);
    // In the tenth a `0` is a real miss, unless it stands for a fill ball that was not earned.
    let is_filler = |&index: &usize| match index {
        ..18 => index % 2 == 1 && is_strike(&items[index - 1]),
        20 if !earns_fill(&items[18], &items[19]) => is_empty(&items[index]),
        _ => is_empty(&items[index]) && items[index].len() > 1,
    };
    let fillers: Vec<usize> = (1..items.len()).filter(is_filler).collect();
    let first = *fillers
        .first()
        .filter(|_| fillers.iter().all(|&index| is_empty(&items[index])))?;
    let with_gap = |index: usize| {
        throws
            .until(throws.after(items[index]))
            .after(items[index - 1])
    };
    let fix = line.fix_pieces(
        fillers
            .iter()
            .map(|&index| (with_gap(index), String::new())),
    )?;
    Some(line.hint(
        MarkDoubt::PaddedStrike(Quote::of(&items[first])),
        items[first],
        Some(fix),
    ))
}

fn earns_fill(first: &str, second: &str) -> bool {
    !matches!((first.parse::<u8>(), second.parse::<u8>()), (Ok(first), Ok(second)) if first.saturating_add(second) < PINS)
}

/// `1 4, , 4 5`: the later frames move up. The empty boxes beside a strike are no frame.
pub fn empty_frame(line: &Line) -> Option<Hint> {
    let opens_empty = matches!(line.shape, Shape::FirstCell { throws, .. } if throws.trim().starts_with([',', ';', '|']));
    let throws = (opens_empty || line.source.has_empty_cell).then(|| line.throws())??;
    let (game, marks) = (
        line.first_entry()?.record().score.game()?,
        Marks::of(throws).list,
    );
    let rolls = Some(game.rolls()).filter(|rolls| rolls.len() == marks.len())?;
    let boxes = line.rules().definition().balls_per_frame;
    let spare_boxes = |index: usize| match rolls[index].outcome {
        Outcome::Count => 0,
        Outcome::Strike | Outcome::Spare => boxes - rolls[index].ball_at_rack,
    };
    let mut starts = (1..rolls.len()).filter(|&index| rolls[index].frame > rolls[index - 1].frame);
    let has_gap = |&index: &usize| {
        let before_strike = if rolls[index].outcome == Outcome::Strike {
            spare_boxes(index)
        } else {
            0
        };
        marks[index].gap_before.empty_cells > spare_boxes(index - 1).max(before_strike)
    };
    // An empty column after every frame only spaces them out.
    let is_spacing = starts.clone().count() > 2
        && starts
            .clone()
            .all(|index| marks[index].gap_before.empty_cells > 0);
    let first = (opens_empty && !game.is_complete() && rolls.first()?.outcome != Outcome::Strike)
        .then_some(0);
    let index = first.or_else(|| starts.find(has_gap).filter(|_| !is_spacing))?;
    Some(
        MarkDoubt::EmptyFrame {
            frame: rolls[index].frame,
        }
        .at(marks[index].text)
        .in_frame(rolls[index].frame),
    )
}
