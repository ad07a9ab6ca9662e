//! A round's cards, one for each team: a row a bowler, and a cell a frame.

use std::ops::Range;

use askama::Template;

use super::cell::Cell;
use super::{MOST_CARD_ROWS, MOST_LINK_BYTES, OnShow, Scene, classes};
use crate::diagnostic::Code;
use crate::game::{FRAMES, Game};
use crate::play::Turn;
use crate::query::Href;
use crate::render::phrases::{self, Reason};
use crate::render::verdict;
use crate::sheet::{Entry, Flaw, RoundId, Seat, TeamId, Totals};

#[derive(Template)]
#[template(path = "card.html", whitespace = "minimize")]
pub struct Card {
    classes: String,
    number: u32,
    /// The team's name and its sum.
    team: Option<(String, String)>,
    frame_in_play: Option<u8>,
    shows_handicap: bool,
    shows_max: bool,
    rows: Vec<CardRow>,
}

struct CardRow {
    label: String,
    link: Option<Href>,
    is_up: bool,
    /// Links scroll to this row.
    is_anchor: bool,
    /// Empty for a game with no frames.
    cells: Vec<Cell>,
    reason: Option<Reason>,
    has_wrong_claim: bool,
    handicap: u16,
    total: String,
    with_handicap: Option<u32>,
    max: String,
}

/// A round that is not on show: how it ended, its cards, and the link that puts it on show.
#[derive(Template)]
#[template(path = "folded.html", whitespace = "minimize")]
pub struct Folded {
    number: u32,
    summary: String,
    cards: Vec<Card>,
    verdict: Option<String>,
    link: Option<Href>,
    has_flaw: bool,
}

impl Scene<'_> {
    /// The seats that the page has room for, round the one in view.
    pub(super) fn seats_shown(&self, turn: &Turn) -> Range<usize> {
        let first = turn
            .seat_in_view()
            .index()
            .saturating_sub(MOST_CARD_ROWS - 1);
        first
            ..self
                .sheet
                .in_round(turn.round)
                .len()
                .min(first + MOST_CARD_ROWS)
    }

    /// With a `turn`, the cards can be tapped.
    pub(super) fn cards(
        &self,
        round: RoundId,
        seats: Range<usize>,
        turn: Option<&Turn>,
        is_match: bool,
    ) -> Vec<Card> {
        let side_on_show = turn
            .filter(|_| is_match)
            .map(|turn| turn.entry(turn.seat_in_view()).team());
        let card = |(team, all): (Option<TeamId>, Vec<Seat>)| {
            let shown: Vec<Seat> = all
                .iter()
                .copied()
                .filter(|seat| seats.contains(&seat.index()))
                .collect();
            let is_other_side = team.is_some() && side_on_show.is_some_and(|side| side != team);
            let sum = || {
                phrases::sum(Totals::of(
                    all.iter().map(|&seat| self.sheet.seat(round, seat)),
                ))
            };
            let team = team.map(|team| (phrases::team(self.sheet, team), sum()));
            (!shown.is_empty()).then(|| Card {
                team,
                ..self.card(round, &shown, turn, is_other_side)
            })
        };
        self.sheet
            .seats_by_team(round)
            .into_iter()
            .filter_map(card)
            .collect()
    }

    /// The night's rounds but for the one on show, the latest kept if they don't all fit. Gives how many don't.
    pub(super) fn folded(&self, on_show: &OnShow, is_editable: bool) -> (Vec<Folded>, usize) {
        let (sheet, OnShow { turn, night, teams }) = (self.sheet, on_show);
        let rounds = sheet
            .rounds_of(*night)
            .filter(|&round| !is_editable || round != turn.round);
        let mut rows = if is_editable {
            self.seats_shown(turn).len()
        } else {
            0
        };
        let has_room = |&round: &RoundId| {
            rows += sheet.in_round(round).len();
            rows <= MOST_CARD_ROWS
        };
        let fold = |round: RoundId| {
            let total = |entry: Entry| {
                let total = phrases::or_dash(entry.counts().then_some(entry.total));
                entry.name().map_or(total.clone(), |name| {
                    format!("{}\u{A0}{total}", phrases::clipped(name, 16))
                })
            };
            let (mut verdict, is_match) = (
                self.if_whole(|| verdict::round(sheet, round, teams))
                    .flatten(),
                teams.only_match().is_some(),
            );
            let totals = || {
                sheet
                    .in_round(round)
                    .map(total)
                    .collect::<Vec<_>>()
                    .join(" · ")
            };
            let link = || Some(self.links.as_ref()?.at(&turn.going_to(round)));
            Folded {
                number: sheet[round].number,
                summary: verdict.take_if(|_| is_match).unwrap_or_else(totals),
                cards: self.cards(round, 0..MOST_CARD_ROWS, None, is_match),
                verdict,
                link: is_editable.then(|| self.if_room(link)).flatten(),
                has_flaw: sheet.in_round(round).any(|entry| entry.flaw.is_some()),
            }
        };
        let mut folded: Vec<Folded> = rounds
            .clone()
            .rev()
            .take_while(has_room)
            .map(fold)
            .collect();
        folded.reverse();
        let left_out = rounds.count() - folded.len();
        (folded, left_out)
    }

    fn card(
        &self,
        round: RoundId,
        seats: &[Seat],
        turn: Option<&Turn>,
        is_other_side: bool,
    ) -> Card {
        let (sheet, turn) = (self.sheet, turn.filter(|_| self.links.is_some()));
        let is_solo = sheet.entries().len() == 1 && !sheet.has_teams();
        let shows_handicap = sheet.in_round(round).any(|entry| entry.handicap > 0);
        // On a phone the maximum gives way to the names.
        let longest_name = seats
            .iter()
            .filter_map(|&seat| Some(sheet.seat(round, seat).name()?.chars().count()))
            .max();
        let has_room = if shows_handicap {
            is_solo && longest_name <= Some(8)
        } else {
            longest_name <= Some(16)
        };
        let shows_max = has_room
            && sheet
                .in_round(round)
                .any(|entry| entry.is_readable() && !entry.score.is_complete());
        let link_bytes =
            self.links.as_ref().map_or(0, |links| links.length) * seats.len() * usize::from(FRAMES);
        let has_frame_links = !is_other_side && link_bytes < MOST_LINK_BYTES / 2;
        let in_play = turn
            .and_then(Turn::in_play)
            .filter(|(seat, _)| seats.contains(seat));
        let row = |&seat: &Seat| {
            let playing = in_play.filter(|&(up, _)| up == seat).map(|(_, game)| game);
            self.row(
                sheet.seat(round, seat),
                seat,
                turn,
                playing,
                has_frame_links || playing.is_some(),
            )
        };
        Card {
            classes: classes(&[
                ("card", true),
                (if is_solo { "solo" } else { "group" }, true),
                ("other-side", is_other_side && turn.is_some()),
                ("three-ball", sheet.rules().is_three_ball()),
                ("one-total", !shows_handicap && !shows_max),
                ("three-totals", shows_handicap && shows_max),
            ]),
            number: sheet[round].number,
            team: None,
            frame_in_play: in_play.map(|(_, game)| game.lane().frame()),
            shows_handicap,
            shows_max,
            rows: seats.iter().map(row).collect(),
        }
    }

    fn row(
        &self,
        entry: Entry,
        seat: Seat,
        turn: Option<&Turn>,
        playing: Option<&Game>,
        has_links: bool,
    ) -> CardRow {
        let cells = |game: &Game| {
            let running = game.working().running;
            let cell = |frame: u8| match playing.filter(|playing| playing.lane().frame() == frame) {
                Some(playing) => Cell::in_play(playing),
                None => {
                    let link = turn
                        .filter(|_| has_links)
                        .and_then(|turn| self.tap(turn.correct(seat, frame)));
                    let is_at_fault = entry.flaw == Some(Flaw::Throws { frame: Some(frame) });
                    Cell::new(
                        game,
                        frame,
                        running.get(usize::from(frame) - 1).copied().flatten(),
                        is_at_fault,
                        link,
                    )
                }
            };
            (1..=FRAMES).map(cell).collect()
        };
        let figure = |figure: u16| phrases::or_dash(entry.is_readable().then_some(figure));
        // A page that opens with something to read must not scroll past it.
        let has_news = self.reading.table.is_some()
            || self
                .reading
                .notices
                .kept()
                .iter()
                .any(|it| it.code() != Code::UNFINISHED_GAME);
        CardRow {
            label: phrases::row_label(self.sheet, entry),
            link: turn
                .filter(|_| playing.is_none())
                .and_then(|turn| self.if_room(|| self.tap(turn.put_up(seat)))),
            is_up: playing.is_some(),
            is_anchor: !has_news && turn.is_some_and(|turn| turn.seat_in_view() == seat),
            cells: entry.score.game().map(cells).unwrap_or_default(),
            reason: phrases::reason(&entry.score),
            has_wrong_claim: entry.flaw == Some(Flaw::Claim),
            handicap: entry.handicap,
            total: figure(entry.total),
            with_handicap: entry.counts().then(|| entry.totals().with_handicap()),
            max: figure(entry.max()),
        }
    }
}
