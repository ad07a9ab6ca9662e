//! The grouping check, which catches a dropped ball or frame wherever the separators show it.
//!
//! An *item* is marks written together. A *group* is what stands between two frame markers.

use std::ops::Range;

use super::cause::Cause;
use super::chars::fold;
use super::marks::{Gap, Mark, Symbol, Width};
use super::thrown::{Blame, Thrown};
use crate::game::{Ball, FRAMES, Lane, Outcome, PINS};

/// `last_gap` is what follows the last mark.
pub fn check(thrown: &Thrown, last_gap: Gap) -> Option<Blame> {
    let line = Line::new(thrown, last_gap);
    let mut fault = line.first_fault(line.style)?;
    if line.spaces_may_mark_frames() {
        let by_spaces = line.first_fault(Style {
            frame_marker: Some(Width::Space),
            ..line.style
        })?;
        // The reading that got further is the one that the writer meant.
        fault = std::cmp::max_by_key(by_spaces, fault, |fault| fault.marks.start);
    }
    match line.odd_one_out(&fault) {
        Some(item) => line.blame_odd_one(item),
        None => Some(fault),
    }
}

/// What the line's own habits ask of it.
#[derive(Clone, Copy, Default)]
struct Style {
    frame_marker: Option<Width>,
    packs_balls: bool,
}

struct Line<'a> {
    thrown: &'a Thrown<'a>,
    last_gap: Gap,
    /// How many marks have a say: those after the game's end have none.
    len: usize,
    style: Style,
}

impl<'a> Line<'a> {
    fn new(thrown: &'a Thrown, last_gap: Gap) -> Self {
        let len = if thrown.game.is_complete() {
            thrown.count()
        } else {
            thrown.marks.len()
        };
        let mut line = Self {
            thrown,
            last_gap,
            len,
            style: Style::default(),
        };
        // Fill balls may be grouped in any way, so they set no habit.
        let habits = (0..len)
            .rfind(|&index| !thrown.lane_before(index).awaits_fill())
            .map_or(0, |last| last + 1);
        let widest = (1..habits)
            .map(|index| line.width_before(index))
            .max()
            .filter(|&width| width > Width::Space);
        let has_narrower = |&marker: &Width| {
            (0..habits).any(|index| line.packs_balls(index))
                || (1..habits)
                    .any(|index| (Width::Space..marker).contains(&line.width_before(index)))
        };
        line.style = Style {
            frame_marker: widest.filter(has_narrower),
            packs_balls: (0..len).any(|index| line.packs_balls(index)),
        };
        line
    }

    fn has_separators(&self) -> bool {
        (1..self.len).any(|index| self.width_before(index) != Width::Joined)
    }

    /// A `—` for two misses packs them too.
    fn packs_balls(&self, index: usize) -> bool {
        self.is_packed_with_previous(index) || self.thrown.rolls_of(index..index + 1).len() > 1
    }

    fn width_before(&self, index: usize) -> Width {
        self.thrown.marks[index].gap_before.width
    }

    fn is_packed_with_previous(&self, index: usize) -> bool {
        let is_ball = |index: usize| self.thrown.marks[index].symbol != Symbol::Unknown;
        (1..self.len).contains(&index)
            && self.width_before(index) == Width::Joined
            && is_ball(index)
            && is_ball(index - 1)
    }

    /// The marks round `index`, as far as the nearest gaps that end the span.
    fn span(&self, index: usize, ends_span: impl Fn(Width) -> bool) -> Range<usize> {
        let divides = |&index: &usize| ends_span(self.width_before(index));
        (1..=index).rfind(divides).unwrap_or(0)
            ..(index + 1..self.len).find(divides).unwrap_or(self.len)
    }

    fn item(&self, index: usize) -> Range<usize> {
        self.span(index, |width| width != Width::Joined)
    }

    fn group(&self, index: usize, marker: Width) -> Range<usize> {
        self.span(index, |width| width == marker)
    }

    /// In `9,1 10 8,2` the commas stand between balls, though they are the widest separator.
    fn spaces_may_mark_frames(&self) -> bool {
        let gaps = || (1..self.len).map(|index| self.thrown.marks[index].gap_before);
        self.style.frame_marker == Some(Width::Comma)
            && gaps().any(|gap| gap.width == Width::Space)
            && !gaps().any(|gap| gap.width == Width::Comma && gap.has_space)
    }

    fn first_fault(&self, style: Style) -> Option<Blame> {
        let mut steps = self.thrown.marks[..self.len]
            .iter()
            .zip(self.thrown.lanes())
            .enumerate();
        let fault = steps.find_map(|(index, (mark, lane))| self.fault_at(index, mark, lane, style));
        fault.or_else(|| {
            (self.thrown.count() == self.len)
                .then(|| self.fault_at_end(style))
                .flatten()
        })
    }

    fn fault_at(&self, index: usize, mark: &Mark, lane: &Lane, style: Style) -> Option<Blame> {
        if mark.symbol == Symbol::Unknown {
            return None;
        }
        let (is_inside_frame, has_gap) = (
            lane.is_inside_frame(),
            mark.gap_before.width != Width::Joined,
        );
        let misgrouped = match mark.column_frame {
            Some(column) if column != lane.frame() => Some(self.outside_its_column(index, column)),
            _ if is_inside_frame && has_gap => self.frame_divided(index, style),
            _ if lane.is_at_start_of(FRAMES) => self.ninth_joined_to_tenth(index, style),
            _ => None,
        };
        let is_ambiguous = mark.symbol == Symbol::Ten && style.packs_balls;
        misgrouped.or_else(|| {
            is_ambiguous.then(|| {
                self.thrown
                    .blame(index..index + 1, Cause::AmbiguousTen(*lane))
            })
        })
    }

    fn outside_its_column(&self, index: usize, column: u8) -> Blame {
        let lane = self.thrown.lane_before(index);
        if column < lane.frame() {
            let cell = self.group(index, Width::Cell);
            self.overrun(cell.clone())
                .unwrap_or_else(|| self.thrown.blame(cell, Cause::SeveralFramesInColumn))
        } else if lane.is_inside_frame() {
            self.missing_ball(index)
        } else {
            self.thrown
                .blame(index..index + 1, Cause::EmptyFrame { next: column })
        }
    }

    /// What is wrong, if anything, with the gap before `index`, which falls inside a frame.
    fn frame_divided(&self, index: usize, style: Style) -> Option<Blame> {
        let gap = self.thrown.marks[index].gap_before;
        let only_fill_follows = self.thrown.lane_before(index + 1).awaits_fill();
        if self.is_packed_with_previous(index - 1) {
            // `X7 2`
            Some(self.unfinished(self.item(index - 1)))
        } else if gap.empty_cells > 0 {
            // `3,,4`
            Some(self.thrown.blame(index - 1..index + 1, Cause::EmptyCell))
        } else if let Some(marker) = style.frame_marker.filter(|&marker| gap.width == marker) {
            // `1 4, 4, 5 3`
            Some(self.unfinished(self.group(index - 1, marker)))
        } else {
            // `X 7 9-`, but not a tenth of `2 /6`
            (self.is_packed_with_previous(index + 1) && !only_fill_follows)
                .then(|| self.missing_ball(index))
        }
    }

    /// A dropped frame pulls the tenth's three balls into the ninth, where they are still legal.
    fn ninth_joined_to_tenth(&self, index: usize, style: Style) -> Option<Blame> {
        let looks_like_tenth = |marks: &Range<usize>| {
            let lane = self.thrown.lane_before(marks.start);
            let earns_fill = self
                .thrown
                .rolls_of(index - 1..index)
                .iter()
                .any(|roll| roll.outcome != Outcome::Count);
            lane.is_at_start_of(FRAMES - 1)
                && lane.rules().has_fill_balls()
                && earns_fill
                && marks.len() == 3
        };
        let blame = |marks: Range<usize>, cause: fn(String) -> Cause| Blame {
            frame: Some(FRAMES - 1),
            ..self
                .thrown
                .blame(marks.clone(), cause(self.thrown.typed(marks)))
        };
        if self.width_before(index) == Width::Joined {
            // Eight frames and then `X17`, or `XXXXXX XXXXXX`
            let item = self.item(index);
            let cause = if looks_like_tenth(&item) {
                Cause::LooksLikeTenth
            } else {
                Cause::NinthIntoTenth
            };
            return self.has_separators().then(|| blame(item, cause));
        }
        // Eight frames between commas, and then `X 1 7`
        let marker = style
            .frame_marker
            .filter(|&marker| self.width_before(index) != marker)?;
        let group = self.group(index, marker);
        let groups_before = (1..=group.start)
            .filter(|&index| self.width_before(index) == marker)
            .count();
        let is_loose = !group
            .clone()
            .any(|index| self.is_packed_with_previous(index));
        let is_ninth_and_last = groups_before == usize::from(FRAMES - 2) && group.end == self.len;
        (is_loose && is_ninth_and_last && looks_like_tenth(&group))
            .then(|| blame(group, Cause::LooksLikeTenth))
    }

    /// The last item, or a last group that its marker closes, may stop early only in its own frame:
    /// `X 8` may, and `X 8/2` may not.
    fn fault_at_end(&self, style: Style) -> Option<Blame> {
        let lane = self.thrown.lane_before(self.len);
        if !lane.is_inside_frame() || !self.has_separators() {
            return None;
        }
        let closing_marker = style
            .frame_marker
            .filter(|&marker| self.last_gap.width == marker);
        let last = closing_marker.map_or_else(
            || self.item(self.len - 1),
            |marker| self.group(self.len - 1, marker),
        );
        (self.thrown.lane_before(last.start).frame() != lane.frame()).then(|| self.unfinished(last))
    }

    /// The likeliest reason that `marks` stop inside a frame.
    fn unfinished(&self, marks: Range<usize>) -> Blame {
        let frame = |index| self.thrown.lane_before(index).frame();
        if frame(marks.start) == frame(marks.end) {
            return self.missing_ball(marks.end);
        }
        self.overrun(marks.clone())
            .unwrap_or_else(|| match self.item(marks.start) == marks {
                true => self
                    .thrown
                    .blame(marks.clone(), Cause::RunsOn(self.thrown.typed(marks))),
                false => self.missing_ball(marks.end),
            })
    }

    /// The habits from other score sheets that put one ball too many in a frame.
    fn overrun(&self, marks: Range<usize>) -> Option<Blame> {
        let (lane, is_packed) = (
            self.thrown.lane_before(marks.start),
            self.is_packed_with_previous(marks.start + 1),
        );
        let is_dash = |index: usize| {
            self.thrown.marks[index]
                .text
                .starts_with(|c| fold(c) == '-')
        };
        let (index, cause) = match *self.thrown.rolls_of(marks.clone()) {
            // `X-`, `[10,0]`
            [first, second] if first.outcome == Outcome::Strike && marks.len() == 2 => {
                let is_padding = is_packed || second.ball == Ball::MISS || first.is_no_tap_strike();
                is_padding.then_some((1, Cause::SecondBallAfterStrike(first)))?
            }
            // `730` in candlepin
            [_, second, _]
                if second.outcome == Outcome::Spare
                    && marks.len() == 3
                    && lane.rules().is_three_ball() =>
            {
                (2, Cause::ThirdBallAfterSpare)
            }
            // `7-2` or `142` in ten-pin
            [first, _, third]
                if marks.len() == 3
                    && first.outcome == Outcome::Count
                    && third.frame > first.frame =>
            {
                let pins: u8 = self
                    .thrown
                    .rolls_of(marks.clone())
                    .iter()
                    .map(|roll| roll.ball.pins())
                    .sum();
                let is_between_counts =
                    is_dash(marks.start + 1) && !is_dash(marks.start) && !is_dash(marks.start + 2);
                match (
                    pins <= PINS && !lane.rules().is_three_ball(),
                    is_packed && is_between_counts,
                ) {
                    (true, true) => (
                        1,
                        Cause::DashAsSeparator(first.ball.pins(), third.ball.pins()),
                    ),
                    (true, false) => (2, Cause::ThreeBalls),
                    (false, _) => return None,
                }
            }
            _ => return None,
        };
        let at = marks.start + index;
        Some(Blame {
            marks: at..at + 1,
            ..self.thrown.blame(marks, cause)
        })
    }

    fn missing_ball(&self, before: usize) -> Blame {
        let last = before - 1..before;
        self.thrown.blame(
            last.clone(),
            Cause::MissingBall {
                after: self.thrown.typed(last),
            },
        )
    }

    /// The one packed item in a list of single balls, if that is what led to `fault`: the `01` in
    /// `10,7,0,01,10`.
    fn odd_one_out(&self, fault: &Blame) -> Option<Range<usize>> {
        let mut packed = (1..self.len).filter(|&index| self.is_packed_with_previous(index));
        let item = self.item(packed.next()?);
        // Strikes and the frame in play stand alone in every style, so they show no habit.
        let shows_habit = |&index: &usize| {
            !item.contains(&index) && self.thrown.marks[index].symbol != Symbol::Strike
        };
        let is_only_one = packed.all(|index| item.contains(&index))
            && (0..self.len - 1).filter(shows_habit).count() >= 2;
        let is_list = self.style.frame_marker.is_some_and(|marker| {
            (1..self.len).all(|index| item.contains(&index) || self.width_before(index) == marker)
        });
        let is_to_blame = match fault.cause {
            Cause::AmbiguousTen(_) => true,
            Cause::MissingBall { .. } => {
                is_list || self.thrown.typed(item.clone()).parse::<u32>().is_ok()
            }
            _ => false,
        };
        (is_only_one && is_to_blame).then_some(item)
    }

    /// `None` leaves the refusal to an illegal ball that comes before the item, as in `9,9,3,11,2`.
    fn blame_odd_one(&self, item: Range<usize>) -> Option<Blame> {
        let earlier = self
            .first_fault(Style::default())
            .filter(|fault| fault.marks.end < item.start);
        let balls = item
            .clone()
            .map(|index| self.thrown.typed(index..index + 1))
            .collect();
        let is_reached = item.start <= self.thrown.count();
        earlier.or_else(|| is_reached.then(|| self.thrown.blame(item, Cause::OddOneOut(balls))))
    }
}
